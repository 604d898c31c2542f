/** Ordinary boardgame.io games, which have none of our adapter's defences. */

/** Everyone may move at any time, and sees only their own hand. */
export const Secrets = {
  name: 'secrets',
  setup: () => ({ hands: { 0: 'ace', 1: 'king' }, played: [] }),
  turn: { activePlayers: { all: 'play' } },
  moves: {
    play: {
      client: false,
      ignoreStaleStateID: true,
      move: ({ G, playerID }, card) => void G.played.push({ playerID, card }),
    },
    explode() {
      throw new Error('a bug in a move');
    },
  },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID] ?? null, played: G.played }),
};

/** Takes turns, hides nothing, and uses what our games do not: undo, events, patches, a plugin. */
export const Counter = {
  name: 'counter',
  minPlayers: 2,
  maxPlayers: 4,
  deltaState: true,
  plugins: [{ name: 'flag', setup: () => ({}), action: (_data, { args }) => ({ set: args[0] }) }],
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }, amount) => void (G.count += amount) },
  endIf: ({ G }) => (G.count >= 100 ? { count: G.count } : undefined),
};

/** A sync cannot create a match of this game. */
export const Picky = {
  name: 'picky',
  validateSetupData: (data) => (data ? undefined : 'No data.'),
};

export const plainGames = () => [Secrets, Counter, Picky].map((game) => ({ ...game }));
