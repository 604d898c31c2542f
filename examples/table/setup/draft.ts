/** The new-match form's state, and the table that it describes. */
import type { GameName } from '../../server/api';
import { GAMES } from '../games';
import type { LocalSeat, LocalTable } from '../local/saves';
import { messageOf } from '../parts';
import { FIELDS, inFormWords, optionsOf, type Field, type Values } from './fields';
import type { CardFile } from './read-cards';
import { withNames } from './seats';

/** What is chosen for each game apart, so that a look at the other game loses nothing. */
export interface GameDraft {
  players: number;
  values: Values;
}

export interface Draft extends GameDraft {
  game: GameName;
  online: boolean;
  file: CardFile | undefined;
  seats: readonly LocalSeat[];
  seed: string;
}

export interface Reading {
  table: LocalTable;
  fields: Field[];
  /** Why this table cannot be played. */
  problem: string | undefined;
}

export function firstDraft(game: GameName): GameDraft {
  return { players: GAMES[game].seats.usual, values: {} };
}

/** A server has no table for one. */
export function seatCounts(game: GameName, online: boolean): number[] {
  const { fewest, most } = GAMES[game].seats;
  const first = online ? Math.max(2, fewest) : fewest;
  return Array.from({ length: most - first + 1 }, (_, n) => first + n);
}

function problemWith(table: LocalTable, fields: Field[]): string | undefined {
  const twin = table.seats.find(
    ({ name }, n) => table.seats.findIndex((seat) => seat.name === name) < n,
  );
  if (twin) return `Two seats are named ${twin.name}. Give each a name of its own.`;
  try {
    GAMES[table.game].create(table);
    return undefined;
  } catch (error) {
    return inFormWords(messageOf(error), fields);
  }
}

export function readDraft(draft: Draft): Reading {
  const { game, online, values } = draft;
  const players = Math.max(draft.players, Math.min(...seatCounts(game, online)));
  const seats = withNames(draft.seats.slice(0, players)).map((seat, n) =>
    online ? { ...seat, name: `seat ${n + 1}` } : seat,
  );
  const fields = FIELDS[game]({ names: seats.map(({ name }) => name), online }, values);
  const own = online ? {} : { cards: draft.file?.cards, seed: draft.seed.trim() || undefined };
  const table = { game, players, seats, options: optionsOf(fields, values), ...own };
  return { table, fields, problem: problemWith(table, fields) };
}
