import { expect, test } from 'vitest';
import { finspanTable, forAll, icons, whenPlayed } from './table';

const holding = (fields, rest) =>
  finspanTable([{ hand: ['fish', 'a', 'b'] }], { fish: { fish: fields }, ...rest });

test('moves are taken back one by one, as far as the start of the turn', () => {
  const [player] = holding(whenPlayed(icons('young', 'young'), { cost: { cards: 1, eggs: 1 } }));
  expect(player.canTakeBack()).toBe(false);
  const moves = ['playFish fish green1', 'payCards', 'payEggs', 'addYoung blue5'];
  const before = moves.map((move) => {
    const { players, prompt } = player.view;
    player.take(move);
    return { players, prompt: { kind: prompt.kind, text: prompt.text } };
  });
  for (const view of before.reverse()) expect(player.takeBack().view).toMatchObject(view);
  expect(player.refused('takeBack').code).toBe('notOffered');
});

test('a dive that is taken back leaves its bottom bonus open', () => {
  const [player] = holding({});
  player.dive({ site: 'green' }).takeBack();
  expect(player.me).toMatchObject({ diversLeft: 6, bottomBonuses: ['blue', 'purple', 'green'] });
});

test('a card drawn is final, but a card recovered and later moves are not', () => {
  const gain = icons('recover', 'draw', 'young', 'young');
  const [player] = holding(whenPlayed(gain, { cost: { cards: 2 } }));
  expect(player.play('fish', 'blue0').recover({ card: 'a' }).canTakeBack()).toBe(true);
  expect(player.draw().canTakeBack()).toBe(false);
  expect(player.addYoung({ space: 'blue0' }).takeBack().canTakeBack()).toBe(false);
  expect(player.me.hand).toHaveLength(2);
});

test('nothing reaches past a prompt to another seat, who can take back its own moves', () => {
  const [player, rival] = holding(forAll(whenPlayed(icons('young', 'young'))));
  player.play('fish', 'blue0').skip();
  expect(player.refused('takeBack').code).toBe('notYourTurn');
  expect(rival.canTakeBack()).toBe(false);
  rival.addYoung({ space: 'blue0' }).takeBack();
  expect(rival.sees('blue0').young).toBe(0);
});

test('the move that ends a turn is final, even when the same seat is asked next', () => {
  const table = holding({}, { firstPlayer: '1', currentPlayer: '0', turn: 6 });
  table[0].play('fish', 'blue0');
  expect(table[0].prompt).toMatchObject({ kind: 'turn', week: 2 });
  expect(table[0].canTakeBack()).toBe(false);
});

test('a take-back is no answer: a benefit with no use is not asked about', () => {
  const [player] = holding(whenPlayed(icons('consume')));
  expect(player.play('fish', 'blue0').prompt).toBeNull();
});
