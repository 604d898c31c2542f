import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

export const readDoc = (name) => read(`../../docs/${name}`);

/** The ids that open the titles of a folder's tests, as in `'U5, W8: ...'`. */
export function citedIn(folder, initials) {
  const title = new RegExp(`(?<=(\\btest|\\))\\(\\s*')([${initials}]E?\\d+b?(, )?)+(?=:)`, 'g');
  const titles = readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.test.ts'))
    .flatMap((name) => read(`../${folder}/${name}`).match(title) ?? []);
  return new Set(titles.flatMap((ids) => ids.split(', ')));
}
