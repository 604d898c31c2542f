/** Which thing on the table stands for each option of the open prompt. */
import { firstFound, removeOne } from '../../../engine/lists';
import type { Text } from '../../../text/phrase';
import type { SkillCardId } from '../cards/components';
import type { AddedSource } from '../types/added';
import type { UnfathomableOption, UnfathomableView } from '../types/view';
import type { OpenPick, PromptState } from '../../../react';
import { artOf } from './added';
import { say } from './messages';

type Kind =
  | 'space'
  | 'seat'
  | 'hand'
  | 'deck'
  | 'track'
  | 'dial'
  | 'side'
  | 'character'
  | 'card'
  | 'item'
  | 'mythos'
  | 'spell'
  | 'ability'
  | 'feat'
  | 'title'
  | AddedSource['type'];

/** A thing that can be clicked. A hand card goes by its place in the hand. */
export type Spot = `${Kind}:${string}` | 'loyalty';

/** What a click on a spot does. */
export interface Target {
  label: Text;
  act(): void;
  /** In place of `act`, for a tap that may be meant to read: it only asks for a confirmation. */
  hold?: () => void;
  /** The click answers the prompt. */
  answers: boolean;
  /** How many times it is selected, if it can be. */
  selected?: number;
  hinted: boolean;
}

export interface Targets {
  at(spot: Spot): Target | undefined;
  /** Whether any spot of this kind is a target. */
  has(kind: Kind): boolean;
  /** The options that need a button: the aimed spot's, or else those that are not plain to see. */
  buttons: UnfathomableOption[];
}

type State = PromptState<UnfathomableView>;

export function placesOf({ hand }: UnfathomableView, card: SkillCardId): Spot[] {
  return hand.flatMap((each, n): Spot[] => (each === card ? [`hand:${n}`] : []));
}

function spotsOf(G: UnfathomableView, option: UnfathomableOption): Spot[] {
  const added = firstFound(artOf(G), (art) => art.spotsOf(G, option));
  if (added) return added;
  switch (option.move) {
    case 'move':
      return [`space:${option.args.to}`];
    case 'attack':
    case 'activate':
    case 'chooseSpace':
      return option.args.space === 'supply' ? [] : [`space:${option.args.space}`];
    case 'rescue':
    case 'repair':
    case 'useSpace':
    case 'defeatPassenger':
    case 'escape':
      return [`space:${G.players[Number(G.seat)]?.space}`];
    case 'chooseMonarch':
      return [`space:${G.monarchs[option.args.monarch]}`];
    case 'playCard':
      return placesOf(G, option.args.card);
    case 'react':
      return 'card' in option.args ? placesOf(G, option.args.card) : [];
    case 'use':
      return [`${option.args.type}:${option.args.id}`];
    case 'draw':
      return option.pick ? [] : [`deck:${option.args.skills[0]}`];
    case 'chooseCharacter':
      return [`character:${option.args.character}`];
    case 'chooseOption':
      return G.prompt?.kind === 'crisis' ? [`side:${option.args.option}`] : [];
    case 'replaceCrisis':
      return [`dial:${option.args.resource}`];
    case 'chooseTrack':
      return [`track:${option.args.track}`];
    case 'chooseSeat':
      return [`seat:${option.args.seat}`];
    case 'chooseItem':
    case 'offer':
      return [`card:${option.args.item}`];
    case 'takeCard':
      return [`card:${option.args.card}`];
    case 'arrange':
      return option.args.top === null ? [] : [`card:${option.args.top}`];
    default:
      return [];
  }
}

type Moves = readonly UnfathomableOption['move'][];

/** One click makes these. Any other spot is aimed at first, so that it can be read before it is spent. */
const AT_ONCE: Moves = [
  'move',
  'attack',
  'activate',
  'chooseSpace',
  'chooseMonarch',
  'chooseSeat',
  'chooseTrack',
  'chooseOption',
  'draw',
];

/** So many laid-out cards can be read side by side on any screen, and one click takes one. */
export const FEW_CARDS = 2;

/** These have a spot that is plain to see on any screen, and so no button. */
const ON_TABLE: Moves = [
  'move',
  'activate',
  'chooseSpace',
  'playCard',
  'draw',
  'chooseCharacter',
  'chooseItem',
  'offer',
  'takeCard',
  'arrange',
];

/** With more answers than this, reactions are left to the hand, and enemies to the map. */
const FEW_BUTTONS = 3;

/** A pick of things that are neither in the hand, nor decks or spaces. */
export const hasOwnItems = ({ pick }: UnfathomableOption): boolean =>
  !!pick && !['cards', 'skills', 'spaces'].includes(pick.key);

function pickTargets(
  G: UnfathomableView,
  pick: OpenPick<UnfathomableOption>,
  { suggested }: State,
): Map<Spot, Target> {
  const targets = new Map<Spot, Target>();
  const { move } = pick.option;
  if (hasOwnItems(pick.option)) return targets;
  const plain = { label: say('target.select'), answers: false };
  const hints = suggested?.option === pick.option ? suggested.ids : [];
  if (move === 'draw' || move === 'chooseSpaces') {
    for (const { id } of pick.items) {
      const selected = pick.ids.filter((each) => each === id).length;
      const spot: Spot = `${move === 'draw' ? 'deck' : 'space'}:${id}`;
      targets.set(spot, {
        ...plain,
        hinted: hints.includes(id),
        selected,
        act: () => pick.toggle(id),
      });
    }
    return targets;
  }
  const unmarked = [...hints];
  for (const { id, picked, toggle } of pick.items) {
    const hinted = unmarked.includes(id);
    if (hinted) removeOne(unmarked, id);
    const place = G.hand.findIndex((card, n) => card === id && !targets.has(`hand:${n}`));
    targets.set(`hand:${place}`, { ...plain, hinted, selected: picked ? 1 : 0, act: toggle });
  }
  return targets;
}

function spotTarget(
  state: State,
  options: readonly UnfathomableOption[],
  { aimed, atOnce }: { aimed: boolean; atOnce: boolean },
  toggleAim: () => void,
): Target {
  const { countdown, pending, suggested } = state;
  const only = options.length === 1 ? options[0] : undefined;
  const label = only?.label ?? say('target.several', { count: options.length });
  const hinted = options.some((option) => option === suggested?.option);
  // Under a countdown an answer is only held, and can still be changed.
  if (only && (countdown || atOnce || AT_ONCE.includes(only.move))) {
    const held = (pending?.option ?? countdown?.answer) === only;
    return {
      label,
      hinted,
      answers: true,
      act: () => state.choose(only),
      ...(held && { selected: 1 }),
      ...(!held && !countdown && !only.pick && { hold: () => state.hold(only) }),
    };
  }
  const act = (): void => {
    if (!aimed) countdown?.wait();
    pending?.cancel();
    toggleAim();
  };
  return { label, hinted, answers: false, act, selected: aimed ? 1 : 0 };
}

export function targetsOf(
  G: UnfathomableView,
  state: State,
  aim: Spot | null,
  setAim: (spot: Spot | null) => void,
): Targets {
  const { prompt, pick } = state;
  const all: readonly UnfathomableOption[] = pick?.cancel ? [] : (prompt?.options ?? []);
  // A button to reveal oneself would show the loyalty card to all who see the screen.
  const options = all.filter((option) => option !== pick?.option && option.move !== 'reveal');
  const bySpot = new Map<Spot, UnfathomableOption[]>();
  for (const option of options) {
    for (const spot of spotsOf(G, option)) bySpot.set(spot, [...(bySpot.get(spot) ?? []), option]);
  }

  const targets = pick ? pickTargets(G, pick, state) : new Map<Spot, Target>();
  for (const [spot, here] of bySpot) {
    const aimed = spot === aim;
    const atOnce = spot.startsWith('card:') && bySpot.size <= FEW_CARDS;
    targets.set(
      spot,
      spotTarget(state, here, { aimed, atOnce }, () => setAim(aimed ? null : spot)),
    );
  }

  const needsButton = (option: UnfathomableOption): boolean => {
    if (spotsOf(G, option).length === 0) return true;
    if (option.move === 'react' || prompt?.kind === 'target') return options.length <= FEW_BUTTONS;
    return ![ON_TABLE, ...artOf(G).map((art) => art.onTable)].flat().includes(option.move);
  };
  return {
    at: (spot) => targets.get(spot),
    has: (kind) => [...targets.keys()].some((spot) => spot.startsWith(`${kind}:`)),
    buttons: aim && !pick ? (bySpot.get(aim) ?? []) : options.filter(needsButton),
  };
}
