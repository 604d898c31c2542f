/** Activating Deep Ones and monarchs (U75-U86). */
import { must, removeOne, repeat } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import {
  isDeck,
  isOutdoors,
  isRoom,
  isWater,
  RAIL,
  SEA,
  SPACES,
  type DeckSpace,
  type SpaceId,
} from '../../cards/board';
import { MONARCHS, type Monarch } from '../../cards/components';
import type { Effect } from '../../cards/effects';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { rollFor } from '../checks/dice';
import { ALWAYS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import { anyDeepOnes } from '../effects/targets';
import {
  charactersIn,
  deepOneMayEnter,
  hasHuman,
  nearestUndamaged,
  piecesIn,
} from '../ship/places';
import { isHuman, playerAt, type State } from '../state';
import { ask, askAbout, DONE, seatOptions, type Rule, type Steps } from '../step-types';
import { strike } from './combat';
import { threaten } from './defeat';
import { moveDeepOnes, moveMonarch, spawnDeepOnes } from './figures';

const SPAWNED_AT_ONCE = 2;
const ENOUGH_TO_SURFACE = 4;
const ACTIVATE_ALL: RawOptionOf<'activateAll'> = { move: 'activateAll', args: {} };

export const monarchsInDeep = (state: State): Monarch[] =>
  MONARCHS.filter((monarch) => state.monarchs[monarch] === 'deep');

/** U81, U85: Deep Ones spawn in the Deep, and surface once there are enough. */
function gatherInDeep(state: State, scope: Scope, monarchs: Monarch[]): Steps {
  spawnDeepOnes(state, ['deep'], SPAWNED_AT_ONCE);
  if (state.deepOnes.deep < ENOUGH_TO_SURFACE) return DONE;
  return rollFor(scope, { for: 'surface', monarchs });
}

/** U80: those who will activate are fixed now. W12 opens once for them all. */
function startSwarm(scope: Scope, left: SpaceId[]): Steps {
  if (left.length === 0) return DONE;
  return [
    { type: 'window', window: 'beforeActivation' },
    { type: 'swarm', scope, left, inOrder: false },
  ];
}

/** U82, U83: what each monarch does to the deck space beside it. */
const STRIKES: Readonly<Record<Monarch, (deck: DeckSpace) => Effect>> = {
  dagon: (deck) => ({ type: 'spawn', count: SPAWNED_AT_ONCE, place: deck }),
  hydra: (deck) => ({ type: 'damage', room: RAIL[deck].arrow }),
};

/** U82-U85: a monarch in the water strikes the ship, and swims toward the front. */
function activateMonarch(state: State, scope: Scope, monarch: Monarch): Steps {
  const space = state.monarchs[monarch];
  if (space === 'deep') return gatherInDeep(state, scope, [monarch]);
  return [
    { scope, ...STRIKES[monarch](SEA[space].arrow) },
    { type: 'monarchSwims', monarch },
  ];
}

export const activate: EffectRule<'activate'> = {
  fields: (is) => ({ icon: is.icon }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { scope, icon }) {
    emit(state, { type: 'activated', icon });
    if (icon !== 'deepOnes') return activateMonarch(state, scope, icon);
    const onBoard = piecesIn(state.deepOnes, SPACES);
    return onBoard.length > 0
      ? startSwarm(scope, onBoard)
      : gatherInDeep(state, scope, monarchsInDeep(state));
  },
};

export const monarchSwims: Rule<'monarchSwims'> = {
  run(state, { monarch }) {
    const space = state.monarchs[monarch];
    if (space !== 'deep') moveMonarch(state, monarch, SEA[space].front);
    return DONE;
  },
};

/** `spaces` is in the order of U9, so like ones stand together. */
function activateOptions(spaces: readonly SpaceId[]): RawOptionOf<'activate'>[] {
  return spaces
    .filter((space, n) => n === 0 || space !== spaces[n - 1])
    .map((space) => ({ move: 'activate', args: { space } }));
}

/** U75. Deep Ones in one space are alike, so the choice is of a space. */
export const swarm: Rule<'swarm', 'activate' | 'activateAll'> = {
  ask(state, { scope, left, inOrder }) {
    if (inOrder || left[0] === left.at(-1)) return DONE;
    return ask(state.current, { kind: 'activate', left: left.length, cause: scope.source }, [
      ACTIVATE_ALL,
      ...activateOptions(left),
    ]);
  },
  run(_state, step) {
    const space = must(step.left.shift(), 'a Deep One to activate');
    const acts = { type: 'deepOneActs', scope: step.scope, space } as const;
    return step.left.length > 0 ? [acts, step] : [acts];
  },
  answer(_state, step, option) {
    step.inOrder = option.move === 'activateAll';
    if (option.move === 'activateAll') return [step];
    const { space } = option.args;
    removeOne(step.left, space);
    return [{ type: 'deepOneActs', scope: step.scope, space }, step];
  },
};

/** U79: a Deep One with nothing to attack or damage moves on. */
export function nextSpace(state: State, space: SpaceId): SpaceId {
  if (isWater(space)) return SEA[space].arrow;
  if (isDeck(space)) return RAIL[space].arrow;
  if (isRoom(space)) return nearestUndamaged(state, space)[1];
  throw new Error(`A Deep One is in the ${space}.`);
}

/** U76-U79: the first that it can. */
export const deepOneActs: Rule<'deepOneActs', 'chooseSeat'> = {
  ask(state, { scope, space }) {
    if (!hasHuman(state, space)) return DONE;
    return ask(
      state.current,
      { kind: 'victim', space, cause: scope.source },
      seatOptions(charactersIn(state, space).filter(isHuman)),
    );
  },
  answer: (state, { scope, space }, { args }) =>
    strike(state, scope, 'deepOne', { space, target: args.seat }),
  run(state, { scope, space }) {
    if (isOutdoors(space) && state.passengers[space] > 0)
      return [threaten({ victim: 'passenger', place: space }, { attacker: 'deepOne' })];
    if (isRoom(space) && !state.damage[space]) return [{ scope, type: 'damage', room: space }];
    const to = nextSpace(state, space);
    if (deepOneMayEnter(state, to)) moveDeepOnes(state, space, to, 1);
    return DONE;
  },
};

function rouseHere(state: State, scope: Scope): Steps {
  const { space } = playerAt(state, scope.you);
  return startSwarm(scope, repeat(space, state.deepOnes[space]));
}

/** Call to Action, and Ishmael's reveal. */
export const rouse: EffectRule<'rouse', 'activate' | 'activateAll'> = {
  fields: (is) => ({ orAnyOne: is.flag }),
  hasTarget: (state, you, { orAnyOne }) => anyDeepOnes(state, orAnyOne ? SPACES : [you.space]),
  limits: NO_LIMITS,
  ask(state, step) {
    if (!step.orAnyOne) return DONE;
    const single = activateOptions(piecesIn(state.deepOnes, SPACES));
    // With one Deep One in your space, "each of them" is the same as that one.
    const several = state.deepOnes[playerAt(state, step.scope.you).space] > 1;
    return askAbout(
      step,
      'rouse',
      several ? [{ ...ACTIVATE_ALL, here: true } as const, ...single] : single,
    );
  },
  run: (state, { scope }) => rouseHere(state, scope),
  answer: (state, { scope }, option) =>
    option.move === 'activateAll'
      ? rouseHere(state, scope)
      : startSwarm(scope, [option.args.space]),
};
