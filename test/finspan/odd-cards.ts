import { atGameEnd, eggOnEach, fish, forAll, icons, ifActivated } from './table';
import { playInto, whenPlayed } from './table';

const GAINS = [
  icons('draw', 'recover', 'draw'),
  icons('egg', 'hatch', 'young', 'young', 'move'),
  eggOnEach('midnight'),
  playInto('sunlight'),
];
const COSTS = [
  {},
  { cards: 2 },
  { eggs: 1, consume: true },
  { young: 1 },
  { schools: 1, young: 1 },
];

/**
 * A short set with every gain at every timing, for one and for all, as no printed deck has. Matches
 * in test/stored name it by its hash, so it must stay as it is.
 */
export const ODD_CARDS = [whenPlayed, ifActivated, atGameEnd]
  .flatMap((timing) => [
    timing(icons('consume', 'consume')),
    ...GAINS.flatMap((gain) => [timing(gain), forAll(timing(gain))]),
  ])
  .map((fields, n) =>
    fish(`odd-${n}`, {
      ...fields,
      cost: COSTS[n % COSTS.length],
      lengthCm: 5 + ((n * 37) % 200),
      ...(n % 8 < 3 && { starter: true }),
    }),
  );
