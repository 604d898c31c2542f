import { OPEN_SPACES } from './board';
import type { MythosCard } from './cards';
import {
  activate,
  advance,
  discard,
  gain,
  gainItem,
  jail,
  keep,
  lose,
  may,
  retreat,
  risk,
  rollAtLeast,
  rollUpTo,
  spawn,
  taint,
} from './shorthand';

/** The mythos cards whose crisis is a choice of two options. */
export const CHOICE_CARDS: readonly MythosCard[] = [
  {
    id: 'M01',
    name: 'Accusation',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [{ type: 'pickCharacter', among: 'freeHumans', effects: [jail] }] },
      or: {
        effects: [
          discard(2),
          { type: 'as', who: 'currentPlayer', effects: [discard(2)] },
          taint(2),
        ],
      },
    },
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M05',
    name: 'Class Struggle',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [lose('sanity', 2)] },
      or: { effects: [risk(4)] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M13',
    name: 'Dinghy Launch',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [risk(1), rollUpTo(4, lose('sanity', 1))] },
      or: { effects: [lose('souls', 1)] },
    },
    activate: 'dagon',
    advance: 'travel',
  },
  {
    id: 'M19',
    name: 'Food Rationing',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [lose('food', 1), rollUpTo(6, lose('sanity', 1))] },
      or: { effects: [lose('food', 2)] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M25',
    name: 'Improvised Fuel Source',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        needs: [{ type: 'passengersInSupply', atLeast: 3 }],
        effects: [risk(3), gain('fuel', 1)],
      },
      or: { effects: [lose('fuel', 1)] },
    },
    activate: 'hydra',
    advance: 'ritual',
  },
  {
    id: 'M26',
    name: 'Incoming SOS',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          {
            type: 'if',
            condition: { type: 'passengersInSupply', atLeast: 4 },
            yes: [risk(4), gain('food', 1), gain('fuel', 1), gain('souls', 1)],
            no: [risk(4)],
          },
        ],
      },
      or: { effects: [lose('sanity', 1)] },
    },
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M27',
    name: 'Infection',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [lose('food', 1)] },
      or: { effects: [rollUpTo(6, lose('souls', 1), rollUpTo(4, lose('souls', 1)))] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M30',
    name: 'Just Desserts',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: { effects: [lose('food', 2), gainItem] },
      or: { effects: [taint(4)] },
    },
    activate: 'deepOnes',
    advance: 'either',
  },
  {
    id: 'M34',
    name: 'Missing Jewelry',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [lose('sanity', 1)] },
      or: { effects: [taint(4)] },
    },
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M36',
    name: 'Missing Parents',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          { type: 'moveTo', place: 'captains-cabin' },
          rollUpTo(4, lose('souls', 1), spawn(1, 'captains-cabin')),
        ],
      },
      or: { effects: [lose('sanity', 1)] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M37',
    name: 'Mysterious Lifeboat',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: { effects: [risk(1), rollUpTo(4, spawn(1, 'galley'), spawn(1, 'cargo-hold'))] },
      or: { effects: [lose('sanity', 1)] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M42',
    name: 'Poisoned Food',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: {
        needs: [{ type: 'holdsSkill', skill: 'lore' }],
        effects: [{ type: 'roll', adding: 'lore', upTo: 6, low: [lose('souls', 1)] }],
      },
      or: { effects: [lose('food', 1)] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M47',
    name: 'Ritual Support',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: {
        needs: [{ type: 'holdsSkill', skill: 'lore' }],
        effects: [
          {
            type: 'roll',
            adding: 'lore',
            upTo: 6,
            low: [lose('sanity', 1), lose('souls', 1)],
            high: [advance('ritual', 1)],
          },
        ],
      },
      or: { effects: [retreat('ritual', 1), discard(2)] },
    },
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M48',
    name: 'Sacrifice Deep One',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: { effects: [lose('sanity', 1), keep] },
      or: { effects: [{ type: 'reset', track: 'ritual' }, discard('all')] },
    },
    activate: 'deepOnes',
    advance: 'travel',
    kept: {
      action: {
        needs: [{ type: 'deepOneWithYou' }],
        effects: [
          rollAtLeast(
            6,
            { type: 'defeatDeepOnes', count: 1, place: 'yourSpace' },
            { type: 'discardThis' },
            advance('ritual', 2),
          ),
        ],
      },
    },
  },
  {
    id: 'M52',
    name: 'Strange Vision',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: { effects: [{ type: 'scout', deck: 'waypoints', count: 2 }, jail] },
      or: { effects: [spawn(1, 'deck')] },
    },
    activate: 'deepOnes',
    advance: 'either',
  },
  {
    id: 'M53',
    name: 'The Anarcho-Individualist',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: { effects: [lose('sanity', 1), gainItem, { type: 'burn', deck: 'items', count: 5 }] },
      or: { effects: [discard(2), taint(2)] },
    },
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M54',
    name: 'The Captain’s Banquet',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          lose('food', 2),
          gain('sanity', 1),
          {
            type: 'as',
            who: 'eachHuman',
            only: { type: 'youAreIn', spaces: [...OPEN_SPACES, 'sick-bay'] },
            effects: [may({ type: 'moveTo', place: 'galley' })],
          },
        ],
      },
      or: { effects: [lose('food', 1), rollUpTo(6, lose('sanity', 1))] },
    },
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M57',
    name: 'Too Many Bodies',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [lose('food', 1)] },
      or: {
        effects: [risk(1), { type: 'roll', upTo: 'passengersOnDeck', low: [lose('sanity', 1)] }],
      },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M58',
    name: 'Transformation',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: { effects: [rollUpTo(6, lose('souls', 1), spawn(1, 'cargo-hold'))] },
      or: { effects: [lose('souls', 1), rollUpTo(4, lose('sanity', 1))] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M59',
    name: 'Volunteer Army',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        needs: [{ type: 'passengersInSupply', atLeast: 1 }],
        effects: [{ type: 'volunteers', most: 4 }],
      },
      or: { effects: [activate('deepOnes')] },
    },
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M68',
    name: 'Family Ties',
    crisis: {
      type: 'choice',
      chooser: 'ishmael',
      either: { effects: [{ type: 'recall', fromDeepToo: true }, keep] },
      or: { effects: [spawn(4, 'nearestRoom')] },
    },
    activate: 'deepOnes',
    advance: 'travel',
    kept: { power: 'taintedChaos' },
  },
];
