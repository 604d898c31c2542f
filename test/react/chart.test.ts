import { expect, test } from 'vitest';
import { DECK, SHIP_LAYOUT, WATER } from 'bgio-fathom/unfathomable';

test('U10: the bridge is at the bow, and the odd numbers lie to its starboard', () => {
  const [bridgeX] = SHIP_LAYOUT.places.bridge.box;
  const [boilerX] = SHIP_LAYOUT.places['boiler-room'].box;
  expect(bridgeX).toBeGreaterThan(boilerX);

  // With the bow to the right, starboard is the lower half of the chart.
  const toStarboard = (place) => SHIP_LAYOUT.places[place].box[1] >= SHIP_LAYOUT.height / 2;
  expect(WATER.filter(toStarboard)).toEqual(['water-1', 'water-3', 'water-5', 'water-7']);
  expect(DECK.filter(toStarboard)).toEqual(['deck-1', 'deck-3', 'deck-5', 'deck-7']);
  expect(['chapel', 'captains-cabin', 'cargo-hold', 'galley'].filter(toStarboard)).toEqual([
    'chapel',
    'cargo-hold',
  ]);
});
