/** Puts libraries into the build, so that an app need not install them. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';

const INLINED =
  /^(@formatjs\/icu-messageformat-parser|@noble\/ciphers|@observablehq\/plot|cli-progress|commander|csv-stringify|htmlparser2|intl-messageformat|json5|jsonc-parser|jstat|koa-static|linkedom|lodash|minizlib)(\/|$)/;

/** A bundler would keep Poly1305 beside the one cipher that we use, and every game would pay for it. */
const CIPHER = {
  library: '@noble/ciphers/chacha',
  names: ['chacha20'],
  treeshake: { manualPureFunctions: ['_poly1305_aead', 'wrapConstructorWithKey'] },
};

const PARSER = '@formatjs/icu-messageformat-parser';

/** Each library becomes one module in this folder, which exists only in the build. */
const FOLDER = resolve('src/vendor');

const packageFolders = new Set<string>();

async function bundle(library: string): Promise<string> {
  // A CommonJS library shows its names only when it is loaded.
  const all = Object.keys(await import(library)).filter((name) => /^\w+$/.test(name));
  const { names, treeshake } =
    library === CIPHER.library ? CIPHER : { names: all, treeshake: true };
  const { output } = await build({
    input: 'entry',
    plugins: [
      {
        name: 'entry',
        resolveId: (source) => (source === 'entry' ? resolve('entry.js') : null),
        load: (id) =>
          id === resolve('entry.js') ? `export { ${names} } from '${library}';` : null,
      },
    ],
    platform: 'node',
    treeshake,
    // Its `main` is UMD, whose imports no bundler can follow.
    resolve: library === 'jsonc-parser' ? { mainFields: ['module'] } : {},
    // linkedom uses canvas if it is there. The parser is inlined once, for us and for its user.
    external: ['canvas', ...(library === PARSER ? [] : [PARSER])],
    logLevel: 'silent',
    write: false,
  });
  for (const id of output[0].moduleIds) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];
    if (folder) packageFolders.add(folder);
  }
  return output[0].code;
}

const libraries = new Map<string, Promise<string>>();

export const inlineLibraries: Plugin = {
  name: 'inline libraries',
  resolveId(source) {
    if (!INLINED.test(source)) return null;
    const id = join(FOLDER, `${source.replace(/^@|\.js$/g, '').replaceAll('/', '-')}.js`);
    if (!libraries.has(id)) libraries.set(id, bundle(source));
    return id;
  },
  load: (id) => libraries.get(id),
};

/** The licence of each package that has been inlined. */
export function licences(): string {
  const sections = [...packageFolders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file && !license) throw new Error(`${name} states no licence, so it cannot be inlined.`);
    const text = file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`;
    return `## ${name} ${version}\n\n${text}\n`;
  });
  return ['# The libraries in this folder\n', ...sections].join('\n');
}
