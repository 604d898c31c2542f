/** What the seats are called, so that no two can be mistaken for each other. */
import { say } from './messages';
import { asName, read, type Locale, type Phrase, type Reader } from './phrase';

type Seat = string;

/** More than either game seats. */
const MOST_SEATS = 10;
/** Marks that steer the direction of text, and would reach past the name into its sentence. */
const STEERING = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const UNSEEN = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Seats count from 0, as the Debug Panel's buttons do. */
const unnamed = (seat: Seat | number, locale: Locale | undefined): string =>
  read(say('player', { seat: Number(seat) }), { locale });

/** The same for two names that look alike. */
const looksOf = (name: string): string => name.normalize('NFKC').replace(UNSEEN, '').toLowerCase();

function tidy(name: unknown, seat: number, locale: Locale | undefined): string {
  if (typeof name !== 'string' || looksOf(name) === '') return unnamed(seat, locale);
  return name.replace(STEERING, '').replace(/\s+/g, ' ').trim();
}

function hasTwin(names: readonly string[]): boolean[] {
  const looks = names.map(looksOf);
  return looks.map((each) => looks.indexOf(each) !== looks.lastIndexOf(each));
}

function tellApart(names: readonly string[], locale: Locale | undefined): string[] {
  const withSeat = (name: string, seat: number): string =>
    name === unnamed(seat, locale) ? name : read(say('twin', { name, seat }), { locale });
  const twins = hasTwin(names);
  const marked = names.map((name, seat) => (twins[seat] ? withSeat(name, seat) : name));
  // Somebody may have typed "Sam (seat 0)".
  return hasTwin(marked).includes(true) ? names.map(withSeat) : marked;
}

let last: { given: unknown[]; locale: Locale | undefined; shown: readonly string[] } | undefined;

/**
 * Every seat's name as a text shows it: never blank, unlike any other, and unable to reorder the
 * sentence round it. The same names give the same list.
 */
export function seatNames({ names = [], locale }: Reader): readonly string[] {
  const bySeat: Readonly<Record<number, unknown>> = names;
  const given = Array.from({ length: MOST_SEATS }, (_, seat) => bySeat[seat]);
  if (!last?.given.every((name, seat) => name === given[seat]) || last.locale !== locale) {
    const tidied = given.map((name, seat) => tidy(name, seat, locale));
    const shown = tellApart(tidied, locale).map((name) =>
      RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name,
    );
    last = { given, locale, shown };
  }
  return last.shown;
}

/** A seat's name in a text. */
export function nameOf(seat: Seat, reader: Reader): string {
  return (reader.names && seatNames(reader)[Number(seat)]) ?? unnamed(seat, reader.locale);
}

/** A seat, for a message's parameter. */
export function player(seat: Seat): Phrase {
  return asName((reader) => read(nameOf(seat, reader), reader));
}

/** A character or two for a seat's chip, unlike that of any other of the table's `seats`. */
export function chipOf(seat: Seat, seats: readonly Seat[], reader: Reader): string {
  const start = (each: Seat, length: number): string => {
    const name = nameOf(each, reader);
    if (name === unnamed(each, reader.locale)) return each;
    const [first = '', ...rest] = name.replace(UNSEEN, '');
    return first.toUpperCase() + rest.slice(0, length - 1).join('');
  };
  const numbered = (each: Seat): string => start(each, 1) + each;
  const isOwn = (chip: string, length: number): boolean =>
    seats.every(
      (other) =>
        other === seat ||
        ![start(other, length), numbered(other)].some((each) => looksOf(each) === looksOf(chip)),
    );
  const length = [1, 2].find((each) => isOwn(start(seat, each), each));
  return length ? start(seat, length) : numbered(seat);
}
