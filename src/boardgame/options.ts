/** What a factory and a lobby may say about a match. */
import * as z from 'zod/mini';
import type { Rules, Table, View } from '../engine/contract';
import { isPlainObject } from '../engine/match-move';
import { parseOrThrow } from '../engine/parse';
import { seatsOf } from '../engine/state';

/** What only a factory may set, as a lobby's `setupData` is public. */
export interface GameOptions<State> {
  /** Gives every match of this game the same deal. Without one, no deal can be foreseen. */
  seed?: string;
  /** A client with no `playerID` sees and answers for whoever must decide. Not for multiplayer. */
  hotseat?: boolean;
  /** A position for `start` to set out, in place of a new deal. */
  from?: State;
  /** The name on a server, so that two variants can share one. */
  name?: string;
}

const FACTORY_ONLY = ['seed', 'cards', 'hotseat', 'from', 'name'];

export function checkOptions(options: unknown): void {
  const schema = z.strictObject({
    seed: z.optional(z.string()),
    hotseat: z.optional(z.boolean()),
    from: z.optional(z.looseObject({})),
    name: z.optional(z.string().check(z.regex(/^[\w.-]+$/, 'use letters, digits, "_.-" only'))),
  });
  parseOrThrow(schema, options, 'Bad game options');
}

/** How many seats a position has. Throws if the rules cannot open it. */
export function playersIn<State>(rules: Rules<State>, from: State): number {
  const opened = rules.migrate(from);
  if (!opened.ok) throw new Error(`Bad game options: from: ${opened.message}`);
  return seatsOf(rules.maxPlayers).filter((seat) => rules.view(opened.state, seat).seat === seat)
    .length;
}

/**
 * The table of a new match, which every client will see. `position` is the number of seats in the
 * factory's `from`. Throws, naming the field.
 */
export function readSetupData<State, GameTable extends Table>(
  rules: Rules<State, View, GameTable>,
  setupData: unknown,
  players: number,
  position: number | undefined,
): GameTable {
  const given = setupData ?? {};
  if (!isPlainObject(given)) throw new Error('setupData must be an object of table options.');
  for (const key of Object.keys(given)) {
    if (key === 'players') throw new Error('setupData may not set players: use numPlayers.');
    if (position !== undefined) {
      throw new Error('This game starts from a position, so setupData may set nothing.');
    }
    if (FACTORY_ONLY.includes(key) || rules.factoryOnly.includes(key)) {
      throw new Error(`setupData may not set ${key}: give it to the game's factory.`);
    }
  }
  if (position !== undefined && players !== position) {
    throw new Error(`This game starts from a position for ${position} players, not ${players}.`);
  }
  const table = { ...rules.readTable({ ...given, players }) };
  delete table.seed;
  return table;
}
