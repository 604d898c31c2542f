/** Reads the values of the simulator's flags. The simulator and the rules check their ranges. */
import { InvalidArgumentError } from 'commander';
import type { GameName } from '../bots/create-bot';
import { isPlainObject } from '../engine/match-move';
import type { Shard } from '../simulator/job';

export type BotFlag = string | { name: string; module: string };

export function wholeNumberOf(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function botSpec(text: string): BotFlag {
  const name = text.trim();
  return /[./\\]/.test(name) ? { name, module: name } : name;
}

export const botList = (text: string): BotFlag[] => text.split(',').map(botSpec);

export function shardOf(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index || !count) throw new InvalidArgumentError('Write it as 2/8, for slice 2 of 8.');
  return { index: Number(index), count: Number(count) };
}

export function tableOf(text: string): Record<string, unknown> {
  try {
    const table: unknown = JSON.parse(text);
    if (isPlainObject(table)) return table;
  } catch {
    // The message below says what is wanted.
  }
  throw new InvalidArgumentError('It must be a JSON object, such as {"side":"B"}.');
}

const asText = (text: string): string => text;

/** An empty entry leaves that one to chance. */
const listOf = (text: string): (string | null)[] => text.split(',').map((id) => id.trim() || null);

type TableFlag = [flag: string, help: string, parse: (text: string) => unknown];

/** Each flag sets the table option of the same name. */
export const TABLE_FLAGS: Record<GameName, TableFlag[]> = {
  finspan: [
    ['--side <A|B>', 'the side of the goal board', asText],
    ['--goals <list>', "side B's three goals; leave one empty to draw it", listOf],
    ['--solo [level]', 'play against the Nautoma, at level 1 to 5', wholeNumberOf],
    ['--ravel <strength>', 'Ravel mode in a solo game, at 2 to 4', wholeNumberOf],
    ['--starters-dealt <n>', 'starter cards for each player', wholeNumberOf],
    ['--cards-dealt <n>', 'main cards for each player', wholeNumberOf],
    ['--divers <n>', "each player's turns in a week", wholeNumberOf],
  ],
  unfathomable: [],
};
