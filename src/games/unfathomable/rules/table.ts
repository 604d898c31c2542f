/** The table options, and the numbers that follow from them. */
import * as z from 'zod/mini';
import { cached } from '../../../engine/cached';
import type { Table } from '../../../engine/contract';
import { firstFound } from '../../../engine/lists';
import { parseOrThrow, wholeNumber } from '../../../engine/parse';
import { DIAL_MAX, type CharacterId, type Loyalty, type Resource } from '../cards/components';
import type { UnfathomableExpansion } from '../expansion';
import type { AddedTableOptions, ExpansionName } from '../types/added';
import type { Settings } from '../types/view';
import type { CardSet } from './card-set';
import { REVISION } from './revisions';

const MIN_PLAYERS = 3;
const MAX_PLAYERS = 6;
const MOST_FORCED = 20;

/** What a table may choose, in the factory or in the lobby's `setupData`. */
export interface UnfathomableTableOptions extends AddedTableOptions {
  /** Those in play: the values that their entries export, or the names of any that the game was given. */
  expansions?: readonly (UnfathomableExpansion | ExpansionName)[];
  /** `'standard'` by default (U23-U32). */
  setup?: 'standard' | 'learning';
  /** By seat. Without it, the players choose in turn (U27). */
  characters?: readonly CharacterId[];
  /** U150: play 4 or 6 players without the cultist. */
  noCultist?: boolean;
  /** U151: every dial starts 2 higher, or 2 lower. */
  difficulty?: 'easier' | 'normal' | 'harder';
  /** Who is asked in a reaction window: all who could react (the default), or only those who can. */
  reactions?: 'discreet' | 'fast';
  /** House rule: where these dials start, whatever the variant. */
  dials?: Partial<Record<Resource, number>>;
  /** House rule: the limit of U40, in place of 10. */
  handLimit?: number;
  /** House rule: how many skill cards are drawn in U29, in place of 3 (5 when learning). */
  startingCards?: number;
  /** House rule, to test a card: the ids of cards and characters that must come into play. */
  force?: readonly string[];
  /** An earlier revision of the rules, with which a seed plays as it did then. The newest by default. */
  revision?: number;
}

/** What `rules.setup` takes. */
export interface UnfathomableTable extends Table, UnfathomableTableOptions {}

type TableSchema = z.ZodMiniType<Omit<UnfathomableTable, 'expansions'> & { expansions?: unknown }>;

function tableSchema(set: CardSet): TableSchema {
  const added: object = Object.assign({}, ...set.expansions.map((each) => each.tableFields()));
  const dial = z.optional(wholeNumber(1, DIAL_MAX));
  return z.strictObject({
    players: wholeNumber(MIN_PLAYERS, MAX_PLAYERS),
    seed: z.optional(z.string()),
    setup: z.optional(z.enum(['standard', 'learning'])),
    characters: z.optional(z.array(z.enum(set.characters)).check(z.maxLength(MAX_PLAYERS))),
    noCultist: z.optional(z.boolean()),
    difficulty: z.optional(z.enum(['easier', 'normal', 'harder'])),
    reactions: z.optional(z.enum(['discreet', 'fast'])),
    dials: z.optional(z.strictObject({ fuel: dial, food: dial, sanity: dial, souls: dial })),
    handLimit: z.optional(wholeNumber(0, 30)),
    startingCards: z.optional(wholeNumber(0, 5)),
    force: z.optional(z.array(z.string()).check(z.maxLength(MOST_FORCED))),
    revision: z.optional(wholeNumber(1, REVISION)),
    expansions: z.optional(z.unknown()),
    ...added,
  });
}
const schemaOf = /* @__PURE__ */ cached(tableSchema);

function clash({ players, characters, noCultist, setup }: UnfathomableTable): string | undefined {
  if (characters && characters.length !== players) {
    return `characters: must name one for each of the ${players} players, not ${characters.length}`;
  }
  if (characters && new Set(characters).size < players) return 'characters: must all differ';
  if (noCultist && (players % 2 === 1 || setup === 'learning')) {
    return 'noCultist: is for 4 or 6 players in the standard setup; other games have no cultist';
  }
  return undefined;
}

/** `set` is that of the table's expansions, which its result holds by name. */
export function readTable(input: unknown, set: CardSet): UnfathomableTable {
  const { expansions, ...rest } = parseOrThrow(schemaOf(set), input, 'Unfathomable');
  const table = expansions ? { ...rest, expansions: set.expansions.map(({ name }) => name) } : rest;
  const problem = clash(table) ?? firstFound(set.expansions, (each) => each.tableProblem(table));
  if (problem) throw new Error(`Unfathomable: ${problem}`);
  return table;
}

/** The fewest and the most players that these options leave room for. */
export function playerRange({ characters, noCultist }: UnfathomableTableOptions): [number, number] {
  const named = characters?.length ?? 0;
  if (named >= MIN_PLAYERS && named <= MAX_PLAYERS) return [named, named];
  return [noCultist ? MIN_PLAYERS + 1 : MIN_PLAYERS, MAX_PLAYERS];
}

/** U31, U32, U150: the loyalty deck for this many players. */
function loyaltyDeck({ players, setup, noCultist }: UnfathomableTable): Record<Loyalty, number> {
  const hybrid = players < 5 ? 1 : 2;
  const cultist = players % 2 === 0 && setup !== 'learning' && !noCultist ? 1 : 0;
  return { human: 2 * players - hybrid - cultist, hybrid, cultist };
}

export function settingsOf(table: UnfathomableTable): Settings {
  const { setup = 'standard', reactions = 'discreet', handLimit = 10, force } = table;
  const settings = { setup, reactions, handLimit, loyaltyDeck: loyaltyDeck(table) };
  return force ? { ...settings, force: [...force] } : settings;
}

/** U23, U150, U151: where the dials start. */
export function startingDials(table: UnfathomableTable): Record<Resource, number> {
  const shift = { easier: 2, normal: 0, harder: -2 }[table.difficulty ?? 'normal'];
  const dial = (resource: Resource, noCultist: number): number =>
    table.dials?.[resource] ?? (table.noCultist ? noCultist : 8) + shift;
  return {
    fuel: dial('fuel', 7),
    food: dial('food', 6),
    sanity: dial('sanity', 6),
    souls: dial('souls', 7),
  };
}

/** U29, U32: the skill cards that a player starts with. */
export function startingCards(table: UnfathomableTable): number {
  return table.startingCards ?? (table.setup === 'learning' ? 5 : 3);
}
