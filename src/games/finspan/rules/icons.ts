/** The benefits that single icons give (F42-F47, F50-F53). */
import { must, removeOne, without } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import type { CardId, Icon } from '../cards/card';
import { SPACES } from '../cards/mat';
import type { RawOptionOf } from '../types/moves';
import type { Space } from '../types/view';
import { fishOf } from './card-set';
import { canDraw, drawTop } from './deck';
import { addTokenMoves, moveToken } from './movement';
import { addConsumed, formSchool, spaceOf, takesEgg } from './ocean';
import { askOrSkip, noUse, skip } from './skip';
import { NONE, playerAt, type FinspanState, type Rule, type StepOf } from './state';

type UseName =
  'draw' | 'recover' | 'layEgg' | 'hatch' | 'addYoung' | 'moveYoung' | 'moveSchool' | 'consume';
type Use = RawOptionOf<UseName>;
type IconsStep = StepOf<'icons'>;

const DRAW: Use = { move: 'draw', args: {} };

/** F53: the fish that gave the benefit. Only a player's own fish gives this icon. */
function eaterOf(state: FinspanState, { seat, source }: IconsStep): { by: CardId; space: Space } {
  if (source.type !== 'fish') throw new Error('Only a fish in an ocean can consume from hand.');
  return { by: source.card, space: spaceOf(state, seat, source.space) };
}

/** Adds each legal use of one icon to `uses`. */
function addUses(state: FinspanState, step: IconsStep, icon: Icon, uses: Use[]): void {
  const { ocean, hand, discards } = playerAt(state, step.seat);
  switch (icon) {
    case 'draw':
      if (canDraw(state) && !uses.includes(DRAW)) uses.push(DRAW);
      return;
    case 'recover':
      // F46
      if (discards.length === 0) addUses(state, step, 'draw', uses);
      for (const card of discards) uses.push({ move: 'recover', args: { card } });
      return;
    case 'egg':
      for (const space of ocean) {
        if (takesEgg(space)) uses.push({ move: 'layEgg', args: { space: space.id } });
      }
      return;
    case 'hatch':
      for (const space of ocean) {
        if (space.eggs > 0) uses.push({ move: 'hatch', args: { space: space.id } });
      }
      return;
    case 'young':
      for (const { id } of SPACES) uses.push({ move: 'addYoung', args: { space: id } });
      return;
    case 'move':
      addTokenMoves(ocean, uses);
      return;
    case 'consume': {
      const { lengthCm } = fishOf(state, eaterOf(state, step).by);
      for (const card of hand) {
        if (fishOf(state, card).lengthCm < lengthCm) uses.push({ move: 'consume', args: { card } });
      }
    }
  }
}

/** F43: the icons go in any order, so all the uses of all that are left are offered at once. */
export function iconUses(state: FinspanState, step: IconsStep): Use[] {
  const uses: Use[] = [];
  step.icons.forEach((icon, n, icons) => {
    if (icons.indexOf(icon) === n) addUses(state, step, icon, uses);
  });
  return uses;
}

/** Makes one use, and returns the icon that it spent. */
function makeUse(state: FinspanState, step: IconsStep, use: Use): Icon {
  const { seat } = step;
  const { hand, discards } = playerAt(state, seat);
  switch (use.move) {
    case 'draw':
      drawTop(state, (top) => {
        const card = must(top, 'a card to draw');
        hand.push(card);
        emit(state, { type: 'drew', seat, card });
      });
      // A discard pile cannot grow within a benefit, so a recover that is a draw stays one.
      return step.icons.includes('draw') ? 'draw' : 'recover';
    case 'recover':
      removeOne(discards, use.args.card);
      hand.push(use.args.card);
      emit(state, { type: 'recovered', seat, card: use.args.card });
      return 'recover';
    case 'layEgg':
      spaceOf(state, seat, use.args.space).eggs = 1;
      emit(state, { type: 'eggsLaid', seat, spaces: [use.args.space] });
      return 'egg';
    case 'hatch': {
      const space = spaceOf(state, seat, use.args.space);
      space.eggs -= 1;
      space.young += 1;
      emit(state, { type: 'hatched', seat, space: space.id });
      formSchool(state, seat, space);
      return 'hatch';
    }
    case 'addYoung': {
      const space = spaceOf(state, seat, use.args.space);
      space.young += 1;
      emit(state, { type: 'youngAdded', seat, space: space.id });
      formSchool(state, seat, space);
      return 'young';
    }
    case 'moveYoung':
    case 'moveSchool':
      moveToken(state, seat, use);
      return 'move';
    case 'consume': {
      const { card } = use.args;
      const { by, space } = eaterOf(state, step);
      removeOne(hand, card);
      addConsumed(space, card);
      emit(state, { type: 'consumed', seat, card, by, space: space.id });
      return 'consume';
    }
  }
}

export const icons: Rule<'icons', UseName | 'skip'> = {
  ask(state, step) {
    const { seat, source, icons } = step;
    const uses = iconUses(state, step);
    const kind = uses.length === 1 && uses[0] === DRAW ? 'draw' : 'benefit';
    return askOrSkip<Use>(seat, { kind, source, icons }, uses);
  },

  run: (state, step) => noUse(state, step, { type: 'icons', icons: step.icons }),

  answer(state, step, option) {
    const { seat, source } = step;
    if (option.move === 'skip') return skip(state, seat);
    const icons = without(step.icons, [makeUse(state, step, option)]);
    return icons.length > 0 ? [{ type: 'icons', seat, source, icons }] : NONE;
  },
};
