/** What attacks and the monsters' doings are worth to the ship. */
import { sumOf } from '../../../engine/lists';
import { isRoom, isWater, SEA, SPACES } from '../cards/board';
import type { SpaceId } from '../cards/board';
import type { MonsterIcon } from '../cards/components';
import type { Effect, Victims } from '../cards/effects';
import { bonusOf, SHRIVEL, TO_HIT_CHARACTER, TO_HIT_DEEP_ONE } from '../rules/monsters/combat';
import { charactersIn, piecesIn } from '../rules/ship/places';
import { isHuman, playerAt, type Player } from '../rules/state';
import type { RawOptionOf } from '../types/moves';
import { addedPrice } from './added';
import { chanceToReach } from './dice';
import { meanOf, remembered, type Viewpoint } from './viewpoint';
import {
  crowding,
  damageCost,
  defeatsIn,
  defeatWorth,
  killWorth,
  passengerLoss,
  perilIn,
  threatIn,
} from './prices';
import { WEIGHTS } from './weights';

type Aim = RawOptionOf<'attack'>['args'];
export type Blow = Extract<Effect, { type: 'attack' | 'shrivel' }>;

export function hitWorth(viewpoint: Viewpoint, { space, target }: Aim): number {
  if (target === 'deepOne') return killWorth(viewpoint, space);
  return (
    addedPrice(viewpoint, (prices) => prices.hit(viewpoint, target)) ??
    defeatWorth(viewpoint, playerAt(viewpoint.state, target))
  );
}

export function chanceToHit(
  viewpoint: Viewpoint,
  you: Player,
  blow: Blow,
  { space, target }: Aim,
): number {
  const isDeepOne = target === 'deepOne';
  if (blow.type === 'shrivel') {
    return chanceToReach(SHRIVEL.needs, isDeepOne ? SHRIVEL.againstDeepOne : 0);
  }
  const needs = isDeepOne ? TO_HIT_DEEP_ONE : TO_HIT_CHARACTER;
  const chance = chanceToReach(needs, bonusOf(viewpoint.state, you, blow, space));
  return blow.reroll ? 1 - (1 - chance) ** 2 : chance;
}

export const blowWorth = (viewpoint: Viewpoint, you: Player, blow: Blow, aim: Aim): number =>
  chanceToHit(viewpoint, you, blow, aim) * hitWorth(viewpoint, aim);

export function spawnWorth(
  viewpoint: Viewpoint,
  places: readonly (SpaceId | 'deep')[],
  each: number,
): number {
  const count = places.length * each;
  const crowd = Math.max(crowding(viewpoint, count), count * crowding(viewpoint, count / 2));
  return -each * sumOf(places, (place) => threatIn(viewpoint, place)) - crowd;
}

export const pushWorth = (viewpoint: Viewpoint, from: SpaceId, to: SpaceId): number =>
  WEIGHTS.push * (threatIn(viewpoint, from) - threatIn(viewpoint, to));

/** The `count` Deep Ones of these spaces that are most worth defeating. */
export function cullWorth(
  viewpoint: Viewpoint,
  spaces: readonly SpaceId[],
  count = Infinity,
): number {
  const worths = piecesIn(viewpoint.state.deepOnes, spaces).map((space) =>
    killWorth(viewpoint, space),
  );
  return sumOf(worths.sort((a, b) => b - a).slice(0, count), (worth) => worth);
}

/** The defeat of a passenger, less what its standing there costs already. */
export const passengerWorth = (viewpoint: Viewpoint, place: SpaceId | 'supply'): number =>
  (place === 'supply' ? 0 : perilIn(viewpoint, place)) - passengerLoss(viewpoint);

/** A guess at one activation of a Deep One in a space. */
export function activationIn(viewpoint: Viewpoint, space: SpaceId): number {
  const { state } = viewpoint;
  const humans = charactersIn(state, space).filter(isHuman);
  if (humans.length > 0) {
    return chanceToReach(TO_HIT_CHARACTER) * meanOf(humans, (each) => defeatWorth(viewpoint, each));
  }
  if (state.passengers[space] > 0) return -0.7 * passengerLoss(viewpoint);
  return isRoom(space) && !state.damage[space] ? -0.7 * damageCost(viewpoint) : -0.2;
}

export const activationWorth = (viewpoint: Viewpoint, icon: MonsterIcon): number =>
  remembered(viewpoint, icon, () => {
    const { deepOnes, monarchs } = viewpoint.state;
    const gathering = spawnWorth(viewpoint, ['deep'], 2) - (deepOnes.deep >= 2 ? 0.5 : 0);
    if (icon === 'deepOnes') {
      const active = piecesIn(deepOnes, SPACES);
      return active.length === 0
        ? gathering
        : sumOf(active, (space) => activationIn(viewpoint, space));
    }
    const place = monarchs[icon];
    if (!isWater(place)) return gathering;
    return icon === 'hydra' ? -damageCost(viewpoint) : spawnWorth(viewpoint, [SEA[place].arrow], 2);
  });

/** The defeat of all `victims` in some spaces, and how many pieces that is. */
export function slaughter(
  viewpoint: Viewpoint,
  you: Player,
  victims: readonly Victims[],
  spaces: readonly SpaceId[],
): { worth: number; count: number } {
  const { state } = viewpoint;
  const takes = (kind: Victims): boolean => victims.includes(kind);
  const isVictim = (other: Player): boolean =>
    takes('characters') ||
    (takes('humans') && isHuman(other)) ||
    (takes('enemies') && isHuman(other) !== isHuman(you));
  const deepOnes = takes('deepOnes') || (takes('enemies') && isHuman(you)) ? spaces : [];
  const passengers = takes('passengers') ? piecesIn(state.passengers, spaces) : [];
  return {
    worth:
      cullWorth(viewpoint, deepOnes) +
      sumOf(passengers, (space) => passengerWorth(viewpoint, space)) +
      sumOf(spaces, (space) => defeatsIn(viewpoint, space, isVictim)),
    count: piecesIn(state.deepOnes, deepOnes).length + passengers.length,
  };
}
