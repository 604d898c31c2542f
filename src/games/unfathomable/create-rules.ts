/** Unfathomable as `Rules`: pure functions over plain JSON, with no framework. */
import { cached } from '../../engine/cached';
import type { Playout, Rules, Stages } from '../../engine/contract';
import { defineRules } from '../../engine/define-rules';
import { missingExpansion, choicesAmong } from '../../engine/expansions';
import { must } from '../../engine/lists';
import { withDefaults } from '../../engine/parse';
import type { RawPrompt } from '../../engine/steps';
import { offerTexts } from '../../engine/texts';
import type { CardChanges } from './cards/cards';
import { smallDecks, smallDeckWarning } from './cards/decks';
import { readCards } from './cards/schema';
import type { UnfathomableExpansion } from './expansion';
import { cardSetOf, type CardSet } from './rules/card-set';
import { expansionsOf, readExpansions, setFor } from './rules/given-expansions';
import { loadCardSet } from './rules/load-cards';
import { machineWith } from './rules/machine';
import { REVISION } from './rules/revisions';
import type { UnfathomableState, UnfathomableUnions } from './rules/state';
import type { UnfathomableTable, UnfathomableTableOptions } from './rules/table';
import { playerRange, readTable } from './rules/table';
import { checkForced } from './rules/turn/forced';
import { deal, placeFigures, unboxedState } from './rules/turn/setup';
import { phaseOf } from './rules/turn/turn';
import { UNFATHOMABLE_STAGES } from './stages';
import { readRemark } from './talk/remarks';
import { findTexts, textsOfSet } from './text/texts';
import type { UnfathomableOutcome } from './types/outcome';
import type { TableView, UnfathomableView } from './types/view';
import { resumeOf, type UnfathomableResume } from './view/knowledge';
import { sampleFrom } from './view/sample';
import { tableView } from './view/view';

/** A game of Unfathomable that is played in place. */
export type UnfathomablePlayout = Playout<
  UnfathomableState,
  UnfathomableView,
  UnfathomableOutcome,
  RawPrompt<UnfathomableUnions>
>;

/** The rules of Unfathomable. */
export interface UnfathomableRules extends Rules<
  UnfathomableState,
  UnfathomableView,
  UnfathomableTable,
  UnfathomableOutcome
> {
  playout(state: UnfathomableState): UnfathomablePlayout;
}

/** The cards to play with, and defaults for the table options that `setup` is not given. */
export interface UnfathomableRulesOptions extends UnfathomableTableOptions {
  /** Home-made cards: whole decks in place of ours, or cards to `add` and to `remove`. */
  cards?: CardChanges;
  /** Expansions that are not in play unless a table names them in its `expansions`. */
  offers?: readonly UnfathomableExpansion[];
}

interface UnfathomableTypes {
  state: UnfathomableState;
  table: UnfathomableTable;
  view: TableView;
  resume: UnfathomableResume;
}

/** The same for every match, so that it says nothing of the deal to come. */
function bareTable(table: UnfathomableTable, set: CardSet): UnfathomableState {
  const state = unboxedState({ ...table, seed: 'bare' }, set.id);
  placeFigures(state);
  state.current = '0';
  return state;
}

/** Rules that deal any of `sets`, which differ in their expansions. */
export function rulesWith(
  sets: readonly CardSet[],
  defaults: UnfathomableTableOptions,
): UnfathomableRules {
  const [minPlayers, maxPlayers] = playerRange(defaults);
  const { expansions } = must(sets.at(-1), 'a card set');
  const usual = setFor(sets, defaults);
  // A bad default is an error now, and not when the first match is made.
  checkForced(
    { ...readTable({ ...defaults, players: minPlayers }, usual), players: maxPlayers },
    usual,
  );
  offerTexts(findTexts);
  const rules = defineRules<UnfathomableUnions, UnfathomableTypes>({
    name: 'unfathomable',
    minPlayers,
    maxPlayers,
    revision: REVISION,
    stages: expansions.reduce<Stages>((stages, each) => each.stages(stages), UNFATHOMABLE_STAGES),
    factoryOnly: ['revision'],
    cardSets: [...sets, ...loadCardSets(undefined, expansions)].map(({ id }) => id),
    missingExpansion: (state) => missingExpansion(state, expansions),
    machine: machineWith(expansions),
    readTable(input) {
      const given = withDefaults(defaults, input);
      const set = setFor(sets, given);
      return checkForced(readTable(given, set), set);
    },
    deal: (table) => deal(table, setFor(sets, table).id),
    phase: phaseOf,
    current: (state) => state.current,
    allowsTakeBack: (state) => phaseOf(state) === 'actions',
    view: tableView,
    preview: (table) => tableView(bareTable(table, setFor(sets, table)), null),
    resume: resumeOf,
    sample: sampleFrom,
    texts: (cardSet) => textsOfSet(cardSetOf({ cardSet })),
  });
  return { ...rules, readRemark };
}

/** Rules that can sample and play on any match of a card set. */
export const rulesOfSet = /* @__PURE__ */ cached((set: CardSet): UnfathomableRules =>
  rulesWith([set], { expansions: set.expansions }),
);

type Expansions = readonly UnfathomableExpansion[];

/** Checks home-made decks and makes them known to the rules. Throws, naming each card and field. */
export function loadCards(cards: unknown, expansions: Expansions = []): CardSet {
  return loadCardSet(cards === undefined ? {} : readCards(cards, expansions), expansions);
}

/** A set for each choice among the expansions that the cards fit. They must fit the `table`'s choice. */
export function loadCardSets(
  cards: unknown,
  expansions: Expansions,
  table: object = {},
): CardSet[] {
  const choices = choicesAmong(expansions).map((choice) => ({ expansions: choice }));
  const usual = setFor(choices, table);
  return choices.flatMap((choice) => {
    try {
      return loadCards(cards, choice.expansions);
    } catch (error) {
      if (choice === usual) throw error;
      return [];
    }
  });
}

const warnedOf = /* @__PURE__ */ new WeakSet<CardSet>();

/** For a factory: as `loadCardSets`, and it says once if a deck is far too small. */
export function loadAndWarn({ cards, offers, expansions }: UnfathomableRulesOptions): CardSet[] {
  const all = expansionsOf(readExpansions('offers', offers), expansions);
  const sets = loadCardSets(cards, all, { expansions });
  const set = setFor(sets, { expansions });
  if (!warnedOf.has(set)) {
    for (const small of smallDecks(set.custom))
      console.warn(`Unfathomable: ${smallDeckWarning(small)}`);
  }
  warnedOf.add(set);
  return sets;
}

/** The rules with your own cards, or other defaults. Throws on a bad one, naming the field. */
export function createUnfathomableRules(options: UnfathomableRulesOptions = {}): UnfathomableRules {
  const { cards, offers, ...defaults } = options;
  return rulesWith(loadAndWarn(options), defaults);
}

/** Unfathomable's rules, for use without boardgame.io. */
export const unfathomableRules = /* @__PURE__ */ createUnfathomableRules();
