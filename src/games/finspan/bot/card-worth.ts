/** Rough worths in points, read off a card's record, so that they hold for any card set. */
import type { Seat } from '../../../engine/contract';
import { keysOf } from '../../../engine/fields';
import { firstFound, must, sumOf } from '../../../engine/lists';
import type { Gain, Icon, Timing } from '../cards/card';
import type { FishId } from '../cards/mat';
import { cardSetOf, type CardSet, type Fish } from '../rules/card-set';
import { CONDITIONS, isBaseCondition, type BaseCondition } from '../rules/conditions';
import type { BaseIcon } from '../rules/icons';
import { diversLeft, type FinspanState } from '../rules/state';
import type { CostKind } from '../types/moves';
import type { Space } from '../types/view';
import { valuesOf, type AddedValues } from './added';

/** The icons that dives are weighed by. A young counts as the egg and the hatch that would make it. */
export const DIVE_ICONS: readonly Icon[] = ['draw', 'recover', 'egg', 'hatch', 'move', 'consume'];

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

/** What the cards in a hand add up to, for `features.ts`. The icons are in the order of `DIVE_ICONS`. */
// prettier-ignore
export const TRAITS = [
  'handPoints', 'handCostsCards', 'handCostsEggs', 'handCostsYoung', 'handCostsSchools', 'handConsumes',
  'playedDraws', 'playedRecovers', 'playedLays', 'playedHatches', 'playedMoves', 'playedConsumes',
  'activeDraws', 'activeRecovers', 'activeLays', 'activeHatches', 'activeMoves', 'activeConsumes',
  'handEggsOnEach', 'handPlays', 'handShares', 'handLastBenefits', 'handBonus',
] as const;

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
  lastWorth: number;
  /** Its game-end points, if they depend on its own space. */
  bonus: { points: number; condition: BaseCondition; holds(space: Space): boolean } | null;
  /** What is left of its worth while it is in hand. */
  ease: number;
  /** Those of `TRAITS` that it has, by their place. */
  traits: readonly { place: number; amount: number }[];
}

export type Profiles = (id: FishId) => Profile;

function gainWorth(gain: Gain, added: readonly AddedValues[]): number {
  const base: Partial<Record<Icon, number>> = ICON_WORTH;
  const iconsWorth = (icons: readonly Icon[]): number =>
    sumOf(icons, (icon) => base[icon] ?? firstFound(added, (each) => each.icons[icon]) ?? 0);
  switch (gain.type) {
    case 'icons':
      return iconsWorth(gain.icons);
    case 'eggOnEach':
      return EGG_ON_EACH_WORTH;
    case 'playFish':
      return PLAY_ANOTHER_WORTH;
    default:
      return sumOf(added, (each) => each.gain(gain, iconsWorth));
  }
}

function profileOf(fish: Fish, added: readonly AddedValues[]): Profile {
  const { ability, price, points, card } = fish;
  const benefit = ability && 'gain' in ability ? ability : null;
  const { condition = '', points: extra = 0 } = ability && 'condition' in ability ? ability : {};
  const whole = benefit ? gainWorth(benefit.gain, added) : 0;
  const worth = whole * (benefit?.allPlayers ? SHARED : 1);
  const dives = benefit?.when === 'ifActivated';
  const icons = benefit?.gain.type === 'icons' ? benefit.gain.icons : [];
  const parts = icons.flatMap((icon): Icon[] => (icon === 'young' ? ['egg', 'hatch'] : [icon]));
  const iconsAt = (when: Timing): number[] =>
    DIVE_ICONS.map((icon) =>
      sumOf(parts, (each) => Number(each === icon && benefit?.when === when)),
    );
  const cost = price.reduce((sum, part) => sum + part.count * COST_WORTH[part.cost], 0);
  const traits = [
    points,
    ...keysOf(COST_WORTH).map((kind) => card?.cost[kind] ?? 0),
    fish.mustConsume,
    ...iconsAt('whenPlayed'),
    ...iconsAt('ifActivated'),
    benefit?.gain.type === 'eggOnEach',
    benefit?.gain.type === 'playFish',
    benefit?.allPlayers === true,
    benefit?.when === 'gameEnd' && whole,
    extra,
  ];
  return {
    fish,
    net: points + (dives ? 0 : worth) + extra * CONDITION_ODDS - cost,
    perDive: dives ? whole : 0,
    sharesDives: dives && benefit.allPlayers === true,
    diveIcons: iconsAt('ifActivated'),
    lastGain: benefit?.when === 'gameEnd' ? benefit.gain : null,
    lastWorth: whole,
    bonus: isBaseCondition(condition)
      ? { points: extra, condition, holds: CONDITIONS[condition] }
      : null,
    ease: added.reduce((ease, each) => ease * (card ? each.ease(card) : 1), 1),
    traits: traits
      .map((amount, place) => ({ place, amount: Number(amount) }))
      .filter(({ amount }) => amount > 0),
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
