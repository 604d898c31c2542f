import type { SpellCard } from '../../cards/cards';
import { BACKLASH, type Effect, type Effects } from '../../cards/effects';
import { gainItem, keep, lose, may } from '../../cards/shorthand';
import { SPELLS } from '../../cards/spells';
import { activateHorror, drawBoon } from './shorthand';

const giveTo = (...effects: Effects): Effect => ({
  type: 'pickCharacter',
  among: 'anyone',
  effects,
});

const thirdBanishment = SPELLS.filter(({ id }) => id === 'greater-banishment').map((spell) => ({
  ...spell,
  copies: 3,
}));

/** The 9 new spells, and Greater Banishment with its third copy. */
export const ABYSS_SPELLS: readonly SpellCard[] = [
  {
    id: 'blessing',
    name: 'Blessing',
    effects: [giveTo(keep, drawBoon(2)), BACKLASH],
    power: 'blessing',
  },
  { id: 'cast-out', name: 'Cast Out', effects: [{ type: 'castOut' }] },
  {
    id: 'conjure-fortune',
    name: 'Conjure Fortune',
    effects: [{ type: 'conjureBoons', countRoll: [lose('sanity', 2)] }],
  },
  {
    id: 'dowsing',
    name: 'Dowsing',
    effects: [may({ type: 'moveFreely', among: 'open' }), gainItem, gainItem, BACKLASH],
  },
  ...thirdBanishment,
  {
    id: 'instill-bravery',
    name: 'Instill Bravery',
    effects: [
      { type: 'recruit', look: 4, spawn: 2, rest: 'shuffle' },
      BACKLASH,
      { type: 'freeUses', count: 2 },
    ],
  },
  {
    id: 'storm-of-spirits',
    name: 'Storm of Spirits',
    effects: [{ type: 'defeatMonsters', most: 7, countRoll: [activateHorror('spirit')] }],
  },
  { id: 'temporal-barrier', name: 'Temporal Barrier', effects: [keep], power: 'temporalBarrier' },
  {
    id: 'temporal-discovery',
    name: 'Temporal Discovery',
    effects: [keep],
    power: 'temporalDiscovery',
  },
  { id: 'uncanny-luck', name: 'Uncanny Luck', effects: [giveTo(keep)], power: 'uncannyLuck' },
];
