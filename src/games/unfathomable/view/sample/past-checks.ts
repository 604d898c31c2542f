/** Who put which card into the checks that were shown. A game's end tells, so a sample must say. */
import { shuffle } from '../../../../engine/chance';
import { without } from '../../../../engine/lists';
import type { SkillCardId } from '../../cards/components';
import { typeOf } from '../../rules/effects/hands';
import { isHuman, type State } from '../../rules/state';
import type { CheckRecord, Contribution } from '../../types/memory';
import type { UnfathomableView } from '../../types/view';

type ShownCheck = Pick<CheckRecord, 'check' | 'chaos' | 'cards' | 'open'> & {
  added: readonly (number | null)[];
};

/** The cards that the viewing seat added to a check, face up or down. */
export function ownContribution(view: UnfathomableView, check: number): SkillCardId[] {
  for (const entry of view.known) {
    if (entry.type === 'contribution' && entry.check === check) return entry.cards;
  }
  return [];
}

function attribute(state: State, view: UnfathomableView, shown: ShownCheck): Contribution[] {
  const { check, added, open = [] } = shown;
  const faceDown = without(
    shown.cards,
    open.map(({ card }) => card),
  );
  const wasFaceUp = faceDown.length === shown.chaos;
  const own = ownContribution(view, check);
  // U136: treachery goes last, and so to the revealed traitors if to anyone.
  const isTreachery = (card: SkillCardId): number => Number(typeOf(card) === 'treachery');
  const unclaimed = shuffle(state.chance, wasFaceUp ? [] : without(faceDown, own));
  unclaimed.sort((a, b) => isTreachery(a) - isTreachery(b));

  const humansFirst = [...state.players].sort((a, b) => Number(isHuman(b)) - Number(isHuman(a)));
  return humansFirst.flatMap(({ seat }) => {
    const count = added[Number(seat)] ?? 0;
    if (count === 0) return [];
    if (seat === view.seat) return [{ check, seat, cards: own }];
    const from = wasFaceUp
      ? open.filter((each) => each.seat === seat).map(({ card }) => card)
      : unclaimed;
    return [{ check, seat, cards: from.splice(0, count).sort() }];
  });
}

export function recallContributions(state: State, view: UnfathomableView): void {
  const shown: ShownCheck[] = view.record.filter((entry) => entry.type === 'check');
  for (const step of state.stack) {
    if (step.type !== 'check' || !step.cards || step.outcome) continue;
    const { number, chaos, cards, open, added } = step;
    shown.push({ check: number, chaos, cards, open, added });
  }
  state.contributions = view.contributions ?? shown.flatMap((each) => attribute(state, view, each));
}
