/** The action step: each option is judged with the best that can follow it in the same turn. */
import { isDeck, isRoom, OPEN_SPACES, RAIL, SEA, type SpaceId } from '../cards/board';
import type { Action } from '../cards/cards';
import { CHARACTERS } from '../cards/characters';
import { SKILL_TYPES, TRACK_END, type SkillCardId } from '../cards/components';
import type { Effect } from '../cards/effects';
import { SKILL_CARDS } from '../cards/skill-cards';
import { SPACE_ACTIONS } from '../cards/space-actions';
import { actionOf, actionOptions } from '../rules/turn/action-options';
import { charactersIn, destinations } from '../rules/ship/places';
import { inBrig, isHuman, type Player } from '../rules/state';
import { BASIC_ATTACK, charactersAmong } from '../rules/effects/targets';
import type { UnfathomableChoice } from '../types/moves';
import type { Source } from '../types/in-progress';
import { blowWorth, passengerWorth } from './fights';
import { remembered, sumOf, trustIn, type Mind, type Rated } from './outlook';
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
function asIf(mind: Mind, change: Partial<Player>): Mind {
  const me = { ...mind.me, ...change };
  const players = mind.state.players.with(Number(me.seat), me);
  return { ...mind, me, state: { ...mind.state, players } };
}

/** The card or space whose action a choice takes. */
function textOf(
  mind: Mind,
  choice: UnfathomableChoice,
): { action?: Action; source: Source } | null {
  switch (choice.move) {
    case 'useSpace':
      return {
        action: SPACE_ACTIONS[choice.args.action],
        source: { type: 'space', id: choice.args.action },
      };
    case 'use':
      return { action: actionOf(mind.state, choice.args), source: choice.args };
    case 'playCard':
      return {
        action: SKILL_CARDS[choice.args.card].action,
        source: { type: 'skillCard', id: choice.args.card },
      };
    default:
      return null;
  }
}

/** The harm that this seat's reveal ability would do now. */
export function revealHarm(mind: Mind): number {
  const { seat, character } = mind.me;
  if (inBrig(mind.me)) return 0;
  const scope = { you: seat, source: { type: 'revealEffect', id: character } } as const;
  return -worthOf(asIf(mind, { revealed: 'hybrid' }), CHARACTERS[character].reveal.effects, scope);
}

export const lendsAction = (effect: Effect): boolean =>
  effect.type === 'pickCharacter' && effect.effects[0]?.type === 'actNow';

/** A middling card of each type that a player is likely to hold. */
function likelyHand({ hand, mayHold }: Player): SkillCardId[] {
  const share = hand.length / sumOf(SKILL_TYPES, (type) => mayHold[type]);
  const likely = Object.values(SKILL_CARDS).filter(
    ({ type, value }) => value === 3 && mayHold[type] * share >= 1.5,
  );
  return likely.map(({ id }) => id);
}

/** What the seat gains if another player takes the best action that the table can see they have. */
export const lentActionScore = (mind: Mind, other: Player): number =>
  remembered(mind, `lent ${other.seat}`, () => {
    if (!isHuman(other)) return -mind.side * WEIGHTS.action;
    const theirs = asIf({ ...mind, me: other, side: 1 }, { hand: likelyHand(other) });
    const options = actionOptions(theirs.state, theirs.me, false);
    const gains = options.map((choice) =>
      choice.move === 'playCard' ? 0 : gainOf(theirs, choice),
    );
    const best = Math.max(other.space === 'sick-bay' ? WEIGHTS.sickBay : 0, ...gains);
    return mind.side * WEIGHTS.lent * best * trustIn(mind, other);
  });

/** What one action gains the seat by itself. */
function gainOf(mind: Mind, choice: UnfathomableChoice): number {
  const { me, side } = mind;
  const text = textOf(mind, choice);
  if (text) {
    const { action, source } = text;
    const feat = source.type === 'feat' ? WEIGHTS.feat * future(mind) : 0;
    const card = source.type === 'skillCard' ? Math.min(0.5, cardPrice(mind, source.id)) : 0;
    const [first] = action?.effects ?? [];
    if (first?.type === 'pickCharacter' && lendsAction(first)) {
      const others = charactersAmong(mind.state, me, first.among);
      return Math.max(...others.map((other) => lentActionScore(mind, other))) - feat - card;
    }
    return side * worthOf(mind, action?.effects, { you: me.seat, source }) - feat - card;
  }
  switch (choice.move) {
    case 'attack':
      return side * blowWorth(mind, me, BASIC_ATTACK, choice.args);
    case 'rescue':
      return side * perilIn(mind, me.space);
    case 'defeatPassenger':
      return side * passengerWorth(mind, me.space);
    case 'repair':
      return (
        side * repairWorth(mind, me.space) -
        sumOf(choice.args.cards, (card) => cardPrice(mind, card))
      );
    case 'escape':
      return (
        -side * custodyWorth(mind, me) -
        sumOf(choice.args.cards, (card) => cardPrice(mind, card)) / 2
      );
    default:
      return 0;
  }
}

/** A guess at the chance that the banishment finds the seat on deck. */
const banishmentRisk = ({ state, me }: Mind): number =>
  isDeck(me.space) ? 0.8 * (state.tracks.ritual / (TRACK_END - 1)) ** 3 : 0;

/** U76: a Deep One attacks a human before it harms a passenger or a room. */
function shieldWorth(mind: Mind, space: SpaceId): number {
  const { deepOnes, passengers, damage } = mind.state;
  if (deepOnes[space] === 0) return 0;
  const room = isRoom(space) && !damage[space] ? damageCost(mind) : 0;
  return WEIGHTS.shield * Math.min(4, passengers[space] > 0 ? passengerLoss(mind) : room);
}

function humanStance(mind: Mind): number {
  const { state, me, side } = mind;
  const { hydra } = state.monarchs;
  const attacked = Math.min(0.6, 0.2 * state.deepOnes[me.space]);
  const struck = hydra !== 'deep' && RAIL[SEA[hydra].arrow].arrow === me.space ? 0.3 : 0;
  const defeated = Math.max(banishmentRisk(mind), attacked, struck);
  return side * shieldWorth(mind, me.space) - WEIGHTS.sickBay * defeated;
}

const RAIDS = /* @__PURE__ */ Object.values(SKILL_CARDS).filter(({ wholeStep }) => wholeStep);

/** A revealed traitor shuts a room, and must stand in the right one when a turn begins (U137). */
function traitorStance(mind: Mind): number {
  const { state, me } = mind;
  const raids = sumOf(RAIDS, ({ id: card }) => {
    const willHold = me.hand.includes(card) ? 0.8 : 0.4;
    return willHold * Math.max(0, gainOf(mind, { move: 'playCard', args: { card } }));
  });
  const shuts = me.space === 'boiler-room' ? 0.3 : 0;
  const hunters = charactersIn(state, me.space).filter(isHuman).length;
  return raids + shuts - WEIGHTS.jailedRevealed * (banishmentRisk(mind) + 0.03 * hunters);
}

/** What it is worth to the seat to end its turn where it stands. */
function stanceOf(mind: Mind): number {
  if (mind.me.space === 'sick-bay') return -1.5 * WEIGHTS.sickBay;
  return isHuman(mind.me) ? humanStance(mind) : traitorStance(mind);
}

/** What a space offers: the gains of its actions from the best down, and the worth of staying. */
interface Prospect {
  /** An entry without a choice is the second go at an action. */
  gains: { choice?: UnfathomableChoice; gain: number }[];
  stance: number;
}

/** The share of an action's gain that doing it again would bring. */
function secondGo(mind: Mind, choice: UnfathomableChoice): number {
  const { state, me } = mind;
  if (choice.move === 'rescue') return state.passengers[me.space] > 1 ? 1 : 0;
  const isAttack =
    choice.move === 'attack' || textOf(mind, choice)?.action?.effects[0]?.type === 'attack';
  if (!isAttack) return 0;
  // It finds another target, or makes up for a miss.
  return state.deepOnes[me.space] > 1 ? 0.9 : 0.3;
}

function prospectAt(from: Mind, space: SpaceId): Prospect {
  const mind = space === from.me.space ? from : asIf(from, { space });
  const gains: Prospect['gains'] = [];
  for (const choice of actionOptions(mind.state, mind.me, false)) {
    const gain = choice.move === 'move' ? 0 : gainOf(mind, choice);
    if (gain > 0) gains.push({ choice, gain }, { gain: gain * secondGo(mind, choice) });
  }
  return { gains: gains.sort((a, b) => b.gain - a.gain), stance: stanceOf(mind) };
}

const isSame = (a: UnfathomableChoice, b: UnfathomableChoice): boolean =>
  a.move === b.move && Object.values(a.args).join() === Object.values(b.args).join();

/** The best use of `actions` without leaving a space, once `done` has been done. */
function stayWorth(
  { gains, stance }: Prospect,
  actions: number,
  done?: UnfathomableChoice,
): number {
  const open = done ? gains.filter(({ choice }) => !choice || !isSame(choice, done)) : gains;
  const next = WEIGHTS.foresight * (open[actions]?.gain ?? 0);
  return sumOf(open.slice(0, actions), ({ gain }) => gain) + next + stance;
}

/** What it is worth to the seat to be put in a space with some actions left. */
export const arrivalWorth = (mind: Mind, space: SpaceId, actions: number): number =>
  stayWorth(prospectAt(mind, space), actions);

export function rateActions(
  mind: Mind,
  options: readonly UnfathomableChoice[],
  left: number,
): Rated[] {
  const { me } = mind;
  const here = prospectAt(mind, me.space);
  const elsewhere = new Map<SpaceId, Prospect>(
    OPEN_SPACES.filter((space) => space !== me.space && !inBrig(me)).map((space) => [
      space,
      prospectAt(mind, space),
    ]),
  );
  const goTo = (spaces: readonly SpaceId[], actions: number, done?: UnfathomableChoice): number =>
    Math.max(...spaces.map((space) => stayWorth(elsewhere.get(space) ?? here, actions, done)));

  function scoreOf(choice: UnfathomableChoice): number {
    // Its moment is not a matter of one turn: see `policy.ts`.
    if (choice.move === 'reveal') return -Infinity;
    if (choice.move === 'endActions') return stayWorth(here, 0);
    if (choice.move === 'move') return goTo([choice.args.to], left - 1) - 0.02;
    if (choice.move === 'trade') return stayWorth(here, 0) - 0.1;

    const effects = textOf(mind, choice)?.action?.effects ?? [];
    const extra = sumOf(effects, (effect) => (effect.type === 'extraActions' ? effect.count : 0));
    const endsStep = choice.move === 'playCard' && SKILL_CARDS[choice.args.card].wholeStep;
    const actions = endsStep ? 0 : left - 1 + extra;
    const gain = gainOf(mind, choice) - extra * WEIGHTS.action;
    const [first] = effects;
    if (first?.type === 'moveFreely' && !inBrig(me)) {
      return goTo(destinations(me, first), actions, choice) - 0.01;
    }
    const onward = actions > 0 ? goTo([...elsewhere.keys()], actions - 1, choice) : -Infinity;
    // Of two orders for the same actions, take the better action first.
    return 1.01 * gain + Math.max(stayWorth(here, actions, choice), onward);
  }
  return options.map((choice) => ({ choice, score: scoreOf(choice) }));
}
