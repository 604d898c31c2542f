/** A designer's one mythos card. */
export const SQUALL = {
  id: 'squall',
  name: 'Squall',
  crisis: {
    type: 'skillCheck',
    target: 8,
    supporting: ['will'],
    pass: [],
    fail: [{ type: 'lose', resource: 'fuel', amount: 1 }],
  },
  activate: 'deepOnes',
  advance: 'travel',
};
