/** The benefits that single icons give (F44-F47, F50-F53): one record for each. */
import type { Seat } from '../../../engine/contract';
import { must, removeOne } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import type { CardId } from '../cards/card';
import { SPACES, type SpaceId } from '../cards/mat';
import type { FinspanRawOption, RawOptionOf } from '../types/moves';
import { fishOf } from './card-set';
import { canDraw, drawTop } from './deck';
import { addTokenMoves, moveToken } from './movement';
import { addConsumed, formSchool, spaceOf, takesEgg } from './ocean';
import { playerAt, type FinspanState, type StepOf } from './state';

export type BaseIcon = 'draw' | 'recover' | 'egg' | 'hatch' | 'young' | 'move' | 'consume';

type IconsStep = StepOf<'icons'>;

export interface IconRule<Use extends FinspanRawOption = FinspanRawOption> {
  /** The moves that spend it. */
  moves: readonly Use['move'][];
  /** For icons that share a move: whether this one gives this use of it. */
  gives?(use: Use): boolean;
  /** It is spent only on a use that no other icon of the benefit gives. */
  wild?: true;
  /** It works on the fish that has it, so it cannot be for all players. */
  ownFishOnly?: true;
  /** Adds each of its legal uses. */
  addUses(state: FinspanState, step: IconsStep, uses: FinspanRawOption[]): void;
  use(state: FinspanState, step: IconsStep, use: Use): void;
}

export const DRAW: RawOptionOf<'draw'> = /* @__PURE__ */ Object.freeze({ move: 'draw', args: {} });

/** A move for each space, in the order of an ocean. */
const inEachSpace = <Name extends string>(move: Name): { move: Name; args: { space: SpaceId } }[] =>
  SPACES.map(({ id }) => Object.freeze({ move, args: { space: id } }));

const LAY_EGG = /* @__PURE__ */ inEachSpace('layEgg');
const HATCH = /* @__PURE__ */ inEachSpace('hatch');
const ADD_YOUNG = /* @__PURE__ */ inEachSpace('addYoung');

const draw: IconRule<RawOptionOf<'draw'>> = {
  moves: ['draw'],
  addUses(state, _, uses) {
    if (canDraw(state) && !uses.includes(DRAW)) uses.push(DRAW);
  },
  use(state, { seat }) {
    drawTop(state, (top) => {
      const card = must(top, 'a card to draw');
      playerAt(state, seat).hand.push(card);
      emit(state, { type: 'drew', seat, card });
    });
  },
};

/** F46: with no discards it is a draw. */
const recover: IconRule<RawOptionOf<'recover' | 'draw'>> = {
  moves: ['recover', 'draw'],
  wild: true,
  addUses(state, step, uses) {
    const { discards } = playerAt(state, step.seat);
    if (discards.length === 0) draw.addUses(state, step, uses);
    for (const card of discards) uses.push({ move: 'recover', args: { card } });
  },
  use(state, step, use) {
    if (use.move === 'draw') return draw.use(state, step, use);
    const { hand, discards } = playerAt(state, step.seat);
    removeOne(discards, use.args.card);
    hand.push(use.args.card);
    emit(state, { type: 'recovered', seat: step.seat, card: use.args.card });
  },
};

const egg: IconRule<RawOptionOf<'layEgg'>> = {
  moves: ['layEgg'],
  addUses(state, { seat }, uses) {
    playerAt(state, seat).ocean.forEach((space, n) => {
      if (takesEgg(space)) uses.push(must(LAY_EGG[n], 'that space'));
    });
  },
  use(state, { seat }, { args }) {
    spaceOf(state, seat, args.space).eggs = 1;
    emit(state, { type: 'eggsLaid', seat, spaces: [args.space] });
  },
};

const hatch: IconRule<RawOptionOf<'hatch'>> = {
  moves: ['hatch'],
  addUses(state, { seat }, uses) {
    playerAt(state, seat).ocean.forEach((space, n) => {
      if (space.eggs > 0) uses.push(must(HATCH[n], 'that space'));
    });
  },
  use(state, { seat }, { args }) {
    const space = spaceOf(state, seat, args.space);
    space.eggs -= 1;
    space.young += 1;
    emit(state, { type: 'hatched', seat, space: space.id });
    formSchool(state, seat, space);
  },
};

export function addYoung(state: FinspanState, seat: Seat, id: SpaceId): void {
  const space = spaceOf(state, seat, id);
  space.young += 1;
  emit(state, { type: 'youngAdded', seat, space: id });
  formSchool(state, seat, space);
}

const young: IconRule<RawOptionOf<'addYoung'>> = {
  moves: ['addYoung'],
  addUses(_state, _step, uses) {
    uses.push(...ADD_YOUNG);
  },
  use: (state, { seat }, { args }) => addYoung(state, seat, args.space),
};

const move: IconRule<RawOptionOf<'moveYoung' | 'moveSchool'>> = {
  moves: ['moveYoung', 'moveSchool'],
  addUses: (state, { seat }, uses) => addTokenMoves(playerAt(state, seat).ocean, uses),
  use: (state, { seat }, use) => moveToken(state, seat, use),
};

/** F53: the cards in hand that are shorter than a space's top fish. */
export function preyOf(state: FinspanState, seat: Seat, id: SpaceId): CardId[] {
  const { fish } = spaceOf(state, seat, id);
  if (fish === null) return [];
  const { lengthCm } = fishOf(state, fish);
  return playerAt(state, seat).hand.filter((card) => fishOf(state, card).lengthCm < lengthCm);
}

export function consumeFromHand(state: FinspanState, seat: Seat, card: CardId, id: SpaceId): void {
  const space = spaceOf(state, seat, id);
  removeOne(playerAt(state, seat).hand, card);
  addConsumed(space, card);
  emit(state, { type: 'consumed', seat, card, by: must(space.fish, 'a fish to feed'), space: id });
}

function ownSpace({ source }: IconsStep): SpaceId {
  if (source.type !== 'fish') throw new Error('Only a fish in an ocean can consume from hand.');
  return source.space;
}

const consume: IconRule<RawOptionOf<'consume'>> = {
  moves: ['consume'],
  ownFishOnly: true,
  addUses(state, step, uses) {
    for (const card of preyOf(state, step.seat, ownSpace(step))) {
      uses.push({ move: 'consume', args: { card } });
    }
  },
  use: (state, step, { args }) => consumeFromHand(state, step.seat, args.card, ownSpace(step)),
};

export const ICONS: Readonly<Record<BaseIcon, IconRule>> = {
  draw,
  recover,
  egg,
  hatch,
  young,
  move,
  consume,
};
