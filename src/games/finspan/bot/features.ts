/** What a bot notices about one player's position between turns. `network.ts` prices it. */
import { add, placesOf, type Values } from '../../../bots/network';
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
import { hasRoom, USUAL_TERMS } from '../rules/play-fish';
import { diversLeft, playerAt, type FinspanState, type Ocean } from '../rules/state';
import type { Space } from '../types/view';
import type { Profile, Profiles } from './card-worth';
import { cardWorth, DIVE_ICONS, ICON_WORTH, profilesOf, TRAITS, turnsLeft } from './card-worth';
import { IN_LINE } from './instinct';

// prettier-ignore
export const FEATURES = [
  'always', 'turns', 'divers', 'solo',
  // Tokens.
  'eggs', 'firstEggs', 'young', 'firstYoung', 'pairs', 'youngOnFish', 'youngWithEgg', 'pairsWithEgg',
  'youngInLine', 'pairsInLine', 'youngBySchool', 'schools', 'hasSchool', 'schoolsOnFish',
  // Fish.
  'fish', 'firstRoomForEggs', 'cheapToCover', 'lastBenefits', 'lastEggsOnEach', 'lastPlays',
  'tokenBonusMet', 'bonusNear', 'bonusFar',
  // Dives. The first six are in the order of `DIVE_ICONS`.
  'draws', 'recovers', 'lays', 'hatches', 'moves', 'consumes',
  'bestSite', 'secondSite', 'bestSiteSquared', 'nursery', 'eggsToHatch', 'roomToLay', 'youngToMove',
  'blueBottom', 'purpleBottom', 'greenBottom', 'giftsToNautoma',
  // Each dive site. Its icons are in the order of `DIVE_ICONS`.
  'blueDraws', 'blueRecovers', 'blueLays', 'blueHatches', 'blueMoves', 'blueConsumes', 'blueShares', 'blueRoom',
  'purpleDraws', 'purpleRecovers', 'purpleLays', 'purpleHatches', 'purpleMoves', 'purpleConsumes', 'purpleShares', 'purpleRoom',
  'greenDraws', 'greenRecovers', 'greenLays', 'greenHatches', 'greenMoves', 'greenConsumes', 'greenShares', 'greenRoom',
  // Cards.
  'cards', 'firstTwoCards', 'firstFiveCards', 'newCards', 'bestCard', 'secondCard', 'thirdCard',
  'fourthCard', 'bestAffordable', 'secondAffordable', 'bestDiscard', 'hasDiscard', 'homeless',
  ...TRAITS,
  // Goals.
  'goalNow', 'goalSoon', 'goalNext', 'goalLater', 'goalLead', 'nearlyFullRows',
] as const;

export type Feature = (typeof FEATURES)[number];

const F = /* @__PURE__ */ placesOf(FEATURES);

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
    if (space.school) add(values, F.schools, 1);
    if (space.young > 0) noteYoung(values, ocean, at, space);
    if (space.fish !== null) noteFish(values, space, profiles(space.fish));
  }
  const eggs = values[F.eggs] ?? 0;
  values[F.hasSchool] = Math.min(values[F.schools] ?? 0, 1);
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

const SITE_WIDTH = F.purpleDraws - F.blueDraws;
const [SHARES, ROOM] = [F.blueShares - F.blueDraws, F.blueRoom - F.blueDraws];

/** Notes one dive site in the places from `first` on, and returns what a dive there is worth. */
function noteSite(
  values: Values,
  first: number,
  column: MatSpace[],
  ocean: Ocean,
  profiles: Profiles,
): number {
  let worth = 0;
  let zone = '';
  for (const at of column) {
    const { fish } = spaceAt(ocean, at);
    if (fish === null) {
      add(values, first + ROOM, 1);
      continue;
    }
    if (at.zone !== zone) {
      zone = at.zone;
      const icon = DIVE_BONUSES[at.site][at.zone];
      add(values, first + DIVE_ICONS.indexOf(icon), 1);
      worth += ICON_WORTH[icon];
    }
    const { perDive, diveIcons, sharesDives } = profiles(fish);
    if (perDive === 0) continue;
    worth += perDive;
    if (sharesDives) add(values, first + SHARES, 1);
    diveIcons.forEach((count, n) => add(values, first + n, count));
  }
  return worth;
}

function noteDives(values: Values, ocean: Ocean, profiles: Profiles): void {
  let [best, second, lays, hatches, moves, first] = [0, 0, 0, 0, 0, F.blueDraws];
  for (const column of COLUMNS) {
    const worth = noteSite(values, first, column, ocean, profiles);
    for (let n = 0; n < DIVE_ICONS.length; n++) add(values, F.draws + n, values[first + n] ?? 0);
    add(values, F.giftsToNautoma, (values[F.solo] ?? 0) * (values[first + SHARES] ?? 0));
    second = Math.max(second, Math.min(best, worth));
    best = Math.max(best, worth);
    lays = Math.max(lays, values[first + EGG] ?? 0);
    hatches = Math.max(hatches, values[first + HATCH] ?? 0);
    moves = Math.max(moves, values[first + MOVE] ?? 0);
    first += SITE_WIDTH;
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

/** A card's traits count in full if it is the best in the hand, and half if it is this many points worse. */
const HALF_AS_LIKELY = 2;

function hasHome(state: FinspanState, ocean: Ocean, { fish }: Profile): boolean {
  return fish.habitat.some(({ at }) => hasRoom(state, spaceAt(ocean, at), fish, USUAL_TERMS));
}

function noteCards(values: Values, state: FinspanState, seat: Seat, seen: readonly CardId[]): void {
  const player = playerAt(state, seat);
  const { hand, discards, ocean } = player;
  const [profiles, turns, means] = [profilesOf(state), turnsLeft(state, seat), meansOf(player)];
  const playable: { profile: Profile; worth: number }[] = [];
  for (const card of hand) {
    const profile = profiles(card);
    if (!seen.includes(card)) add(values, F.newCards, 1);
    else if (!hasHome(state, ocean, profile)) add(values, F.homeless, 1);
    else playable.push({ profile, worth: cardWorth(profile, turns) * profile.ease });
  }
  for (const { profile, worth } of playable) {
    rank(values, F.bestCard, 4, worth);
    if (!shortfall(profile.fish, means)) rank(values, F.bestAffordable, 2, worth);
  }
  for (const { profile, worth } of playable) {
    const share = 1 / (1 + (((values[F.bestCard] ?? 0) - worth) / HALF_AS_LIKELY) ** 2);
    for (const { place, amount } of profile.traits)
      add(values, F.handPoints + place, amount * share);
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
  values[F.turns] = turnsLeft(state, seat);
  values[F.divers] = diversLeft(state, seat);
  values[F.solo] = Number(state.nautoma !== null);
  noteOcean(values, player.ocean, profiles);
  noteDives(values, player.ocean, profiles);
  noteCards(values, state, seat, seen);
  noteGoals(values, state, seat);
  if (diversLeft(state, seat) === 0) return;
  DIVE_SITES.forEach(
    (site, n) => (values[F.blueBottom + n] = Number(bottomBonusOpen(player, site))),
  );
}
