/** Reads an ICU message, for the compiler of our English, for a locale and for its check. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** Holds the form that a message was asked for. As a suffix, it hands that form on. */
export const FORM = 'form';

/** One use of a parameter. `{place_dative_capital}` asks `place` for its form `dative`. */
export interface Use {
  /** As it is written. */
  written: string;
  name: string;
  form: string | undefined;
  capital: boolean;
  as: 'text' | 'number' | 'plural' | 'ordinal' | 'select' | 'date';
  /** The branches of a plural or a select. */
  cases: string[];
}

/** Tags stay literal text here: only a board reads them. Throws on bad syntax. */
export const parseMessage = (message: string): MessageFormatElement[] =>
  parse(message, { ignoreTag: true });

export function useOf(written: string, as: Use['as'], cases: string[] = []): Use {
  const [name = '', ...suffixes] = written.split('_');
  const capital = suffixes.at(-1) === 'capital';
  const form = suffixes.slice(0, capital ? -1 : undefined).join('_') || undefined;
  return { written, name, form, capital, as, cases };
}

export function usesIn(elements: readonly MessageFormatElement[]): Use[] {
  return elements.flatMap((element): Use[] => {
    switch (element.type) {
      case TYPE.argument:
        return [useOf(element.value, 'text')];
      case TYPE.number:
        return [useOf(element.value, 'number')];
      case TYPE.date:
      case TYPE.time:
        return [useOf(element.value, 'date')];
      case TYPE.plural:
      case TYPE.select: {
        const counts = 'pluralType' in element && element.pluralType;
        const as = counts ? (counts === 'ordinal' ? 'ordinal' : 'plural') : 'select';
        return [
          useOf(element.value, as, Object.keys(element.options)),
          ...Object.values(element.options).flatMap(({ value }) => usesIn(value)),
        ];
      }
      default:
        return [];
    }
  });
}

export const needsNumber = ({ as }: Use): boolean => as !== 'text' && as !== 'select';
