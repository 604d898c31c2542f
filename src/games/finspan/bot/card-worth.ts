/** Rough worths in points, read off a card's record, so that they hold for any card set. */
import { must } from '../../../engine/lists';
import { type Gain, type Icon, type PointsAbility } from '../cards/card';
import type { FishId } from '../cards/mat';
import { cardSetOf, type CardSet, type Fish } from '../rules/card-set';
import { diversLeft, type FinspanState } from '../rules/state';
import type { CostKind } from '../types/moves';
import type { Seat } from '../../../engine/contract';

/** The icons that dives are weighed by. A young counts as the egg and the hatch that would make it. */
export const DIVE_ICONS: readonly Icon[] = ['draw', 'recover', 'egg', 'hatch', 'move', 'consume'];

export const ICON_WORTH: Record<Icon, number> = {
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

/** What a bot needs to know of a fish. */
export interface Profile {
  fish: Fish;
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
  bonus: PointsAbility | null;
}

export type Profiles = (id: FishId) => Profile;

export function gainWorth(gain: Gain): number {
  switch (gain.type) {
    case 'icons':
      return gain.icons.reduce((sum, icon) => sum + ICON_WORTH[icon], 0);
    case 'eggOnEach':
      return EGG_ON_EACH_WORTH;
    case 'playFish':
      return PLAY_ANOTHER_WORTH;
  }
}

function profileOf(fish: Fish): Profile {
  const { ability, price, points } = fish;
  const benefit = ability && 'gain' in ability ? ability : null;
  const bonus = ability && 'condition' in ability ? ability : null;
  const worth = benefit ? gainWorth(benefit.gain) * (benefit.allPlayers ? SHARED : 1) : 0;
  const dives = benefit?.when === 'ifActivated';
  const icons = dives && benefit.gain.type === 'icons' ? benefit.gain.icons : [];
  const parts = icons.flatMap((icon): Icon[] => (icon === 'young' ? ['egg', 'hatch'] : [icon]));
  const cost = price.reduce((sum, part) => sum + part.count * COST_WORTH[part.cost], 0);
  return {
    fish,
    net: points + (dives ? 0 : worth) + (bonus?.points ?? 0) * CONDITION_ODDS - cost,
    perDive: dives ? gainWorth(benefit.gain) : 0,
    sharesDives: dives && benefit.allPlayers === true,
    diveIcons: DIVE_ICONS.map((icon) => parts.filter((each) => each === icon).length),
    lastGain: benefit?.when === 'gameEnd' ? benefit.gain : null,
    bonus,
  };
}

const known = /* @__PURE__ */ new WeakMap<CardSet, Profiles>();

export function profilesOf(state: FinspanState): Profiles {
  const set = cardSetOf(state);
  let profiles = known.get(set);
  if (!profiles) {
    const byId = new Map([...set.fish].map(([id, fish]) => [id, profileOf(fish)]));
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
