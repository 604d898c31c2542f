/** Who should hold which item (U44, U45). */
import { sumOf } from '../../../engine/lists';
import { itemCard } from '../rules/card-set';
import { charactersIn } from '../rules/ship/places';
import { inBrig, type Player } from '../rules/state';
import { itemPrice } from './plain-worth';
import { future } from './prices';
import { trustIn, type Viewpoint } from './viewpoint';
import { WEIGHTS } from './weights';

/** What an item adds to a player's others. Only one improvement is active, and one weapon is enough. */
export function itemUse({ state }: Viewpoint, player: Player, id: string): number {
  const item = itemCard(state, id);
  const isSpare = player.items.some((held) => {
    const other = itemCard(state, held);
    return held !== id && ((item.improves && other.improves) || (item.weapon && other.weapon));
  });
  // U122: items do not work in the Brig.
  return itemPrice(item) * (isSpare ? WEIGHTS.spare : 1) * (inBrig(player) ? 0.5 : 1);
}

/** What it is worth to the ship that an item changes hands. */
export function giftWorth(viewpoint: Viewpoint, from: Player, to: Player, id: string): number {
  const withThem = (player: Player): number =>
    itemUse(viewpoint, player, id) * trustIn(viewpoint, player);
  return future(viewpoint) * (withThem(to) - withThem(from));
}

/** What the seat gains by the best gift to or from each player in its space. They may not offer theirs. */
export function tradeGain(viewpoint: Viewpoint): number {
  const { state, me, side } = viewpoint;
  const best = (from: Player, to: Player): number =>
    Math.max(0, ...from.items.map((id) => side * giftWorth(viewpoint, from, to, id)));
  const others = charactersIn(state, me.space).filter(({ seat }) => seat !== me.seat);
  return (
    Math.max(0, ...others.map((other) => best(me, other))) +
    sumOf(others, (other) => 0.7 * Math.max(0, trustIn(viewpoint, other)) * best(other, me))
  );
}
