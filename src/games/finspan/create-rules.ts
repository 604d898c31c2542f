/** Finspan as `Rules`: pure functions over plain JSON, with no framework. */
import type { Rules } from '../../engine/contract';
import { defineRules } from '../../engine/define-rules';
import { withDefaults } from '../../engine/parse';
import type { FishCard } from './cards/card';
import { whyNot } from './text/refusals';
import { cardSetOf, loadCardSet, type CardSet } from './rules/card-set';
import { finspanMachine } from './rules/machine';
import { bareTable, deal } from './rules/setup';
import type { CardsInPlay, FinspanState, FinspanUnions } from './rules/state';
import { checkEnoughCards, MAX_PLAYERS, MIN_PLAYERS, readTable } from './rules/table';
import type { FullTable } from './rules/table';
import { sampleFrom } from './view/sample';
import { textsOf } from './text/describe';
import { FINSPAN_STAGES } from './stages';
import type { FinspanOutcome } from './types/scores';
import type { FinspanTable, FinspanTableOptions } from './types/table';
import type { FinspanView, TableView } from './types/view';
import { tableView } from './view/view';

/** The rules of Finspan. */
export type FinspanRules = Rules<FinspanState, FinspanView, FinspanTable, FinspanOutcome>;

/** The cards to play with, and defaults for the table options that `setup` is not given. */
export interface FinspanRulesOptions extends FinspanTableOptions {
  /** A whole set of cards in place of ours, such as `parseFinspanCards(text).cards`. */
  cards?: readonly FishCard[];
}

interface FinspanTypes {
  state: FinspanState;
  table: FullTable;
  view: TableView;
  resume: CardsInPlay;
}

export function rulesWith(set: CardSet, defaults: FinspanTableOptions): FinspanRules {
  const solo = defaults.solo !== undefined;
  const minPlayers = solo ? 1 : MIN_PLAYERS;
  // A bad default is an error now, and not when the first match is made.
  readTable({ ...defaults, players: minPlayers });
  return defineRules<FinspanUnions, FinspanTypes>({
    name: 'finspan',
    minPlayers,
    maxPlayers: solo ? 1 : MAX_PLAYERS,
    stages: FINSPAN_STAGES,
    factoryOnly: ['solo'],
    cardSets: [set.id, loadCardSet().id],
    machine: finspanMachine,
    readTable(input) {
      const table = readTable(withDefaults(defaults, input));
      checkEnoughCards(table, set);
      return table;
    },
    deal: (table) => deal(table, set),
    phase: (state) => state.phase,
    current: (state) => state.currentPlayer,
    whyNot,
    view: tableView,
    // Any seed will do, as nothing is dealt, and a runtime may have no source of randomness.
    preview: (table) => tableView(bareTable({ ...table, seed: 'bare' }, set), null),
    resume: (state) => state.inPlay,
    sample: sampleFrom,
    texts: (cardSet) => textsOf(cardSetOf({ cardSet }).cards),
  });
}

const rulesBySet = /* @__PURE__ */ new WeakMap<CardSet, FinspanRules>();

/** Rules that can sample and play on any match of a card set. */
export function rulesOfSet(set: CardSet): FinspanRules {
  const rules = rulesBySet.get(set) ?? rulesWith(set, {});
  rulesBySet.set(set, rules);
  return rules;
}

/** Finspan's rules with your own cards, or other defaults. Throws on a bad one, naming the field. */
export function createFinspanRules({ cards, ...defaults }: FinspanRulesOptions = {}): FinspanRules {
  return rulesWith(loadCardSet(cards), defaults);
}

/** The table options that a game was set up with, as far as they still matter: the deal is done. */
export function optionsOf(state: FinspanState): FinspanTableOptions {
  const { nautoma, side, divers, confirmTurns } = state;
  return { solo: nautoma?.level, side, divers, confirmTurns, startersDealt: 0, cardsDealt: 0 };
}

/** Finspan's rules with our own deck, for use without boardgame.io. */
export const finspanRules = /* @__PURE__ */ createFinspanRules();
