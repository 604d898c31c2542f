/** What From the Abyss adds to the vocabulary of cards. An open space is a room or a deck space. */
import type { SkillType, Title, Track } from '../../cards/components';
import type { Effects, Spot } from '../../cards/effects';
import type { Horror } from './pieces';

export type AbyssCondition =
  | { type: 'inOpenSpace' }
  | { type: 'onDeck' }
  | { type: 'humanInBrig' }
  | { type: 'horrorOnBoard' }
  | { type: 'trackAtStart'; track: Track }
  | { type: 'distanceBelow'; distance: number };

type HorrorEffect =
  | { type: 'activateHorror'; horror: Horror }
  | { type: 'horrorIcon' }
  | { type: 'spawnHorror'; horror: Horror; place: Spot }
  | { type: 'repel'; horror: Horror }
  /** Pick a horror on the board and roll: above `upTo`, you repel it. */
  | { type: 'confrontHorror'; upTo: number; low: Effects }
  /** One Deep One or horror on the ship. */
  | { type: 'defeatMonster' }
  /** Up to `most` different Deep Ones and horrors on the ship; `countRoll` as in `defeatAll`. */
  | { type: 'defeatMonsters'; most: number; countRoll: Effects }
  /** Defeat an enemy on the ship and roll: lose 1 sanity on 5 or less, or else you may go again. */
  | { type: 'castOut' }
  /** Each monster on the ship but the Tendril moves one space toward the water. */
  | { type: 'driveOut' }
  /** Every monster and passenger in the water goes to the back space of its side. */
  | { type: 'sweepBack' }
  /** From anywhere, the Deep too, to your space. */
  | { type: 'gatherDeepOnes'; most: number }
  /** One, from any space to any other. */
  | { type: 'moveDeepOne' }
  /** The ritual token stays where it is. */
  | { type: 'banishNow' };

type AllyEffect =
  | { type: 'spawnAlly'; count: number; place: Spot }
  | { type: 'showAllies'; count: number }
  /** Look at the top `look`, and spawn `spawn` of them in your space. */
  | { type: 'recruit'; look: number; spawn: number; rest: 'bottom' | 'shuffle' }
  /** So many of your uses of an ally this turn are free, and outside the limit. */
  | { type: 'freeUses'; count: number }
  | { type: 'burnAllies'; count: number }
  | { type: 'defeatTopAllies'; count: number }
  /** One on the board is shuffled into the deck. */
  | { type: 'dismissAlly' }
  /** One on the board, or the top one of the deck, leaves the game. */
  | { type: 'removeAlly' }
  /** Move one to your space, or spawn one there. */
  | { type: 'callAlly' }
  /** Unfinished Business. */
  | { type: 'raiseAllies' };

type PassengerMove =
  | { type: 'spawnPassenger'; count: number; place: Spot }
  | { type: 'passengersOverboard' }
  /** One on deck returns to the supply. It is no rescue. */
  | { type: 'recallPassenger' }
  | { type: 'movePassenger' }
  /** All in one deck space, or one in the water. */
  | { type: 'rescueAnywhere' };

type CrewEffect =
  | { type: 'pickOpenSpace'; within: 'anywhere' | 'adjacent' | 'hereOrAdjacent'; effects: Effects }
  /** Another human in your space is "you" for the effects. */
  | { type: 'pickHumanHere'; effects: Effects }
  /** The human with the most or the fewest skill cards is "you". You break a tie. */
  | { type: 'pickByHand'; holding: 'most' | 'fewest'; effects: Effects }
  /** From each room, and from the Sick Bay, to a deck space beside it. */
  | { type: 'goOutside'; humans?: 'yourPick' | 'theirPick'; allies?: true }
  | { type: 'goInside' }
  /** To the Bridge or beside a passenger; or to an open space with an enemy. */
  | { type: 'moveToward'; goal: 'passengers' | 'enemies' }
  /** Any of the free humans and of the allies. */
  | { type: 'gatherInGalley' }
  | { type: 'moveHuman' }
  /** A human goes from the Brig to the Captain's Cabin. */
  | { type: 'freePrisoner' }
  /** Every human goes from the Brig to the Sick Bay. */
  | { type: 'emptyBrig' }
  /** Without a `title`, one of your choice that you do not hold. */
  | { type: 'takeTitle'; title?: Title }
  | { type: 'deposeKeeper' }
  /** Use an action ability without spending an action. */
  | { type: 'freeAbility' }
  | { type: 'repairAnywhere' }
  /** Storm Winds: the travel track is reset now, advances 1, and is not reset again. */
  | { type: 'catchWind' }
  | { type: 'providence' };

type FightEffect =
  /** An enemy anywhere on the ship. On an ally's card, the ally is the attacker. */
  | { type: 'attackOnShip'; bonus: number }
  /** One enemy in your space, and then a different one. */
  | { type: 'attackTwo' }
  /** You may attack with +2, and then you may call another character to your space. */
  | { type: 'fireFlare' }
  /** A human of your choice must make one basic attack, or use one weapon. */
  | { type: 'orderAttack' };

type HandEffect =
  | { type: 'drawSkills'; skills: readonly SkillType[] }
  | { type: 'drawFromOne'; count: number }
  /** Shuffle boons into the chaos deck. */
  | { type: 'favour'; count: number }
  /** Name 2, 4 or 6, and favour that many; `countRoll` happens on their number or less. */
  | { type: 'conjureBoons'; countRoll: Effects }
  | { type: 'stackTreachery'; count: number }
  | { type: 'foreseeChaos'; take: number; giveBack: number }
  /** Your whole hand, if it is worth less. */
  | { type: 'discardWorth'; total: number }
  | { type: 'takeFromEach' }
  | { type: 'giveToEach' }
  /** At random, from a human in your space. */
  | { type: 'stealCards'; count: number }
  /** Inspiration. */
  | { type: 'takeFromCheck' }
  | { type: 'loseRandomItem' }
  | { type: 'stowItem' }
  | { type: 'seekWeapon' }
  | { type: 'seekImprovement' };

export type AbyssEffect =
  HorrorEffect | AllyEffect | PassengerMove | CrewEffect | FightEffect | HandEffect;
