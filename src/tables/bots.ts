/** The server's bots. Each is an ordinary client of this process, so it sees only its own seat. */
import type { View } from '../engine/contract';
import type { Bot } from '../bots/bot';
import { seatBot, type SeatedBot } from '../bots/seat-bot';
import type { Game } from 'boardgame.io';
import { SocketIO } from 'boardgame.io/multiplayer';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import type { GameName } from './api';
import type { BotSeat } from './notes';
import think, { speak, type RawPrompt } from './think';

export interface BotSettings {
  games: Record<GameName, Game>;
  /** This process's own address, not the proxy's. */
  url: () => string;
  /** Milliseconds from a prompt to a bot's answer. */
  pace: number | undefined;
}

export class Bots {
  private readonly tables = new Map<string, Map<string, SeatedBot>>();
  private pool: Tinypool | undefined;

  constructor(private readonly settings: BotSettings) {}

  /** Starts and stops bots until just these play at the table. */
  seat(game: GameName, matchID: string, wanted: Map<string, BotSeat>): void {
    const before = this.tables.get(matchID) ?? new Map<string, SeatedBot>();
    const after = new Map<string, SeatedBot>();
    for (const [seat, bot] of wanted) {
      const key = `${seat} ${bot.credentials}`;
      after.set(key, before.get(key) ?? this.start(game, matchID, seat, bot));
    }
    for (const [key, bot] of before) if (!after.has(key)) bot.stop();
    this.tables.set(matchID, after);
  }

  dismiss(matchID: string): void {
    for (const bot of this.tables.get(matchID)?.values() ?? []) bot.stop();
    this.tables.delete(matchID);
  }

  async close(): Promise<void> {
    for (const matchID of this.tables.keys()) this.dismiss(matchID);
    await this.pool?.destroy();
  }

  private start(game: GameName, matchID: string, playerID: string, seat: BotSeat): SeatedBot {
    const { games, url, pace } = this.settings;
    const { level, credentials } = seat;
    const socketOpts = {
      query: { bot: 'yes' },
      transports: ['websocket'],
      forceNew: true,
      // Within one process there are no bytes to save.
      transportOptions: { websocket: { perMessageDeflate: false } },
    };
    const multiplayer = SocketIO({ server: url(), socketOpts });
    const bot: Bot<View> = (view, seed, cards, talk) => {
      const question: RawPrompt = { game, level, view, seed, cards, talk };
      return level === 'search'
        ? this.thinkers().then((pool) => pool.run(question))
        : think(question);
    };
    bot.speak = (view, seed, cards, talk) => speak({ game, level, view, seed, cards, talk });
    return seatBot({ game: games[game], multiplayer, matchID, playerID, credentials, bot, pace });
  }

  /** A search would hold up every table of this process, so it runs in others. */
  private async thinkers(): Promise<Tinypool> {
    // It is an ES module, which our CommonJS build can only load in this way.
    const { Tinypool } = await import('tinypool');
    const fromSource = import.meta.url.endsWith('.ts');
    return (this.pool ??= new Tinypool({
      filename: new URL(fromSource ? 'think.ts' : 'think.js', import.meta.url).href,
      runtime: 'child_process',
      execArgv: fromSource
        ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href]
        : [],
      minThreads: 0,
      idleTimeout: 60_000,
    }));
  }
}
