/** Unfathomable as `Rules`: pure functions over plain JSON, with no framework. */
import { cached } from '../../engine/cached';
import type { Playout, Rules } from '../../engine/contract';
import { defineRules } from '../../engine/define-rules';
import { withDefaults } from '../../engine/parse';
import type { RawPrompt } from '../../engine/steps';
import { offerTexts } from '../../engine/texts';
import type { CardChanges } from './cards/cards';
import { smallDecks, smallDeckWarning } from './cards/decks';
import { readCards } from './cards/schema';
import { cardSetOf, type CardSet } from './rules/card-set';
import { loadCardSet } from './rules/load-cards';
import { unfathomableMachine } from './rules/machine';
import { REVISION } from './rules/revisions';
import type { UnfathomableState, UnfathomableUnions } from './rules/state';
import type { UnfathomableTable, UnfathomableTableOptions } from './rules/table';
import { playerRange, readTable } from './rules/table';
import { checkForced } from './rules/turn/forced';
import { deal, placeFigures, unboxedState } from './rules/turn/setup';
import { phaseOf } from './rules/turn/turn';
import { UNFATHOMABLE_STAGES } from './stages';
import { readRemark } from './talk/remarks';
import { findTexts, textsOf } from './text/texts';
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

export function rulesWith(set: CardSet, defaults: UnfathomableTableOptions): UnfathomableRules {
  const [minPlayers, maxPlayers] = playerRange(defaults);
  // A bad default is an error now, and not when the first match is made.
  checkForced({ ...readTable({ ...defaults, players: minPlayers }), players: maxPlayers }, set);
  offerTexts(findTexts);
  const rules = defineRules<UnfathomableUnions, UnfathomableTypes>({
    name: 'unfathomable',
    minPlayers,
    maxPlayers,
    revision: REVISION,
    stages: UNFATHOMABLE_STAGES,
    factoryOnly: ['revision'],
    cardSets: [set.id, loadCardSet().id],
    machine: unfathomableMachine,
    readTable: (input) => checkForced(readTable(withDefaults(defaults, input)), set),
    deal: (table) => deal(table, set.id),
    phase: phaseOf,
    current: (state) => state.current,
    allowsTakeBack: (state) => phaseOf(state) === 'actions',
    view: tableView,
    preview: (table) => tableView(bareTable(table, set), null),
    resume: resumeOf,
    sample: sampleFrom,
    texts: (cardSet) => textsOf(cardSetOf({ cardSet }).cards),
  });
  return { ...rules, readRemark };
}

/** Rules that can sample and play on any match of a card set. */
export const rulesOfSet = /* @__PURE__ */ cached((set: CardSet): UnfathomableRules =>
  rulesWith(set, {}),
);

/** Checks home-made decks and makes them known to the rules. Throws, naming each card and field. */
export function loadCards(cards: CardChanges | undefined): CardSet {
  return loadCardSet(cards === undefined ? {} : readCards(cards));
}

const warnedOf = /* @__PURE__ */ new WeakSet<CardSet>();

/** For a factory: as `loadCards`, and it says once if a deck is far too small. */
export function loadAndWarn(cards: CardChanges | undefined): CardSet {
  const set = loadCards(cards);
  if (!warnedOf.has(set)) {
    for (const small of smallDecks(set.custom))
      console.warn(`Unfathomable: ${smallDeckWarning(small)}`);
  }
  warnedOf.add(set);
  return set;
}

/** The rules with your own cards, or other defaults. Throws on a bad one, naming the field. */
export function createUnfathomableRules({
  cards,
  ...defaults
}: UnfathomableRulesOptions = {}): UnfathomableRules {
  return rulesWith(loadAndWarn(cards), defaults);
}

/** Unfathomable's rules, for use without boardgame.io. */
export const unfathomableRules = /* @__PURE__ */ createUnfathomableRules();
