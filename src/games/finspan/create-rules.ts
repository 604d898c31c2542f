/** Finspan as `Rules`: pure functions over plain JSON, with no framework. */
import { cached } from '../../engine/cached';
import type { Playout, Rules, Stages } from '../../engine/contract';
import { defineRules } from '../../engine/define-rules';
import { missingExpansion } from '../../engine/expansions';
import { keysOf } from '../../engine/fields';
import { must } from '../../engine/lists';
import { withDefaults } from '../../engine/parse';
import type { RawPrompt } from '../../engine/steps';
import { withStages } from '../../engine/stages';
import type { FishCard, FishChanges } from './cards/card';
import type { FinspanExpansion } from './expansion';
import { cardSetOf, type CardSet } from './rules/card-set';
import { expansionsOf, readExpansions } from './rules/given-expansions';
import { loadCardSets, setFor } from './rules/load-cards';
import { machineWith } from './rules/machine';
import { bareTable, deal } from './rules/setup';
import type { CardsInPlay, FinspanState, FinspanUnions } from './rules/state';
import type { FullTable } from './rules/table';
import { checkEnoughCards, MAX_PLAYERS, MIN_PLAYERS, readTable } from './rules/table';
import { FINSPAN_STAGES } from './stages';
import { offerFinspanTexts, textsOfSet } from './text/find-texts';
import { whyNot } from './text/refusals';
import type { FinspanOutcome } from './types/scores';
import type { FinspanTable, FinspanTableOptions } from './types/table';
import type { FinspanView, TableView } from './types/view';
import { sampleFrom } from './view/sample';
import { tableView } from './view/view';

/** A game of Finspan that is played in place. */
export type FinspanPlayout = Playout<
  FinspanState,
  FinspanView,
  FinspanOutcome,
  RawPrompt<FinspanUnions>
>;

/** The rules of Finspan. */
export interface FinspanRules extends Rules<
  FinspanState,
  FinspanView,
  FinspanTable,
  FinspanOutcome
> {
  playout(state: FinspanState): FinspanPlayout;
}

/** The cards to play with, and defaults for the table options that `setup` is not given. */
export interface FinspanRulesOptions extends FinspanTableOptions {
  /** A whole set of cards in place of ours, such as `parseFinspanCards(text).cards`; or changes to ours. */
  cards?: readonly FishCard[] | FishChanges;
  /** Expansions that are not in play unless a table names them in its `expansions`. */
  offers?: readonly FinspanExpansion[];
}

interface FinspanTypes {
  state: FinspanState;
  table: FullTable;
  view: TableView;
  resume: CardsInPlay;
}

/** Rules that deal any of `sets`, which differ in their expansions. The last has them all. */
export function rulesWith(sets: readonly CardSet[], defaults: FinspanTableOptions): FinspanRules {
  const solo = defaults.solo !== undefined;
  const minPlayers = solo ? 1 : MIN_PLAYERS;
  const { expansions } = must(sets.at(-1), 'a card set');
  // A bad default is an error now, and not when the first match is made.
  readTable({ ...defaults, players: minPlayers }, setFor(sets, defaults));
  offerFinspanTexts(expansions);
  return defineRules<FinspanUnions, FinspanTypes>({
    name: 'finspan',
    minPlayers,
    maxPlayers: solo ? 1 : MAX_PLAYERS,
    stages: expansions.map(({ stages }) => stages).reduce<Stages>(withStages, FINSPAN_STAGES),
    factoryOnly: ['solo'],
    cardSets: [...sets, ...loadCardSets(undefined, expansions)].map(({ id }) => id),
    missingExpansion: (state) => missingExpansion(state, expansions),
    machine: machineWith(expansions),
    readTable(input) {
      const given = withDefaults(defaults, input);
      const set = setFor(sets, given);
      const table = readTable(given, set);
      checkEnoughCards(table, set);
      return table;
    },
    deal: (table) => deal(table, setFor(sets, table)),
    phase: (state) => state.phase,
    current: (state) => state.currentPlayer,
    whyNot,
    view: tableView,
    // Any seed will do, as nothing is dealt, and a runtime may have no source of randomness.
    preview: (table) => tableView(bareTable({ ...table, seed: 'bare' }, setFor(sets, table)), null),
    resume: (state) => state.inPlay,
    sample: sampleFrom,
    texts: (cardSet) => textsOfSet(cardSetOf({ cardSet })),
  });
}

/** Rules that can sample and play on any match of a card set. */
export const rulesOfSet = /* @__PURE__ */ cached((set: CardSet): FinspanRules =>
  rulesWith([set], { expansions: set.expansions }),
);

/** Finspan's rules with your own cards, expansions or other defaults. Throws on a bad one, naming it. */
export function createFinspanRules(options: FinspanRulesOptions = {}): FinspanRules {
  const { cards, offers, ...defaults } = options;
  return rulesWith(
    loadCardSets(cards, expansionsOf(readExpansions('offers', offers), defaults.expansions)),
    defaults,
  );
}

/** The table options that a game was set up with, as far as they still matter: the deal is done. */
export function optionsOf(state: FinspanState): FinspanTableOptions {
  const { nautoma, side, divers, confirmTurns } = state;
  const expansions = keysOf(state.expansions ?? {});
  const dealt = { startersDealt: 0, cardsDealt: 0, ...(expansions.length > 0 && { expansions }) };
  return { solo: nautoma?.level, side, divers, confirmTurns, ...dealt };
}

/** Finspan's rules with our own deck, for use without boardgame.io. */
export const finspanRules = /* @__PURE__ */ createFinspanRules();
