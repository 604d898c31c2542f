/** Says why a move was chosen, as a player would: by the goal, the fish and the school. */
import type { Seat } from '../../../engine/contract';
import { firstFound } from '../../../engine/lists';
import { list } from '../../../text/parts';
import { inRow, type Phrase } from '../../../text/phrase';
import { cardSetOf, fishOf } from '../rules/card-set';
import { goalFace, standingsNow } from '../rules/goals';
import { censusOf, YOUNG_IN_A_SCHOOL } from '../rules/ocean';
import { scoreSheet } from '../rules/scoring';
import { playerAt, type FinspanState } from '../rules/state';
import { abilityWords } from '../text/card-text';
import { wordingOf } from '../text/describe';
import { goalWords } from '../text/kinds';
import { addedWordsOf, amountText, siteText, spaceText } from '../text/wording';
import type { FinspanRawOption } from '../types/moves';
import { valuesOf } from './added';
import { say } from './messages';

/** A seat's game before a move, and once the turn has been played out. */
interface Change {
  before: FinspanState;
  after: FinspanState;
  seat: Seat;
}

function aboutMove({ before, seat }: Change, option: FinspanRawOption): Phrase | undefined {
  const { move, args } = option;
  const { fish: nameOf, added } = wordingOf(cardSetOf(before));
  switch (move) {
    case 'playFish':
    case 'useAbility': {
      const { points, ability } = fishOf(before, args.card);
      return inRow([
        say('worth', { fish: nameOf(args.card), points }),
        ability && abilityWords(ability, added),
      ]);
    }
    case 'dive': {
      const fish = playerAt(before, seat).ocean.flatMap(({ id, fish: top }) =>
        top !== null && id.startsWith(args.site) ? fishOf(before, top) : [],
      );
      const active = fish.filter(({ ability }) => ability?.when === 'ifActivated');
      return active.length > 0
        ? say('activates', { fish: list(active.map(({ id }) => nameOf(id))) })
        : say('bonuses', { site: siteText(args.site) });
    }
    case 'payCards':
    case 'moveSchool':
    case 'skip':
      return say(move);
    case 'payEggs':
    case 'payYoung':
    case 'paySchools':
      return say('payTokens');
    case 'recover':
    case 'consume':
      return say(move, { fish: nameOf(args.card) });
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

function aboutSchool({ before, after, seat }: Change): Phrase | undefined {
  const [had, has] = [playerAt(before, seat).ocean, playerAt(after, seat).ocean];
  if (censusOf(has).schools > censusOf(had).schools) return say('newSchool');
  const growing = has
    .filter(({ young, school }, n) => !school && young > (had[n]?.young ?? 0))
    .sort((a, b) => b.young - a.young)[0];
  if (!growing) return undefined;
  const lacking = YOUNG_IN_A_SCHOOL - growing.young;
  return say('towardSchool', { space: spaceText(growing.id), lacking });
}

function aboutGoal({ before, after, seat }: Change): Phrase | undefined {
  const { week } = before;
  if (week === 4) return undefined;
  const pointsIn = (state: FinspanState): number =>
    standingsNow(state, week).players[Number(seat)]?.points ?? 0;
  const gain = pointsIn(after) - pointsIn(before);
  const goal = goalWords(goalFace(before, week).id, addedWordsOf(cardSetOf(before)));
  return gain > 0 ? say('goal', { points: gain, goal }) : undefined;
}

function aboutGains({ before, after, seat }: Change): Phrase | undefined {
  const more = (count: (state: FinspanState) => number): number => count(after) - count(before);
  const points = more((state) => scoreSheet(state, seat).total);
  const cards = more((state) => playerAt(state, seat).hand.length);
  const eggs = more((state) => censusOf(playerAt(state, seat).ocean).eggs);
  const gains = [
    ...(cards > 0 ? [amountText(cards, 'cards')] : []),
    ...(eggs > 0 ? [amountText(eggs, 'eggs')] : []),
    ...(points > 0 ? [amountText(points, 'points')] : []),
  ];
  return gains.length > 0 ? say('gains', { gains: list(gains) }) : undefined;
}

export function reasonFor(change: Change, option: FinspanRawOption): Phrase {
  const outlook = [aboutSchool(change), aboutGoal(change)].filter(Boolean);
  const reasons = [
    aboutMove(change, option),
    ...(outlook.length > 0 ? outlook : [aboutGains(change)]),
  ];
  return reasons.some(Boolean) ? inRow(reasons) : say('nearerSchool');
}
