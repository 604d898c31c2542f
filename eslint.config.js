import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const frameworks = {
  group: ['boardgame.io', 'boardgame.io/*', 'react', 'react/*', 'react-dom', 'node:*'],
  message: 'The engine and the rules know no framework and no platform.',
};
const GAMES = ['finspan', 'unfathomable'];

/** The folders of `src`, from the inside out. Each may import only those before it. */
const LAYERS = [
  'text',
  'engine',
  'boardgame',
  'client',
  'react',
  'bots',
  'local',
  'server',
  'games',
  'catalog',
  'simulator',
  'tables',
  'app',
  'cli',
  'entries',
];

/** Each says that the files in `target` may not import those in `from`. */
const zones = [
  ...LAYERS.slice(0, -1).map((layer, n) => ({
    target: `src/${layer}`,
    from: LAYERS.slice(n + 1).map((outer) => `src/${outer}`),
    message: `Imports point inward: ${LAYERS.join(' < ')}.`,
  })),
  ...GAMES.flatMap((game) => {
    const folder = `src/games/${game}`;
    const inside = (...names) => names.map((name) => `${folder}/${name}`);
    return [
      {
        target: folder,
        from: 'src/games',
        except: [`./${game}`],
        message: 'A game imports no other game.',
      },
      {
        target: inside('rules', 'cards', 'text', 'talk', 'view', 'types'),
        from: [
          'src/boardgame',
          'src/client',
          'src/react',
          'src/bots',
          ...inside('board', 'bot', 'position'),
        ],
        message: 'The rules know nothing of what is built on them.',
      },
    ];
  }),
];

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default tseslint.config(
  { ignores: ['**/dist', 'coverage', '.scratch'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{src,examples,bench,build}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.tsx', 'src/react/**', 'src/games/*/board/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/ignore': ['node_modules'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  // What `npm run messages` writes.
  {
    files: ['src/**/messages.ts'],
    ignores: ['src/server/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: ['src/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXText[value=/[A-Za-z]/]',
          'JSXAttribute[name.name=/^(aria-label|title|label|placeholder|alt)$/] > Literal[value=/[A-Za-z]/]',
        ].map((selector) => ({
          selector,
          message: 'What a player reads is a message in locales/.',
        })),
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  forbid(['src/{text,engine}/**', 'src/games/*/{rules,cards,text,talk,view,types}/**'], frameworks),
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/{catalog,entries,app}/**', 'src/games/*/{sharks-and-reefs,from-the-abyss}/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'sharks-and-reefs|from-the-abyss',
              allowTypeImports: true,
              message: 'Only the catalog and the entries import an expansion.',
            },
          ],
        },
      ],
    },
  },
  forbid(['src/client/**'], {
    group: ['react', 'react/*', 'node:*'],
    message: 'The client knows no UI.',
  }),
  forbid(['src/games/*/board/**'], {
    regex: '/rules/(state|machine)$',
    message: 'A board knows no state: it reads the view, and asks the rules about it.',
  }),
);
