/**
 * The bots' judgement, in points. A point is about one step of a dial that is in no danger.
 * These are opinions, not rules.
 */
export const WEIGHTS = {
  /** Arriving, or losing the ship. */
  game: 30,
  /** What food, sanity and souls each lose for a step of the travel track. */
  wear: 0.22,
  /** A step of the travel track, in steps of an average dial. */
  travel: 1.3,
  /** A step of the ritual track, beside its share of what the banishment would clear now. */
  ritual: 0.15,
  deepOneInDeep: 0.15,
  deepOneInWater: 0.25,
  deepOneOnDeck: 0.45,
  deepOneInRoom: 0.75,
  monarch: 0.9,
  damage: 0.7,
  /** A skill card in hand, for each point of its value. */
  pip: 0.05,
  action: 0.3,
  feat: 0.9,
  item: 0.45,
  taint: 0.13,
  sickBay: 0.7,
  /** The Brig, for a traitor and for a loyal human. */
  jailedTraitor: 3,
  jailedHuman: 3,
  /** How far a hidden traitor's open choice may fall short of a loyal one. */
  cover: 0.4,
  /** What a card against a check must gain a hidden traitor. */
  sabotage: 0.2,
  /** The table's suspicion at which hiding is of no more use. */
  exposed: 0.8,
  /** The harm for which a traitor reveals, though nobody suspects it. */
  blow: 3,
};
