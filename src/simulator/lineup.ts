/** Which bot sits where. */
import { klona } from 'klona/json';
import * as z from 'zod/mini';
import type { Bot, BotArgs } from '../bots/bot';
import type { Budget } from '../bots/budget';
import { BOT_LEVELS } from '../bots/levels';
import { createBot, type GameName, type ViewByGame } from '../catalog/create-bot';
import type { View } from '../engine/contract';
import { isOneOf, must } from '../engine/lists';
import { quote } from '../engine/picks';
import { importFunction, isFunction } from './modules';

/**
 * One of ours by its level, such as `'heuristic'`, `'search:400'` (iterations) or `'search:200ms'`,
 * and with `:silent` after it if it is not to talk or listen; or your own. A `module` is a path or
 * file URL whose default export is a `Bot`, and runs on all cores.
 * A `bot` function cannot be sent to a worker, so all games then run on this thread.
 */
export type BotSpec<GameView extends View = View> =
  string | { name: string; module: string } | { name: string; bot: Bot<GameView> };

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
  const talks = !spec.endsWith(':silent');
  const plain = spec.replace(/:silent$/, '');
  const [, level = plain, amount, unit] = /^(search):(\d+)(ms)?$/.exec(plain) ?? [];
  if (!isOneOf(BOT_LEVELS, level)) {
    const known = `${BOT_LEVELS.join(', ')}, search:400 (iterations) or search:200ms`;
    throw new Error(`There is no bot ${quote(spec)}. Ours are ${known}.`);
  }
  const budget: Budget = amount ? { [unit ? 'ms' : 'iterations']: Number(amount) } : {};
  return createBot({ game, level, talks, ...budget });
}

export async function loadBot<Name extends GameName>(
  game: Name,
  spec: BotSpec<ViewByGame[Name]>,
): Promise<Bot<ViewByGame[Name]>> {
  if (typeof spec === 'string') return ourBot(game, spec);
  const bot =
    'bot' in spec
      ? spec.bot
      : await importFunction<Bot<ViewByGame[Name]>>(
          spec.module,
          'bot',
          '(view, seed) => ({ option })',
        );
  type Args = BotArgs<ViewByGame[Name]>;
  // A view shares its lists with the state, so a bot that sorts its hand would change the game.
  const copied = (...[view, seed, cards, talk]: Args): Args => [
    klona(view),
    seed,
    cards,
    klona(talk),
  ];
  const { speak } = bot;
  return Object.assign(
    (...args: Args) => bot(...copied(...args)),
    speak && { speak: (...args: Args) => speak.apply(bot, copied(...args)) },
  );
}
