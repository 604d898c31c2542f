import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { sourceAlias } from '../source-alias.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Each `index.html`, here or one folder down, is a page. */
const pages = ['.', ...readdirSync(root).filter((name) => name !== 'dist')]
  .map((folder) => join(root, folder, 'index.html'))
  .filter(existsSync);

export default defineConfig({
  root,
  base: './',
  resolve: { alias: sourceAlias },
  build: { rolldownOptions: { input: pages } },
});
