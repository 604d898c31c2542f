/** How a whole table stands for the ship, for the end of a playout. */
import { sumOf } from '../../../engine/lists';
import { DECK, SPACES } from '../cards/board';
import { MONARCHS, RESOURCES } from '../cards/components';
import { itemCard } from '../rules/card-set';
import { piecesIn } from '../rules/ship/places';
import { inBrig, playerAt, type Player } from '../rules/state';
import { addedPrice } from './added';
import { trustIn, type Viewpoint } from './viewpoint';
import {
  cardsWorth,
  crowding,
  custodyWorth,
  damagedRooms,
  damageStep,
  dialWorth,
  future,
  monarchThreat,
  perilIn,
  ritualStep,
  roomInUse,
  stepsLeft,
  threatIn,
  travelStep,
} from './prices';
import { WEIGHTS } from './weights';
import { itemPrice } from './plain-worth';

function playerStanding(start: Viewpoint, player: Player): number {
  const before = playerAt(start.state, player.seat);
  const items = sumOf(player.items, (id) => itemPrice(itemCard(start.state, id)));
  const kit = (items + (player.feat ? WEIGHTS.feat : 0)) * future(start);
  const laidUp = player.space === 'sick-bay' ? WEIGHTS.sickBay : 0;
  return (
    cardsWorth(start, before, player.hand.length - before.hand.length) +
    (kit - laidUp) * trustIn(start, before) +
    (inBrig(player) ? custodyWorth(start, before) : 0)
  );
}

/** In the prices of `start`, and up to a term that is the same for all that can follow `start`. */
export function standingOf(end: Viewpoint, start: Viewpoint): number {
  const { state } = end;
  if (state.outcome) return state.outcome.reason === 'arrival' ? WEIGHTS.game : -2 * WEIGHTS.game;
  const { deepOnes, dials, monarchs, passengers, tracks } = state;
  const ship =
    sumOf(RESOURCES, (dial) => dialWorth(start, dial, dials[dial] - start.state.dials[dial])) +
    (stepsLeft(start) - stepsLeft(end)) * travelStep(start) +
    tracks.ritual * ritualStep(end);
  const damage = damagedRooms(end).reduce(
    (sum, room, n) => sum + damageStep(start, n + 1) + roomInUse(room),
    0,
  );
  const monsters =
    sumOf(piecesIn(deepOnes, SPACES), (space) => threatIn(start, space) + crowding(end) / 4) +
    deepOnes.deep * threatIn(start, 'deep') +
    sumOf(MONARCHS, (monarch) => monarchThreat(start, monarch, monarchs[monarch]));
  const peril = sumOf(piecesIn(passengers, DECK), (space) => perilIn(start, space));
  const taint = state.chaosMayHold.treachery * WEIGHTS.taint;
  return (
    ship -
    damage -
    monsters -
    peril -
    taint +
    (addedPrice(end, (prices) => prices.pieces(end, start)) ?? 0) +
    sumOf(state.players, (player) => playerStanding(start, player))
  );
}
