/**
 * The vocabulary that every card is written in. "You" is whoever resolves the card: on a mythos
 * card its chooser, or else the current player.
 */
import type { AddedCondition, AddedEffect, AddedVictims } from '../types/added';
import type { SpaceId } from './board';
import type { Monarch, MonsterIcon, Resource, Skill, Title, Track } from './components';

/** One space. `there` is the space that the enclosing effect rolled, picked or damaged. */
export type Spot = SpaceId | 'there' | 'yourSpace';

/** Spaces. `ship` is the rooms and the deck; `board` is every space, but not the Deep. */
export type Region = Spot | 'water' | 'deck' | 'rooms' | 'ship' | 'board';

/** Something that the whole table can check. */
export type Condition =
  | { type: 'passengersInSupply'; atLeast: number }
  | { type: 'deepOnesInDeep'; atLeast: number }
  | { type: 'holdsItems'; atLeast?: number; atMost?: number }
  | { type: 'holdsTitle'; title: Title }
  | { type: 'youAreIn'; spaces: readonly SpaceId[] }
  | { type: 'deepOneWithYou' }
  /** `there` is an undamaged room. */
  | { type: 'undamagedRoom' }
  | AddedCondition;

/** What an option or an action asks for. Unlike a condition, it may look into your hand. */
export type Need = Condition | { type: 'holdsSkill'; skill: Skill };

/** Effects, resolved in order. */
export type Effects = readonly Effect[];

/** U56-U64: a skill check, from its target to its result. */
export interface SkillCheck {
  type: 'skillCheck';
  target: number;
  supporting: readonly Skill[];
  pass: Effects;
  partial?: { from: number; effects: Effects };
  fail: Effects;
}

/** A roll with two outcomes: `low` on a result of `upTo` or less, `high` above it. */
export interface RollTest {
  type: 'roll';
  upTo: number | 'passengersOnDeck';
  /** First discard a card of this skill, and add its value. */
  adding?: Skill;
  low?: Effects;
  high?: Effects;
}

/**
 * `adjacent` is adjacent to you; `withDeepOnes` holds one; `occupied` holds a character or a Deep
 * One, and is not the Brig.
 */
export type SpaceChoice =
  'rooms' | 'undamagedRooms' | 'water' | 'adjacent' | 'withDeepOnes' | 'occupied';

/** `free` is outside the Brig; `here` is in your space; `otherHumans` hold a loyalty card. */
export type CharacterChoice =
  | 'anyone'
  | 'others'
  | 'freeOthers'
  | 'freeOthersHere'
  | 'freeHumans'
  | 'freeOtherHumans'
  | 'otherHumans';

/** Those whom `defeatAll` takes. */
export type Victims =
  'deepOnes' | 'humans' | 'characters' | 'passengers' | 'enemies' | AddedVictims;

/** Effects that decide which other effects happen, where and to whom. */
export type ControlEffect =
  | SkillCheck
  | RollTest
  /** Not asked if its first effect has no target. */
  | { type: 'may'; effects: Effects }
  | { type: 'choose'; options: readonly Effects[] }
  | { type: 'if'; condition: Condition; yes: Effects; no?: Effects }
  /** Each of those players in turn is "you". `only` is checked for all of them first. */
  | {
      type: 'as';
      who: 'eachHuman' | 'eachCharacter' | 'currentPlayer' | Title;
      only?: Condition;
      effects: Effects;
    }
  /** You pick a character, who is "you" for the effects. */
  | { type: 'pickCharacter'; among: CharacterChoice; effects: Effects }
  | { type: 'pickSpace'; among: SpaceChoice; effects: Effects }
  | { type: 'rollSpace'; among: 'room' | 'deck' | 'front'; effects: Effects }
  /** In a check's result: once for each full `every` points of the total above the target. */
  | { type: 'perMargin'; every: number; effects: Effects };

/** Effects on the dials, the tracks and the rooms. */
export type ShipEffect =
  | { type: 'gain'; resource: Resource; amount: number }
  | { type: 'lose'; resource: Resource; amount: number }
  | { type: 'advance'; track: Track; steps: number }
  | { type: 'retreat'; track: Track; steps: number }
  | { type: 'reset'; track: Track }
  /** Each time: travel back 1, or lose 1 fuel at Start. */
  | { type: 'slip'; times: number }
  /** One damage card, for the ship if no room is named. `ifPlaced` has the room that got it as `there`. */
  | { type: 'damage'; room?: Spot; ifPlaced?: Effects }
  /** Repairs your room for nothing. */
  | { type: 'repair' }
  /** Pick one of the top 2 waypoints and resolve it. It is no Arrive. */
  | { type: 'gate' }
  /** This waypoint leaves the game, and the top one is placed and resolved. */
  | { type: 'replaceWaypoint' };

/** Effects on Deep Ones and monarchs. */
export type MonsterEffect =
  /** `count` in each space of the place. */
  | { type: 'spawn'; count: number; place: Region | 'deep' | 'nearestRoom' }
  /** 1 in each of `count` different water spaces that you pick. */
  | { type: 'spawnApart'; count: number }
  | { type: 'activate'; icon: MonsterIcon }
  /** Each Deep One in your space activates. With `orAnyOne`, you may pick one anywhere instead. */
  | { type: 'rouse'; orAnyOne?: true }
  /** Every monster in the Deep goes to a rolled front space, or `there`. */
  | { type: 'surface'; to?: 'there' }
  /** Both monarchs, unless one is named. */
  | { type: 'moveMonarchs'; to: 'there' | 'deep'; only?: Monarch }
  /** You may move it to an adjacent water space. */
  | { type: 'lureMonarch'; monarch: Monarch }
  /** Pick a monarch in water, and roll adding lore: on 7 or more it goes to the Deep, or else lure it. */
  | { type: 'dismissMonarch' }
  /** All Deep Ones of the space, to one adjacent space. */
  | { type: 'pushAll'; from: Spot }
  /** Each Deep One on the ship, each its own way. */
  | { type: 'pushEach'; optional?: true }
  /** Each Deep One on deck goes to the water beside it. */
  | { type: 'washOverboard' }
  /** Every Deep One on the board returns to the supply. */
  | { type: 'recall'; fromDeepToo?: true }
  /** You pick which; all, if there are fewer. */
  | { type: 'defeatDeepOnes'; count: number; place: Region }
  /** Roll: lose 1 food on 5 or more, and defeat as many Deep Ones on the board as the result. */
  | { type: 'locusts' };

/** Effects on passengers. */
export type PassengerEffect =
  | { type: 'risk'; count: number }
  /** Nothing happens unless the supply holds `count` (U101). */
  | { type: 'payRisk'; count: number; effects: Effects }
  /** Name a number up to `most`: risk that many, and defeat that many Deep Ones on the ship. */
  | { type: 'volunteers'; most: number }
  /** Every passenger in your space and the adjacent ones. */
  | { type: 'rescueNearby' }
  /** Rescue any number, then roll: `countRoll` happens on that number or less. */
  | { type: 'rescueAny'; countRoll: Effects }
  | { type: 'defeatPassenger'; place: 'supply' | 'deck' | 'anywhere' };

/** Effects on characters, and their fights. */
export type CharacterEffect =
  | { type: 'moveTo'; place: Spot }
  /** To another space that you pick. Only `fromBrig` takes you out of the Brig (U121). */
  | { type: 'moveFreely'; among: 'open' | 'deck' | 'adjacent'; fromBrig?: true }
  /** Move any of the characters and Deep Ones `there`, each to an open space. */
  | { type: 'scatter' }
  /** You move to the Brig; with `captainToo`, so does whoever was Captain. */
  | { type: 'jail'; captainToo?: true }
  /** You move to the Brig, and the lowest free human in the line becomes Captain. */
  | { type: 'depose' }
  | { type: 'loseTitle'; title: Title }
  | { type: 'defeatYou' }
  /** With N defeated in all, `countRoll` then happens on a roll of N or less. */
  | { type: 'defeatAll'; victims: readonly Victims[]; place: Region; countRoll?: Effects }
  /** `basic` is the Attack action. `reroll` may be used once. */
  | {
      type: 'attack';
      reach: 'here' | 'adjacent';
      bonus?: number | 'perEnemy';
      reroll?: true;
      basic?: true;
    }
  /** Roll against an enemy anywhere, +2 against a Deep One: 6 or more defeats it. It is no attack. */
  | { type: 'shrivel' }
  /** The action of one of your weapons. */
  | { type: 'useWeapon' }
  /** Up to 4 basic attacks, or one weapon's action up to 3 times. */
  | { type: 'rampage' }
  | { type: 'extraActions'; count: number }
  /** You may take one action at once, whoever's turn it is. */
  | { type: 'actNow' }
  /** Whoever picked you looks at your loyalty cards. */
  | { type: 'showLoyalty' }
  /** You resolve the crisis of the top mythos card, and its check fails. */
  | { type: 'spreadMisfortune' };

/** Effects on hands, play areas and decks. */
export type CardEffect =
  | { type: 'draw'; count: number; from: 'skillSet' | 'plain' }
  /** Draw 1 to 5 plain cards, then roll: below the number drawn, lose 1 food (U20). */
  | { type: 'feast' }
  | { type: 'discard'; count: number | 'all' }
  /** Discard 1 to 5 cards, and draw as many from one plain deck. */
  | { type: 'exchange' }
  /** Shuffle treachery into the chaos deck (U66). */
  | { type: 'taint'; count: number }
  | { type: 'rebuildChaos' }
  | { type: 'gainItem' }
  /** Look at the top `count` items and gain one. */
  | { type: 'pickItem'; count: number; rest: 'bottom' | 'shuffle' }
  | { type: 'loseItems'; which: 'one' | 'all' | 'allButOne' }
  /** Whoever holds that item loses it. */
  | { type: 'destroyItem'; item: string }
  /** To another human in your space. */
  | { type: 'giveItem' }
  /** From a human in your space. */
  | { type: 'stealItem' }
  | { type: 'burn'; deck: 'items' | 'spells'; count: number }
  /** Look at the top `count`: one stays on top, the others go to the bottom. */
  | { type: 'scout'; deck: 'mythos' | 'waypoints'; count: number }
  /** Look at the top spell, and leave it or put it on the bottom. */
  | { type: 'studySpell' }
  /** Look at the top 2 spells and resolve one (U115, U116). */
  | { type: 'cast' }
  | { type: 'castTop' }
  /** This mythos card or spell goes to your play area. */
  | { type: 'keep' }
  /** This card leaves your play area. */
  | { type: 'discardThis' };

export type BaseEffect =
  ControlEffect | ShipEffect | MonsterEffect | PassengerEffect | CharacterEffect | CardEffect;

/** One thing that a card does. */
export type Effect = BaseEffect | AddedEffect;

export const BACKLASH: RollTest = {
  type: 'roll',
  upTo: 4,
  low: [{ type: 'lose', resource: 'sanity', amount: 1 }],
};
