/** Effects that decide which other effects happen, where and to whom. */
import type { Seat } from '../../../../engine/contract';
import { spacesAmong } from '../ship/places';
import { holderOf, isHuman, playerAt, playersInOrder, type State } from '../state';
import {
  ACCEPT,
  askAbout,
  chosenSpace,
  DECLINE,
  DONE,
  resolving,
  seatOptions,
  spaceOptions,
  type Rule,
  type StepOf,
} from '../step-types';
import { canBegin, charactersAmong, isMet, relyOn } from './targets';

export const may: Rule<'may', 'accept' | 'decline'> = {
  ask: (state, step) =>
    canBegin(state, step.effects, step.scope) ? askAbout(step, 'may', [ACCEPT, DECLINE]) : DONE,
  answer: (_state, { effects, scope }, { move }) =>
    move === 'accept' ? resolving(effects, scope) : DONE,
};

export const choose: Rule<'choose', 'chooseOption'> = {
  ask: (_state, step) =>
    askAbout(
      step,
      'option',
      step.options.map((effects, option) => ({ move: 'chooseOption', args: { option }, effects })),
    ),
  answer: (_state, { scope }, { effects }) => resolving(effects, scope),
};

export const branch: Rule<'if'> = {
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
export const asOthers: Rule<'as'> = {
  run: (state, { scope, who, only, effects }) =>
    seatsMeant(state, who)
      .map((you) => ({ ...scope, you }))
      .filter((theirs) => !only || isMet(state, theirs, only))
      .flatMap((theirs) => resolving(effects, theirs)),
};

export const pickCharacter: Rule<'pickCharacter', 'chooseSeat'> = {
  ask: (state, step) =>
    askAbout(
      step,
      'seat',
      seatOptions(charactersAmong(state, playerAt(state, step.scope.you), step.among)),
    ),
  answer: (_state, { scope, effects }, { args }) =>
    resolving(effects, { ...scope, you: args.seat, by: scope.you }),
};

export const pickSpace: Rule<'pickSpace', 'chooseSpace'> = {
  ask: (state, step) =>
    askAbout(
      step,
      'space',
      spaceOptions(spacesAmong(state, playerAt(state, step.scope.you), step.among)),
    ),
  answer: (_state, { scope, effects }, option) =>
    resolving(effects, { ...scope, there: chosenSpace(option) }),
};
