/** The action step: each option is judged with the best that can follow it in the same turn. */
import { replaced, sumOf } from '../../../engine/lists';
import { isDeck, isRoom, OPEN_SPACES, RAIL, SEA, type SpaceId } from '../cards/board';
import type { Action } from '../cards/cards';
import { CHARACTERS } from '../cards/characters';
import { TRACK_END, type SkillCardId } from '../cards/components';
import type { Effect } from '../cards/effects';
import { SKILL_CARDS } from '../cards/skill-cards';
import { SPACE_ACTIONS } from '../cards/space-actions';
import { actionOf, actionOptions } from '../rules/turn/action-options';
import { charactersIn, destinations, isOverrun } from '../rules/ship/places';
import { inBrig, isHuman, ofType, type Player } from '../rules/state';
import { BASIC_ATTACK, charactersAmong } from '../rules/effects/targets';
import type { UnfathomableRawOption } from '../types/moves';
import type { Source } from '../types/in-progress';
import { addedPrice } from './added';
import { blowWorth, passengerWorth } from './fights';
import { credence } from './hearsay';
import { tradeGain } from './trades';
import { remembered, trustIn, type Viewpoint, type Rated } from './viewpoint';
import {
  cardPrice,
  custodyWorth,
  damageCost,
  future,
  passengerLoss,
  perilIn,
  repairWorth,
} from './prices';
import { WEIGHTS } from './weights';
import { worthOf } from './worth';

/** The same mind, with its own character changed. */
function asIf(viewpoint: Viewpoint, change: Partial<Player>): Viewpoint {
  const me = { ...viewpoint.me, ...change };
  const players = replaced(viewpoint.state.players, Number(me.seat), me);
  return { ...viewpoint, me, state: { ...viewpoint.state, players } };
}

/** The card or space whose action a choice takes. */
function textOf(
  viewpoint: Viewpoint,
  option: UnfathomableRawOption,
): { action?: Action; source: Source } | null {
  switch (option.move) {
    case 'useSpace':
      return {
        action: SPACE_ACTIONS[option.args.action],
        source: { type: 'space', id: option.args.action },
      };
    case 'use':
      return { action: actionOf(viewpoint.state, option.args), source: option.args };
    case 'playCard':
      return {
        action: SKILL_CARDS[option.args.card].action,
        source: { type: 'skillCard', id: option.args.card },
      };
    default:
      return null;
  }
}

/** The harm that this seat's reveal ability would do now. */
export function revealHarm(viewpoint: Viewpoint): number {
  const { seat, character } = viewpoint.me;
  if (inBrig(viewpoint.me)) return 0;
  const scope = { you: seat, source: { type: 'revealEffect', id: character } } as const;
  return -worthOf(
    asIf(viewpoint, { revealed: 'hybrid' }),
    CHARACTERS[character].reveal.effects,
    scope,
  );
}

export const lendsAction = (effect: Effect): boolean =>
  effect.type === 'pickCharacter' && effect.effects[0]?.type === 'actNow';

/** A middling card of each type that a player is likely to hold. */
function likelyHand({ hand, mayHold }: Player): SkillCardId[] {
  const share = hand.length / sumOf(Object.values(mayHold), (count) => count);
  const likely = Object.values(SKILL_CARDS).filter(
    ({ type, value }) => value === 3 && ofType(mayHold, type) * share >= 1.5,
  );
  return likely.map(({ id }) => id);
}

/** What the seat gains if another player takes the best action that the table can see they have. */
export const lentActionScore = (viewpoint: Viewpoint, other: Player): number =>
  remembered(viewpoint, `lent ${other.seat}`, () => {
    if (!isHuman(other)) return -viewpoint.side * WEIGHTS.action;
    const theirs = asIf({ ...viewpoint, me: other, side: 1 }, { hand: likelyHand(other) });
    const options = actionOptions(theirs.state, theirs.me, false);
    const gains = options.map((option) =>
      option.move === 'playCard' ? 0 : gainOf(theirs, option),
    );
    const best = Math.max(other.space === 'sick-bay' ? WEIGHTS.sickBay : 0, ...gains);
    return viewpoint.side * WEIGHTS.lent * best * trustIn(viewpoint, other);
  });

/** Effects that are worth the same wherever the seat stands. */
const PLACELESS: readonly Effect['type'][] = [
  'cast',
  'draw',
  'exchange',
  'scout',
  'shrivel',
  'studySpell',
];

const isPlaceless = (effect: Effect): boolean =>
  PLACELESS.includes(effect.type) ||
  ('among' in effect && (effect.among === 'withDeepOnes' || effect.among === 'others'));

/** What a job gains by having been asked for. */
export const favourFor = (viewpoint: Viewpoint, space: SpaceId): number =>
  WEIGHTS.asked *
  credence(
    viewpoint,
    (line) =>
      (line.says === 'repair' && line.room === space) ||
      (line.says === 'rescue' && line.space === space),
  );

/** What one action gains the seat by itself. */
export function gainOf(viewpoint: Viewpoint, option: UnfathomableRawOption): number {
  const { me, side } = viewpoint;
  const added = addedPrice(viewpoint, (prices) => prices.action(viewpoint, option));
  if (added !== undefined) return added;
  const text = textOf(viewpoint, option);
  if (text) {
    const { action, source } = text;
    const feat = source.type === 'feat' ? WEIGHTS.feat * future(viewpoint) : 0;
    const card = source.type === 'skillCard' ? Math.min(0.5, cardPrice(viewpoint, source.id)) : 0;
    const [first] = action?.effects ?? [];
    if (first?.type === 'pickCharacter' && lendsAction(first)) {
      const others = charactersAmong(viewpoint.state, me, first.among);
      return Math.max(...others.map((other) => lentActionScore(viewpoint, other))) - feat - card;
    }
    return side * worthOf(viewpoint, action?.effects, { you: me.seat, source }) - feat - card;
  }
  switch (option.move) {
    case 'attack':
      return side * blowWorth(viewpoint, me, BASIC_ATTACK, option.args);
    case 'rescue':
      return side * (perilIn(viewpoint, me.space) + favourFor(viewpoint, me.space));
    case 'trade':
      return tradeGain(viewpoint) - 0.05;
    case 'defeatPassenger':
      return side * passengerWorth(viewpoint, me.space);
    case 'repair':
      return (
        side * (repairWorth(viewpoint, me.space) + favourFor(viewpoint, me.space)) -
        sumOf(option.args.cards, (card) => cardPrice(viewpoint, card))
      );
    case 'escape':
      return (
        -side * custodyWorth(viewpoint, me) -
        sumOf(option.args.cards, (card) => cardPrice(viewpoint, card)) / 2
      );
    default:
      return 0;
  }
}

/** A guess at the chance that the banishment finds the seat on deck. */
const banishmentRisk = ({ state, me }: Viewpoint): number =>
  isDeck(me.space) ? 0.8 * (state.tracks.ritual / (TRACK_END - 1)) ** 3 : 0;

/** U76: a Deep One attacks a human before it harms a passenger or a room. */
function shieldWorth(viewpoint: Viewpoint, space: SpaceId): number {
  const { deepOnes, passengers, damage } = viewpoint.state;
  if (deepOnes[space] === 0) return 0;
  const room = isRoom(space) && !damage[space] ? damageCost(viewpoint) : 0;
  return WEIGHTS.shield * Math.min(4, passengers[space] > 0 ? passengerLoss(viewpoint) : room);
}

function humanStance(viewpoint: Viewpoint): number {
  const { state, me, side } = viewpoint;
  const { hydra } = state.monarchs;
  const attacked = Math.min(0.6, 0.2 * state.deepOnes[me.space]);
  const struck = hydra !== 'deep' && RAIL[SEA[hydra].arrow].arrow === me.space ? 0.3 : 0;
  const defeated = Math.max(banishmentRisk(viewpoint), attacked, struck);
  return side * shieldWorth(viewpoint, me.space) - WEIGHTS.sickBay * defeated;
}

const RAIDS = /* @__PURE__ */ Object.values(SKILL_CARDS).filter(({ wholeStep }) => wholeStep);

/** A revealed traitor shuts a room, and must stand in the right one when a turn begins (U137). */
function traitorStance(viewpoint: Viewpoint): number {
  const { state, me } = viewpoint;
  const raids = sumOf(RAIDS, ({ id: card }) => {
    const willHold = me.hand.includes(card) ? 0.8 : 0.4;
    return willHold * Math.max(0, gainOf(viewpoint, { move: 'playCard', args: { card } }));
  });
  const shuts = me.space === 'boiler-room' ? 0.3 : 0;
  const hunters = charactersIn(state, me.space).filter(isHuman).length;
  return raids + shuts - WEIGHTS.jailedRevealed * (banishmentRisk(viewpoint) + 0.03 * hunters);
}

/** What it is worth to the seat to end its turn where it stands. */
function stanceOf(viewpoint: Viewpoint): number {
  if (viewpoint.me.space === 'sick-bay') return -1.5 * WEIGHTS.sickBay;
  return isHuman(viewpoint.me) ? humanStance(viewpoint) : traitorStance(viewpoint);
}

/** What a space offers: the gains of its actions from the best down, and the worth of staying. */
interface Prospect {
  /** An entry without a choice is the second go at an action. */
  gains: { option?: UnfathomableRawOption; gain: number }[];
  stance: number;
}

const NOTHING: Prospect = { gains: [], stance: -WEIGHTS.sickBay };

/** The share of an action's gain that doing it again would bring. */
function secondGo(viewpoint: Viewpoint, option: UnfathomableRawOption): number {
  const { state, me } = viewpoint;
  if (option.move === 'rescue') return !state.expansions && state.passengers[me.space] > 1 ? 1 : 0;
  const isAttack =
    option.move === 'attack' || textOf(viewpoint, option)?.action?.effects[0]?.type === 'attack';
  if (!isAttack) return 0;
  // It finds another target, or makes up for a miss.
  return state.deepOnes[me.space] > 1 ? 0.9 : 0.3;
}

/** Each space offers the same cards again, and most of the time goes into weighing them. */
function gainOnce(viewpoint: Viewpoint, option: UnfathomableRawOption): number {
  const text = textOf(viewpoint, option);
  if (!text?.action?.effects.every(isPlaceless)) return gainOf(viewpoint, option);
  const key = `${text.source.type} ${text.source.id}`;
  return remembered(viewpoint, key, () => gainOf(viewpoint, option));
}

function prospectAt(from: Viewpoint, space: SpaceId): Prospect {
  const viewpoint = space === from.me.space ? from : asIf(from, { space });
  const gains: Prospect['gains'] = [];
  const added = addedPrice(viewpoint, (prices) => prices.actions(viewpoint)) ?? [];
  for (const option of [...actionOptions(viewpoint.state, viewpoint.me, false), ...added]) {
    const gain = option.move === 'move' ? 0 : gainOnce(viewpoint, option);
    if (gain > 0) gains.push({ option, gain }, { gain: gain * secondGo(viewpoint, option) });
  }
  return { gains: gains.sort((a, b) => b.gain - a.gain), stance: stanceOf(viewpoint) };
}

const isSame = (a: UnfathomableRawOption, b: UnfathomableRawOption): boolean =>
  a.move === b.move && Object.values(a.args).join() === Object.values(b.args).join();

/** The best use of `actions` without leaving a space, once `done` has been done. */
function stayWorth(
  { gains, stance }: Prospect,
  actions: number,
  done?: UnfathomableRawOption,
): number {
  const open = done ? gains.filter(({ option }) => !option || !isSame(option, done)) : gains;
  const next = WEIGHTS.foresight * (open[actions]?.gain ?? 0);
  return sumOf(open.slice(0, actions), ({ gain }) => gain) + next + stance;
}

/** What it is worth to the seat to be put in a space with some actions left. */
export const arrivalWorth = (viewpoint: Viewpoint, space: SpaceId, actions: number): number =>
  stayWorth(prospectAt(viewpoint, space), actions);

/** A bare deck has nothing to do, unless it lies by monsters in the water. */
function isBare({ state }: Viewpoint, space: SpaceId): boolean {
  const { deepOnes, passengers, players } = state;
  if (
    !isDeck(space) ||
    isOverrun(state, space) ||
    passengers[space] + passengers[RAIL[space].water] > 0
  )
    return false;
  return deepOnes[RAIL[space].water] < 2 && players.every((player) => player.space !== space);
}

export function rateActions(
  viewpoint: Viewpoint,
  options: readonly UnfathomableRawOption[],
  left: number,
): Rated[] {
  const { me } = viewpoint;
  if (left === 0) return options.map((option) => ({ option, score: gainOf(viewpoint, option) }));
  const here = prospectAt(viewpoint, me.space);
  const elsewhere = new Map<SpaceId, Prospect>(
    OPEN_SPACES.filter((space) => space !== me.space && !inBrig(me)).map((space) => [
      space,
      isBare(viewpoint, space) ? NOTHING : prospectAt(viewpoint, space),
    ]),
  );
  const goTo = (
    spaces: readonly SpaceId[],
    actions: number,
    done?: UnfathomableRawOption,
  ): number =>
    Math.max(...spaces.map((space) => stayWorth(elsewhere.get(space) ?? here, actions, done)));

  function scoreOf(option: UnfathomableRawOption): number {
    // Its moment is not a matter of one turn: see `policy.ts`.
    if (option.move === 'reveal') return -Infinity;
    if (option.move === 'endActions') return stayWorth(here, 0);
    if (option.move === 'move') return goTo([option.args.to], left - 1) - 0.02;

    const effects = textOf(viewpoint, option)?.action?.effects ?? [];
    const extra = sumOf(effects, (effect) => (effect.type === 'extraActions' ? effect.count : 0));
    const endsStep = option.move === 'playCard' && SKILL_CARDS[option.args.card].wholeStep;
    const actions = endsStep ? 0 : left - 1 + extra;
    const gain = gainOnce(viewpoint, option) - extra * WEIGHTS.action;
    const [first] = effects;
    if (first?.type === 'moveFreely' && !inBrig(me)) {
      return goTo(destinations(me, first), actions, option) - 0.01;
    }
    const goals = first && addedPrice(viewpoint, (prices) => prices.goals(viewpoint, first));
    if (goals) return goTo(goals, actions, option) - 0.01;
    const onward = actions > 0 ? goTo([...elsewhere.keys()], actions - 1, option) : -Infinity;
    // Of two orders for the same actions, take the better action first.
    return 1.01 * gain + Math.max(stayWorth(here, actions, option), onward);
  }
  const isFree = (option: UnfathomableRawOption): boolean =>
    !!addedPrice(viewpoint, (prices) => prices.isFree(viewpoint, option));
  const rated = options.map((option) => ({
    option,
    score: isFree(option) ? -Infinity : scoreOf(option),
  }));
  // What spends no action comes on top of the best that does.
  const most = Math.max(...rated.map(({ score }) => score));
  return rated.map(({ option, score }) => ({
    option,
    score: isFree(option) ? most + gainOf(viewpoint, option) : score,
  }));
}
