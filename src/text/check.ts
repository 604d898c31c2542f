/** Compares one translated message with its English. */
import { FORM, needsNumber, parseMessage, usesIn, type Use } from './icu';
import { syntaxProblem } from './locale';

/** With an `error` the player reads English, or a broken page. A `warning` may be meant. */
export interface Finding {
  level: 'error' | 'warning';
  text: string;
}

const tagsIn = (message: string): string[] =>
  [...message.matchAll(/<(\w+)>.*?<\/\1>/g)].map(([, tag = '']) => tag);

function useProblem(use: Use, given: readonly Use[]): string | undefined {
  if (use.name === FORM) return use.as === 'select' ? undefined : 'can use form only in a select';
  const same = given.filter(({ name }) => name === use.name);
  if (same.length === 0) {
    const names = [...new Set(given.map(({ name }) => `{${name}}`))];
    return `has no parameter {${use.name}}; it has ${names.join(', ') || 'none'}`;
  }
  if (use.as === 'date') return `cannot show {${use.name}} as a date or a time`;
  if (same.some(needsNumber)) return undefined;
  if (needsNumber(use)) return `uses {${use.name}} as a number, which it is not`;
  const isChoice = same.every(({ as }) => as === 'select');
  return isChoice && use.as === 'text' ? `can use {${use.name}} only in a select` : undefined;
}

/** The categories that whole numbers fall into: French has a `many` for millions alone. */
function categoriesOf(tag: string): string[] {
  const rules = new Intl.PluralRules(tag);
  return [...new Set(Array.from({ length: 200 }, (_, n) => rules.select(n)))];
}

const hasCategories = ({ as, cases }: Use): boolean =>
  as === 'plural' && cases.some((each) => each !== 'other' && !each.startsWith('='));

export function messageChecker(tag: string): (message: string, english: string) => Finding[] {
  const categories = categoriesOf(tag);
  return (message, english) => {
    const syntax = syntaxProblem(message);
    if (syntax) return [{ level: 'error', text: syntax }];
    const uses = usesIn(parseMessage(message));
    const given = usesIn(parseMessage(english)).filter(({ name }) => name !== FORM);
    const [tags, known] = [tagsIn(message), tagsIn(english)];
    const errors = [
      ...uses.flatMap((use) => useProblem(use, given) ?? []),
      ...known.filter((each) => !tags.includes(each)).map((each) => `lacks <${each}>…</${each}>`),
      ...tags.filter((each) => !known.includes(each)).map((each) => `has no tag <${each}>`),
    ];
    const warnings = [
      ...given
        .filter(({ as, name }) => as !== 'select' && uses.every((use) => use.name !== name))
        .map(({ name }) => `leaves out {${name}}`),
      ...uses
        .filter(hasCategories)
        .flatMap(({ name, cases }) =>
          categories
            .filter((each) => !cases.includes(each))
            .map((each) => `has no form "${each}" for {${name}}, which ${tag} needs`),
        ),
    ];
    return [
      ...[...new Set(errors)].map((text) => ({ level: 'error' as const, text })),
      ...[...new Set(warnings)].map((text) => ({ level: 'warning' as const, text })),
    ];
  };
}
