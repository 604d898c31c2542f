import type { WaypointCard } from '../../cards/cards';
import type { Effects } from '../../cards/effects';
import { damageShip, discard, eachHuman, lose, may, payRisk, taint } from '../../cards/shorthand';
import {
  activateHorror,
  drawBoon,
  drawTreachery,
  passengerAtFront,
  pickOpenSpace,
  spawnAlly,
} from './shorthand';

const eachCharacter = (...effects: Effects): Effects => [
  { type: 'as', who: 'eachCharacter', effects },
];

/** The 10 waypoints. */
export const ABYSS_WAYPOINTS: readonly WaypointCard[] = [
  {
    id: 'aurora',
    name: 'Aurora',
    distance: 2,
    effects: [may(payRisk(1, pickOpenSpace('hereOrAdjacent', spawnAlly(2, 'there'))))],
  },
  {
    id: 'storm-winds',
    name: 'Storm Winds',
    distance: 2,
    effects: [may({ type: 'roll', upTo: 5, low: [damageShip], high: [{ type: 'catchWind' }] })],
  },
  {
    id: 'tranquil-tides',
    name: 'Tranquil Tides',
    distance: 2,
    effects: [
      {
        type: 'roll',
        upTo: 4,
        low: eachCharacter(drawTreachery(1)),
        high: eachCharacter(drawBoon(1)),
      },
    ],
  },
  { id: 'blood-moon', name: 'Blood Moon', distance: 3, effects: [lose('fuel', 1), taint(4)] },
  {
    id: 'blustering-gale',
    name: 'Blustering Gale',
    distance: 3,
    effects: [lose('fuel', 1), passengerAtFront],
  },
  {
    id: 'kelp-forest',
    name: 'Kelp Forest',
    distance: 3,
    effects: [lose('fuel', 1), activateHorror('tendril')],
  },
  {
    id: 'sea-foam',
    name: 'Sea Foam',
    distance: 3,
    effects: [lose('fuel', 1), activateHorror('shoggoth')],
  },
  {
    id: 'ship-graveyard',
    name: 'Ship Graveyard',
    distance: 3,
    effects: [lose('fuel', 1), activateHorror('spirit')],
  },
  {
    id: 'bone-chill',
    name: 'Bone Chill',
    distance: 4,
    effects: [lose('fuel', 2), eachHuman(discard(2))],
  },
  {
    id: 'mesmerizing-haze',
    name: 'Mesmerizing Haze',
    distance: 4,
    effects: [lose('fuel', 2), passengerAtFront, passengerAtFront],
  },
];
