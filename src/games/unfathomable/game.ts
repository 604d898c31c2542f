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
import type { Cards } from './cards/cards';
import { loadAndWarn, rulesWith, type UnfathomableRulesOptions } from './create-rules';
import { findCardSet } from './rules/card-set';
import { loadCardSet } from './rules/load-cards';
import type { UnfathomableState } from './rules/state';
import type { UnfathomableTableOptions } from './rules/table';
import type { UnfathomableOutcome } from './types/outcome';
import type { UnfathomableView } from './types/view';

/** All that `createUnfathomable` takes: cards, defaults for table options, and the game's own. */
export interface UnfathomableOptions
  extends UnfathomableRulesOptions, GameOptions<UnfathomableState> {}

/** The props of a board for Unfathomable, with `G`, `moves` and `ctx.gameover` typed. */
export type UnfathomableBoardProps = BoardPropsOf<UnfathomableView, UnfathomableOutcome>;
/** A client's `moves` in Unfathomable. */
export type UnfathomableMoves = MovesOf<UnfathomableView>;

/** The table options that a position was set up with, as far as they still matter. */
function optionsOf({ settings }: UnfathomableState): UnfathomableTableOptions {
  return { setup: settings.setup, reactions: settings.reactions, handLimit: settings.handLimit };
}

/** Unfathomable with options. Call it once and share the result. Throws on a bad one, naming it. */
export function createUnfathomable(options: UnfathomableOptions = {}): GameOf<UnfathomableView> {
  const { seed, hotseat, from, name, cards, ...table } = options;
  // A position brings its own table options, and its cards too if this process has loaded them.
  const position = from?.game === 'unfathomable' ? from : undefined;
  const brought = position && cards === undefined ? findCardSet(position.cardSet) : undefined;
  // On one screen, a prompt that can only be passed means handing the device round for nothing.
  const reactions = table.reactions ?? (hotseat ? 'fast' : 'discreet');
  const defaults = { ...table, reactions, ...(position && optionsOf(position)) };
  const rules = rulesWith(brought ?? loadAndWarn(cards), defaults);
  return toGame(rules, { seed, hotseat, from, name });
}

/** A match's four decks, from a client's `log`: ours, unless its first event brought others. */
export function cardsOf(log: readonly LogEntry[]): Cards {
  const first = log.find((entry) => history([entry]).length > 0);
  const started = history<UnfathomableView>(first ? [first] : []).find(
    (event) => event.type === 'started',
  );
  return { ...loadCardSet().cards, ...started?.cards };
}

/** Unfathomable for 3 to 6 players. */
export const Unfathomable = /* @__PURE__ */ createUnfathomable();
