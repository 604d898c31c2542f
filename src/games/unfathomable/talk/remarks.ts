/** All that can be said at the table. No remark can name a hidden card, its type or its value. */
import * as z from 'zod/mini';
import type { Seat } from '../../../engine/contract';
import { isOneOf } from '../../../engine/lists';
import { talkAmong, type ChatLine, type Talk } from '../../../engine/talk';
import { OUTDOORS, ROOMS, type OutdoorSpace, type Room } from '../cards/board';
import { DECK_NAMES, type DeckName } from '../cards/components';
import { KNOWN_EXPANSIONS } from '../cards/known';
import type { AddedFoe } from '../types/added';

/** As much as the rules let a player say of hidden cards. */
export type Amount = 'lot' | 'little' | 'none';

/** The check, the choice in a crisis or the wasted action that an opinion rests on. */
export type Grounds =
  { type: 'check'; turn: number; check: number } | { type: 'crisis' | 'wasted'; turn: number };

/** A remark, less the turn in which it is made. `check` counts the game's checks from 0. */
export type Saying =
  /** A `promise` comes before the speaker's chance to add cards, and `help` after it. */
  | { says: 'promise'; check: number; amount: Amount }
  | { says: 'help'; check: number; amount: Exclude<Amount, 'none'> }
  | { says: 'suspect' | 'trust'; of: Seat; because?: Grounds }
  | { says: 'repair'; room: Room }
  | { says: 'rescue'; space: OutdoorSpace }
  /** With From the Abyss. */
  | { says: 'repel'; horror: AddedFoe }
  /** Do not overpay. */
  | { says: 'enough'; check: number }
  | { says: 'jail'; of: Seat }
  /** Whether the card that the speaker left on top is good for the ship. */
  | { says: 'sawDeck'; deck: DeckName; good: boolean }
  /** Whether the speaker liked what a look at loyalty cards showed. */
  | { says: 'sawLoyalty'; of: Seat; good: boolean }
  | { says: 'deny' };

/** Something that a player of Unfathomable says, as a union by `says`. It may be a lie. */
export type UnfathomableRemark = Saying & { turn: number };
/** A remark with its speaker and its moment. */
export type UnfathomableTalk = Talk<UnfathomableRemark>;

function remarkSchema(): z.ZodMiniType<UnfathomableRemark> {
  const count = z.int().check(z.minimum(0), z.maximum(999));
  const [turn, check, good] = [count, count, z.boolean()];
  const of = z.string().check(z.regex(/^[0-5]$/));
  const grounds = z.union([
    z.object({ type: z.literal('check'), turn, check }),
    z.object({ type: z.enum(['crisis', 'wasted']), turn }),
  ]);
  return z.discriminatedUnion('says', [
    z.object({
      says: z.literal('promise'),
      turn,
      check,
      amount: z.enum(['lot', 'little', 'none']),
    }),
    z.object({ says: z.literal('help'), turn, check, amount: z.enum(['lot', 'little']) }),
    z.object({ says: z.enum(['suspect', 'trust']), turn, of, because: z.optional(grounds) }),
    z.object({ says: z.literal('repair'), turn, room: z.enum(ROOMS) }),
    z.object({ says: z.literal('rescue'), turn, space: z.enum(OUTDOORS) }),
    z.object({
      says: z.literal('repel'),
      turn,
      horror: z.custom<AddedFoe>((id) => KNOWN_EXPANSIONS.some(({ foes }) => isOneOf(foes, id))),
    }),
    z.object({ says: z.literal('enough'), turn, check }),
    z.object({ says: z.literal('jail'), turn, of }),
    z.object({ says: z.literal('sawDeck'), turn, deck: z.enum(DECK_NAMES), good }),
    z.object({ says: z.literal('sawLoyalty'), turn, of, good }),
    z.object({ says: z.literal('deny'), turn }),
  ]);
}

let schema: z.ZodMiniType<UnfathomableRemark> | undefined;

export function readRemark(input: unknown): UnfathomableRemark | undefined {
  return z.safeParse((schema ??= remarkSchema()), input).data;
}

/** The table talk among a client's `chatMessages`, in order. All other chat is left out. */
export function talkIn(chatMessages: readonly ChatLine[] = []): UnfathomableTalk[] {
  return talkAmong(chatMessages, readRemark);
}
