/** Effects that decide which other effects happen, where and to whom. */
import type { Seat } from '../../../../engine/contract';
import { keysOf } from '../../../../engine/fields';
import { DECK, ROOMS, SPACES, WATER, type SpaceId } from '../../cards/board';
import { TITLES } from '../../cards/components';
import type { SpaceChoice } from '../../cards/effects';
import { spacesAmong } from '../ship/places';
import { holderOf, isHuman, playerAt, playersInOrder, type State } from '../state';
import {
  ACCEPT,
  askAbout,
  chosenSpace,
  DECLINE,
  DONE,
  rescoped,
  resolving,
  seatOptions,
  spaceOptions,
  type StepOf,
} from '../step-types';
import { isMet } from './conditions';
import { ALWAYS, haveSameEffects, needsEffects, type EffectRule } from './effect-rule';
import { anyDeepOnes, canBegin, charactersAmong, relyOn } from './targets';

export const may: EffectRule<'may', 'accept' | 'decline'> = {
  fields: (is) => ({ effects: is.effects }),
  hasTarget: (state, _, { effects }, scope) => canBegin(state, effects, scope),
  limits: { problem: needsEffects },
  ask: (state, step) =>
    canBegin(state, step.effects, step.scope) ? askAbout(step, 'may', [ACCEPT, DECLINE]) : DONE,
  answer: (_state, { effects, scope }, { move }) =>
    move === 'accept' ? resolving(effects, scope) : DONE,
};

export const choose: EffectRule<'choose', 'chooseOption'> = {
  fields: (is) => ({ options: is.listOf(is.effects, 2, 8) }),
  hasTarget: ALWAYS,
  limits: { problem: ({ options }) => haveSameEffects(options) && 'has the same option twice' },
  ask: (_state, step) =>
    askAbout(
      step,
      'option',
      step.options.map((effects, option) => ({ move: 'chooseOption', args: { option }, effects })),
    ),
  answer: (_state, { scope }, { effects }) => resolving(effects, scope),
};

export const branch: EffectRule<'if'> = {
  fields: (is) => ({ condition: is.condition, yes: is.effects, no: is.optional(is.effects) }),
  hasTarget: ALWAYS,
  limits: {
    place: ({ condition }) => ({ name: condition.type === 'undamagedRoom' ? 'there' : undefined }),
    there: ({ condition }, field) =>
      condition.type === 'undamagedRoom' && field === 'yes' ? ROOMS : undefined,
  },
  run(state, { scope, condition, yes, no }) {
    relyOn(state, [condition]);
    return resolving(isMet(state, scope, condition) ? yes : no, scope);
  },
};

export function seatsMeant(state: State, who: StepOf<'as'>['who']): Seat[] {
  switch (who) {
    case 'eachCharacter':
      return playersInOrder(state).map(({ seat }) => seat);
    case 'eachHuman':
      return playersInOrder(state)
        .filter(isHuman)
        .map(({ seat }) => seat);
    case 'currentPlayer':
      return [state.current];
    case 'captain':
    case 'keeper':
      return [holderOf(state, who)];
  }
}

/** U53: the players are fixed first, then taken one by one. */
export const asOthers: EffectRule<'as'> = {
  fields: (is) => ({
    who: is.oneOf('eachHuman', 'eachCharacter', 'currentPlayer', ...TITLES),
    only: is.optional(is.condition),
    effects: is.effects,
  }),
  hasTarget: ALWAYS,
  limits: {
    problem: needsEffects,
    repeats: ({ who }) => who.startsWith('each'),
    place: ({ only }) => ({ name: only?.type === 'undamagedRoom' ? 'there' : undefined }),
  },
  run: (state, { scope, who, only, effects }) =>
    seatsMeant(state, who)
      .map((you) => rescoped(scope, { you }))
      .filter((theirs) => !only || isMet(state, theirs, only))
      .flatMap((theirs) => resolving(effects, theirs)),
};

export const pickCharacter: EffectRule<'pickCharacter', 'chooseSeat'> = {
  fields: (is) => ({
    among: is.oneOf(
      'anyone',
      'others',
      'freeOthers',
      'freeOthersHere',
      'freeHumans',
      'freeOtherHumans',
      'otherHumans',
    ),
    effects: is.effects,
  }),
  hasTarget: (state, you, { among }) => charactersAmong(state, you, among).length > 0,
  limits: { problem: needsEffects },
  ask: (state, step) =>
    askAbout(
      step,
      'seat',
      seatOptions(charactersAmong(state, playerAt(state, step.scope.you), step.among)),
    ),
  answer: (_state, { scope, effects }, { args }) =>
    resolving(effects, rescoped(scope, { you: args.seat, by: scope.you })),
};

/** The spaces that each choice could ever offer. */
const PICKED: Readonly<Record<SpaceChoice, readonly SpaceId[]>> = {
  rooms: ROOMS,
  undamagedRooms: ROOMS,
  water: WATER,
  adjacent: SPACES,
  withDeepOnes: [...WATER, ...DECK, ...ROOMS],
  occupied: SPACES.filter((space) => space !== 'brig'),
};

export const pickSpace: EffectRule<'pickSpace', 'chooseSpace'> = {
  fields: (is) => ({ among: is.oneOf(...keysOf(PICKED)), effects: is.effects }),
  hasTarget: (state, you, { among }) =>
    among === 'withDeepOnes'
      ? anyDeepOnes(state, SPACES)
      : spacesAmong(state, you, among).length > 0,
  limits: { problem: needsEffects, there: ({ among }) => PICKED[among] },
  ask: (state, step) =>
    askAbout(
      step,
      'space',
      spaceOptions(spacesAmong(state, playerAt(state, step.scope.you), step.among)),
    ),
  answer: (_state, { scope, effects }, option) =>
    resolving(effects, rescoped(scope, { there: chosenSpace(option) })),
};
