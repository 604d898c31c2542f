/** Unfathomable as a boardgame.io `Game`. */
import type { LogEntry } from 'boardgame.io';
import {
  history,
  toGame,
  type BoardPropsOf,
  type GameOf,
  type GameOptions,
  type MovesOf,
} from '../../boardgame';
import { keysOf } from '../../engine/fields';
import type { Cards } from './cards/cards';
import { KNOWN_EXPANSIONS } from './cards/known';
import { loadAndWarn, rulesWith, type UnfathomableRulesOptions } from './create-rules';
import { findCardSet } from './rules/card-set';
import { loadCardSet } from './rules/load-cards';
import type { UnfathomableState } from './rules/state';
import type { UnfathomableTableOptions } from './rules/table';
import type { UnfathomableOutcome } from './types/outcome';
import type { UnfathomableEvent, UnfathomableView } from './types/view';

/** All that `createUnfathomable` takes: cards, defaults for table options, and the game's own. */
export interface UnfathomableOptions
  extends UnfathomableRulesOptions, GameOptions<UnfathomableState> {}

/** The props of a board for Unfathomable, with `G`, `moves` and `ctx.gameover` typed. */
export type UnfathomableBoardProps = BoardPropsOf<UnfathomableView, UnfathomableOutcome>;
/** A client's `moves` in Unfathomable. */
export type UnfathomableMoves = MovesOf<UnfathomableView>;

/** The table options that a position was set up with, as far as they still matter. */
function optionsOf({ settings, expansions }: UnfathomableState): UnfathomableTableOptions {
  const { setup, reactions, handLimit } = settings;
  return { setup, reactions, handLimit, ...(expansions && { expansions: keysOf(expansions) }) };
}

/** Unfathomable with options. Call it once and share the result. Throws on a bad one, naming it. */
export function createUnfathomable(options: UnfathomableOptions = {}): GameOf<UnfathomableView> {
  const { seed, hotseat, from, name, cards, offers, ...table } = options;
  // A position brings its own table options, and its cards too if this process has loaded them.
  const position = from?.game === 'unfathomable' ? from : undefined;
  const brought = position && cards === undefined ? findCardSet(position.cardSet) : undefined;
  // On one screen, a prompt that can only be passed means handing the device round for nothing.
  const reactions = table.reactions ?? (hotseat ? 'fast' : 'discreet');
  const defaults = { ...table, reactions, ...(position && optionsOf(position)) };
  const rules = rulesWith(brought ? [brought] : loadAndWarn(options), defaults);
  return toGame(rules, { seed, hotseat, from, name });
}

function startOf(
  log: readonly LogEntry[],
): Extract<UnfathomableEvent, { type: 'started' }> | undefined {
  const first = log.find((entry) => history([entry]).length > 0);
  return history<UnfathomableView>(first ? [first] : []).find((event) => event.type === 'started');
}

/** The decks of a match that are not ours. */
export const customCardsOf = (log: readonly LogEntry[]): Partial<Cards> =>
  startOf(log)?.cards ?? {};

/** A match's four decks, from a client's `log`: ours, unless its first event brought others. */
export function cardsOf(log: readonly LogEntry[]): Cards {
  const started = startOf(log);
  const expansions = KNOWN_EXPANSIONS.filter(({ name }) => started?.expansions?.includes(name));
  return { ...loadCardSet({}, expansions).cards, ...started?.cards };
}

/** Unfathomable for 3 to 6 players. */
export const Unfathomable = /* @__PURE__ */ createUnfathomable();
