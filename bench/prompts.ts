/** `npx tsx bench/prompts.ts [games]`: how often a seat is asked in a six-player game of Unfathomable. */
import { createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import { heuristicGame } from './heuristic-game';

const GAMES = Number(process.argv[2] ?? 100);
const PLAYERS = 6;

const rules = createUnfathomableRules({ offers: [fromTheAbyss] });
const tables = [[], [fromTheAbyss]].flatMap((expansions) =>
  (['discreet', 'fast'] as const).map((reactions) => ({ expansions, reactions })),
);

const rows = tables.map(({ expansions, reactions }) => {
  const counts = { turns: 0, prompts: 0, reactions: 0, onlyPass: 0 };
  for (let n = 0; n < GAMES; n++) {
    const table = { players: PLAYERS, seed: `prompts-${n}`, reactions, expansions };
    for (const { prompt, turn } of heuristicGame('unfathomable', rules, table)) {
      if (!prompt) counts.turns += turn;
      else counts.prompts += 1;
      if (prompt?.kind === 'react') counts.reactions += 1;
      const [only, ...others] = prompt?.options.filter(({ move }) => move !== 'takeBack') ?? [];
      if (others.length === 0 && ['react', 'decline', 'endActions'].includes(only?.move ?? ''))
        counts.onlyPass += 1;
    }
  }
  const perSeat = (count: number): number => Math.round(count / GAMES / PLAYERS);
  return {
    game: expansions[0]?.title ?? 'base',
    mode: reactions,
    'turns a game': Math.round(counts.turns / GAMES),
    'prompts a seat': perSeat(counts.prompts),
    'in a window': perSeat(counts.reactions),
    'only a pass': perSeat(counts.onlyPass),
  };
});
console.table(rows);
