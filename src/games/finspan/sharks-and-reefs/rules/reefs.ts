/** Coral: where it is kept, buying it on a dive (S3-S7), what needs it (S8-S10) and its points. */
import type { Seat } from '../../../../engine/contract';
import { must, removeOne, replaced, sumOf } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { DIVE_SITES, type DiveSite } from '../../cards/card';
import type { MatSpace } from '../../cards/mat';
import type { Fish } from '../../rules/card-set';
import { COSTS } from '../../rules/costs';
import { spaceOf } from '../../rules/ocean';
import { askOrSkip, skip } from '../../rules/skip';
import { NONE, playerAt, type FinspanState, type Rule } from '../../rules/state';
import type { RawOptionOf } from '../../types/moves';
import { FULL_REEF, REEFS } from '../cards/components';
import type { ReefProblem, Reefs, ReefScoreLines, ReefTable } from '../types';

export const EMPTY_REEFS: Reefs = { blue: 0, purple: 0, green: 0 };

export const reefTableOf = (state: FinspanState): ReefTable =>
  must(state.expansions?.sharksAndReefs, 'its reefs');

export function changeReefTable(state: FinspanState, change: Partial<ReefTable>): void {
  state.expansions = { ...state.expansions, sharksAndReefs: { ...reefTableOf(state), ...change } };
}

export const reefsOf = (state: FinspanState, seat: Seat): Reefs =>
  must(reefTableOf(state).reefs[Number(seat)], 'the reefs of that seat');

export const coralOf = (reefs: Reefs): number => sumOf(DIVE_SITES, (site) => reefs[site]);

export const isFull = (state: FinspanState, seat: Seat, reef: DiveSite): boolean =>
  reefsOf(state, seat)[reef] === FULL_REEF;

export function addCoral(state: FinspanState, seat: Seat, reef: DiveSite): void {
  const own = reefsOf(state, seat);
  const coral = own[reef] + 1;
  changeReefTable(state, {
    reefs: replaced(reefTableOf(state).reefs, Number(seat), { ...own, [reef]: coral }),
  });
  emit(state, { type: 'coralAdded', seat, reef, coral });
}

/** S7: an egg or a young from any space, or any card in hand. */
function payments(state: FinspanState, seat: Seat, site: DiveSite): RawOptionOf<'buyCoral'>[] {
  const { hand, ocean } = playerAt(state, seat);
  const { price } = REEFS[site];
  if (price === 'cards') return hand.map((card) => ({ move: 'buyCoral', args: { card } }));
  return ocean
    .filter((space) => COSTS[price].countIn(space) > 0)
    .map(({ id }) => ({ move: 'buyCoral', args: { space: id } }));
}

/** S6: once on each dive, and with or without a fish there. */
export const reef: Rule<'reef', 'buyCoral' | 'skip'> = {
  ask(state, { seat, site }) {
    if (isFull(state, seat, site)) return NONE;
    return askOrSkip(
      seat,
      { kind: 'reef', site, coral: reefsOf(state, seat)[site] },
      payments(state, seat, site),
    );
  },

  run(state, { seat, site }) {
    emit(state, {
      type: 'reefPassed',
      seat,
      reef: site,
      why: isFull(state, seat, site) ? 'full' : 'cannotPay',
    });
    return NONE;
  },

  answer(state, { seat, site }, option) {
    if (option.move === 'skip') return skip(state, seat);
    const { args } = option;
    const { price } = REEFS[site];
    if ('card' in args) {
      const { hand, discards } = playerAt(state, seat);
      removeOne(hand, args.card);
      discards.push(args.card);
    } else if (price !== 'cards') COSTS[price].takeFrom(spaceOf(state, seat, args.space));
    emit(state, { type: 'coralPaid', seat, reef: site, ...args });
    addCoral(state, seat, site);
    return NONE;
  },
};

/** S8-S10: a need binds every play, and goes by the one reef of the column. */
export function unmetNeed(
  state: FinspanState,
  seat: Seat,
  { id, card }: Fish,
  { site }: MatSpace,
): ReefProblem | null {
  const need = card?.need;
  if (!need || ((need.reef ?? site) === site && reefsOf(state, seat)[site] >= need.coral))
    return null;
  return { code: 'needsCoral', card: id, need };
}

/** S23: a point for each coral, and a bonus for each full reef. */
export function scoreReefs(state: FinspanState, seat: Seat): ReefScoreLines {
  return {
    coral: coralOf(reefsOf(state, seat)),
    fullReefs: sumOf(DIVE_SITES, (site) => (isFull(state, seat, site) ? REEFS[site].bonus : 0)),
  };
}
