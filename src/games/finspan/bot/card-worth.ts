/** Rough worths in points, read off a card's record, so that they hold for any card set. */
import type { Seat } from '../../../engine/contract';
import { firstFound, must, sumOf } from '../../../engine/lists';
import type { Gain, Icon } from '../cards/card';
import { SPACES, type FishId, type MatSpace } from '../cards/mat';
import { cardSetOf, type CardSet, type Fish } from '../rules/card-set';
import { CONDITIONS, isBaseCondition, type BaseCondition } from '../rules/conditions';
import type { BaseIcon } from '../rules/icons';
import { diversLeft, type FinspanState } from '../rules/state';
import type { CostKind } from '../types/moves';
import type { Space } from '../types/view';
import { valuesOf, type AddedValues } from './added';
import { diveIconsOf, printedOn, type BenefitWorth } from './traits';

export const ICON_WORTH: Record<BaseIcon, number> = {
  draw: 1.2,
  recover: 1.3,
  egg: 1.3,
  hatch: 1.1,
  young: 2,
  move: 0.8,
  consume: 0.4,
};
const COST_WORTH: Record<CostKind, number> = { cards: 1.1, eggs: 1.4, young: 1.9, schools: 6 };
const EGG_ON_EACH_WORTH = 2.8;
const PLAY_ANOTHER_WORTH = 2.5;
/** How often a condition for game-end points comes true. */
const CONDITION_ODDS = 0.55;
/** The share of a player's turns that pass a given fish. */
export const DIVES_A_TURN = 0.22;
/** What is left of a benefit's worth when the rivals get it too. */
const SHARED = 0.5;
const WEEKS = 4;

/** A set of spaces, as one bit for each index. */
export type Spaces = number;

export const spacesWhere = (fits: (at: MatSpace) => boolean): Spaces =>
  sumOf(SPACES, (at) => (fits(at) ? 1 << at.index : 0));

/** What a bot needs to know of a fish. */
export interface Profile {
  fish: Fish;
  habitat: Spaces;
  /** Its points and any benefit that it gives once, less its cost. */
  net: number;
  /** What each dive past it gives. */
  perDive: number;
  /** Whether the rivals get that too. */
  sharesDives: boolean;
  /** How many of each icon a dive past it gives, in the order of `DIVE_ICONS`. */
  diveIcons: readonly number[];
  /** What it gives at the game's end, if that is a benefit. */
  lastGain: Gain | null;
  lastWorth: number;
  /** Its game-end points, if they depend on its own space. */
  bonus: { points: number; condition: BaseCondition; holds(space: Space): boolean } | null;
  /** What is left of its worth while it is in hand. */
  ease: number;
  /** In the order of `PRINTED`. */
  printed: Float64Array;
}

export type Profiles = (id: FishId) => Profile;

function gainWorth(gain: Gain, added: readonly AddedValues[]): BenefitWorth {
  const base: Partial<Record<Icon, number>> = ICON_WORTH;
  const addedWorth = (icon: Icon): number => firstFound(added, (each) => each.icons[icon]) ?? 0;
  const iconsWorth = (icons: readonly Icon[]): number =>
    sumOf(icons, (icon) => base[icon] ?? addedWorth(icon));
  switch (gain.type) {
    case 'icons':
      return { whole: iconsWorth(gain.icons), added: sumOf(gain.icons, addedWorth) };
    case 'eggOnEach':
      return { whole: EGG_ON_EACH_WORTH, added: 0 };
    case 'playFish':
      return { whole: PLAY_ANOTHER_WORTH, added: 0 };
    default: {
      const whole = sumOf(added, (each) => each.gain(gain, iconsWorth));
      return { whole, added: whole };
    }
  }
}

function profileOf(fish: Fish, added: readonly AddedValues[]): Profile {
  const { ability, price, points, card } = fish;
  const benefit = ability && 'gain' in ability ? ability : null;
  const { condition = '', points: extra = 0 } = ability && 'condition' in ability ? ability : {};
  const benefitWorth = benefit ? gainWorth(benefit.gain, added) : { whole: 0, added: 0 };
  const { whole } = benefitWorth;
  const worth = whole * (benefit?.allPlayers ? SHARED : 1);
  const dives = benefit?.when === 'ifActivated';
  const cost = price.reduce((sum, part) => sum + part.count * COST_WORTH[part.cost], 0);
  return {
    fish,
    habitat: sumOf(fish.habitat, ({ at }) => 1 << at.index),
    net: points + (dives ? 0 : worth) + extra * CONDITION_ODDS - cost,
    perDive: dives ? whole : 0,
    sharesDives: dives && benefit.allPlayers === true,
    diveIcons: diveIconsOf(fish, benefitWorth),
    lastGain: benefit?.when === 'gameEnd' ? benefit.gain : null,
    lastWorth: whole,
    bonus: isBaseCondition(condition)
      ? { points: extra, condition, holds: CONDITIONS[condition] }
      : null,
    ease: added.reduce((ease, each) => ease * (card ? each.ease(card) : 1), 1),
    printed: Float64Array.from(printedOn(fish, benefitWorth)),
  };
}

const known = /* @__PURE__ */ new WeakMap<CardSet, Profiles>();

export function profilesOf(state: FinspanState): Profiles {
  const set = cardSetOf(state);
  let profiles = known.get(set);
  if (!profiles) {
    const byId = new Map([...set.fish].map(([id, fish]) => [id, profileOf(fish, valuesOf(state))]));
    profiles = (id) => must(byId.get(id), 'a fish with that id');
    known.set(set, profiles);
  }
  return profiles;
}

export function turnsLeft(state: FinspanState, seat: Seat): number {
  return (WEEKS - state.week) * state.divers + diversLeft(state, seat);
}

/** What playing a card gains, with so many turns to come. */
export function cardWorth({ net, perDive }: Profile, turns: number): number {
  return net + perDive * turns * DIVES_A_TURN;
}

/** What is given up with a fish in the ocean, if another consumes it. */
export function coverLoss({ fish, perDive, lastGain, bonus }: Profile, turns: number): number {
  return fish.points + perDive * turns * DIVES_A_TURN + (lastGain || bonus ? 3 : 0);
}
