import { join, relative } from 'node:path';
import { build, type Plugin } from 'esbuild';

const INLINE = /\.css\?inline$/;

/**
 * Gives esbuild Vite's `import css from './a.css?inline'`. The package carries its style sheets as
 * text, so that a user's bundler needs no set-up.
 */
export const inlineCss: Plugin = {
  name: 'inline CSS',
  setup(bundler) {
    bundler.onResolve({ filter: INLINE }, ({ path, resolveDir }) => ({
      // Relative, as the build prints it. Not ending in .css, which tsup would load itself.
      path: relative('.', join(resolveDir, path.replace('?inline', '.text'))),
      namespace: 'inline-css',
    }));
    bundler.onLoad({ filter: /./, namespace: 'inline-css' }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path.replace(/\.text$/, '')],
        bundle: true,
        minify: true,
        write: false,
      });
      return { contents: outputFiles.map(({ text }) => text.trim()).join(''), loader: 'text' };
    });
  },
};
