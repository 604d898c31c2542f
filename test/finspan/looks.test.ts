import { expect, test } from 'vitest';
import { looksOf } from '../../src/games/finspan/board/art/looks';

test('a fish is drawn by the words of its name, and not by letters that only look like one', () => {
  const planOf = (name) => looksOf({ name, lengthCm: 30 }).plan;
  const names = ['Giant Oarfish', 'Boarfish', 'Angelshark', 'Live Sharksucker'];
  expect(names.map(planOf)).toEqual(['eel', 'disc', 'shark', 'slim']);
});
