/**
 * Compiles the English messages to template literals, so that a game needs no parser and no `Intl`.
 * The parameters' types come from how each message uses them.
 */
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { FORM, needsNumber, parseMessage, useOf, usesIn, type Use } from '../src/text/icu';

/** Each file of `locales/en`, and the folder that gets its `messages.ts`. */
const FOLDERS = {
  common: 'src/text',
  kit: 'src/client',
  replay: 'src/react/replay',
  lesson: 'src/react/lesson',
  guide: 'src/react/guide',
  'finspan-lesson': 'src/games/finspan/lesson',
  'finspan-guide': 'src/games/finspan/guide',
  'sharks-and-reefs-lesson': 'src/games/finspan/sharks-and-reefs/lesson',
  'sharks-and-reefs-guide': 'src/games/finspan/sharks-and-reefs/guide',
  'unfathomable-lesson': 'src/games/unfathomable/lesson',
  'from-the-abyss-lesson': 'src/games/unfathomable/from-the-abyss/lesson',
  'from-the-abyss-guide': 'src/games/unfathomable/from-the-abyss/guide',
  'unfathomable-guide': 'src/games/unfathomable/guide',
  finspan: 'src/games/finspan/text',
  'finspan-board': 'src/games/finspan/board',
  'finspan-hints': 'src/games/finspan/bot',
  'sharks-and-reefs': 'src/games/finspan/sharks-and-reefs/text',
  unfathomable: 'src/games/unfathomable/text',
  'from-the-abyss': 'src/games/unfathomable/from-the-abyss/text',
  'unfathomable-board': 'src/games/unfathomable/board',
  'unfathomable-hints': 'src/games/unfathomable/bot',
  'unfathomable-talk': 'src/games/unfathomable/talk',
  app: 'src/app',
};

/** `counted` is the parameter that a `#` stands for. */
function expression(elements: readonly MessageFormatElement[], counted?: string): string {
  const [only] = elements;
  if (!only) return "''";
  if (elements.length === 1 && only.type === TYPE.literal) return JSON.stringify(only.value);
  const parts = elements.map((element) =>
    element.type === TYPE.literal
      ? element.value.replace(/[`\\]|\$(?=\{|$)/g, '\\$&')
      : `\${${part(element, counted)}}`,
  );
  const isNumber = only.type === TYPE.number || only.type === TYPE.pound;
  return elements.length === 1 && !isNumber ? `(${part(only, counted)})` : `\`${parts.join('')}\``;
}

function part(element: MessageFormatElement, counted: string | undefined): string {
  switch (element.type) {
    case TYPE.pound:
      return `p.${counted}`;
    case TYPE.number:
      // Plain digits, so a message whose number may pass 999 says `::group-off`.
      return `p.${element.value}`;
    case TYPE.argument: {
      const { name, form, capital } = useOf(element.value, 'text');
      const asked = form === undefined ? '' : form === FORM ? ', form' : `, '${form}'`;
      return `${capital ? 'readCapital' : 'read'}(p.${name}, r${asked})`;
    }
    case TYPE.plural:
    case TYPE.select: {
      const isPlural = element.type === TYPE.plural;
      const value = element.value === FORM ? FORM : `p.${element.value}`;
      const test = (key: string): string => {
        if (isPlural) return `${value} === ${key === 'one' ? 1 : Number(key.slice(1))}`;
        return key === 'true' ? value : `${value} === '${key}'`;
      };
      return Object.entries(element.options)
        .map(([key, branch]) => {
          const text = expression(branch.value, isPlural ? element.value : counted);
          return key === 'other' ? text : `${test(key)} ? ${text} : `;
        })
        .join('');
    }
    default:
      throw new Error(`English has no ${TYPE[element.type]} arguments.`);
  }
}

function fieldOf(name: string, uses: readonly Use[]): string {
  if (uses.some(needsNumber)) return `${name}: number`;
  if (uses.some(({ as }) => as === 'text')) return `${name}: Text`;
  const isFlag = uses.every(({ cases }) => cases.includes('true'));
  return isFlag ? `${name}?: boolean | undefined` : `${name}: string`;
}

function compile(message: string): string {
  const elements = parseMessage(message);
  const uses = usesIn(elements);
  const body = expression(elements);
  if (uses.length === 0) return body;
  const names = [...new Set(uses.map(({ name }) => name))].filter((name) => name !== FORM);
  const fields = names.map((name) =>
    fieldOf(
      name,
      uses.filter((use) => use.name === name),
    ),
  );
  const asksForm = uses.some(({ name, form }) => name === FORM || form === FORM);
  const rest = asksForm ? ', r, form' : uses.some(({ as }) => as === 'text') ? ', r' : '';
  return `(p: ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown'}${rest}) => ${body}`;
}

/** What a module may need of `phrase.ts`, and how its use is known. */
const IMPORTS = { read: /read\(p\./, readCapital: /readCapital\(p\./, 'type Text': /: Text[; ]/ };

function moduleOf(name: string, folder: string): string {
  const file = `locales/en/${name}.json`;
  const messages: Record<string, string> = JSON.parse(readFileSync(file, 'utf8'));
  const lines = Object.entries(messages).map(([id, message]) => {
    try {
      if (!id.startsWith(`${name}.`)) throw new Error(`Its id must start with "${name}.".`);
      return `  '${id.slice(name.length + 1)}': ${compile(message)},`;
    } catch (cause) {
      throw new Error(`${file}: ${id}: ${String(cause)}`, { cause });
    }
  });
  const text =
    folder === 'src/text' ? '.' : `./${posix.relative(folder, 'src/text')}`.replace('./../', '../');
  const used = Object.entries(IMPORTS)
    .filter(([, use]) => lines.some((line) => use.test(line)))
    .map(([imported]) => imported);
  return [
    `// Made from ${file} by \`npm run messages\`. Edit that file, not this one.`,
    `import { catalogue } from '${text}/catalogue';`,
    ...(used.length > 0 ? [`import { ${used.join(', ')} } from '${text}/phrase';`] : []),
    '',
    `export const say = /* @__PURE__ */ catalogue('${name}', {`,
    ...lines,
    '});',
    '',
  ].join('\n');
}

/** The code of each module, by its path. */
export function compiledModules(): [path: string, code: string][] {
  return Object.entries(FOLDERS).map(([name, folder]) => [
    `${folder}/messages.ts`,
    moduleOf(name, folder),
  ]);
}
