import type { ItemCard } from '../../cards/cards';
import { damage, oneMoreAction } from '../../cards/shorthand';
import { drawBoon } from './shorthand';

/** The 10 items, and the Jam Tin Grenade that replaces the base game's. */
export const ABYSS_ITEMS: readonly ItemCard[] = [
  {
    id: 'baseball-bat',
    name: 'Baseball Bat',
    weapon: true,
    action: { effects: [{ type: 'attack', reach: 'here', bonus: 1 }] },
    power: 'lastSwing',
  },
  {
    id: 'fillet-knife',
    name: 'Fillet Knife',
    weapon: true,
    action: { effects: [{ type: 'attackTwo' }] },
  },
  {
    id: 'flare-gun',
    name: 'Flare Gun',
    weapon: true,
    action: { oncePerTurn: true, effects: [{ type: 'fireFlare' }] },
  },
  { id: 'cursed-mask', name: 'Cursed Mask', power: 'cursed' },
  { id: 'maau', name: 'Maau', power: 'nudge' },
  { id: 'notebook', name: 'Notebook', power: 'notebook' },
  {
    id: 'ritual-candles',
    name: 'Ritual Candles',
    action: { effects: [drawBoon(5), { type: 'discardThis' }] },
  },
  {
    id: 'spirit-board',
    name: 'Spirit Board',
    action: {
      free: 'atStart',
      oncePerTurn: true,
      effects: [
        { type: 'defeatTopAllies', count: 1 },
        { type: 'drawFromOne', count: 1 },
      ],
    },
  },
  {
    id: 'valise',
    name: 'Valise',
    action: { effects: [{ type: 'seekImprovement' }] },
    power: 'twoImprovements',
  },
  {
    id: 'whistle',
    name: 'Whistle',
    action: {
      oncePerTurn: true,
      needs: [{ type: 'inOpenSpace' }],
      effects: [{ type: 'callAlly' }, oneMoreAction],
    },
  },
  {
    id: 'jam-tin-grenade',
    name: 'Jam Tin Grenade',
    action: {
      effects: [
        { type: 'discardThis' },
        {
          type: 'pickSpace',
          among: 'adjacent',
          effects: [
            {
              type: 'defeatAll',
              victims: ['deepOnes', 'horrors', 'characters', 'passengers', 'allies'],
              place: 'there',
            },
            { type: 'if', condition: { type: 'undamagedRoom' }, yes: [damage('there')] },
          ],
        },
      ],
    },
  },
];
