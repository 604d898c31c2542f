/** What bots need to play an expansion: its prices. Each is asked first, and may leave a thing to the base game. */
import { firstFound, must } from '../../../engine/lists';
import type { Phrase } from '../../../text/phrase';
import type { SpaceId } from '../cards/board';
import type { MythosCard } from '../cards/cards';
import type { Effect } from '../cards/effects';
import type { UnfathomableExpansion } from '../expansion';
import { cardSetOf } from '../rules/card-set';
import type { Saying } from '../talk/remarks';
import type { Figure, Roll, Scope } from '../types/in-progress';
import type { Reaction, UnfathomablePromptFields, UnfathomableRawOption } from '../types/moves';
import type { UnfathomableView } from '../types/view';
import type { Rated, Viewpoint } from './viewpoint';
import { NERVE, type Nerve } from './weights';

type Price<About extends unknown[], Answer = number> = (
  viewpoint: Viewpoint,
  ...about: About
) => Answer | undefined;

export interface AddedPrices {
  /** How bold a hidden traitor is. */
  nerve: Nerve;

  /** These are worths to the ship. */
  effect: Price<[Effect, Scope]>;
  hit: Price<[target: Figure]>;
  peril: Price<[SpaceId]>;
  rollResult: Price<[Roll, number]>;
  /** A mythos card, given what its crisis and its usual icons come to. */
  mythos: Price<[MythosCard, number]>;
  /** What the banishment would do to its pieces, and what they cost by being there. */
  banishment: Price<[]>;
  pieces: Price<[start: Viewpoint]>;

  /** These are gains to the seat. */
  reaction: Price<[Reaction]>;
  action: Price<[UnfathomableRawOption]>;
  option: Price<[UnfathomablePromptFields, UnfathomableRawOption], Rated>;

  /** The further things that the seat could do where it stands. */
  actions: Price<[], UnfathomableRawOption[]>;
  /** Whether an option of the action step spends no action. */
  isFree: Price<[UnfathomableRawOption], boolean>;
  /** The spaces to which an effect lets the seat move. */
  goals: Price<[Effect], readonly SpaceId[]>;
  /** What a move is good for. */
  aim: Price<[UnfathomableRawOption], Phrase>;
  /** A job that presses. `sign` is -1 for a traitor, who points to the one that presses least. */
  request: Price<[sign: number], Saying>;
}

/** An expansion as its `/bots` entry exports it. */
export interface UnfathomableBotExpansion extends UnfathomableExpansion {
  readonly bot: AddedPrices;
}

const kept = /* @__PURE__ */ new Map<string, AddedPrices>();

export const keepPrices = ({ name, bot }: UnfathomableBotExpansion): unknown => kept.set(name, bot);

export const nerveIn = ({ expansions = {} }: Pick<UnfathomableView, 'expansions'>): Nerve =>
  firstFound(Object.keys(expansions), (name) => kept.get(name)?.nerve) ?? NERVE;

/** The first answer of the expansions in play. */
export function addedPrice<Answer>(
  { state }: Viewpoint,
  ask: (prices: AddedPrices) => Answer | undefined,
): Answer | undefined {
  if (!state.expansions) return undefined;
  return firstFound(cardSetOf(state).expansions, ({ name }) =>
    ask(must(kept.get(name), 'an expansion’s prices')),
  );
}
