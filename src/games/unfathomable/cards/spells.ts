import type { SpellCard } from './cards';
import { RESOURCES } from './components';
import { BACKLASH } from './effects';
import {
  activate,
  advance,
  choose,
  damageShip,
  discard,
  eachHuman,
  gain,
  keep,
  lose,
  may,
  rollAtLeast,
  rollUpTo,
  taint,
} from './shorthand';

/** The 19 spells, of which one has two copies. */
export const SPELLS: readonly SpellCard[] = [
  {
    id: 'alchemical-transmutation',
    name: 'Alchemical Transmutation',
    effects: [lose('food', 1), gain('fuel', 2)],
  },
  {
    id: 'astral-travel',
    name: 'Astral Travel',
    effects: [{ type: 'pickSpace', among: 'occupied', effects: [{ type: 'scatter' }] }, BACKLASH],
  },
  {
    id: 'call-down-the-storm',
    name: 'Call Down the Storm',
    effects: [
      { type: 'defeatAll', victims: ['deepOnes'], place: 'water', countRoll: [damageShip] },
    ],
  },
  {
    id: 'call-friends',
    name: 'Call Friends',
    effects: [{ type: 'rescueAny', countRoll: [activate('deepOnes')] }],
  },
  { id: 'cloud-memory', name: 'Cloud Memory', effects: [gain('sanity', 1), eachHuman(discard(1))] },
  {
    id: 'conjuration',
    name: 'Conjuration',
    effects: [{ type: 'pickItem', count: 5, rest: 'shuffle' }, BACKLASH],
  },
  {
    id: 'dark-pact',
    name: 'Dark Pact',
    effects: [taint(4), choose(...RESOURCES.map((resource) => [gain(resource, 1)]))],
  },
  { id: 'feed-the-mind', name: 'Feed the Mind', effects: [lose('food', 1), gain('sanity', 2)] },
  {
    id: 'flesh-ward',
    name: 'Flesh Ward',
    effects: [{ type: 'pickCharacter', among: 'anyone', effects: [keep] }],
    power: 'ward',
  },
  {
    id: 'foresee',
    name: 'Foresee',
    effects: [
      choose(
        [{ type: 'scout', deck: 'mythos', count: 4 }],
        [{ type: 'scout', deck: 'waypoints', count: 4 }],
      ),
      BACKLASH,
    ],
  },
  {
    id: 'greater-banishment',
    name: 'Greater Banishment',
    copies: 2,
    effects: [advance('ritual', 2), BACKLASH],
  },
  {
    id: 'heal',
    name: 'Heal',
    effects: [
      eachHuman({
        type: 'if',
        condition: { type: 'youAreIn', spaces: ['sick-bay'] },
        yes: [{ type: 'moveFreely', among: 'open' }],
        no: [may({ type: 'draw', count: 1, from: 'skillSet' })],
      }),
      BACKLASH,
    ],
  },
  {
    id: 'lure-monster',
    name: 'Lure Monster',
    effects: [{ type: 'moveMonarchs', to: 'deep' }, BACKLASH],
  },
  { id: 'plague-of-locusts', name: 'Plague of Locusts', effects: [{ type: 'locusts' }] },
  { id: 'raise-the-dead', name: 'Raise the Dead', effects: [lose('sanity', 1), gain('souls', 2)] },
  {
    id: 'revelation-of-script',
    name: 'Revelation of Script',
    effects: [keep],
    power: 'revelation',
  },
  {
    id: 'summon-fire',
    name: 'Summon Fire',
    effects: [advance('travel', 1), rollAtLeast(6, advance('travel', 1), damageShip)],
  },
  {
    id: 'summon-the-beast-within',
    name: 'Summon the Beast Within',
    effects: [
      may({ type: 'moveFreely', among: 'open' }),
      {
        type: 'defeatAll',
        victims: ['enemies'],
        place: 'yourSpace',
        countRoll: [{ type: 'defeatAll', victims: ['passengers', 'humans'], place: 'yourSpace' }],
      },
    ],
  },
  {
    id: 'voice-of-ra',
    name: 'Voice of Ra',
    effects: [
      eachHuman({ type: 'draw', count: 1, from: 'plain' }),
      rollUpTo(4, eachHuman(discard(1))),
    ],
  },
];
