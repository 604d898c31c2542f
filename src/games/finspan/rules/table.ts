/** Checks a table from outside, and fills in the defaults. */
import * as z from 'zod/mini';
import { cached } from '../../../engine/cached';
import { fieldOf } from '../../../engine/fields';
import { parseOrThrow, wholeNumber } from '../../../engine/parse';
import { quote } from '../../../engine/picks';
import { type GoalId, type GoalWeek, type Side } from '../cards/goal-faces';
import { flag } from '../cards/schema-parts';
import { RAVEL_STRENGTHS, SOLO_LEVELS, type SoloLevel } from '../cards/solo-cards';
import type { FinspanTable } from '../types/table';
import type { CardSet } from './card-set';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;
/** F3, F18: a player's divers, and so their turns in a week. */
const DIVERS = 6;
/** F92: how the Nautoma starts. */
const DEFAULT_LEVEL = 2;
const MOST_FORCED = 20;

/** A table with its defaults filled in. */
export interface FullTable extends FinspanTable {
  side: Side;
  solo?: SoloLevel;
  startersDealt: number;
  cardsDealt: number;
  divers: number;
}

function goalOf({ goalFaces }: CardSet, week: GoalWeek): z.ZodMiniType<GoalId | null> {
  const ids = goalFaces.filter((face) => face.week === week).map(({ id }) => id);
  const error = `must be null or a goal of week ${week}: ${ids.join(', ')}`;
  return z.nullable(z.enum(ids, { error }));
}

type TableSchema = z.ZodMiniType<
  Omit<FinspanTable, 'players' | 'expansions'> & { players?: unknown; expansions?: unknown }
>;

function addedFields({ expansions }: CardSet): object {
  return Object.assign({}, ...expansions.map((each) => each.tableFields()));
}

function tableSchema(set: CardSet): TableSchema {
  return z.strictObject({
    players: z.optional(z.unknown()),
    expansions: z.optional(z.unknown()),
    seed: z.optional(z.string({ error: 'must be text' })),
    side: z.optional(z.enum(['A', 'B'], { error: "must be 'A' or 'B'" })),
    goals: z.optional(
      z.tuple([goalOf(set, 1), goalOf(set, 2), goalOf(set, 3)], {
        error: 'must list the goals of weeks 1 to 3',
      }),
    ),
    solo: z.optional(z.literal([...SOLO_LEVELS, true], { error: 'must be a level from 1 to 5' })),
    ravel: z.optional(z.literal(RAVEL_STRENGTHS, { error: 'must be a strength from 2 to 4' })),
    confirmTurns: flag(),
    startersDealt: z.optional(wholeNumber(0, 10)),
    cardsDealt: z.optional(wholeNumber(0, 20)),
    divers: z.optional(wholeNumber(1, 12)),
    force: z.optional(
      z.array(z.string(), { error: 'must be a list of ids' }).check(z.maxLength(MOST_FORCED)),
    ),
    ...addedFields(set),
  });
}

const schemaOf = /* @__PURE__ */ cached(tableSchema);
const WHAT = 'This table of Finspan cannot be set up';

function refuse(problem: string): never {
  throw new Error(`${WHAT}: ${problem}`);
}

/** F1: 2 to 5 players, or one against the Nautoma. */
function readPlayers(players: unknown, solo: boolean): number {
  if (solo) return players === 1 ? 1 : refuse('players: must be 1 in a solo game');
  const count = Number.isInteger(players) ? Number(players) : 0;
  if (count >= MIN_PLAYERS && count <= MAX_PLAYERS) return count;
  const hint = count === 1 ? ', or 1 with the option solo' : '';
  return refuse(`players: must be a whole number from ${MIN_PLAYERS} to ${MAX_PLAYERS}${hint}`);
}

/** F14, F15: each player is dealt starters and main cards. */
export function checkEnoughCards(table: FullTable, { cards }: CardSet): void {
  const starters = cards.filter((card) => card.starter).length;
  const piles = [
    { pile: 'starter', has: starters, each: table.startersDealt, option: 'startersDealt' },
    { pile: 'main', has: cards.length - starters, each: table.cardsDealt, option: 'cardsDealt' },
  ];
  const forced = cards.filter(({ id, starter }) => starter && table.force?.includes(id)).length;
  if (forced > table.startersDealt * table.players)
    refuse('force: names more starter cards than are dealt');
  for (const { pile, has, each, option } of piles) {
    const needs = each * table.players;
    if (has >= needs) continue;
    refuse(
      `cards: the deal takes ${needs} ${pile} cards, ${each} for each player, and the set has ` +
        `${has}. Add cards, or lower ${option}.`,
    );
  }
}

/** Its result is a table that it accepts again, and holds no `undefined`. `set` is that of its expansions. */
export function readTable(input: unknown, set: CardSet): FullTable {
  const { players, seed, goals, solo, ravel, confirmTurns, force, ...rest } = parseOrThrow(
    schemaOf(set),
    input,
    WHAT,
  );
  const { side = goals ? 'B' : 'A', startersDealt = 2, cardsDealt = 3, divers = DIVERS } = rest;
  const added = Object.keys(addedFields(set))
    .map((key) => [key, fieldOf(rest, key)])
    .filter(([, value]) => value !== undefined);
  const unknown = force?.find((id) => !set.fish.get(id)?.card);
  if (unknown !== undefined) refuse(`force: ${quote(unknown)} is not the id of a card`);
  if (goals && side === 'A') refuse("goals: can be named only with side 'B'");
  if (ravel && !solo) refuse('ravel: is only for a solo game');
  // F94: the Nautoma has an action card for each of six turns.
  if (solo && divers > DIVERS) refuse(`divers: must be from 1 to ${DIVERS} in a solo game`);
  return {
    players: readPlayers(players, solo !== undefined),
    ...(seed !== undefined && { seed }),
    side,
    ...(goals && { goals }),
    ...(solo && { solo: solo === true ? DEFAULT_LEVEL : solo }),
    ...(ravel && { ravel }),
    // A `false` or an empty list stays, as it overrules a factory's default.
    ...(confirmTurns !== undefined && { confirmTurns }),
    ...(rest.expansions !== undefined && { expansions: set.expansions.map(({ name }) => name) }),
    ...(force && { force: [...new Set(force)] }),
    ...Object.fromEntries(added),
    startersDealt,
    cardsDealt,
    divers,
  };
}
