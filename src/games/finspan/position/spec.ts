/** What a position of Finspan may name, and the check of its shape. */
import * as z from 'zod/mini';
import type { Seat } from '../../../engine/contract';
import { parseOrThrow, wholeNumber } from '../../../engine/parse';
import { DIVE_SITES, type CardId, type DiveSite, type FishCard } from '../cards/card';
import type { Week } from '../cards/goal-faces';
import { ROWS, SPACES, type SpaceId } from '../cards/mat';
import { NAUTOMA_CARDS, type RavelCard } from '../cards/solo-cards';
import type { FinspanExpansion } from '../expansion';
import type { AddedNautomaSpec, AddedPlayerSpec } from '../types/added';
import type { FinspanTableOptions } from '../types/table';

/** One space. A card on a forage fish's space has consumed it. */
export interface FinspanSpaceSpec {
  fish?: CardId;
  /** The cards under `fish`. */
  consumed?: readonly CardId[];
  eggs?: number;
  young?: number;
  school?: boolean;
}

/** One player's side of the table. */
export interface FinspanPlayerSpec extends AddedPlayerSpec {
  /** Dealt as in a new game, if left out. */
  hand?: readonly CardId[];
  discards?: readonly CardId[];
  /** As in a new game, if left out. If given, it holds only the tokens that it names. */
  ocean?: Partial<Record<SpaceId, FinspanSpaceSpec>>;
  /** This week's dives so far. Any other spent diver played a fish. */
  dives?: readonly DiveSite[];
  /** For each week that is over; 0 if left out. */
  goalPoints?: readonly number[];
}

/** The Nautoma, in a position with `solo`. What is left out is as in a new game. */
export interface FinspanNautomaSpec extends AddedNautomaSpec {
  fish?: readonly CardId[];
  eggs?: number;
  young?: number;
  schools?: number;
  markers?: number;
  /** The numbers of the action cards that it turns over next. */
  next?: readonly number[];
  goalPoints?: readonly number[];
  /** With `ravel`: the card in play, and the points from each week that is over. */
  ravelCard?: RavelCard;
  ravelPoints?: readonly number[];
}

/** A position of Finspan: only what matters, with any table options. */
export interface FinspanPositionSpec extends FinspanTableOptions {
  /** How many, or one spec for each seat. Two by default, or one with `solo`. */
  players?: number | readonly FinspanPlayerSpec[];
  /** Deals all that is not named. The same spec always gives the same position. */
  seed?: string;
  /** A whole set in place of ours, as `createFinspan` takes it. */
  cards?: readonly FishCard[];
  /** Made-up cards to add to the set. */
  extraCards?: readonly FishCard[];
  week?: Week;
  /** Which of the current player's turns of the week it is, from 1. */
  turn?: number;
  /** `'0'` by default. */
  firstPlayer?: Seat;
  /** The first player by default. */
  currentPlayer?: Seat;
  /** Where play starts: at a turn (the default), at the week's scoring, or after week 4's. */
  step?: 'turn' | 'endOfWeek' | 'gameEnd';
  /** The top of the deck, first card first. */
  deck?: readonly CardId[];
  /** Makes the deck this short, by leaving the other cards out of the game. */
  deckSize?: number;
  nautoma?: FinspanNautomaSpec;
}

export const IMPOSSIBLE = 'This position of Finspan is impossible';

export function impossible(why: string): never {
  throw new Error(`${IMPOSSIBLE}: ${why}`);
}

/** Cards and table options are left to the game's own checks. */
export function checkShape(
  spec: FinspanPositionSpec,
  expansions: readonly FinspanExpansion[],
): void {
  const added = (part: 'player' | 'nautoma'): z.core.$ZodShape =>
    Object.assign({}, ...expansions.map((each) => each.specFields()[part]));
  const ids = z.optional(z.array(z.string()));
  const count = z.optional(wholeNumber(0, 999));
  const points = z.optional(z.array(wholeNumber(0, 999)));
  const space = z.strictObject({
    fish: z.optional(z.string()),
    consumed: ids,
    eggs: z.optional(wholeNumber(0, 1)),
    young: count,
    school: z.optional(z.boolean()),
  });
  const ocean = z.strictObject(Object.fromEntries(SPACES.map(({ id }) => [id, z.optional(space)])));
  const player = z.strictObject({
    hand: ids,
    discards: ids,
    ocean: z.optional(ocean),
    dives: z.optional(z.array(z.enum(DIVE_SITES))),
    goalPoints: points,
    ...added('player'),
  });
  const nautoma = z.strictObject({
    fish: ids,
    eggs: count,
    young: count,
    schools: count,
    markers: count,
    next: z.optional(z.array(wholeNumber(1, NAUTOMA_CARDS.length))),
    goalPoints: points,
    ravelCard: z.optional(z.object({ site: z.enum(DIVE_SITES), rows: z.array(z.literal(ROWS)) })),
    ravelPoints: points,
    ...added('nautoma'),
  });
  const shape = z.looseObject({
    players: Array.isArray(spec.players) ? z.array(player) : z.optional(z.number()),
    week: z.optional(wholeNumber(1, 4)),
    turn: z.optional(wholeNumber(1, 12)),
    step: z.optional(z.enum(['turn', 'endOfWeek', 'gameEnd'])),
    deck: ids,
    deckSize: z.optional(wholeNumber(0, 9999)),
    nautoma: z.optional(nautoma),
  });
  parseOrThrow(shape, spec, IMPOSSIBLE);
}
