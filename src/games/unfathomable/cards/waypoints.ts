import type { WaypointCard } from './cards';
import {
  choose,
  damageShip,
  gain,
  lose,
  may,
  payRisk,
  risk,
  rollAtLeast,
  rollUpTo,
  spawn,
} from './shorthand';

/** The 20 waypoints. */
export const WAYPOINTS: readonly WaypointCard[] = [
  {
    id: 'abandoned-depot',
    name: 'Abandoned Depot',
    distance: 2,
    effects: [may(payRisk(3, rollAtLeast(5, gain('fuel', 2))))],
  },
  {
    id: 'deserted-island',
    name: 'Deserted Island',
    distance: 2,
    effects: [may(payRisk(1, rollAtLeast(5, gain('food', 1))))],
  },
  {
    id: 'hurricane',
    name: 'Hurricane',
    distance: 2,
    effects: [choose([lose('fuel', 1)], [damageShip, damageShip])],
  },
  {
    id: 'iceberg',
    name: 'Iceberg',
    distance: 2,
    effects: [may({ type: 'roll', upTo: 4, low: [damageShip], high: [gain('food', 1)] })],
  },
  { id: 'reef', name: 'Reef', distance: 2, effects: [rollUpTo(4, damageShip)] },
  {
    id: 'shipwreck-survivors',
    name: 'Shipwreck Survivors',
    distance: 2,
    effects: [may(payRisk(1, rollAtLeast(5, gain('souls', 1))))],
  },
  {
    id: 'wrecked-ship',
    name: 'Wrecked Ship',
    distance: 2,
    effects: [may(payRisk(1, rollAtLeast(5, gain('fuel', 1))))],
  },
  {
    id: 'deep-one-city',
    name: 'Deep One City',
    distance: 3,
    effects: [lose('fuel', 1), spawn(5, 'deep'), { type: 'surface' }],
  },
  {
    id: 'fog-bank',
    name: 'Fog Bank',
    distance: 3,
    effects: [lose('fuel', 1), rollUpTo(4, { type: 'replaceWaypoint' })],
  },
  {
    id: 'maelstrom',
    name: 'Maelstrom',
    distance: 3,
    effects: [lose('fuel', 1), choose([lose('fuel', 1)], [damageShip, damageShip])],
  },
  {
    id: 'rainstorm',
    name: 'Rainstorm',
    distance: 3,
    effects: [lose('fuel', 1), may(payRisk(1, rollAtLeast(5, gain('food', 1))))],
  },
  {
    id: 'rogue-wave',
    name: 'Rogue Wave',
    distance: 3,
    effects: [
      lose('fuel', 1),
      { type: 'washOverboard' },
      { type: 'defeatAll', victims: ['passengers'], place: 'deck' },
    ],
  },
  {
    id: 'rolling-seas',
    name: 'Rolling Seas',
    distance: 3,
    effects: [lose('fuel', 1), { type: 'defeatPassenger', place: 'deck' }],
  },
  {
    id: 'sea-smoke',
    name: 'Sea Smoke',
    distance: 3,
    effects: [lose('fuel', 1), spawn(1, 'water')],
  },
  {
    id: 'seaweed-patch',
    name: 'Seaweed Patch',
    distance: 3,
    effects: [lose('fuel', 1), choose([risk(2)], [damageShip])],
  },
  {
    id: 'smooth-sailing',
    name: 'Smooth Sailing',
    distance: 3,
    effects: [lose('fuel', 1), lose('food', 1)],
  },
  {
    id: 'calm-waters',
    name: 'Calm Waters',
    distance: 4,
    effects: [lose('fuel', 2), lose('food', 1)],
  },
  {
    id: 'deep-one-ambush',
    name: 'Deep One Ambush',
    distance: 4,
    effects: [lose('fuel', 2), spawn(1, 'deck')],
  },
  {
    id: 'rough-water',
    name: 'Rough Water',
    distance: 4,
    effects: [lose('fuel', 2), lose('sanity', 1)],
  },
  { id: 'stormy-seas', name: 'Stormy Seas', distance: 4, effects: [lose('fuel', 2), damageShip] },
];
