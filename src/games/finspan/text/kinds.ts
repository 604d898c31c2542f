/** The words for each icon, gain, condition, cost and goal. A kind that lacks them does not compile. */
import { counted, listed } from '../../../engine/english';
import { firstFound } from '../../../engine/lists';
import type { Area, Cost, FishMatch, Gain, Icon, PointsAbility } from '../cards/card';
import type { GoalId } from '../cards/goal-faces';
import type { BaseCondition } from '../rules/conditions';
import type { BaseGoal } from '../rules/goal-counts';
import type { BaseIcon } from '../rules/icons';
import type { AddedWords, IconWords } from './wording';

type Added = readonly AddedWords[];

export const AREA_TEXT: Record<Area, string> = {
  blue: 'the blue dive site',
  purple: 'the purple dive site',
  green: 'the green dive site',
  sunlight: 'the sunlight zone',
  twilight: 'the twilight zone',
  midnight: 'the midnight zone',
  deepWater: 'deep water (the bottom row)',
  estuary: 'the estuary (the top row)',
};

const CONDITION_TEXT: Record<BaseCondition, string> = {
  noTokens: 'this fish holds no egg, young or school',
  oneConsumed: 'this fish lies on at least 1 consumed fish',
  twoConsumed: 'this fish lies on at least 2 consumed fish',
  threeConsumed: 'this fish lies on at least 3 consumed fish',
  exactlyTwoYoung: 'this fish holds exactly 2 young',
  school: 'this fish holds a school',
  eggYoungAndSchool: 'this fish holds an egg, a young and a school',
  deepWater: 'this fish is in deep water (the bottom row)',
};

const ICON_WORDS: Record<BaseIcon, IconWords> = {
  draw: { gain: (count) => `draw ${counted(count, 'card')}`, lack: 'no card is left' },
  recover: {
    gain: (count) => `recover ${counted(count, 'discarded card')}`,
    lack: 'no card is left',
  },
  egg: { gain: (count) => `lay ${counted(count, 'egg')}`, lack: 'no fish has room for one' },
  hatch: { gain: (count) => `hatch ${counted(count, 'egg')}`, lack: 'no egg is left to hatch' },
  young: { gain: (count) => `gain ${count} young`, lack: 'no space is left' },
  move: {
    gain: (count) => `move a young or a school${count > 1 ? ` ${count} times` : ''}`,
    lack: 'no young or school can move',
  },
  consume: {
    gain: (count) => `consume ${count} shorter fish from your hand`,
    lack: 'no card in hand is shorter',
  },
};

export const COST_TEXT: Record<keyof Cost, (count: number) => string> = {
  cards: (count) => counted(count, 'card'),
  eggs: (count) => counted(count, 'egg'),
  young: (count) => `${count} young`,
  schools: (count) => counted(count, 'school'),
  consume: () => 'a shorter fish to consume',
};

const GOAL_TEXT: Record<BaseGoal, string> = {
  eggsAndYoung: 'eggs and young',
  smallFish: 'small fish',
  fish: 'fish',
  young: 'young',
  predatorTags: 'predator tags',
  consumedFish: 'consumed fish',
  fullRows: 'full rows',
  fishWithTokens: 'fish with tokens',
  otherTags: 'tags other than predator',
  eggPairs: 'pairs of eggs',
  mediumFish: 'medium fish',
  schools: 'schools',
  eggTriples: 'triples of eggs',
  largeFish: 'large fish',
  fishWithoutTokens: 'fish without tokens',
  ifActivatedFish: 'if-activated fish',
};

function isArea(match: FishMatch): match is Area {
  return Object.hasOwn(AREA_TEXT, match);
}

export function matchText(match: FishMatch): string {
  if (isArea(match)) return `fish in ${AREA_TEXT[match]}`;
  if (match === 'predator') return 'predators';
  return match === 'camouflage' ? 'camouflaged fish' : `${match} fish`;
}

/** The words of some icons, in a fixed order, with how many there are. An unknown one goes by its id. */
function wordsOf(icons: readonly Icon[], added: Added): [IconWords, number][] {
  const known: Partial<Record<string, IconWords>> = Object.assign(
    {},
    ICON_WORDS,
    ...added.map((each) => each.icons),
  );
  return [...new Set([...Object.keys(known), ...icons])].flatMap((icon) => {
    const count = icons.filter((each) => each === icon).length;
    const plain = { gain: () => `take ${icon} ×${count}`, lack: 'it has no use' };
    return count > 0 ? [[known[icon] ?? plain, count]] : [];
  });
}

/** What an ability gives, as a phrase: "draw 2 cards and hatch 1 egg". */
export function gainText(gain: Gain, added: Added = []): string {
  switch (gain.type) {
    case 'icons':
      return listed(wordsOf(gain.icons, added).map(([words, count]) => words.gain(count)));
    case 'eggOnEach':
      return `lay an egg on each of your ${matchText(gain.match)}`;
    case 'playFish':
      return `play another fish, at its full cost, in ${AREA_TEXT[gain.area]}`;
    default:
      return firstFound(added, (each) => each.gain(gain, added)) ?? gain.type;
  }
}

/** Why nothing could take a benefit. */
export function lackText(gain: Gain, added: Added): string {
  if (gain.type === 'icons')
    return listed([...new Set(wordsOf(gain.icons, added).map(([{ lack }]) => lack))]);
  return gain.type === 'eggOnEach'
    ? 'no such fish has room for one'
    : 'no card in hand can go there';
}

export function conditionText({ condition, atLeast = 1 }: PointsAbility, added: Added): string {
  const base: Partial<Record<string, string>> = CONDITION_TEXT;
  return (
    base[condition] ??
    firstFound(added, (each) => each.conditions[condition]?.(atLeast)) ??
    `${condition} ${atLeast}`
  );
}

export function goalWords(goal: GoalId, added: Added): string {
  const base: Partial<Record<string, string>> = GOAL_TEXT;
  return base[goal] ?? firstFound(added, (each) => each.goals[goal]) ?? goal;
}

/** What a goal counts, as a phrase: "pairs of eggs". */
export const goalText = (goal: GoalId): string => goalWords(goal, []);
