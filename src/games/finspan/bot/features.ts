/** What a bot notices about one player's position between turns. `network.ts` prices it. */
import { add, placesOf, type Values } from '../../../bots/network';
import { DIVE_SITES, type DiveSite } from '../cards/card';
import { GOAL_WEEKS } from '../cards/goal-faces';
import { DIVE_BONUSES, SPACES, type MatSpace } from '../cards/mat';
import type { BaseCondition } from '../rules/conditions';
import { bottomBonusOpen } from '../rules/dive';
import { goalCount } from '../rules/goal-counts';
import { bonusInPlay, goalFace, standingsNow } from '../rules/goals';
import { spaceAt } from '../rules/ocean';
import type { Ocean } from '../rules/state';
import type { Space } from '../types/view';
import { cardWorth, ICON_WORTH } from './card-worth';
import { IN_LINE } from './instinct';
import { countOf, followersOf, matchesOf, MOST_CARDS, type Resident, type Survey } from './survey';
import { DIVE_ICONS } from './traits';

// prettier-ignore
export const FEATURES = [
  'always', 'turns', 'divers', 'lastDiver', 'weekOver', 'solo',
  // Tokens.
  'eggs', 'firstEggs', 'young', 'firstYoung', 'pairs', 'youngOnFish', 'youngWithEgg', 'pairsWithEgg',
  'youngInLine', 'pairsInLine', 'nestsInLine', 'eggsByPair', 'youngBySchool', 'schools', 'hasSchool',
  'schoolsOnFish', 'eggsUnderSchool',
  // Fish.
  'fish', 'firstRoomForEggs', 'cheapToCover', 'haveConsumed', 'haveConsumedTwo',
  'lastBenefits', 'lastEggsOnEach', 'lastMatches', 'lastMatchesWithRoom',
  'lastPlays', 'lastFollowers', 'lastBestFollower',
  'tokenBonusMet', 'bonusNear', 'bonusFar', 'bonusForNoTokens', 'bonusForConsumed',
  'fishInRow0', 'fishInRow1', 'fishInRow2', 'fishInRow3', 'fishInRow4', 'fishInRow5', 'rowsOfTwo', 'rowsOfOne',
  // Dives. The first six are in the order of `DIVE_ICONS`.
  'draws', 'recovers', 'lays', 'hatches', 'moves', 'consumes',
  'bestSite', 'secondSite', 'bestSiteSquared', 'nursery', 'eggsToHatch', 'roomToLay', 'youngToMove',
  'blueBottom', 'purpleBottom', 'greenBottom', 'giftsToNautoma',
  // Each dive site. Its icons are in the order of `DIVE_ICONS`.
  'blueDraws', 'blueRecovers', 'blueLays', 'blueHatches', 'blueMoves', 'blueConsumes', 'blueShares', 'blueFish',
  'purpleDraws', 'purpleRecovers', 'purpleLays', 'purpleHatches', 'purpleMoves', 'purpleConsumes', 'purpleShares', 'purpleFish',
  'greenDraws', 'greenRecovers', 'greenLays', 'greenHatches', 'greenMoves', 'greenConsumes', 'greenShares', 'greenFish',
  // Cards. `hand.ts` has each one's own traits.
  'cards', 'firstTwoCards', 'firstFiveCards', 'newCards', 'bestCard', 'secondCard',
  'bestDiscard', 'secondDiscard', 'hasDiscard', 'discards',
  // Goals, and what they give for an egg, a young and a school.
  'goalNow', 'goalSoon', 'goalNext', 'goalLater', 'goalLead', 'nearlyFullRows',
  'eggsNow', 'youngNow', 'schoolsNow', 'eggsLater', 'youngLater', 'schoolsLater',
] as const;

export type Feature = (typeof FEATURES)[number];

const F = /* @__PURE__ */ placesOf(FEATURES);

function noteYoung(values: Values, ocean: Ocean, at: MatSpace, space: Space): void {
  const { young, fish, eggs } = space;
  add(values, F.young, young);
  if (space.school) return add(values, F.youngBySchool, young);
  let [inLine, eggsInLine] = [false, 0];
  for (const other of IN_LINE[at.index] ?? []) {
    const theirs = spaceAt(ocean, other);
    if (theirs.young > 0) inLine = true;
    eggsInLine += theirs.eggs;
  }
  if (young > 1) add(values, F.eggsByPair, Math.min(eggsInLine, 1));
  else if (inLine && eggs > 0) add(values, F.nestsInLine, 1);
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

function noteAll(values: Values, first: number, amounts: readonly number[]): void {
  for (let n = 0; n < amounts.length; n++) add(values, first + n, amounts[n] ?? 0);
}

function noteLastGain(values: Values, survey: Survey, { profile }: Resident): void {
  const { lastGain, lastWorth } = profile;
  if (lastGain?.type === 'eggOnEach') {
    add(values, F.lastEggsOnEach, 1);
    noteAll(values, F.lastMatches, matchesOf(survey, lastGain.match));
  } else if (lastGain?.type === 'playFish') {
    add(values, F.lastPlays, 1);
    noteAll(values, F.lastFollowers, followersOf(survey, profile, lastGain.area));
  } else if (lastGain) add(values, F.lastBenefits, lastWorth);
}

function noteFish(values: Values, { at, space, profile, loss }: Resident): void {
  const { bonus } = profile;
  add(values, F.fish, 1);
  add(values, F.fishInRow0 + at.row, 1);
  if (space.school) add(values, F.schoolsOnFish, 1);
  if (space.school) add(values, F.eggsUnderSchool, space.eggs);
  if (loss <= 2) add(values, F.cheapToCover, 1);
  if (space.consumed.length > 0) add(values, F.haveConsumed, 1);
  if (space.consumed.length > 1) add(values, F.haveConsumedTwo, 1);
  if (!bonus) return;
  if (bonus.condition === 'noTokens') add(values, F.bonusForNoTokens, bonus.points);
  const near = nearness(bonus.condition, space);
  if (bonus.holds(space)) return add(values, F.tokenBonusMet, near && bonus.points);
  add(values, F.bonusNear, bonus.points * near);
  add(values, near === 0 ? F.bonusForConsumed : F.bonusFar, bonus.points);
}

function noteOcean(values: Values, survey: Survey): void {
  const { ocean } = survey.player;
  for (const at of SPACES) {
    const space = spaceAt(ocean, at);
    add(values, F.eggs, space.eggs);
    if (space.school) add(values, F.schools, 1);
    if (space.young > 0) noteYoung(values, ocean, at, space);
  }
  for (const resident of survey.residents) {
    noteFish(values, resident);
    noteLastGain(values, survey, resident);
  }
  values[F.rowsOfTwo] = countOf(survey.lastInRow);
  values[F.rowsOfOne] = countOf(survey.secondInRow) / 2;
  const eggs = values[F.eggs] ?? 0;
  values[F.hasSchool] = Math.min(values[F.schools] ?? 0, 1);
  values[F.firstEggs] = Math.min(eggs, 2);
  values[F.firstYoung] = Math.min(values[F.young] ?? 0, 2);
  values[F.firstRoomForEggs] = Math.min((values[F.fish] ?? 0) - eggs, 3);
}

const [EGG, HATCH, MOVE] = [
  DIVE_ICONS.indexOf('egg'),
  DIVE_ICONS.indexOf('hatch'),
  DIVE_ICONS.indexOf('move'),
];

const SITE_WIDTH = F.purpleDraws - F.blueDraws;
const [SHARES, FISH] = [F.blueShares - F.blueDraws, F.blueFish - F.blueDraws];

/** Notes one dive site in the places from `first` on, and returns what a dive there is worth. */
function noteSite(values: Values, first: number, site: DiveSite, { residents }: Survey): number {
  let worth = 0;
  let zone = '';
  for (const { at, profile } of residents) {
    if (at.site !== site) continue;
    add(values, first + FISH, 1);
    if (at.zone !== zone) {
      zone = at.zone;
      const icon = DIVE_BONUSES[site][at.zone];
      add(values, first + DIVE_ICONS.indexOf(icon), 1);
      worth += ICON_WORTH[icon];
    }
    const { perDive, diveIcons, sharesDives } = profile;
    if (perDive === 0) continue;
    worth += perDive;
    if (sharesDives) add(values, first + SHARES, 1);
    noteAll(values, first, diveIcons);
  }
  return worth;
}

function noteDives(values: Values, survey: Survey): void {
  let [best, second, lays, hatches, moves, first] = [0, 0, 0, 0, 0, F.blueDraws];
  for (const site of DIVE_SITES) {
    const worth = noteSite(values, first, site, survey);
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

function noteCards(values: Values, { player, profiles, turns, cards }: Survey): void {
  const { hand, discards } = player;
  // Unlimited, a good blue dive would outbid every fish, and the bot would only hoard.
  values[F.cards] = Math.min(hand.length, USABLE_CARDS.now + USABLE_CARDS.aTurn * turns);
  // The larger the hand, the less likely a new card is to be among its best.
  values[F.newCards] = (hand.length - cards.length) * Math.min(1, MOST_CARDS / hand.length);
  values[F.firstTwoCards] = Math.min(hand.length, 2);
  values[F.firstFiveCards] = Math.min(hand.length, 5);
  values[F.bestCard] = cards[0]?.worth ?? 0;
  values[F.secondCard] = cards[1]?.worth ?? 0;
  for (const card of discards) rank(values, F.bestDiscard, 2, cardWorth(profiles(card), turns));
  values[F.hasDiscard] = Math.min(discards.length, 1);
  values[F.discards] = Math.min(discards.length, 6);
}

function noteGoals(values: Values, { state, seat, divers, goalNow, goalsLater }: Survey): void {
  const stillToPlay = divers / state.divers;
  for (const week of GOAL_WEEKS) {
    if (week < state.week) continue;
    const { id, each } = goalFace(state, week);
    const points = goalCount(state, seat, id) * each;
    if (id === 'fullRows')
      values[F.nearlyFullRows] = (values[F.rowsOfTwo] ?? 0) * (week > state.week ? 1 : stillToPlay);
    if (week > state.week) add(values, week === state.week + 1 ? F.goalNext : F.goalLater, points);
    else {
      values[F.goalNow] = points * (1 - stillToPlay);
      values[F.goalSoon] = points * stillToPlay;
      if (!bonusInPlay(state)) continue;
      const bonus = standingsNow(state, week).players[Number(seat)]?.bonus ?? 0;
      values[F.goalLead] = bonus * (1 - stillToPlay);
    }
  }
  if (goalNow) noteAll(values, F.eggsNow, goalNow.tokens);
  for (const { tokens } of goalsLater) noteAll(values, F.eggsLater, tokens);
}

export function noteFeatures(values: Values, survey: Survey): void {
  const { state, player, turns, divers } = survey;
  values.fill(0);
  values[F.always] = 1;
  values[F.turns] = turns;
  values[F.divers] = divers;
  values[F.lastDiver] = Number(divers === 1);
  values[F.weekOver] = Number(divers === 0);
  values[F.solo] = Number(state.nautoma !== null);
  noteOcean(values, survey);
  noteDives(values, survey);
  noteCards(values, survey);
  noteGoals(values, survey);
  if (divers === 0) return;
  DIVE_SITES.forEach(
    (site, n) => (values[F.blueBottom + n] = Number(bottomBonusOpen(player, site))),
  );
}
