/** An egg on each matching fish (F48, F49). */
import { isOneOf } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import { AREAS, type FishMatch } from '../cards/card';
import type { RawOptionOf } from '../types/moves';
import type { Space } from '../types/view';
import { inArea, spaceOf, takesEgg, topFish } from './ocean';
import { askOrSkip, noUse, skip } from './skip';
import { NONE, playerAt, type FinspanState, type Rule, type StepOf } from './state';

export function matches(state: FinspanState, space: Space, match: FishMatch): boolean {
  if (isOneOf(AREAS, match)) return inArea(space, match);
  const fish = topFish(state, space);
  return fish !== null && (fish.size === match || isOneOf(fish.tags, match));
}

function eggOnEachUses(
  state: FinspanState,
  { seat, match }: StepOf<'eggOnEach'>,
): RawOptionOf<'layEggs'>[] {
  const spaces = playerAt(state, seat)
    .ocean.filter((space) => takesEgg(space) && matches(state, space, match))
    .map((space) => space.id);
  if (spaces.length === 0) return [];
  // F49: any of them may be left out. Leaving out all is `skip`.
  const pick = { key: 'spaces', from: spaces, min: 1, max: spaces.length };
  return [{ move: 'layEggs', args: { spaces }, pick }];
}

export const eggOnEach: Rule<'eggOnEach', 'layEggs' | 'skip'> = {
  ask(state, step) {
    const { seat, source, match } = step;
    return askOrSkip(seat, { kind: 'eggOnEach', source, match }, eggOnEachUses(state, step));
  },

  run: (state, step) => noUse(state, step, { type: 'eggOnEach', match: step.match }),

  answer(state, { seat }, option) {
    if (option.move === 'skip') return skip(state, seat);
    const { spaces } = option.args;
    for (const id of spaces) spaceOf(state, seat, id).eggs = 1;
    emit(state, { type: 'eggsLaid', seat, spaces });
    return NONE;
  },
};
