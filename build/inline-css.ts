import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'rolldown';

/**
 * Gives the build Vite's `import css from './a.css?inline'`. The package carries its style sheets as
 * text, so that a user's bundler needs no set-up.
 */
export const inlineCss: Plugin = {
  name: 'inline CSS',
  resolveId: (source, importer = '') =>
    source.endsWith('.css?inline')
      ? join(dirname(importer), source.replace('.css?inline', '-css.js'))
      : null,
  async load(id) {
    if (!id.endsWith('-css.js')) return null;
    const { outputFiles } = await build({
      entryPoints: [id.replace(/-css\.js$/, '.css')],
      bundle: true,
      minify: true,
      write: false,
    });
    return `export default ${JSON.stringify(outputFiles.map(({ text }) => text.trim()).join(''))};`;
  },
};
