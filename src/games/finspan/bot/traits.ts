/** What a card prints, as numbers for the network. */
import { keysOf } from '../../../engine/fields';
import { isOneOf, sumOf } from '../../../engine/lists';
import type { Icon, Timing } from '../cards/card';
import type { Fish } from '../rules/card-set';
import { COSTS } from '../rules/costs';

/** The icons that dives are weighed by. A young counts as the egg and the hatch that would make it. */
export const DIVE_ICONS: readonly Icon[] = ['draw', 'recover', 'egg', 'hatch', 'move', 'consume'];

/** The icons are in the order of `DIVE_ICONS`. */
// prettier-ignore
export const PRINTED = [
  'always', 'points', 'length', 'costsCards', 'costsEggs', 'costsYoung', 'costsSchools', 'mustConsume',
  'playedDraws', 'playedRecovers', 'playedLays', 'playedHatches', 'playedMoves', 'playedConsumes',
  'activeDraws', 'activeRecovers', 'activeLays', 'activeHatches', 'activeMoves', 'activeConsumes',
  'laysOnEach', 'plays', 'lastLaysOnEach', 'lastPlays', 'lastIcons', 'shares',
  'bonus', 'bonusForNoTokens', 'bonusForConsumed', 'bonusForYoung', 'bonusForSchool', 'bonusForAllTokens',
] as const;

/** How many of each of `DIVE_ICONS` a fish gives at that moment. */
function iconsOf({ ability }: Fish, when: Timing): number[] {
  const gain = ability && 'gain' in ability && ability.when === when ? ability.gain : null;
  const icons = gain?.type === 'icons' ? gain.icons : [];
  const parts = icons.flatMap((icon): Icon[] => (icon === 'young' ? ['egg', 'hatch'] : [icon]));
  return DIVE_ICONS.map((icon) => sumOf(parts, (each) => Number(each === icon)));
}

/** In points. */
const A_YOUNG = 2.4;

/** What a fish's benefit is worth in points: all of it, and the part that an expansion brings. */
export interface BenefitWorth {
  whole: number;
  added: number;
}

/**
 * How many of each of `DIVE_ICONS` a dive past a fish gives. The network knows only the base game,
 * so an expansion's benefit counts as the young that would be worth as much.
 */
export function diveIconsOf(fish: Fish, { added }: BenefitWorth): number[] {
  const young = fish.ability?.when === 'ifActivated' ? added / A_YOUNG : 0;
  return iconsOf(fish, 'ifActivated').map(
    (count, n) => count + (isOneOf(['egg', 'hatch'], DIVE_ICONS[n]) ? young : 0),
  );
}

/** In the order of `PRINTED`. An expansion's benefit that comes once counts as points. */
export function printedOn(fish: Fish, worth: BenefitWorth): number[] {
  const { whole, added } = worth;
  const { ability, card, points, lengthCm, mustConsume } = fish;
  const benefit = ability && 'gain' in ability ? ability : null;
  const { condition = '', points: bonus = 0 } = ability && 'condition' in ability ? ability : {};
  const [dives, isLast] = [benefit?.when === 'ifActivated', benefit?.when === 'gameEnd'];
  const kind = benefit?.gain.type;
  return [
    1,
    points + (dives ? 0 : added),
    Math.log(1 + lengthCm),
    ...keysOf(COSTS).map((cost) => card?.cost[cost] ?? 0),
    mustConsume,
    ...iconsOf(fish, 'whenPlayed'),
    ...diveIconsOf(fish, worth),
    !isLast && kind === 'eggOnEach',
    !isLast && kind === 'playFish',
    isLast && kind === 'eggOnEach',
    isLast && kind === 'playFish',
    isLast && kind === 'icons' && whole - added,
    benefit?.allPlayers === true,
    bonus,
    condition === 'noTokens' && bonus,
    condition.endsWith('Consumed') && bonus,
    condition === 'exactlyTwoYoung' && bonus,
    condition === 'school' && bonus,
    condition === 'eggYoungAndSchool' && bonus,
  ].map(Number);
}
