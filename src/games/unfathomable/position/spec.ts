/** What a position of Unfathomable may name, and the check of its shape. */
import * as z from 'zod/mini';
import type { Seat } from '../../../engine/contract';
import { parseOrThrow, wholeNumber } from '../../../engine/parse';
import { DECK, OPEN_SPACES, ROOMS, WATER, type OutdoorSpace } from '../cards/board';
import type { Room, SpaceId, WaterSpace } from '../cards/board';
import type { Cards } from '../cards/cards';
import {
  DAMAGE_CARDS,
  DECK_NAMES,
  DEEP_ONE_COUNT,
  MONARCHS,
  PASSENGER_FACES,
  REPAIR_COSTS,
  TITLES,
  TRACK_END,
  TRACKS,
  type CharacterId,
  type DamageId,
  type DeckName,
  type Loyalty,
  type Monarch,
  type PassengerFace,
  type SkillCardId,
  type SkillType,
  type StructuralDamage,
  type Title,
  type Track,
} from '../cards/components';
import type { CardSet } from '../rules/card-set';
import { DIE_FACES } from '../rules/checks/dice';
import type { UnfathomableTableOptions } from '../rules/table';
import type { AddedDecksSpec, AddedPlayerSpec, AddedPositionSpec } from '../types/added';

/** One seat. What is left out is as in a new game. */
export interface UnfathomablePlayerSpec extends AddedPlayerSpec {
  character?: CharacterId;
  space?: SpaceId;
  /** The table takes the hand to hold just these types. */
  hand?: readonly SkillCardId[];
  /** The face-down cards. */
  loyalty?: readonly Loyalty[];
  revealed?: 'hybrid' | 'cultist';
  feat?: boolean;
  /** The first improvement among them is the active one. */
  items?: readonly string[];
  mythos?: readonly string[];
  spells?: readonly string[];
}

/** The tops of decks, first card first. */
export interface UnfathomableDecksSpec
  extends
    Partial<Record<SkillType | 'chaos', readonly SkillCardId[]>>,
    Partial<Record<DeckName, readonly string[]>>,
    AddedDecksSpec {
  damage?: readonly DamageId[];
  loyalty?: readonly Loyalty[];
  /** The faces of the next passengers to be defeated, wherever they are. */
  passengers?: readonly PassengerFace[];
}

/** A position of Unfathomable: only what matters, with any table options. */
export interface UnfathomablePositionSpec extends UnfathomableTableOptions, AddedPositionSpec {
  /** How many, or one spec for each seat. Three by default. */
  players?: number | readonly UnfathomablePlayerSpec[];
  /** Deals all that is not named. The same spec always gives the same position. */
  seed?: string;
  /** Decks in place of ours, as `createUnfathomable` takes them. */
  cards?: Partial<Cards>;
  /** Made-up cards to add to the decks. */
  extraCards?: Partial<Cards>;
  /** `'0'` by default. */
  current?: Seat;
  /** Counts every player's turns from 1. */
  turn?: number;
  /** The step of the turn at which play starts: `'actions'` by default. */
  step?: 'receiveSkills' | 'actions' | 'mythos' | 'discard';
  tracks?: Partial<Record<Track, number>>;
  /** In play. At a distance of 6 or more, the awakening has happened. */
  waypoints?: readonly string[];
  titles?: Partial<Record<Title, Seat>>;
  /** As in a new game, if left out. If given, all others are in the supply. */
  deepOnes?: Partial<Record<SpaceId | 'deep', number>>;
  /** Likewise. With a `supply`, the passengers that are left over have been defeated. */
  passengers?: Partial<Record<OutdoorSpace | 'supply', number>>;
  monarchs?: Partial<Record<Monarch, WaterSpace | 'deep'>>;
  damage?: Partial<Record<Room, StructuralDamage>>;
  decks?: UnfathomableDecksSpec;
  /** Makes decks this short. The other cards are discarded, or else have left the game unseen. */
  deckSizes?: Partial<Record<SkillType | DeckName | 'chaos', number>>;
  /** The next faces of the die. */
  rolls?: readonly number[];
}

const IMPOSSIBLE = 'This position of Unfathomable is impossible';

export function impossible(why: string): never {
  throw new Error(`${IMPOSSIBLE}: ${why}`);
}

/** Takes the named cards out of a list, in place. */
export function claim<Card extends string>(from: Card[], named: readonly Card[] = []): Card[] {
  for (const card of named) {
    const at = from.indexOf(card);
    if (at < 0) impossible(`there is no ${JSON.stringify(card)}, or fewer than it names.`);
    from.splice(at, 1);
  }
  return [...named];
}

const listOf = (ids: readonly string[]): z.ZodMiniType => z.optional(z.array(z.enum(ids)));

function fields(keys: readonly string[], value: z.ZodMiniType): Record<string, z.ZodMiniType> {
  return Object.fromEntries(keys.map((key) => [key, z.optional(value)]));
}

function record(keys: readonly string[], value: z.ZodMiniType): z.ZodMiniType {
  return z.optional(z.strictObject(fields(keys, value)));
}

/** Cards and table options are left to the game's own checks. Returns the fields that the expansions add. */
export function checkShape(spec: UnfathomablePositionSpec, set: CardSet): string[] {
  const added = (to: 'table' | 'player' | 'decks'): object =>
    Object.assign({}, ...set.expansions.map((each) => each.specFields()[to]));
  const repairs = [REPAIR_COSTS, ...set.expansions.map((each) => each.repairCosts)];
  const ids = z.array(z.string());
  const skillCards = listOf([...new Set(Object.values(set.skillDecks).flat())]);
  const loyalty = listOf(['human', 'hybrid', 'cultist']);
  const player = z.strictObject({
    character: z.optional(z.enum(set.characters)),
    space: z.optional(z.enum([...OPEN_SPACES, 'sick-bay', 'brig'])),
    hand: skillCards,
    loyalty,
    revealed: z.optional(z.enum(['hybrid', 'cultist'])),
    feat: z.optional(z.boolean()),
    ...fields(['items', 'mythos', 'spells'], ids),
    ...added('player'),
  });
  const decks = z.strictObject({
    ...fields([...set.skillTypes, 'chaos'], skillCards),
    ...fields(DECK_NAMES, ids),
    damage: listOf(DAMAGE_CARDS),
    loyalty,
    passengers: listOf(PASSENGER_FACES),
    ...added('decks'),
  });
  const shape = z.looseObject({
    players: Array.isArray(spec.players) ? z.array(player) : z.optional(z.number()),
    extraCards: record(DECK_NAMES, z.array(z.unknown())),
    turn: z.optional(wholeNumber(1, 9999)),
    step: z.optional(z.enum(['receiveSkills', 'actions', 'mythos', 'discard'])),
    tracks: record(TRACKS, wholeNumber(0, TRACK_END - 1)),
    waypoints: z.optional(ids),
    titles: record(TITLES, z.string()),
    deepOnes: record([...WATER, ...OPEN_SPACES, 'deep'], wholeNumber(0, DEEP_ONE_COUNT)),
    passengers: record([...DECK, 'supply'], wholeNumber(0, 99)),
    monarchs: record(MONARCHS, z.enum([...WATER, 'deep'])),
    damage: record(ROOMS, z.enum(repairs.flatMap(Object.keys))),
    decks: z.optional(decks),
    deckSizes: record([...set.skillTypes, ...DECK_NAMES, 'chaos'], wholeNumber(0, 9999)),
    rolls: z.optional(z.array(wholeNumber(1, DIE_FACES))),
    ...added('table'),
  });
  parseOrThrow(shape, spec, IMPOSSIBLE);
  return Object.keys(added('table'));
}
