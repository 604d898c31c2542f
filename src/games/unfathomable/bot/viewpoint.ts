/** Whose eyes a position is judged through. */
import { replaced, sumOf } from '../../../engine/lists';
import type { Seat } from '../../../engine/contract';
import type { RawPrompt } from '../../../engine/steps';
import { isHuman, playerAt } from '../rules/state';
import type { Player, State, UnfathomableUnions } from '../rules/state';
import type { UnfathomableTalk } from '../talk/remarks';
import type { UnfathomableRawOption } from '../types/moves';

export type UnfathomableRawPrompt = RawPrompt<UnfathomableUnions>;

export interface Viewpoint {
  /** A sample of the seat's view: its hidden cards are guesses, and are not looked at. */
  state: State;
  me: Player;
  /** 1 to save the ship, -1 to sink it. */
  side: 1 | -1;
  /** By seat, the chance that it works against the ship. */
  chances: readonly number[];
  /** What the others have said lately. */
  talk: readonly UnfathomableTalk[];
  /** Figures that are slow to work out and are asked for often. */
  memo: Map<string, number>;
}

/** A choice with its pick filled in, and its worth to the chooser in points. */
export interface Rated {
  option: UnfathomableRawOption;
  score: number;
}

export function viewpointOf(
  state: State,
  seat: Seat,
  side: 1 | -1,
  chances: readonly number[],
  talk: readonly UnfathomableTalk[] = [],
): Viewpoint {
  const settled = replaced(chances, Number(seat), side === 1 ? 0 : 1);
  return { state, me: playerAt(state, seat), side, chances: settled, talk, memo: new Map() };
}

export function chanceOf({ chances }: Viewpoint, player: Player): number {
  return isHuman(player) ? (chances[Number(player.seat)] ?? 0) : 1;
}

/** What the ship gains when this player gains a point: from 1 for the loyal to -1 for a traitor. */
export const trustIn = (viewpoint: Viewpoint, player: Player): number =>
  1 - 2 * chanceOf(viewpoint, player);

/** What a player's best option is worth to the ship. Others are taken to be what they seem. */
export function pickedBy(viewpoint: Viewpoint, seat: Seat, worths: readonly number[]): number {
  if (worths.length === 0) return 0;
  const helps =
    seat === viewpoint.me.seat ? viewpoint.side === 1 : isHuman(playerAt(viewpoint.state, seat));
  return helps ? Math.max(...worths) : Math.min(...worths);
}

/** The figure counts as 0 while it is being worked out, so a spell that casts spells has an end. */
export function remembered({ memo }: Viewpoint, key: string, figure: () => number): number {
  const known = memo.get(key);
  if (known !== undefined) return known;
  memo.set(key, 0);
  const value = figure();
  memo.set(key, value);
  return value;
}

export function meanOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.length === 0 ? 0 : sumOf(items, value) / items.length;
}
