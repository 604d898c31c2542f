import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { sourceAlias } from '../source-alias.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

// `lobby` and `next` are apps of their own.
const pages = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.html') && !/^(dist|lobby|next|node_modules)\b/.test(path))
  .map((path) => join(root, path));

export default defineConfig({
  root,
  // Relative links, so that the built files work under any path.
  base: './',
  publicDir: '../src/app/public',
  resolve: { alias: sourceAlias },
  worker: { format: 'es' },
  build: { rolldownOptions: { input: pages } },
});
