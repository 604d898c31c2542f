/** `npm run demo [game] [seed]`: a seeded game through boardgame.io's client, told in the terminal. */
import { createFinspan, createUnfathomable, history, type Seat, type View } from 'bgio-fathom';
import type { FinspanOutcome } from 'bgio-fathom/finspan';
import type { UnfathomableOutcome } from 'bgio-fathom/unfathomable';
import type { Ctx, Game } from 'boardgame.io';
import { RandomBot, Step } from 'boardgame.io/ai';
import { Client } from 'boardgame.io/client';

/** Plays at random, but declines nothing. Prints the story, and returns `ctx.gameover`. */
async function playThrough<GameView extends View, Outcome>(
  game: Game<GameView>,
  numPlayers: number,
  seed: string,
): Promise<Outcome> {
  const client = Client({ game, numPlayers, debug: false });
  const bot = new RandomBot({
    seed,
    enumerate(G: GameView, ctx: Ctx, seat: Seat) {
      const moves = game.ai?.enumerate(G, ctx, seat) ?? [];
      const eager = moves.filter((each) => !('move' in each && each.move === 'skip'));
      return eager.length > 0 ? eager : moves;
    },
  });
  while (!client.getState()?.ctx.gameover) await Step(client, bot);
  for (const { text } of history(client.log)) console.log(text);
  return client.getState()?.ctx.gameover;
}

async function finspan(seed: string): Promise<void> {
  const { scores }: FinspanOutcome = await playThrough(createFinspan({ seed }), 2, seed);
  console.table(scores.map((sheet) => ({ ...sheet, goals: sheet.goals.join(' + ') })));
}

async function unfathomable(seed: string): Promise<void> {
  const game = createUnfathomable({ seed, reactions: 'fast' });
  const { loyalties, winners }: UnfathomableOutcome = await playThrough(game, 4, seed);
  console.table(
    loyalties.map(({ loyalty }, seat) => ({ loyalty, won: winners.includes(`${seat}`) })),
  );
}

const demos = Object.entries({ finspan, unfathomable });
const [wanted, seed = 'demo'] = process.argv.slice(2);
const chosen = demos.filter(([name]) => wanted === undefined || name === wanted);
if (chosen.length === 0) {
  console.error(`There is no game ${wanted}. Choose ${demos.map(([name]) => name).join(' or ')}.`);
  process.exitCode = 1;
}
for (const [name, demo] of chosen) {
  console.log(`\n=== ${name}, seed "${seed}" ===\n`);
  await demo(seed);
}
