/** What each thing on the table is worth to the ship, in the points of `weights.ts`. */
import { sumOf } from '../../../engine/lists';
import { DECK, isDeck, isRoom, isWater, RAIL, ROOMS, WATER } from '../cards/board';
import type { Room, SpaceId } from '../cards/board';
import {
  DEEP_ONE_COUNT,
  DIAL_MAX,
  MONARCHS,
  PASSENGER_FACES,
  PASSENGERS,
  TITLES,
  TRACK_END,
  VOYAGE_DISTANCE,
} from '../cards/components';
import type { Monarch, Resource, SkillCardId } from '../cards/components';
import { SKILL_CARDS } from '../cards/skill-cards';
import { distanceOf } from '../rules/turn/ending';
import { charactersIn, isShelter } from '../rules/ship/places';
import { inBrig, isHuman, type Player } from '../rules/state';
import { addedPrice } from './added';
import { credence } from './hearsay';
import { chanceOf, meanOf, remembered, trustIn, type Viewpoint } from './viewpoint';
import { WEIGHTS } from './weights';

const USUAL_DISTANCE = 3;
export const USUAL_CARD_VALUE = 2.4;

const distanceLeft = (viewpoint: Viewpoint): number =>
  remembered(viewpoint, 'distance', () =>
    Math.max(0, VOYAGE_DISTANCE - distanceOf(viewpoint.state)),
  );

/** Steps of the travel track from here to the end of the voyage. */
export function stepsLeft(viewpoint: Viewpoint): number {
  const legs = 1 + Math.ceil(distanceLeft(viewpoint) / USUAL_DISTANCE);
  return legs * TRACK_END - viewpoint.state.tracks.travel;
}

/** From 1 down to nearly 0: how much time is left for a lasting thing to matter. */
export const future = (viewpoint: Viewpoint): number => Math.min(1, stepsLeft(viewpoint) / 6);

/** The step down from `level`. It is dear if the rest of the voyage will use up what is left. */
function dialStep(viewpoint: Viewpoint, resource: Resource, level: number): number {
  if (level <= 1) return level === 1 ? WEIGHTS.game : 0;
  const steps = stepsLeft(viewpoint);
  const needed =
    resource === 'fuel' ? distanceLeft(viewpoint) * WEIGHTS.fuel : WEIGHTS.wear * steps;
  return (
    WEIGHTS.safeDial +
    WEIGHTS.shortDial / (1 + Math.exp((level - needed - 1.5) / (0.7 + 0.04 * steps)))
  );
}

export function dialWorth(viewpoint: Viewpoint, resource: Resource, change: number): number {
  const from = viewpoint.state.dials[resource];
  const to = Math.min(DIAL_MAX, from + change);
  let worth = 0;
  for (let level = Math.min(from, to) + 1; level <= Math.max(from, to); level++) {
    worth += dialStep(viewpoint, resource, level);
  }
  return Math.sign(change) * worth;
}

/** A step of travel spares the ship about one turn's troubles. */
export const travelStep = (viewpoint: Viewpoint): number =>
  remembered(viewpoint, 'travel', () => {
    const { dials } = viewpoint.state;
    const worn = ['food', 'sanity', 'souls'] as const;
    const step = meanOf(worn, (dial) => dialStep(viewpoint, dial, Math.max(2, dials[dial])));
    return WEIGHTS.travel * Math.max(0.6, step);
  });

export function travelWorth(viewpoint: Viewpoint, steps: number): number {
  if (steps >= stepsLeft(viewpoint)) return WEIGHTS.game;
  return travelStep(viewpoint) * Math.max(steps, -viewpoint.state.tracks.travel);
}

/** The defeat of one passenger, whose face nobody knows. */
export const passengerLoss = (viewpoint: Viewpoint): number =>
  remembered(viewpoint, 'passenger', () => {
    const costs = sumOf(PASSENGER_FACES, (face) => {
      const { copies, souls, sanity } = PASSENGERS[face];
      return (
        -copies * (dialWorth(viewpoint, 'souls', -souls) + dialWorth(viewpoint, 'sanity', -sanity))
      );
    });
    return costs / sumOf(PASSENGER_FACES, (face) => PASSENGERS[face].copies);
  });

/** What a passenger costs by standing there: its loss, by the chance of it. */
export function perilIn(viewpoint: Viewpoint, space: SpaceId): number {
  if (!isDeck(space)) return addedPrice(viewpoint, (prices) => prices.peril(viewpoint, space)) ?? 0;
  const { deepOnes, tracks, players } = viewpoint.state;
  const monsters = deepOnes[space] > 0 ? 0.35 : deepOnes[RAIL[space].water] > 0 ? 0.15 : 0;
  const hunted = players.every(isHuman) ? 0 : 0.15;
  const chance =
    (WEIGHTS.peril + 0.05 * tracks.ritual ** 2 + hunted) * future(viewpoint) + monsters;
  return Math.min(0.95, chance) * passengerLoss(viewpoint);
}

export const damagedRooms = ({ state }: Viewpoint): Room[] =>
  ROOMS.filter((room) => state.damage[room]);

/** The cost of the `nth` damaged room. */
export function damageStep(viewpoint: Viewpoint, nth: number): number {
  const spare = ROOMS.length - nth;
  return spare <= 0 ? WEIGHTS.game : WEIGHTS.damage * future(viewpoint) + 6 / spare ** 2;
}

export const damageCost = (viewpoint: Viewpoint, room?: SpaceId): number =>
  remembered(viewpoint, 'damage', () => damageStep(viewpoint, damagedRooms(viewpoint).length + 1)) +
  (room === undefined ? 0.2 : roomInUse(room) - defeatsIn(viewpoint, room, isHuman));

export const repairWorth = (viewpoint: Viewpoint, room: SpaceId): number =>
  damageStep(viewpoint, damagedRooms(viewpoint).length) + roomInUse(room);

export const roomInUse = (room: SpaceId): number =>
  room === 'boiler-room' ? WEIGHTS.boilerRoom : 0;

/** What each Deep One costs by being out of the supply, which must not run dry. */
export function crowding({ state }: Viewpoint, more = 0): number {
  const out = DEEP_ONE_COUNT - state.deepOnes.supply + more;
  return out > DEEP_ONE_COUNT ? WEIGHTS.game : 0.012 * Math.max(0, out - 9) ** 2;
}

/** What one Deep One costs by being there. */
export function threatIn(viewpoint: Viewpoint, place: SpaceId | 'deep'): number {
  const { tracks, passengers, deepOnes } = viewpoint.state;
  const time = 0.3 + 0.7 * future(viewpoint);
  if (place === 'deep') return WEIGHTS.deepOneInDeep * time;
  if (isRoom(place)) {
    return WEIGHTS.deepOneInRoom * Math.min(6, damageCost(viewpoint)) * time + roomInUse(place) / 2;
  }
  const unbanished = 1 - 0.04 * tracks.ritual ** 2;
  if (isWater(place)) return WEIGHTS.deepOneInWater * time * unbanished;
  const prey =
    passengers[place] >= Math.max(1, deepOnes[place]) ? 0.35 * passengerLoss(viewpoint) : 0;
  return WEIGHTS.deepOneOnDeck * time * unbanished + prey;
}

export const killWorth = (viewpoint: Viewpoint, place: SpaceId | 'deep'): number =>
  threatIn(viewpoint, place) + crowding(viewpoint);

/** A monarch near the front has the longest to do harm before the ship leaves it behind. */
export function monarchThreat(
  viewpoint: Viewpoint,
  monarch: Monarch,
  place = viewpoint.state.monarchs[monarch],
): number {
  if (place === 'deep') return 0;
  return WEIGHTS[monarch] * future(viewpoint) * (1.4 - 0.3 * Math.floor(WATER.indexOf(place) / 2));
}

/** What this player's defeat is worth to the ship. */
export function defeatWorth(viewpoint: Viewpoint, player: Player): number {
  if (!isHuman(player)) return jailWorth(viewpoint, player);
  return isShelter(player.space) ? 0 : -WEIGHTS.sickBay * trustIn(viewpoint, player);
}

export function defeatsIn(
  viewpoint: Viewpoint,
  space: SpaceId,
  among: (player: Player) => boolean,
): number {
  return sumOf(charactersIn(viewpoint.state, space).filter(among), (each) =>
    defeatWorth(viewpoint, each),
  );
}

/** What it is worth to the ship that this player is in the Brig, and not at large. */
export function custodyWorth(viewpoint: Viewpoint, player: Player): number {
  if (!isHuman(player)) return WEIGHTS.jailedRevealed;
  const chance = chanceOf(viewpoint, player);
  const titles = TITLES.filter((title) => viewpoint.state.titles[title] === player.seat).length;
  const traitor = WEIGHTS.jailedTraitor * (1 + 0.25 * titles);
  return (chance * traitor - (1 - chance) * WEIGHTS.jailedHuman) * (0.3 + 0.7 * future(viewpoint));
}

export const jailWorth = (viewpoint: Viewpoint, player: Player): number =>
  inBrig(player)
    ? 0
    : custodyWorth(viewpoint, player) +
      WEIGHTS.asked *
        credence(viewpoint, (line) => line.says === 'jail' && line.of === player.seat);

/** What the banishment would clear, less whom it would take with it. */
export const banishment = (viewpoint: Viewpoint): number =>
  remembered(viewpoint, 'banishment', () => {
    const { deepOnes, passengers } = viewpoint.state;
    const monsters =
      sumOf(
        [...WATER, ...DECK],
        (space) => deepOnes[space] && deepOnes[space] * killWorth(viewpoint, space),
      ) + sumOf(MONARCHS, (monarch) => monarchThreat(viewpoint, monarch));
    const bystanders = sumOf(DECK, (space) => {
      const lost = passengers[space] * (passengerLoss(viewpoint) - perilIn(viewpoint, space));
      return defeatsIn(viewpoint, space, () => true) - lost;
    });
    return (
      monsters + bystanders + (addedPrice(viewpoint, (prices) => prices.banishment(viewpoint)) ?? 0)
    );
  });

export const ritualStep = (viewpoint: Viewpoint): number =>
  WEIGHTS.ritual * future(viewpoint) + banishment(viewpoint) / (TRACK_END + 2);

export function ritualWorth(viewpoint: Viewpoint, steps: number): number {
  const { ritual } = viewpoint.state.tracks;
  const step = ritualStep(viewpoint);
  if (ritual + steps < TRACK_END) return step * Math.max(steps, -ritual);
  return banishment(viewpoint) * 0.7 + step * (steps - 1);
}

/** A point of value in this player's hand. It is cheap in a hand that is about to overflow. */
export function pipPrice(viewpoint: Viewpoint, player: Player, more = 0): number {
  const full = (player.hand.length + more) / Math.max(1, viewpoint.state.settings.handLimit);
  return WEIGHTS.pip * Math.max(0.25, 1 + 1.3 * (0.5 - full)) * (0.3 + 0.7 * future(viewpoint));
}

/** What one of its own cards is worth to the seat, whichever side it is on. */
export function cardPrice(viewpoint: Viewpoint, card: SkillCardId): number {
  const { type, value, wholeStep, reaction } = SKILL_CARDS[card];
  // High strength drives the ship, and the other two turn a roll or a check that matters.
  const decisive =
    (type === 'strength' && value >= 3) ||
    reaction === 'keenInsight' ||
    reaction === 'determination';
  // Only an expansion puts treachery in a loyal hand, which can only pay with it.
  if (type === 'treachery' && isHuman(viewpoint.me) && viewpoint.side === 1)
    return 0.2 * value * pipPrice(viewpoint, viewpoint.me);
  const power = wholeStep && !isHuman(viewpoint.me) ? 8 : decisive ? 1.5 : 0.5;
  return pipPrice(viewpoint, viewpoint.me) * (value + power);
}

/** What it is worth to the ship that a player draws cards, or loses them if `count` is negative. */
export function cardsWorth(viewpoint: Viewpoint, player: Player, count: number): number {
  const held = player.hand.length;
  const room = Math.max(0, viewpoint.state.settings.handLimit - held);
  const change = count < 0 ? Math.max(count, -held) : Math.min(count, room + 0.3 * (count - room));
  return (
    change *
    (USUAL_CARD_VALUE + 0.5) *
    pipPrice(viewpoint, player, change / 2) *
    trustIn(viewpoint, player)
  );
}
