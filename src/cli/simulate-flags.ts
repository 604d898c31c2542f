/** Reads the values of the simulator's flags. The simulator and the rules check their ranges. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { GameName } from '../catalog/create-bot';
import { FINSPAN_EXPANSIONS, UNFATHOMABLE_EXPANSIONS } from '../catalog/expansions';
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

/** `4`, `3-6` or `3,5`. */
export function playersOf(text: string): number[] {
  const [, from, to] = /^(\d)-(\d)$/.exec(text) ?? [];
  if (from && to && from <= to)
    return Array.from({ length: Number(to) - Number(from) + 1 }, (_, n) => Number(from) + n);
  if (/^\d+(,\d+)*$/.test(text)) return text.split(',').map(Number);
  throw new InvalidArgumentError('Write it as 4, as 3-6 or as 3,5.');
}

export function pointsOf(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of points, such as 3 or 0.5.');
}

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

/** An empty entry leaves that one to chance. */
export const listOf = (text: string): (string | null)[] =>
  text.split(',').map((id) => id.trim() || null);

function dialsOf(text: string): Record<string, number> {
  const entries = text.split(',').map((entry): [string, number] => {
    const [, dial, value] = /^\s*(\w+)=(\d+)\s*$/.exec(entry) ?? [];
    if (!dial) throw new InvalidArgumentError('Write it as fuel=6,food=7.');
    return [dial, Number(value)];
  });
  return Object.fromEntries(entries);
}

type TableFlag = [flag: string, help: string, parse?: (text: string) => unknown];

/** Each flag sets the table option of the same name. */
const TABLE_FLAGS: Record<GameName, TableFlag[]> = {
  finspan: [
    [
      '--expansions <list>',
      `any of ${FINSPAN_EXPANSIONS.map(({ name }) => name).join(', ')}`,
      listOf,
    ],
    ['--side <A|B>', 'the side of the goal board'],
    ['--goals <list>', "side B's three goals; leave one empty to draw it", listOf],
    ['--solo [level]', 'play against the Nautoma, at level 1 to 5', wholeNumberOf],
    ['--ravel <strength>', 'Ravel mode in a solo game, at 2 to 4', wholeNumberOf],
    ['--starters-dealt <n>', 'starter cards for each player', wholeNumberOf],
    ['--cards-dealt <n>', 'main cards for each player', wholeNumberOf],
    ['--divers <n>', "each player's turns in a week", wholeNumberOf],
    ['--force <list>', 'the ids of cards that are dealt first', listOf],
  ],
  unfathomable: [
    [
      '--expansions <list>',
      `any of ${UNFATHOMABLE_EXPANSIONS.map(({ name }) => name).join(', ')}`,
      listOf,
    ],
    ['--preludes', 'with fromTheAbyss: one prelude of each kind'],
    ['--setup <standard|learning>', 'the standard game, or the one for learning'],
    ['--characters <list>', 'by seat; without it the bots choose', listOf],
    ['--no-cultist', 'play 4 or 6 players without the cultist'],
    ['--difficulty <easier|normal|harder>', 'every dial starts 2 higher, or 2 lower'],
    ['--reactions <discreet|fast>', 'ask all who could react, or only those who can'],
    ['--dials <list>', 'where dials start, such as fuel=6,food=7', dialsOf],
    ['--hand-limit <n>', 'in place of 10', wholeNumberOf],
    ['--starting-cards <n>', 'skill cards at the start', wholeNumberOf],
    ['--force <list>', 'the ids of cards and characters that must come into play', listOf],
  ],
};

function tableFlagsOf(game: GameName): Option[] {
  return TABLE_FLAGS[game].map(([flag, help, parse]) => {
    const option = new Option(flag, help);
    // Else commander would read --no-cultist as `cultist: false`.
    option.negate = false;
    return parse ? option.argParser(parse) : option;
  });
}

/** The flags that say who plays, with what, and by which rules. */
export function addSetUpFlags(command: Command, game: GameName): void {
  command
    .optionsGroup('Bots, cards and rules:')
    .option(
      '--bots <list>',
      'one for all seats, or one for each: random, heuristic (the default), search, ' +
        'search:400 (iterations), search:200ms, or a module such as ./my-bot.js',
      botList,
    );
  if (game === 'unfathomable')
    command.option('--traitors <bot>', 'plays every hybrid and cultist', botSpec);
  const file = game === 'finspan' ? 'a card file' : 'home-made decks, as JSON,';
  command
    .option('--cards <file>', `${file} in place of ours`)
    .option('--add-cards <file>', `${file} to add to ours`)
    .option('--rules <module>', 'a house rule: its default export wraps the rules')
    .optionsGroup('Table options:');
  for (const option of tableFlagsOf(game)) command.addOption(option);
  command.option('--table <json>', 'any table options, as a JSON object', tableOf);
}
