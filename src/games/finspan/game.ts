/** Finspan as a boardgame.io `Game`. */
import type { LogEntry } from 'boardgame.io';
import {
  history,
  toGame,
  type BoardPropsOf,
  type GameOf,
  type GameOptions,
  type MovesOf,
} from '../../boardgame';
import { FINSPAN_CARDS } from './cards/deck';
import { optionsOf, rulesWith, type FinspanRulesOptions } from './create-rules';
import { findCardSet } from './rules/card-set';
import { expansionsOf, readExpansions } from './rules/given-expansions';
import { loadCardSets } from './rules/load-cards';
import type { FinspanState } from './rules/state';
import { byId, type CardsById } from './text/describe';
import type { FinspanOutcome } from './types/scores';
import type { FinspanView } from './types/view';

/** All that `createFinspan` takes: the cards, defaults for table options, and the game's own. */
export interface FinspanOptions extends FinspanRulesOptions, GameOptions<FinspanState> {}

/** The props of a board for Finspan, with `G`, `moves` and `ctx.gameover` typed. */
export type FinspanBoardProps = BoardPropsOf<FinspanView, FinspanOutcome>;
/** A client's `moves` in Finspan. */
export type FinspanMoves = MovesOf<FinspanView>;

/** Finspan with options. Call it once and share the result. Throws on a bad one, naming it. */
export function createFinspan(options: FinspanOptions = {}): GameOf<FinspanView> {
  const { seed, hotseat, from, name, cards, offers, ...table } = options;
  // A position brings its own table options, and its cards and expansions too if this process has loaded them.
  const position = from?.game === 'finspan' ? from : undefined;
  const brought = position && cards === undefined ? findCardSet(position.cardSet) : undefined;
  const defaults = position ? { ...table, ...optionsOf(position) } : table;
  const loaded = (position && findCardSet(position.cardSet)?.expansions) ?? [];
  const expansions = expansionsOf(
    [...readExpansions('offers', offers), ...loaded],
    table.expansions,
  );
  const rules = rulesWith(brought ? [brought] : loadCardSets(cards, expansions), defaults);
  return toGame(rules, { seed, hotseat, from, name });
}

/** A match's cards by id, from a client's `log`: ours, unless its first event brought others. */
export function cardsOf(log: readonly LogEntry[]): CardsById {
  const first = log.find((entry) => history([entry]).length > 0);
  const started = history<FinspanView>(first ? [first] : []).find(
    (event) => event.type === 'gameStarted',
  );
  return byId(started?.cards ?? FINSPAN_CARDS);
}

/** Finspan for 2 to 5 players, with our own deck. */
export const Finspan = /* @__PURE__ */ createFinspan();
