/** `npx tsx bench/prompts.ts`: how often a seat is asked in a six-player game of Unfathomable. */
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { heuristicGame } from './heuristic-game';

const GAMES = 100;
const PLAYERS = 6;

const rows = (['discreet', 'fast'] as const).map((reactions) => {
  const counts = { turns: 0, prompts: 0, reactions: 0, onlyPass: 0 };
  for (let n = 0; n < GAMES; n++) {
    const table = { players: PLAYERS, seed: `prompts-${n}`, reactions };
    for (const { prompt, turn } of heuristicGame('unfathomable', unfathomableRules, table)) {
      if (!prompt) counts.turns += turn;
      else counts.prompts += 1;
      if (prompt?.kind !== 'react') continue;
      counts.reactions += 1;
      if (prompt.options.length === 1) counts.onlyPass += 1;
    }
  }
  const perSeat = (count: number): number => Math.round(count / GAMES / PLAYERS);
  return {
    mode: reactions,
    'turns a game': Math.round(counts.turns / GAMES),
    'prompts a seat': perSeat(counts.prompts),
    'in a window': perSeat(counts.reactions),
    'only a pass': perSeat(counts.onlyPass),
  };
});
console.table(rows);
