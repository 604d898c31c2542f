/** Positions for the tests of UnfathomableBoard. */
import { played } from './unfathomable-games';

export const seats = (...specs) =>
  ['jamie', 'jeanne', 'keilani'].map((character, n) => ({
    character,
    feat: false,
    items: [],
    hand: [],
    ...specs[n],
  }));
export const lose = (resource) => [{ type: 'lose', resource, amount: 1 }];

/** A position at which a made-up mythos card asks for a check of 5 in lore and will. */
export const inCheck = ({ extraCards, decks, ...spec }, name = 'Dead Calm') => ({
  ...spec,
  step: 'mythos',
  extraCards: {
    mythos: [
      {
        id: 'made-up',
        name,
        crisis: {
          type: 'skillCheck',
          target: 5,
          supporting: ['lore', 'will'],
          pass: [],
          fail: lose('food'),
        },
        activate: 'hydra',
        advance: 'ritual',
      },
    ],
    ...extraCards,
  },

  decks: { mythos: ['made-up'], chaos: ['W1', 'S2'], ...decks },
});

/** Seat 0 attacks, and the open count says that seats 1 and 2 may hold Keen Insight. */
export function inWindow(card) {
  const players = seats({ space: 'galley' }, { hand: [card] }, { hand: ['O4'] });
  const [{ after }] = played({ reactions: 'discreet', players, deepOnes: { galley: 1 } }, [
    'attack',
  ]);
  return after;
}
