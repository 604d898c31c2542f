/** Text that has no language yet. The reader's side turns it into words. */

/** What to call each seat: names by seat, as a list or a record. */
export type Names = Readonly<Record<string, string | undefined>> | readonly (string | undefined)[];

/** A language, from `bgio-fathom/locales/de` or `createLocale`. Only `tag`, `messages` and `load` are stable. */
export interface Locale {
  /** Such as `'de'`, for an element's `lang`. */
  readonly tag: string;
  /** Its ICU messages, by id. */
  readonly messages: Readonly<Record<string, string | undefined>>;
  /** `undefined` where English must stand in. */
  format(id: string, params: object, reader: Reader, form: string): string | undefined;
  /** Adds to `messages` the files that wait until they are needed: those named, or else all. */
  load?(files?: readonly string[]): Promise<void>;
}

export type ListKind = 'and' | 'or';

/** For whom a text is worded. */
export interface Reader {
  names?: Names | undefined;
  locale?: Locale | undefined;
  /** Applied to all text that is no message: players' names, and the words of card files. */
  escape?: (text: string) => string;
  /** How the message being worded joins a list, if not in English. */
  join?: ((items: string[], kind: ListKind) => string) | undefined;
}

/** `form` is the case, or whatever else, that the message round it asks for. */
export interface Phrase {
  (reader: Reader, form: string): string;
  /** A player's or a card's name keeps its spelling at the start of a sentence. */
  isName?: true;
}

/** What a message's parameter takes. A string stays as it is, in every language. */
export type Text = string | Phrase;

export const IN_ENGLISH: Reader = {};

/** The options of a function that words one thing. The number is for `ids.map(displayName)`. */
export type LocaleOption = Pick<Reader, 'locale'> | number;

export function readerOf(options: Pick<Reader, 'names' | 'locale'> | number = IN_ENGLISH): Reader {
  const { names, locale } = typeof options === 'number' ? IN_ENGLISH : options;
  if (locale && typeof locale.format !== 'function') {
    throw new Error(
      "locale must be a value such as de from 'bgio-fathom/locales/de', or one that createLocale made.",
    );
  }
  return { names, locale };
}

export function asName(phrase: Phrase): Phrase {
  phrase.isName = true;
  return phrase;
}

export function read(text: Text, reader: Reader = IN_ENGLISH, form = ''): string {
  return typeof text === 'string' ? (reader.escape?.(text) ?? text) : text(reader, form);
}

/** For the start of a sentence. */
export function readCapital(text: Text, reader: Reader, form?: string): string {
  const words = read(text, reader, form);
  if (typeof text === 'string' || text.isName) return words;
  return words.charAt(0).toLocaleUpperCase(reader.locale?.tag ?? 'en') + words.slice(1);
}

export const capital =
  (text: Text): Phrase =>
  (reader, form) =>
    readCapital(text, reader, form);

export const inForm =
  (text: Text, form: string): Phrase =>
  (reader) =>
    read(text, reader, form);

/** Whole sentences in a row, or with another `gap` the items of a label. Gaps in the list are left out. */
export function inRow(texts: readonly (Text | false | null | undefined)[], gap = ' '): Phrase {
  return (reader, form) =>
    texts
      .map((text) => (text ? read(text, reader, form) : ''))
      .filter(Boolean)
      .join(gap);
}
