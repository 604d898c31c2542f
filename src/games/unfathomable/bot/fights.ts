/** What attacks and the monsters' doings are worth to the ship. */
import { isRoom, isWater, SEA, SPACES } from '../cards/board';
import type { SpaceId } from '../cards/board';
import type { MonsterIcon } from '../cards/components';
import type { Effect, Victims } from '../cards/effects';
import { bonusOf, SHRIVEL, TO_HIT_CHARACTER, TO_HIT_DEEP_ONE } from '../rules/monsters/combat';
import { charactersIn, piecesIn } from '../rules/ship/places';
import { isHuman, playerAt, type Player } from '../rules/state';
import type { ChoiceOf } from '../types/moves';
import { chanceToReach } from './dice';
import { meanOf, remembered, sumOf, type Mind } from './outlook';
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

type Aim = ChoiceOf<'attack'>['args'];
export type Blow = Extract<Effect, { type: 'attack' | 'shrivel' }>;

export function hitWorth(mind: Mind, { space, target }: Aim): number {
  if (target === 'deepOne') return killWorth(mind, space);
  return defeatWorth(mind, playerAt(mind.state, target));
}

export function chanceToHit(mind: Mind, you: Player, blow: Blow, { space, target }: Aim): number {
  const isDeepOne = target === 'deepOne';
  if (blow.type === 'shrivel') {
    return chanceToReach(SHRIVEL.needs, isDeepOne ? SHRIVEL.againstDeepOne : 0);
  }
  const needs = isDeepOne ? TO_HIT_DEEP_ONE : TO_HIT_CHARACTER;
  const chance = chanceToReach(needs, bonusOf(mind.state, you, blow, space));
  return blow.reroll ? 1 - (1 - chance) ** 2 : chance;
}

export const blowWorth = (mind: Mind, you: Player, blow: Blow, aim: Aim): number =>
  chanceToHit(mind, you, blow, aim) * hitWorth(mind, aim);

export function spawnWorth(
  mind: Mind,
  places: readonly (SpaceId | 'deep')[],
  each: number,
): number {
  const count = places.length * each;
  const crowd = Math.max(crowding(mind, count), count * crowding(mind, count / 2));
  return -each * sumOf(places, (place) => threatIn(mind, place)) - crowd;
}

export const pushWorth = (mind: Mind, from: SpaceId, to: SpaceId): number =>
  WEIGHTS.push * (threatIn(mind, from) - threatIn(mind, to));

/** The `count` Deep Ones of these spaces that are most worth defeating. */
export function cullWorth(mind: Mind, spaces: readonly SpaceId[], count = Infinity): number {
  const worths = piecesIn(mind.state.deepOnes, spaces).map((space) => killWorth(mind, space));
  return sumOf(worths.sort((a, b) => b - a).slice(0, count), (worth) => worth);
}

/** The defeat of a passenger, less what its standing there costs already. */
export const passengerWorth = (mind: Mind, place: SpaceId | 'supply'): number =>
  (place === 'supply' ? 0 : perilIn(mind, place)) - passengerLoss(mind);

/** A guess at one activation of a Deep One in a space. */
export function activationIn(mind: Mind, space: SpaceId): number {
  const { state } = mind;
  const humans = charactersIn(state, space).filter(isHuman);
  if (humans.length > 0) {
    return chanceToReach(TO_HIT_CHARACTER) * meanOf(humans, (each) => defeatWorth(mind, each));
  }
  if (state.passengers[space] > 0) return -0.7 * passengerLoss(mind);
  return isRoom(space) && !state.damage[space] ? -0.7 * damageCost(mind) : -0.2;
}

export const activationWorth = (mind: Mind, icon: MonsterIcon): number =>
  remembered(mind, icon, () => {
    const { deepOnes, monarchs } = mind.state;
    const gathering = spawnWorth(mind, ['deep'], 2) - (deepOnes.deep >= 2 ? 0.5 : 0);
    if (icon === 'deepOnes') {
      const active = piecesIn(deepOnes, SPACES);
      return active.length === 0 ? gathering : sumOf(active, (space) => activationIn(mind, space));
    }
    const place = monarchs[icon];
    if (!isWater(place)) return gathering;
    return icon === 'hydra' ? -damageCost(mind) : spawnWorth(mind, [SEA[place].arrow], 2);
  });

/** The defeat of all `victims` in some spaces, and how many pieces that is. */
export function slaughter(
  mind: Mind,
  you: Player,
  victims: readonly Victims[],
  spaces: readonly SpaceId[],
): { worth: number; count: number } {
  const { state } = mind;
  const takes = (kind: Victims): boolean => victims.includes(kind);
  const isVictim = (other: Player): boolean =>
    takes('characters') ||
    (takes('humans') && isHuman(other)) ||
    (takes('enemies') && isHuman(other) !== isHuman(you));
  const deepOnes = takes('deepOnes') || (takes('enemies') && isHuman(you)) ? spaces : [];
  const passengers = takes('passengers') ? piecesIn(state.passengers, spaces) : [];
  return {
    worth:
      cullWorth(mind, deepOnes) +
      sumOf(passengers, (space) => passengerWorth(mind, space)) +
      sumOf(spaces, (space) => defeatsIn(mind, space, isVictim)),
    count: piecesIn(state.deepOnes, deepOnes).length + passengers.length,
  };
}
