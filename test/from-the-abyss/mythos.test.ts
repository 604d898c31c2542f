import { expect, test } from 'vitest';
import { facing, mythos, resolve, tableAt } from './table';

const drawn = (table) => table.eventsOf('mythosDrawn').map(({ card }) => card);
const next = { extraCards: { mythos: [mythos('next')] }, decks: { mythos: ['next'] } };

test('E18, A64, A66, A67: a Personal Crisis', () => {
  const table = facing('M131', {
    players: [
      { characterCard: false },
      { revealed: 'hybrid' },
      { space: 'brig' },
      { character: 'sardaana' },
    ],
    tracks: { travel: 1 },
    monarchs: { hydra: 'water-2' },
    horrors: { tendril: 'water-4' },
    passengers: { 'water-3': 1 },
    decks: { passengers: ['soul'] },
  });
  expect([table.waitingOn, table.view.current, table.view.mythos]).toEqual([['3'], '0', 'M149']);
  table[3].chooseOption({ option: 0 });
  expect(table.view).toMatchObject({
    dials: { fuel: 7, souls: 7 },
    tracks: { travel: 1 },
    monarchs: { hydra: 'deep' },
    deepOnesInDeep: 2,
  });
  expect([
    table.horrors,
    table.abyss.horrorTrack,
    table.abyss.characterCards,
    table.state.mythosDiscards,
  ]).toEqual([{}, 0, ['2'], ['M131']]);
});

test('A62: the horror icon comes last, also when the crisis is skipped', () => {
  const table = facing('M74', { players: [{ space: 'brig' }] });
  const icons = table.events
    .map(({ type }) => type)
    .filter((type) => /^(crisisSkipped|activated|trackMoved|horrorTrackMoved)$/.test(type));
  expect(icons).toEqual(['crisisSkipped', 'activated', 'trackMoved', 'horrorTrackMoved']);
});

test('A63, A64, A65: the current player’s card comes first; with none left, or from the Brig, another card is drawn', () => {
  expect(drawn(facing('M131', { players: [{ character: 'ida' }] }))).toEqual(['M131', 'M146']);
  expect(
    drawn(facing('M131', { ...next, players: Array(3).fill({ characterCard: false }) })),
  ).toEqual(['M131', 'next']);
  expect(drawn(facing('M131', { ...next, players: [{ space: 'brig' }] }))).toEqual([
    'M131',
    'next',
  ]);
});

test('A66, A67: Uncanny Fortune meets the character card, which then leaves the game', () => {
  const table = facing('M131', {
    ...next,
    players: [{ character: 'ida' }, { character: 'edmund', feat: true }],
  });
  expect(table[1].prompt.cause.id).toBe('M146');
  table[1].react({ use: 'uncannyFortune' });
  expect([table.view.mythos, table.state.mythosDiscards]).toEqual(['next', ['M131']]);
});

test('A68: a look passes over a Personal Crisis, but Predictive Analytics does not', () => {
  const decks = { mythos: ['M131', 'M74', 'M81'] };
  expect(resolve([{ type: 'scout', deck: 'mythos', count: 2 }], { decks })[0].prompt.cards).toEqual(
    ['M74', 'M81'],
  );
  expect(
    tableAt({ step: 'mythos', players: [{ character: 'beatrice' }], decks })[0].prompt.cards,
  ).toEqual(['M131', 'M74']);
});

test('A73: a reveal costs both feats, the character card and the allies in the play area', () => {
  const table = tableAt({
    players: [
      {
        character: 'keilani',
        feat: true,
        secondFeat: 'ida',
        allies: ['host'],
        loyalty: ['hybrid'],
      },
    ],
  });
  expect(table[0].reveal({ card: 'hybrid' }).me).toMatchObject({ feat: false, moreFeats: [] });
  expect(table.abyss).toMatchObject({
    characterCards: ['1', '2'],
    heldAllies: [],
    goneAllies: ['host'],
  });
});

test('Precognition’s player alone knows the cards that they put on the chaos deck', () => {
  const table = resolve([{ type: 'foreseeChaos', take: 4, giveBack: 2 }], {
    decks: { chaos: ['I1', 'T2', 'B3', 'W1'] },
  });
  table[0].chooseCard({ card: 'T2' }).chooseCard({ card: 'B3' });
  expect(table.slice(0, 2).map(({ view }) => view.expansions.fromTheAbyss.knownChaos)).toEqual([
    [
      { card: 'T2', depth: 1 },
      { card: 'B3', depth: 0 },
    ],
    [],
  ]);
  expect(Object.values(table[0].me.mayHold)).toEqual(Array(7).fill(2));
});
