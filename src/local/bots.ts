/** Seats `Local`'s bots at a match. Each function returns a way to stop its bot. */
import type { Game, State } from 'boardgame.io';
import type { Master } from 'boardgame.io/master';
import type { Bot } from '../bots/bot';
import { seatBot } from '../bots/seat-bot';
import type { Seat } from '../engine/contract';
import type { LocalMatch } from './local-match';
import type { LocalBot } from './options';
import { LocalTransport } from './transport';

interface Place {
  game: Game;
  match: LocalMatch;
  matchID: string;
  playerID: Seat;
  pace: number;
}

type StockBot = new (options: object) => {
  play(state: State, playerID: Seat): Promise<{ action: Parameters<Master['onUpdate']>[0] }>;
};

const isStock = (bot: LocalBot): bot is StockBot => typeof bot.prototype?.play === 'function';

/** As boardgame.io's `Local` does it: the bot gets the whole state. */
function seatStockBot(
  Stock: StockBot,
  { game, match, matchID, playerID, pace }: Place,
): () => void {
  const bot = new Stock({ game, enumerate: game.ai?.enumerate, seed: game.seed });
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function move(): Promise<void> {
    const { state } = match;
    const { gameover, activePlayers, currentPlayer } = state.ctx;
    const asked = activePlayers ? playerID in activePlayers : currentPlayer === playerID;
    if (!asked || gameover !== undefined) return;
    const { action } = await bot.play(state, playerID);
    if (match.state !== state) return;
    const master = match.masterFor(look);
    match.inTurn(() => void master.onUpdate(action, state._stateID, matchID, playerID));
  }

  function look(): void {
    clearTimeout(timer);
    timer = setTimeout(move, pace);
  }

  match.followers.add(look);
  look();
  return () => {
    match.followers.delete(look);
    clearTimeout(timer);
  };
}

export function seatLocalBot(bot: LocalBot, place: Place): () => void {
  if (isStock(bot)) return seatStockBot(bot, place);
  const { match, ...seat } = place;
  return seatBot({
    ...seat,
    // `Local` cannot know its game's view, so it takes any function. `seatBot` checks the answers.
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
    bot: bot as Bot,
    // The page holds every secret anyway, and a lean runtime has no other source.
    seed: String(Math.random()),
    multiplayer: (options) => new LocalTransport(options, () => ({ match })),
  }).stop;
}
