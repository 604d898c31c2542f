import { fileURLToPath } from 'node:url';

const src = fileURLToPath(new URL('./src', import.meta.url));

/** Lets tests and examples import the package by its name, and get the source with no build. */
export const sourceAlias = [
  { find: /^bgio-fathom$/, replacement: `${src}/entries/index.ts` },
  { find: /^bgio-fathom\/(.+)$/, replacement: `${src}/entries/$1.ts` },
];
