/** What horrors, allies and passengers in the water are worth to the ship. */
import { sumOf } from '../../../../engine/lists';
import { passengerWorth } from '../../bot/fights';
import { damageCost, defeatsIn, future, passengerLoss, perilIn, roomInUse } from '../../bot/prices';
import { meanOf, type Viewpoint } from '../../bot/viewpoint';
import {
  DECK,
  isRoom,
  isWater,
  OUTDOORS,
  WATER,
  type SpaceId,
  type WaterSpace,
} from '../../cards/board';
import { hasHuman, piecesIn } from '../../rules/ship/places';
import { isHuman } from '../../rules/state';
import { HORROR_TRACK_END, HORRORS } from '../cards/components';
import { repelSpaces } from '../rules/fights';
import {
  abyssOf,
  alliesIn,
  horrorsIn,
  horrorsOnBoard,
  partOf,
  spacesOfHorror,
} from '../rules/part';
import type { Horror } from '../types/pieces';

/** In the points of the base game's weights. These are opinions, not rules. */
export const ABYSS_WEIGHTS = {
  /** As a share of the damage that it may do there. */
  horrorInRoom: 1.5,
  horrorOnDeck: 0.9,
  horrorInWater: 0.35,
  /** As a share of a passenger's loss, for the Tendril amidships. */
  tendril: 0.5,
  ally: 0.25,
  /** A boon in the chaos deck. */
  boon: 0.12,
  /** What an ally or a free ability must gain to be worth the table's time. */
  bother: 0.1,
};

/** From 0 at the front to 3 at the back. */
const sternward = (space: WaterSpace): number => Math.floor(WATER.indexOf(space) / 2);

/** What a horror costs by being there. */
export function horrorThreat(viewpoint: Viewpoint, horror: Horror, space: SpaceId | null): number {
  if (space === null) return 0;
  const { passengers, tracks } = viewpoint.state;
  const time = 0.3 + 0.7 * future(viewpoint);
  if (isRoom(space))
    return (
      ABYSS_WEIGHTS.horrorInRoom * Math.min(6, damageCost(viewpoint)) * time + roomInUse(space)
    );
  const lasting = time * (1 - 0.04 * tracks.ritual ** 2);
  const prey = horror === 'shoggoth' ? 0.35 * passengers[space] * passengerLoss(viewpoint) : 0;
  if (!isWater(space)) return ABYSS_WEIGHTS.horrorOnDeck * lasting + prey;
  const weight =
    horror === 'tendril'
      ? ABYSS_WEIGHTS.tendril * Math.min(6, passengerLoss(viewpoint))
      : ABYSS_WEIGHTS.horrorInWater;
  return weight * lasting * (1.5 - 0.4 * sternward(space)) + prey;
}

export const threatOf = (viewpoint: Viewpoint, horror: Horror): number =>
  horrorThreat(viewpoint, horror, abyssOf(viewpoint.state).horrors[horror]);

/** One space of repelling, in the direction that is best for the ship. */
export function repelWorth(viewpoint: Viewpoint, horror: Horror): number {
  const from = abyssOf(viewpoint.state).horrors[horror];
  if (!from) return 0;
  const threats = repelSpaces(horror, from).map((to) => horrorThreat(viewpoint, horror, to));
  return threatOf(viewpoint, horror) - Math.min(...threats);
}

/** A guess at one activation. */
export function horrorActivation(viewpoint: Viewpoint, horror: Horror): number {
  const { state } = viewpoint;
  const [space, reach = space] = spacesOfHorror(abyssOf(state), horror);
  if (!space || !reach) {
    const usual = { shoggoth: 'deck-3', spirit: 'chapel', tendril: 'water-1' } as const;
    return (
      -horrorThreat(viewpoint, horror, usual[horror]) -
      (horror === 'spirit' ? damageCost(viewpoint) : 0.4)
    );
  }
  if (horror !== 'spirit' && hasHuman(state, reach))
    return 0.5 * defeatsIn(viewpoint, reach, isHuman);
  if (horror === 'tendril') return -0.5 * passengerLoss(viewpoint);
  if (horror === 'shoggoth' && state.passengers[space] > 0)
    return state.passengers[space] * passengerWorth(viewpoint, space);
  return isRoom(space) && !state.damage[space] ? -damageCost(viewpoint, space) : -0.4;
}

export function horrorIconWorth(viewpoint: Viewpoint): number {
  const present = horrorsOnBoard(abyssOf(viewpoint.state));
  const worth = meanOf(present.length > 0 ? present : HORRORS, (horror) =>
    horrorActivation(viewpoint, horror),
  );
  return present.length > 0 ? worth : worth / HORROR_TRACK_END;
}

/** A passenger in the water is lost unless somebody comes, and the further back, the less time there is. */
export const waterPeril = (viewpoint: Viewpoint, space: WaterSpace): number =>
  (0.65 + 0.1 * sternward(space)) * passengerLoss(viewpoint);

export const alliesWorth = (viewpoint: Viewpoint, count: number): number =>
  Math.min(count, partOf(viewpoint.state).allyDeck.length) * ABYSS_WEIGHTS.ally * future(viewpoint);

/** A rescue, with the ally that it brings. */
export const rescueGain = (viewpoint: Viewpoint, space: SpaceId, count: number): number =>
  count * perilIn(viewpoint, space) + alliesWorth(viewpoint, 1);

export function banishedWorth(viewpoint: Viewpoint): number {
  const { state } = viewpoint;
  const abyss = abyssOf(state);
  return (
    sumOf(horrorsIn(abyss, OUTDOORS), ({ horror }) => threatOf(viewpoint, horror)) +
    sumOf(piecesIn(state.passengers, WATER), (space) => passengerWorth(viewpoint, space)) -
    alliesIn(abyss, DECK).length * alliesWorth(viewpoint, 1)
  );
}

/** In the prices of `start`. */
export function piecesWorth({ state }: Viewpoint, start: Viewpoint): number {
  const { horrors, allies } = abyssOf(state);
  return (
    allies.length * ABYSS_WEIGHTS.ally * future(start) -
    sumOf(HORRORS, (horror) => horrorThreat(start, horror, horrors[horror])) -
    sumOf(piecesIn(state.passengers, WATER), (space) => perilIn(start, space))
  );
}
