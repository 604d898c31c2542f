import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const frameworks = {
  group: ['boardgame.io', 'boardgame.io/*', 'react', 'react/*', 'react-dom', 'node:*'],
  message: 'The engine and the rules know no framework and no platform.',
};
const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message });
const outer = ['testing', 'bots', 'react', 'server', 'cli'];
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** Imports point inward: a game knows neither the other game nor what is built on top of it. */
function gameLayers(game, other) {
  const outward = folders([other, ...outer], 'A game imports only the engine and the adapter.');
  const adapter = folders(['boardgame'], 'The rules know nothing of boardgame.io.');
  return [
    forbid([`src/${game}/**`], outward),
    forbid([`src/${game}/{rules,cards,content}/**`], outward, adapter, frameworks),
  ];
}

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
    files: ['{src,examples,bench}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.tsx', 'src/react/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(['src/engine/**'], frameworks, {
    regex: '^\\.\\./',
    message: 'The engine imports nothing of ours.',
  }),
  forbid(
    ['src/boardgame/**'],
    folders(['finspan', 'unfathomable', ...outer], 'The adapter knows no game.'),
  ),
  ...gameLayers('finspan', 'unfathomable'),
  ...gameLayers('unfathomable', 'finspan'),
  forbid(['src/react/**'], {
    regex: '/(finspan|unfathomable)/rules(/|$)',
    message: 'A board holds no rule: it reads the view.',
  }),
);
