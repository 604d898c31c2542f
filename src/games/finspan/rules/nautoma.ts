/** The solo opponent (F91-F98, F104). */
import { shuffle } from '../../../engine/chance';
import { must } from '../../../engine/lists';
import { emit, makeFinal } from '../../../engine/state';
import type { CardId } from '../cards/card';
import { NAUTOMA_CARDS, type Ravel, type SoloLevel } from '../cards/solo-cards';
import { cardSetOf, fishOf } from './card-set';
import { drawTop } from './deck';
import { benefitStep } from './gains';
import { censusOf, inArea, locate, YOUNG_IN_A_SCHOOL } from './ocean';
import type { Rule, Step } from './state';
import { NONE, playerAt, type FinspanState, type NautomaState } from './state';

/** The one player of a solo game. */
const PLAYER = '0';
const MOST_HATCHED = 4;
const EGGS_A_DIVE = 2;

/** F92: how the Nautoma starts. */
export function startingNautoma(level: SoloLevel, ravel: Ravel | null): NautomaState {
  return {
    level,
    fish: NONE,
    eggs: 2,
    young: 1,
    schools: 0,
    markers: 0,
    turned: NONE,
    unturned: NONE,
    ravel,
    ravelPoints: NONE,
  };
}

/** The action cards that are not among `known`, in a random order. */
export function shuffledActions(state: FinspanState, known: readonly number[]): number[] {
  const numbers = NAUTOMA_CARDS.map(({ number }) => number);
  const rest = numbers.filter((number) => !known.includes(number));
  return shuffle(state.chance, rest);
}

/** F94: the card that is set aside is the last, which six turns never reach. */
export function startNautomaWeek(state: FinspanState, nautoma: NautomaState): void {
  nautoma.turned = NONE;
  nautoma.unturned = shuffledActions(state, NONE);
}

/** F104: what the Nautoma would score if the week ended now. */
export function ravelNow(state: FinspanState, { strength, site, rows }: Ravel): number {
  const { ocean } = playerAt(state, PLAYER);
  const inSite = censusOf(ocean.filter((space) => inArea(space, site))).fish;
  const inRows = censusOf(ocean.filter((space) => rows.includes(locate(space.id).row))).fish;
  return Math.max(0, strength * inSite - inRows);
}

export function endNautomaWeek(state: FinspanState, nautoma: NautomaState): void {
  // F95: markers count toward the goal of one week, above level 1.
  nautoma.markers = 0;
  if (!nautoma.ravel) return;
  const points = ravelNow(state, nautoma.ravel);
  nautoma.ravelPoints = [...nautoma.ravelPoints, points];
  emit(state, { type: 'ravelScored', week: state.week, points });
}

/** F96: it may form a school, then hatches its eggs and lays new ones. */
export function dive(nautoma: NautomaState, formsSchool: boolean): void {
  if (formsSchool && nautoma.young >= YOUNG_IN_A_SCHOOL) {
    nautoma.young -= YOUNG_IN_A_SCHOOL;
    nautoma.schools += 1;
  }
  const hatched = Math.min(nautoma.eggs, MOST_HATCHED);
  nautoma.young += hatched;
  nautoma.eggs += EGGS_A_DIVE - hatched;
}

/** F97: the player may take an all-players benefit of any timing. */
function benefitForPlayer(state: FinspanState, card: CardId): readonly Step[] {
  const { ability } = fishOf(state, card);
  if (!ability || !('gain' in ability) || !ability.allPlayers) return NONE;
  return [benefitStep(state, PLAYER, { type: 'nautoma', card }, ability.gain)];
}

/** F97: it takes the top card of the deck. */
function fish(state: FinspanState, nautoma: NautomaState): readonly Step[] {
  for (const expansion of cardSetOf(state).expansions)
    expansion.beforeNautomaFishes(state, nautoma);
  return drawTop(state, (card) => {
    emit(state, { type: 'nautomaFished', card });
    if (card === null) return NONE;
    nautoma.fish = [...nautoma.fish, card];
    return benefitForPlayer(state, card);
  });
}

export const nautomaTurn: Rule<'nautomaTurn'> = {
  run(state) {
    const nautoma = must(state.nautoma, 'a Nautoma');
    const next = NAUTOMA_CARDS.find(({ number }) => number === nautoma.unturned[0]);
    const { number, markers, action } = must(next, 'an action card to turn over');
    makeFinal(state);
    nautoma.unturned = nautoma.unturned.slice(1);
    nautoma.turned = [...nautoma.turned, number];
    // F95: markers count toward the goal of one week, above level 1.
    if (nautoma.level > 1 && state.week < 4) {
      nautoma.markers = Math.max(0, nautoma.markers + markers);
    }
    emit(state, { type: 'nautomaTurned', number, action, markers: nautoma.markers });

    if (action === 'fish') return fish(state, nautoma);
    dive(nautoma, action === 'dive');
    const { eggs, young, schools } = nautoma;
    emit(state, { type: 'nautomaDived', eggs, young, schools });
    return NONE;
  },
};

/** F98: it takes eggs in place of an all-players benefit. */
export const nautomaEggs: Rule<'nautomaEggs'> = {
  run(state, { count }) {
    const nautoma = must(state.nautoma, 'a Nautoma');
    nautoma.eggs += count;
    emit(state, { type: 'nautomaGainedEggs', gained: count, eggs: nautoma.eggs });
    return NONE;
  },
};
