/** A game of Finspan that opens any match of its store, whatever cards that match was given. */
import type { Game, LogEntry, Server } from 'boardgame.io';
import { history, toGame } from '../boardgame';
import type { Match } from '../boardgame/match';
import { FINSPAN_EXPANSIONS } from '../catalog/expansions';
import { customSetId, isCustomSet } from '../engine/card-sets';
import { fieldOf } from '../engine/fields';
import { isPlainObject } from '../engine/match-move';
import type { FishCard } from '../games/finspan/cards/card';
import { readFishCards } from '../games/finspan/cards/schema';
import { createFinspanRules, rulesOfSet, type FinspanRules } from '../games/finspan/create-rules';
import { findCardSet, loadedSets } from '../games/finspan/rules/card-set';
import type { FinspanState } from '../games/finspan/rules/state';
import type { FinspanTable } from '../games/finspan/types/table';
import type { FinspanView } from '../games/finspan/types/view';
import type { Store } from '../server/store/create-store';
import type { Notes } from './notes';
import { refuse } from './refuse';

/** Strangers bring sets, so a process keeps only so many. Another is read from the store again. */
const SETS_KEPT = 32;

/** A table's option `cardFile` is the hash of the cards that its host brings. */
type Table = FinspanTable & { cardFile?: string };

interface Loaded {
  rules: FinspanRules;
  /** The ids under which it made its cards known. */
  ids: string[];
}

function hashIn(table: unknown): string | undefined {
  const hash = isPlainObject(table) ? table.cardFile : undefined;
  if (hash === undefined || (typeof hash === 'string' && /^custom-\w{16}$/.test(hash))) return hash;
  throw new Error('cardFile must be the hash of the cards that the host brings.');
}

function plain<Given>(table: Given): Given {
  if (!isPlainObject(table)) return table;
  const copy = { ...table };
  delete copy.cardFile;
  return copy;
}

export class TableCards {
  readonly game: Game;
  /** By hash, the least recently used first. */
  private readonly loaded = new Map<string, Loaded>();

  /** `cards` are for the tables that bring none. */
  constructor(cards: readonly FishCard[] | undefined) {
    const usual = createFinspanRules({ cards, offers: FINSPAN_EXPANSIONS });
    const of = (state: FinspanState): FinspanRules => {
      const set = findCardSet(state.cardSet);
      return set && isCustomSet(set.id) ? rulesOfSet(set) : usual;
    };
    const rules: FinspanRules = {
      ...usual,
      readTable(input): Table {
        const cardFile = hashIn(input);
        return { ...usual.readTable(plain(input)), ...(cardFile && { cardFile }) };
      },
      setup: (table) => {
        const hash = hashIn(table);
        const dealer = hash === undefined ? usual : this.loaded.get(hash)?.rules;
        if (!dealer) throw new Error('This table names a card file that its host never brought.');
        return dealer.setup(plain(table));
      },
      preview: (table, seat) => usual.preview(plain(table), seat),
      waitingOn: (state) => of(state).waitingOn(state),
      view: (state, seat) => of(state).view(state, seat),
      apply: (state, seat, move) => of(state).apply(state, seat, move),
      flow: (state) => of(state).flow(state),
      openEvents: (state) => of(state).openEvents(state),
      migrate: (state) => of(state).migrate(state),
    };
    this.game = toGame(rules);
  }

  /** Refuses cards that are not those which the table names, or that cannot be dealt to it. */
  check({ setupData, players }: Server.MatchData, cards: unknown): void {
    if (hashIn(setupData) !== (cards === undefined ? undefined : customSetId(cards))) {
      refuse('badCards', 'These are not the cards that the table was made for.');
    }
    if (cards === undefined) return;
    try {
      this.load(cards).readTable({ ...plain(setupData), players: Object.keys(players).length });
    } catch (error) {
      refuse('badCards', error instanceof Error ? error.message : String(error));
    }
  }

  /** The rules cannot wait for a database, so a match's cards are loaded whenever its state is read. */
  watch(store: Store, notes: Notes): void {
    const fetch = store.fetch.bind(store);
    store.fetch = async (matchID, wanted) => {
      const fetched = await fetch(matchID, wanted);
      const stored = fieldOf(fetched, 'state');
      const G = isPlainObject(stored) ? stored.G : undefined;
      if (isMatch(G) && this.lacks(G)) {
        const cards = G.state
          ? cardsIn((await fetch(matchID, { log: true })).log)
          : await notes.cards(matchID);
        if (cards !== undefined) this.load(cards);
      }
      return fetched;
    };
  }

  private lacks({ state, table }: Match<FinspanState, Table>): boolean {
    const id = state ? state.game === 'finspan' && state.cardSet : table.cardFile;
    if (!id || !isCustomSet(id)) return false;
    const entry = [...this.loaded].find(([hash, { ids }]) => hash === id || ids.includes(id));
    if (entry) this.use(...entry);
    return state ? !findCardSet(id) : !this.loaded.has(id);
  }

  private use(hash: string, entry: Loaded): void {
    this.loaded.delete(hash);
    this.loaded.set(hash, entry);
    for (const [oldest, { ids }] of [...this.loaded].slice(0, -SETS_KEPT)) {
      this.loaded.delete(oldest);
      for (const id of ids) loadedSets.drop(id);
    }
  }

  private load(given: unknown): FinspanRules {
    const hash = customSetId(given);
    const before = loadedSets.ids();
    const cards = readFishCards(given, FINSPAN_EXPANSIONS);
    const rules = createFinspanRules({ cards, offers: FINSPAN_EXPANSIONS });
    const ids = loadedSets.ids().filter((id) => isCustomSet(id) && !before.includes(id));
    this.use(hash, { rules, ids: [...(this.loaded.get(hash)?.ids ?? []), ...ids] });
    return rules;
  }
}

/** The server may host other games too. */
const isMatch = (G: unknown): G is Match<FinspanState, Table> =>
  isPlainObject(G) && isPlainObject(G.table);

function cardsIn(log: readonly LogEntry[]): unknown {
  const [first] = history<FinspanView>(log);
  return first?.type === 'gameStarted' ? first.cards : undefined;
}
