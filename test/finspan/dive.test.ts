import { expect, test } from 'vitest';
import { atGameEnd, finspanTable, icons, idleUntil, ifActivated } from './table';
import { playInto, whenPlayed } from './table';

const bonuses = (player) => player.eventsOf('bonusEarned').map((e) => `${e.stop} ${e.icon}`);
const column = (site, rows) =>
  Object.fromEntries(rows.map((row) => [`${site}${row}`, { fish: `row${row}` }]));

test('F33: a column may be dived again in the same week', () => {
  const [player] = finspanTable([{ dives: ['blue', 'blue'] }]);
  expect(bonuses(player.dive({ site: 'blue' }).skipAll())).toEqual(['midnight draw']);
});

test('F34: the diver stops at each bonus and row from top to bottom, one at a time', () => {
  const rows = [0, 1, 2, 3, 4, 5];
  const fish = Object.fromEntries(rows.map((row) => [`row${row}`, ifActivated(icons('young'))]));
  const [player] = finspanTable([{ ocean: column('blue', rows) }], { fish });
  const stops = [];
  for (player.dive({ site: 'blue' }); player.prompt; player.skip()) {
    stops.push(player.view.dive.stop);
  }
  expect(stops).toEqual(['sunlight', 0, 1, 2, 'twilight', 3, 'midnight', 4, 5, 'bottom']);
  expect(player.view.dive).toBeNull();
});

test('F34: a fish played below the diver counts when the diver gets there', () => {
  const [player] = finspanTable([{ hand: ['late'], ocean: column('blue', [0]) }], {
    fish: { row0: ifActivated(playInto('twilight')), late: ifActivated(icons('young')) },
  });
  player.dive({ site: 'blue' }).skipUntil('row0').play('late', 'blue3');
  expect(player.prompt.source).toEqual({ type: 'bonus', site: 'blue', stop: 'twilight' });
  expect(player.skip().prompt.source).toMatchObject({ card: 'late' });
});

test('F35: a zone bonus needs a fish in that zone of that column, and comes once', () => {
  const ocean = { ...column('green', [0, 2]), blue3: { fish: 'aside' } };
  const [player] = finspanTable([{ ocean, dives: ['green'] }]);
  expect(bonuses(player.dive({ site: 'green' }))).toEqual(['sunlight hatch']);
});

test.each([
  ['blue', ['sunlight draw', 'twilight draw', 'midnight draw', 'bottom recover']],
  ['purple', ['sunlight egg', 'twilight egg', 'midnight egg', 'bottom egg']],
  ['green', ['sunlight hatch', 'twilight hatch', 'midnight move', 'bottom move']],
])('F36, F39: the bonuses of the %s site', (site, expected) => {
  const [player] = finspanTable([{ ocean: column(site, [0, 3, 5]) }]);
  expect(bonuses(player.dive({ site }).skipAll())).toEqual(expected);
});

test('F37: only if-activated abilities trigger in a dive', () => {
  const gain = icons('young');
  const [player] = finspanTable([{ ocean: column('blue', [0, 1, 2]) }], {
    fish: { row0: whenPlayed(gain), row1: ifActivated(gain), row2: atGameEnd(gain) },
  });
  player.dive({ site: 'blue' }).skipAll();
  expect(player.eventsOf('abilityTriggered')).toMatchObject([{ card: 'row1', space: 'blue1' }]);
});

test('F38: the bottom bonus needs no fish, and another player’s dive does not use it up', () => {
  const [player] = finspanTable([{}, { dives: ['green'] }], {
    firstPlayer: '1',
    currentPlayer: '0',
  });
  player.dive({ site: 'green' }).skipUntil('bottom');
  expect(player.view.dive).toEqual({ seat: '0', site: 'green', stop: 'bottom', bottomBonus: true });
});

test('F40, F71: a declined or useless bottom bonus is spent until the next week', () => {
  const table = finspanTable([{ hand: ['kept'], discards: ['gone'], ocean: {} }]);
  const [player, rival] = table;
  player.dive({ site: 'green' });
  rival.idle();
  player.idle();
  expect(player.me.bottomBonuses).toEqual(['blue']);
  const { ocean, hand, discards } = player.me;

  idleUntil(table, ({ week }) => week === 2);
  expect(player.me).toMatchObject({ ocean, hand, discards, diversLeft: 6, diversSpent: [] });
  expect(player.me.bottomBonuses).toEqual(['blue', 'purple', 'green']);
});

test('F41: a benefit from a dive may act anywhere in the ocean', () => {
  const [player] = finspanTable([{ ocean: {} }]);
  expect(player.dive({ site: 'purple' }).offered()).toEqual([
    'layEgg green1',
    'layEgg purple3',
    'layEgg blue4',
    'skip',
  ]);
});
