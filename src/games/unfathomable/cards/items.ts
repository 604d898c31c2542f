import type { ItemCard } from './cards';
import { damage, oneMoreAction } from './shorthand';

/** The 20 items. */
export const ITEMS: readonly ItemCard[] = [
  {
    id: 'six-shooter',
    name: 'Six-Shooter',
    weapon: true,
    action: { effects: [{ type: 'attack', reach: 'here', bonus: 2 }] },
  },
  {
    id: 'repeating-rifle',
    name: 'Repeating Rifle',
    weapon: true,
    action: { effects: [{ type: 'attack', reach: 'adjacent', bonus: 1 }] },
  },
  {
    id: 'pocket-pistol',
    name: 'Pocket Pistol',
    weapon: true,
    action: { effects: [{ type: 'attack', reach: 'here', reroll: true }] },
  },
  {
    id: 'shotgun',
    name: 'Shotgun',
    weapon: true,
    action: { effects: [{ type: 'attack', reach: 'here', bonus: 'perEnemy' }] },
  },
  { id: 'almanac', name: 'Almanac', power: 'addObservation' },
  {
    id: 'book-of-dagon',
    name: 'Book of Dagon',
    action: { oncePerTurn: true, effects: [{ type: 'pushAll', from: 'yourSpace' }, oneMoreAction] },
  },
  { id: 'elder-sign-amulet', name: 'Elder Sign Amulet', power: 'repeatLore' },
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
              victims: ['deepOnes', 'characters', 'passengers'],
              place: 'there',
            },
            { type: 'if', condition: { type: 'undamagedRoom' }, yes: [damage('there')] },
          ],
        },
      ],
    },
  },
  { id: 'kitchen-knife', name: 'Kitchen Knife', power: 'sharp' },
  { id: 'lucky-ring', name: '“Lucky” Ring', power: 'luck' },
  {
    id: 'plimsolls',
    name: 'Plimsolls',
    action: {
      oncePerTurn: true,
      effects: [{ type: 'moveFreely', among: 'adjacent' }, oneMoreAction],
    },
  },
  {
    id: 'speaking-trumpet',
    name: 'Speaking Trumpet',
    action: { effects: [{ type: 'rescueNearby' }] },
  },
  {
    id: 'starbuck',
    name: 'Starbuck',
    action: { oncePerTurn: true, effects: [{ type: 'attack', reach: 'here' }, oneMoreAction] },
    power: 'saveYourself',
  },
  { id: 'tool-kit', name: 'Tool Kit', action: { effects: [{ type: 'repair' }] } },
  { id: 'travel-pharmacy', name: 'Travel Pharmacy', power: 'savePassenger' },
  { id: 'fine-clothes', name: 'Fine Clothes', improves: 'influence' },
  { id: 'mystical-text', name: 'Mystical Text', improves: 'lore' },
  { id: 'binoculars', name: 'Binoculars', improves: 'observation' },
  { id: 'medicine-ball', name: 'Medicine Ball', improves: 'strength' },
  { id: 'treasured-memento', name: 'Treasured Memento', improves: 'will' },
];
