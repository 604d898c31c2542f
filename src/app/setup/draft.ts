/** The new-match form's state, and the table that it describes. */
import type { GameName } from '../../tables/api';
import { list, title } from '../../text/parts';
import { inRow, read, type Phrase, type Text } from '../../text/phrase';
import { GAMES } from '../games';
import type { LocalSeat, LocalTable } from '../local/saves';
import { say } from '../messages';
import { messageOf } from '../problems';
import { FIELDS, forceField, optionsOf, type Field, type Values } from './fields';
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
  problem: Text | undefined;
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

/** The rules complain in English, of options by their paths. A player needs the form's words. */
function inFormWords(message: string, fields: readonly Field[]): Phrase {
  const named = fields.filter(({ path }) =>
    [` ${path}: `, `lower ${path}`].some((each) => message.includes(each)),
  );
  const ranges = named.map(({ path, label: field }) => {
    const [, min, max] =
      /^must be a whole number from (\d+) to (\d+)/.exec(message.split(` ${path}: `)[1] ?? '') ??
      [];
    return max ? say('setup.range', { field, min: Number(min), max: Number(max) }) : undefined;
  });
  const labels = list(named.map(({ label }) => title(label)));
  const translated = ranges.some(Boolean)
    ? inRow(ranges)
    : say('setup.impossible', { named: named.length > 0, fields: labels });
  const english = named.reduce(
    (text, { path, label }) =>
      text
        .replaceAll(` ${path}: `, () => ` “${read(label)}” `)
        .replaceAll(`lower ${path}`, () => `lower “${read(label)}”`),
    message,
  );
  return (reader) => read(reader.locale ? translated : english, reader);
}

function problemWith(table: LocalTable, fields: Field[]): Text | undefined {
  const twin = table.seats.find(
    ({ name }, n) => table.seats.findIndex((seat) => seat.name === name) < n,
  );
  if (twin) return say('setup.twins', twin);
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
  const seats = withNames(
    draft.seats.slice(0, players).map((seat) => (online ? { ...seat, name: '' } : seat)),
  );
  const names = seats.map(({ name }, n) => (online ? say('seat', { number: n + 1 }) : name));
  const fields = FIELDS[game]({ names, online }, values);
  if (!online && draft.file?.own?.length) fields.push(forceField(draft.file.own));
  const own = { cards: draft.file?.cards, seed: (!online && draft.seed.trim()) || undefined };
  const table = { game, players, seats, options: optionsOf(fields, values), ...own };
  return { table, fields, problem: problemWith(table, fields) };
}
