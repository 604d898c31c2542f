/** Which bot sits where. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { klona } from 'klona/json';
import * as z from 'zod/mini';
import type { Bot } from '../bots/bot';
import type { Budget } from '../bots/budget';
import { BOT_LEVELS } from '../bots/levels';
import { createBot, type GameName, type ViewByGame } from '../catalog/create-bot';
import type { View } from '../engine/contract';
import { isOneOf, must } from '../engine/lists';
import { quote } from '../engine/picks';

/**
 * One of ours by its level, such as `'heuristic'`, `'search:400'` (iterations) or `'search:200ms'`;
 * or your own. A `module` is a path or file URL whose default export is a `Bot`, and runs on all
 * cores. A `bot` function cannot be sent to a worker, so all games then run on this thread.
 */
export type BotSpec<GameView extends View = View> =
  string | { name: string; module: string } | { name: string; bot: Bot<GameView> };

const isFunction = (value: unknown): boolean => typeof value === 'function';

export const BOT_SPEC = z.union(
  [
    z.string(),
    z.strictObject({ name: z.string(), module: z.string() }),
    z.strictObject({ name: z.string(), bot: z.custom(isFunction) }),
  ],
  { error: 'must be a level, { name, module } or { name, bot }' },
);

export function nameOfBot(spec: string | { name: string }): string {
  return typeof spec === 'string' ? spec : spec.name;
}

/** The list turns by one seat from each game to the next, so every bot gets every seat. */
export function botAt<Entry>(lineup: readonly Entry[], seat: number, game: number): Entry {
  return must(lineup[(seat + game - 1) % lineup.length], 'a bot for that seat');
}

function ourBot<Name extends GameName>(game: Name, spec: string): Bot<ViewByGame[Name]> {
  const [, level = spec, amount, unit] = /^(search):(\d+)(ms)?$/.exec(spec) ?? [];
  if (!isOneOf(BOT_LEVELS, level)) {
    const known = `${BOT_LEVELS.join(', ')}, search:400 (iterations) or search:200ms`;
    throw new Error(`There is no bot ${quote(spec)}. Ours are ${known}.`);
  }
  const budget: Budget = amount ? { [unit ? 'ms' : 'iterations']: Number(amount) } : {};
  return createBot({ game, level, ...budget });
}

function isBot<GameView extends View>(value: unknown): value is Bot<GameView> {
  return isFunction(value);
}

async function importBot<GameView extends View>(module: string): Promise<Bot<GameView>> {
  const url = module.startsWith('file:') ? module : pathToFileURL(resolve(module)).href;
  const loaded: { default?: unknown } = await import(/* @vite-ignore */ url).catch(
    (cause: unknown) => {
      throw new Error(`The bot ${module} cannot be loaded: ${String(cause)}`, { cause });
    },
  );
  if (isBot<GameView>(loaded.default)) return loaded.default;
  throw new Error(`The default export of ${module} must be a bot: (view, seed) => ({ option }).`);
}

export async function loadBot<Name extends GameName>(
  game: Name,
  spec: BotSpec<ViewByGame[Name]>,
): Promise<Bot<ViewByGame[Name]>> {
  if (typeof spec === 'string') return ourBot(game, spec);
  const bot = 'bot' in spec ? spec.bot : await importBot<ViewByGame[Name]>(spec.module);
  // A view shares its lists with the state, so a bot that sorts its hand would change the game.
  return (view, seed, cards) => bot(klona(view), seed, cards);
}
