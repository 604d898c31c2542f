/** Says why a move was chosen, as a player would: by the goal, the fish and the school. */
import type { Seat } from '../../../engine/contract';
import { counted, listed } from '../../../engine/english';
import { firstFound } from '../../../engine/lists';
import { cardSetOf, fishOf } from '../rules/card-set';
import { goalFace, standingsNow } from '../rules/goals';
import { censusOf, YOUNG_IN_A_SCHOOL } from '../rules/ocean';
import { scoreSheet } from '../rules/scoring';
import { playerAt, type FinspanState } from '../rules/state';
import { abilityWords } from '../text/card-text';
import { wordingOf } from '../text/describe';
import { goalWords } from '../text/kinds';
import { addedWordsOf, amountText, spaceText } from '../text/wording';
import type { FinspanRawOption } from '../types/moves';
import { valuesOf } from './added';

/** A seat's game before a move, and once the turn has been played out. */
interface Change {
  before: FinspanState;
  after: FinspanState;
  seat: Seat;
}

function aboutMove({ before, seat }: Change, option: FinspanRawOption): string | undefined {
  const { move, args } = option;
  const { fish: nameOf, added } = wordingOf(cardSetOf(before));
  switch (move) {
    case 'playFish':
    case 'useAbility': {
      const { points, ability } = fishOf(before, args.card);
      return `${nameOf(args.card)} is worth ${counted(points, 'point')}. ${ability ? abilityWords(ability, added) : ''}`;
    }
    case 'dive': {
      const fish = playerAt(before, seat).ocean.flatMap(({ id, fish: top }) =>
        top !== null && id.startsWith(args.site) ? fishOf(before, top) : [],
      );
      const active = fish.filter(({ ability }) => ability?.when === 'ifActivated');
      return active.length > 0
        ? `The diver activates ${listed(active.map(({ id }) => nameOf(id)))}.`
        : `The diver collects the ${args.site} site's bonuses.`;
    }
    case 'payCards':
      return 'You will miss these cards least.';
    case 'payEggs':
    case 'payYoung':
    case 'paySchools':
      return 'Paying from here does least harm to the schools that you can still build.';
    case 'recover':
      return `${nameOf(args.card)} is the most useful card to have back.`;
    case 'consume':
      return `${nameOf(args.card)} scores as a consumed fish, at no cost.`;
    case 'moveSchool':
      return 'A space holds only one school, so this makes room for the next.';
    case 'skip':
      return 'Your ocean is better as it is.';
    case 'draw':
    case 'layEgg':
    case 'layEggs':
    case 'hatch':
    case 'addYoung':
    case 'moveYoung':
    case 'endTurn':
      return undefined;
    default:
      return firstFound(valuesOf(before), (each) => each.why(before, seat, option));
  }
}

function aboutSchool({ before, after, seat }: Change): string | undefined {
  const [had, has] = [playerAt(before, seat).ocean, playerAt(after, seat).ocean];
  if (censusOf(has).schools > censusOf(had).schools) return 'It leads to a new school this turn.';
  const growing = has
    .filter(({ young, school }, n) => !school && young > (had[n]?.young ?? 0))
    .sort((a, b) => b.young - a.young)[0];
  if (!growing) return undefined;
  const lacking = YOUNG_IN_A_SCHOOL - growing.young;
  return `It builds toward a school at ${spaceText(growing.id)}, which then needs ${lacking} more young.`;
}

function aboutGoal({ before, after, seat }: Change): string | undefined {
  const { week } = before;
  if (week === 4) return undefined;
  const pointsIn = (state: FinspanState): number =>
    standingsNow(state, week).players[Number(seat)]?.points ?? 0;
  const gain = pointsIn(after) - pointsIn(before);
  const goal = goalWords(goalFace(before, week).id, addedWordsOf(cardSetOf(before)));
  return gain > 0 ? `It adds ${counted(gain, 'point')} for this week's goal, ${goal}.` : undefined;
}

function aboutGains({ before, after, seat }: Change): string | undefined {
  const more = (count: (state: FinspanState) => number): number => count(after) - count(before);
  const points = more((state) => scoreSheet(state, seat).total);
  const cards = more((state) => playerAt(state, seat).hand.length);
  const eggs = more((state) => censusOf(playerAt(state, seat).ocean).eggs);
  const gains = [
    ...(cards > 0 ? [amountText(cards, 'cards')] : []),
    ...(eggs > 0 ? [amountText(eggs, 'eggs')] : []),
    ...(points > 0 ? [counted(points, 'point')] : []),
  ];
  return gains.length > 0 ? `The turn can bring you ${listed(gains)}.` : undefined;
}

export function reasonFor(change: Change, option: FinspanRawOption): string {
  const outlook = [aboutSchool(change), aboutGoal(change)].filter(Boolean);
  const reasons = [
    aboutMove(change, option),
    ...(outlook.length > 0 ? outlook : [aboutGains(change)]),
  ];
  return reasons.filter(Boolean).join(' ') || 'It brings your young nearer to a school.';
}
