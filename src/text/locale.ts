/** A language from ICU messages. Only a page that speaks one loads this file, or needs `Intl`. */
import { IntlMessageFormat } from 'intl-messageformat';
import { FORM, needsNumber, parseMessage, usesIn, type Use } from './icu';
import { read, readCapital, type Locale, type Reader, type Text } from './phrase';

type Messages = Locale['messages'];

interface Compiled {
  message: IntlMessageFormat;
  uses: Use[];
}

const isText = (value: unknown): value is Text =>
  typeof value === 'string' || typeof value === 'function';

/** `undefined` if the message asks for what it was not given. */
function valueFor(
  use: Use,
  params: object,
  reader: Reader,
  form: string,
): string | number | undefined {
  if (use.name === FORM) return needsNumber(use) ? undefined : form;
  const value: unknown = Object.hasOwn(params, use.name)
    ? Reflect.get(params, use.name)
    : undefined;
  if (typeof value === 'number') return value;
  if (needsNumber(use)) return undefined;
  // A flag that is not set may be left out.
  if (!isText(value)) return use.as === 'select' ? String(value) : undefined;
  const asked = use.form === FORM ? form : use.form;
  return (use.capital ? readCapital : read)(value, reader, asked);
}

/** Our English has no comma before the "and" of a list, and an override should match it. */
function joinIn(tag: string): Reader['join'] {
  if (/^en\b/.test(tag)) return undefined;
  const and = new Intl.ListFormat(tag);
  const or = new Intl.ListFormat(tag, { type: 'disjunction' });
  return (items, kind) => (kind === 'and' ? and : or).format(items);
}

/** Files that few pages need, by name. Each is an `import()`, which a bundler makes a chunk of. */
export type LaterFiles = Readonly<Record<string, () => Promise<{ default: Messages }>>>;

/** A locale whose messages are known to be sound. Each is parsed when it is first needed. */
export function localeOf(tag: string, files: readonly Messages[], later: LaterFiles = {}): Locale {
  const messages: Messages = Object.assign({}, ...files);
  const compiled = new Map<string, Compiled>();
  let join: Reader['join'];

  function compile(id: string, source: string): Compiled {
    const elements = parseMessage(source);
    const made = { message: new IntlMessageFormat(elements, tag), uses: usesIn(elements) };
    compiled.set(id, made);
    return made;
  }

  return {
    tag,
    messages,
    async load(names = Object.keys(later)) {
      const loaded = await Promise.all(names.flatMap((name) => later[name]?.() ?? []));
      // What was given at the start may be a host's own wording, and so it wins.
      Object.assign(messages, ...loaded.map((file) => file.default), ...files);
    },
    format(id, params, outer, form) {
      const source = messages[id];
      if (!source) return undefined;
      const { message, uses } = compiled.get(id) ?? compile(id, source);
      const reader = { ...outer, join: (join ??= joinIn(tag)) };
      const values: Record<string, string | number> = {};
      for (const use of uses) {
        const value = valueFor(use, params, reader, form);
        if (value === undefined) return undefined;
        values[use.written] = value;
      }
      return String(message.format(values));
    },
  };
}

/** Why a message cannot be parsed, or `undefined` if it can. */
export function syntaxProblem(message: string): string | undefined {
  try {
    parseMessage(message);
    return undefined;
  } catch (error) {
    const code = error instanceof Error ? error.message : String(error);
    return `is not ICU MessageFormat: ${code.toLowerCase().replaceAll('_', ' ')}`;
  }
}

/** Throws unless it is a BCP 47 tag. */
export function checkTag(tag: unknown): string {
  try {
    const [canonical] = typeof tag === 'string' ? Intl.getCanonicalLocales(tag) : [];
    if (canonical) return canonical;
  } catch {
    // The error below says more.
  }
  throw new Error(`${JSON.stringify(tag)} is not a language tag, such as "pl" or "pt-BR".`);
}

/** Leaves out the empty messages, which translators' tools write for what is yet to be done. */
function soundMessages(file: unknown): Messages {
  if (typeof file !== 'object' || file === null || Array.isArray(file)) {
    throw new Error('createLocale takes a language tag, and then objects of messages by id.');
  }
  const entries = Object.entries(file).filter(([, text]) => text !== '' && text !== undefined);
  for (const [id, text] of entries) {
    const problem = typeof text === 'string' ? syntaxProblem(text) : 'is not a string';
    if (problem) throw new Error(`The message ${id} ${problem}.`);
  }
  return Object.fromEntries(entries);
}

export function checkedLocale(tag: string, ...files: readonly Messages[]): Locale {
  return localeOf(checkTag(tag), files.map(soundMessages));
}
