/** What a bot notices about one player's position between turns. `weights.ts` prices each. */
import type { Seat } from '../../../engine/contract';
import { DIVE_SITES, type CardId } from '../cards/card';
import { GOAL_WEEKS } from '../cards/goal-faces';
import { DIVE_BONUSES, SPACES, type MatSpace } from '../cards/mat';
import type { BaseCondition } from '../rules/conditions';
import { bottomBonusOpen } from '../rules/dive';
import { goalCount } from '../rules/goal-counts';
import { goalFace, standingsNow } from '../rules/goals';
import { spaceAt } from '../rules/ocean';
import { meansOf, shortfall } from '../rules/pay';
import type { Ocean, Player } from '../rules/state';
import { diversLeft, playerAt, type FinspanState } from '../rules/state';
import type { Space } from '../types/view';
import type { Profile, Profiles } from './card-worth';
import { cardWorth, DIVE_ICONS, ICON_WORTH, profilesOf, turnsLeft } from './card-worth';
import { IN_LINE } from './instinct';

// prettier-ignore
export const FEATURES = [
  'always',
  // Tokens.
  'eggs', 'firstEggs', 'young', 'firstYoung', 'pairs', 'youngOnFish', 'youngWithEgg', 'pairsWithEgg',
  'youngInLine', 'pairsInLine', 'youngBySchool', 'hasSchool', 'schoolsOnFish',
  // Fish.
  'fish', 'firstRoomForEggs', 'cheapToCover', 'lastBenefits', 'lastEggsOnEach', 'lastPlays',
  'tokenBonusMet', 'bonusNear', 'bonusFar',
  // Dives. The first six are in the order of `DIVE_ICONS`.
  'draws', 'recovers', 'lays', 'hatches', 'moves', 'consumes',
  'bestSite', 'secondSite', 'bestSiteSquared', 'nursery', 'eggsToHatch', 'roomToLay', 'youngToMove',
  'blueBottom', 'purpleBottom', 'greenBottom',
  // Cards.
  'cards', 'firstTwoCards', 'firstFiveCards', 'newCards', 'bestCard', 'secondCard', 'thirdCard',
  'fourthCard', 'bestAffordable', 'secondAffordable', 'bestDiscard', 'hasDiscard',
  // Goals.
  'goalNow', 'goalSoon', 'goalNext', 'goalLater', 'goalLead', 'nearlyFullRows',
] as const;

export type Feature = (typeof FEATURES)[number];

/** A feature's place in a list of values. */
function placesOf(): Record<Feature, number> {
  // `fromEntries` forgets its keys, and every feature gets an entry.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return Object.fromEntries(FEATURES.map((name, n) => [name, n])) as Record<Feature, number>;
}
const F = /* @__PURE__ */ placesOf();

/** One value for each of `FEATURES`, all 0 at first. */
type Values = Float64Array;

function add(values: Values, place: number, amount: number): void {
  values[place] = (values[place] ?? 0) + amount;
}

function noteYoung(values: Values, ocean: Ocean, at: MatSpace, space: Space): void {
  const { young, fish, eggs } = space;
  add(values, F.young, young);
  if (space.school) return add(values, F.youngBySchool, young);
  const inLine = IN_LINE[at.index]?.some((other) => spaceAt(ocean, other).young > 0) ?? false;
  if (young > 1) add(values, F.pairs, 1);
  if (inLine) add(values, young > 1 ? F.pairsInLine : F.youngInLine, 1);
  if (fish !== null) add(values, F.youngOnFish, young);
  if (eggs > 0) add(values, young > 1 ? F.pairsWithEgg : F.youngWithEgg, 1);
}

/** How near a space is to a condition that it does not meet, from 0 to 1. */
function nearness(condition: BaseCondition, { eggs, young, school }: Space): number {
  switch (condition) {
    case 'noTokens':
      return 1 / (1 + eggs + young + Number(school));
    case 'exactlyTwoYoung':
    case 'school':
      return Math.min(1, 0.3 + young * 0.3 + eggs * 0.1);
    case 'eggYoungAndSchool':
      return 0.1 + (school ? 0.5 : young * 0.1) + (young > 0 ? 0.15 : 0) + eggs * 0.1;
    case 'oneConsumed':
    case 'twoConsumed':
    case 'threeConsumed':
    case 'deepWater':
      return 0;
  }
}

function noteFish(values: Values, space: Space, profile: Profile): void {
  const { fish, bonus, lastGain, lastWorth, perDive } = profile;
  add(values, F.fish, 1);
  if (space.school) add(values, F.schoolsOnFish, 1);
  if (fish.points <= 2 && perDive === 0 && !bonus && !lastGain) add(values, F.cheapToCover, 1);
  if (lastGain?.type === 'icons') add(values, F.lastBenefits, lastWorth);
  else if (lastGain) add(values, lastGain.type === 'eggOnEach' ? F.lastEggsOnEach : F.lastPlays, 1);
  if (!bonus) return;
  const near = nearness(bonus.condition, space);
  if (near === 0) return;
  if (bonus.holds(space)) return add(values, F.tokenBonusMet, bonus.points);
  add(values, F.bonusNear, bonus.points * near);
  add(values, F.bonusFar, bonus.points);
}

function noteOcean(values: Values, ocean: Ocean, profiles: Profiles): void {
  for (const at of SPACES) {
    const space = spaceAt(ocean, at);
    add(values, F.eggs, space.eggs);
    if (space.school) values[F.hasSchool] = 1;
    if (space.young > 0) noteYoung(values, ocean, at, space);
    if (space.fish !== null) noteFish(values, space, profiles(space.fish));
  }
  const eggs = values[F.eggs] ?? 0;
  values[F.firstEggs] = Math.min(eggs, 2);
  values[F.firstYoung] = Math.min(values[F.young] ?? 0, 2);
  values[F.firstRoomForEggs] = Math.min((values[F.fish] ?? 0) - eggs, 3);
}

const COLUMNS = /* @__PURE__ */ DIVE_SITES.map((site) => SPACES.filter((at) => at.site === site));
const [EGG, HATCH, MOVE] = [
  DIVE_ICONS.indexOf('egg'),
  DIVE_ICONS.indexOf('hatch'),
  DIVE_ICONS.indexOf('move'),
];

/** Counts the icons that a dive would pass, and returns their worth. */
function countIcons(icons: number[], column: MatSpace[], ocean: Ocean, profiles: Profiles): number {
  let worth = 0;
  let zone = '';
  for (const at of column) {
    const { fish } = spaceAt(ocean, at);
    if (fish === null) continue;
    if (at.zone !== zone) {
      zone = at.zone;
      const icon = DIVE_BONUSES[at.site][at.zone];
      const n = DIVE_ICONS.indexOf(icon);
      icons[n] = (icons[n] ?? 0) + 1;
      worth += ICON_WORTH[icon];
    }
    const { perDive, diveIcons } = profiles(fish);
    if (perDive === 0) continue;
    worth += perDive;
    diveIcons.forEach((count, n) => (icons[n] = (icons[n] ?? 0) + count));
  }
  return worth;
}

function noteDives(values: Values, ocean: Ocean, profiles: Profiles): void {
  let [best, second, lays, hatches, moves] = [0, 0, 0, 0, 0];
  for (const column of COLUMNS) {
    const icons = [0, 0, 0, 0, 0, 0];
    const worth = countIcons(icons, column, ocean, profiles);
    icons.forEach((count, n) => add(values, F.draws + n, count));
    second = Math.max(second, Math.min(best, worth));
    best = Math.max(best, worth);
    lays = Math.max(lays, icons[EGG] ?? 0);
    hatches = Math.max(hatches, icons[HATCH] ?? 0);
    moves = Math.max(moves, icons[MOVE] ?? 0);
  }
  const eggs = values[F.eggs] ?? 0;
  values[F.bestSite] = best;
  values[F.secondSite] = second;
  values[F.bestSiteSquared] = (best * best) / 10;
  values[F.nursery] = Math.min(values[F.lays] ?? 0, values[F.hatches] ?? 0);
  values[F.eggsToHatch] = Math.min(eggs, hatches);
  values[F.roomToLay] = Math.min((values[F.fish] ?? 0) - eggs, lays);
  values[F.youngToMove] = Math.min(values[F.young] ?? 0, moves + 1);
}

/** Keeps the highest worths in the `count` places from `first` on, in falling order. */
function rank(values: Values, first: number, count: number, worth: number): void {
  for (let place = first; place < first + count; place++) {
    const held = values[place] ?? 0;
    if (worth <= held) continue;
    values[place] = worth;
    worth = held;
  }
}

/** How many cards a player can still put to use. */
const USABLE_CARDS = { now: 6, aTurn: 0.6 };
/** Past so many cards in hand, a new one is less and less likely to be among the best. */
const WIDE_CHOICE = 12;

function noteCards(
  values: Values,
  player: Player,
  { profiles, turns, seen }: { profiles: Profiles; turns: number; seen: readonly CardId[] },
): void {
  const { hand, discards } = player;
  const means = meansOf(player);
  for (const card of hand) {
    if (!seen.includes(card)) {
      add(values, F.newCards, 1);
      continue;
    }
    const profile = profiles(card);
    const worth = cardWorth(profile, turns) * profile.ease;
    rank(values, F.bestCard, 4, worth);
    if (!shortfall(profile.fish, means)) rank(values, F.bestAffordable, 2, worth);
  }
  for (const card of discards) rank(values, F.bestDiscard, 1, cardWorth(profiles(card), turns));
  // Unlimited, a good blue dive would outbid every fish, and the bot would only hoard.
  values[F.cards] = Math.min(hand.length, USABLE_CARDS.now + USABLE_CARDS.aTurn * turns);
  if (hand.length > WIDE_CHOICE) {
    values[F.newCards] = ((values[F.newCards] ?? 0) * WIDE_CHOICE) / hand.length;
  }
  values[F.firstTwoCards] = Math.min(hand.length, 2);
  values[F.firstFiveCards] = Math.min(hand.length, 5);
  values[F.hasDiscard] = Math.min(discards.length, 1);
}

function nearlyFullRows(ocean: Ocean): number {
  let rows = 0;
  for (let first = 0; first < ocean.length; first += DIVE_SITES.length) {
    const row = ocean.slice(first, first + DIVE_SITES.length);
    if (row.filter(({ fish }) => fish === null).length === 1) rows += 1;
  }
  return rows;
}

function noteGoals(values: Values, state: FinspanState, seat: Seat): void {
  const { ocean } = playerAt(state, seat);
  const stillToPlay = diversLeft(state, seat) / state.divers;
  for (const week of GOAL_WEEKS) {
    if (week < state.week) continue;
    const { id, each } = goalFace(state, week);
    const points = goalCount(state, seat, id) * each;
    if (id === 'fullRows') {
      values[F.nearlyFullRows] = nearlyFullRows(ocean) * (week > state.week ? 1 : stillToPlay);
    }
    if (week > state.week) add(values, week === state.week + 1 ? F.goalNext : F.goalLater, points);
    else {
      values[F.goalNow] = points * (1 - stillToPlay);
      values[F.goalSoon] = points * stillToPlay;
      if (state.side === 'A' && !state.nautoma) continue;
      const bonus = standingsNow(state, week).players[Number(seat)]?.bonus ?? 0;
      values[F.goalLead] = bonus * (1 - stillToPlay);
    }
  }
}

/**
 * Fills `values`. A card in hand that is not among `seen` counts as any card would: it was drawn
 * from a sampled deck, so its face is a guess.
 */
export function noteFeatures(
  values: Values,
  state: FinspanState,
  seat: Seat,
  seen: readonly CardId[],
): void {
  const player = playerAt(state, seat);
  const profiles = profilesOf(state);
  values.fill(0);
  values[F.always] = 1;
  noteOcean(values, player.ocean, profiles);
  noteDives(values, player.ocean, profiles);
  noteCards(values, player, { profiles, turns: turnsLeft(state, seat), seen });
  noteGoals(values, state, seat);
  if (diversLeft(state, seat) === 0) return;
  DIVE_SITES.forEach(
    (site, n) => (values[F.blueBottom + n] = Number(bottomBonusOpen(player, site))),
  );
}
