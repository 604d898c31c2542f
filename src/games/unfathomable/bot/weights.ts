/**
 * The bots' judgement, in points: a point is about one step of a dial early in the voyage.
 * These are opinions, not rules.
 */
export const WEIGHTS = {
  /** Arriving, or losing the ship. */
  game: 30,
  /** A step of a dial that is sure to last, and what is added to that when it is sure not to. */
  safeDial: 0.27,
  shortDial: 7.5,
  /** What a step of travel is expected to cost of food, sanity and souls. */
  wear: 0.14,
  /** What a point of distance is expected to cost of fuel. */
  fuel: 0.42,
  /** A step of the travel track, in steps of an average dial. */
  travel: 1.95,
  /** A step of the ritual track, beside its share of what the banishment would clear now. */
  ritual: 0.3,

  deepOneInDeep: 0.2,
  deepOneInWater: 0.25,
  deepOneOnDeck: 0.55,
  /** As a share of the damage that it may do there. */
  deepOneInRoom: 0.98,
  dagon: 1,
  hydra: 1.4,
  /** The share of a Deep One's threat that a push undoes: it will come again. */
  push: 0.6,
  /** A damaged room, while most are sound. */
  damage: 0.9,
  /** What it costs besides, if the room is the one that drives the ship. */
  boilerRoom: 0.75,
  /** A passenger's chance of being lost on a quiet deck. */
  peril: 0.62,
  /** Putting a passenger on deck costs this many times its peril: a rescue takes actions too. */
  risk: 1.55,
  /** The share of a passenger or a room that a human saves by standing with a Deep One. */
  shield: 0.33,

  /** A skill card in hand, for each point of its value. */
  pip: 0.13,
  /** The share of that which a card costs in a check, for which it was kept. */
  staked: 0.75,
  /** What a card that somebody else adds to a check is taken to be worth. */
  givenCard: 2.6,
  /** How often a traitor's card in a check is taken to oppose it. */
  distrust: 0.6,
  /** A pile's variance, against what the cards alone would give. */
  doubt: 1.3,
  /** The share of its Determination that the table will spend on a check, and of the others' that is counted on. */
  mend: 0.7,
  othersMend: 0.7,
  /** How far a promise moves the guess at a hand. */
  promise: 0.7,
  /** The cards of Determination that "do not overpay" adds to the guess. */
  enough: 0.7,
  /** A job that a trusted seat has asked for. */
  asked: 0.15,
  /** What a card must gain beyond its price in a window, where others may be playing one too. */
  reaction: 0.05,
  /** A treachery card in the chaos deck. */
  taint: 0.13,
  action: 0.48,
  /** For the best action that another player is seen to have. They may hold a better one. */
  lent: 1.3,
  /** The share of next turn's best action that standing in the right place earns. */
  foresight: 0.15,
  /** A look at two mythos cards, in steps of travel. */
  scout: 0.3,
  feat: 1.05,
  item: 0.45,
  /** The share of that which a second weapon or improvement is worth. */
  spare: 0.2,
  sickBay: 1.1,
  /** The Brig, for a loyal human, a hidden traitor and a revealed one. */
  jailedHuman: 1.35,
  jailedTraitor: 2.2,
  jailedRevealed: 2.3,
};

/** How bold a hidden traitor is. It is set for a close game, not for the most wins. */
export const NERVE = {
  /** How many points an open choice may fall short of a loyal player's. */
  cover: 0.22,
  /** What each card against a check must gain. */
  sabotage: 0.35,
  /** What it will give up to be seen helping a check. */
  goodwill: 0.25,
  /** The most cards against one check: the chaos deck must be able to take the blame. */
  deniableCards: 2,
  /** The cultist does harm only while every dial is this far above what the voyage needs. */
  margin: 3.2,
  /** It reveals at this suspicion of the table's, from this distance on; */
  exposed: 0.9,
  exposedFrom: 9,
  /** or if its reveal ability does this much harm; */
  blow: 6,
  /** or with this many steps of travel left. */
  lastSteps: 2,
};

export type Nerve = typeof NERVE;

/** The traitor of the level `search`, which runs more risks and wins more often. */
export const BOLD_NERVE: Nerve = {
  ...NERVE,
  cover: 0.45,
  deniableCards: 3,
  margin: 2.3,
  exposedFrom: 7,
  blow: 4,
  lastSteps: 3,
};

/** When a bot finds something worth saying. */
export const TALK = {
  /** The points that a check must be about. */
  stakes: 0.8,
  /** By a seat's chance of being a traitor: it voices trust, suspicion, and a call for the Brig. */
  trusts: 0.06,
  suspects: 0.55,
  jails: 0.8,
  damagedRooms: 3,
  /** How often a traitor lies where it could. */
  lies: 0.6,
};
