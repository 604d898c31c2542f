/** Effects that spawn monsters, move them about or send them away. */
import { repeat } from '../../../../engine/lists';
import {
  ADJACENT,
  DECK,
  isRoom,
  isWater,
  OPEN_SPACES,
  RAIL,
  SPACES,
  WATER,
  type SpaceId,
} from '../../cards/board';
import { MONARCHS } from '../../cards/components';
import { REGIONS } from '../../cards/effect-fields';
import type { Figure, Scope } from '../../types/in-progress';
import { rollFor } from '../checks/dice';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import {
  charactersIn,
  deepOneMayEnter,
  isShelter,
  piecesIn,
  pushTargets,
  spaceOf,
  spacesOf,
} from '../ship/places';
import { playerAt, type State } from '../state';
import {
  ask,
  askAbout,
  chosenSpace,
  DECLINE,
  DONE,
  spaceOptions,
  type Rule,
  type StepOf,
} from '../step-types';
import {
  moveCharacter,
  moveDeepOnes,
  moveMonarch,
  recallDeepOnes,
  spawnDeepOnes,
  surfaceAt,
} from './figures';
import { monarchsInDeep } from './monsters';

const DISMISSAL_FAILS_UP_TO = 6;

function roomsBeside(space: SpaceId): SpaceId[] {
  return isRoom(space) ? [space] : ADJACENT[space].filter(isRoom);
}

/** U12, M24: a spawn aimed at the Sick Bay or the Brig lands in the first room beside it. */
function spawnPlaces(
  state: State,
  scope: Scope,
  place: StepOf<'spawn'>['place'],
): (SpaceId | 'deep')[] {
  if (place === 'deep') return [place];
  const spaces = spacesOf(state, scope, place === 'nearestRoom' ? 'yourSpace' : place);
  if (spaces.length > 1) return spaces.filter((space) => !isShelter(space));
  return spaces.flatMap((space) => (isShelter(space) ? roomsBeside(space).slice(0, 1) : space));
}

export const spawn: EffectRule<'spawn', 'chooseSpace'> = {
  fields: (is) => ({ count: is.count, place: is.oneOf(...REGIONS, 'deep', 'nearestRoom') }),
  hasTarget: ALWAYS,
  limits: {
    place: ({ place }) => ({
      name: place,
      allows: (space) => space !== 'sick-bay' && space !== 'brig',
      rule: 'Deep Ones never spawn in the Sick Bay or Brig',
    }),
  },
  ask(state, step) {
    if (step.place !== 'nearestRoom') return DONE;
    const rooms = roomsBeside(playerAt(state, step.scope.you).space);
    // With too few Deep Ones the game ends whichever room is named.
    return askAbout(step, 'space', spaceOptions(state.deepOnes.supply < step.count ? [] : rooms));
  },
  run(state, { scope, place, count }) {
    spawnDeepOnes(state, spawnPlaces(state, scope, place), count);
    return DONE;
  },
  answer(state, { count }, option) {
    spawnDeepOnes(state, [chosenSpace(option)], count);
    return DONE;
  },
};

/** Divide and Conquer. */
export const spawnApart: EffectRule<'spawnApart', 'chooseSpaces'> = {
  fields: (is) => ({ count: is.number(1, 8) }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  ask(state, step) {
    const { count } = step;
    const spaces = WATER.slice(0, count);
    const pick = {
      key: 'spaces',
      from: state.deepOnes.supply < count ? spaces : WATER,
      min: count,
      max: count,
    };
    return askAbout(step, 'space', [{ move: 'chooseSpaces', args: { spaces }, pick }]);
  },
  answer(state, _step, { args }) {
    spawnDeepOnes(state, args.spaces, 1);
    return DONE;
  },
};

export const surface: EffectRule<'surface'> = {
  fields: (is) => ({ to: is.optional(is.oneOf('there')) }),
  hasTarget: ALWAYS,
  limits: {
    place: ({ to }) => ({ name: to, allows: isWater, rule: 'monarchs stay in the water' }),
  },
  run(state, { scope, to }) {
    const monarchs = monarchsInDeep(state);
    if (monarchs.length === 0 && state.deepOnes.deep === 0) return DONE;
    if (!to) return rollFor(scope, { for: 'surface', monarchs });
    const space = spaceOf(state, scope, to);
    if (isWater(space)) surfaceAt(state, space, monarchs);
    return DONE;
  },
};

export const moveMonarchs: EffectRule<'moveMonarchs'> = {
  fields: (is) => ({ to: is.oneOf('there', 'deep'), only: is.optional(is.monarch) }),
  hasTarget: ALWAYS,
  limits: {
    place: ({ to }) => ({ name: to, allows: isWater, rule: 'monarchs stay in the water' }),
  },
  run(state, { scope, to, only }) {
    const place = to === 'deep' ? to : spaceOf(state, scope, to);
    if (place !== 'deep' && !isWater(place)) return DONE;
    for (const monarch of only ? [only] : MONARCHS) moveMonarch(state, monarch, place);
    return DONE;
  },
};

export const lureMonarch: EffectRule<'lureMonarch', 'chooseSpace' | 'decline'> = {
  fields: (is) => ({ monarch: is.monarch }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  ask(state, step) {
    const from = state.monarchs[step.monarch];
    if (from === 'deep') return DONE;
    return askAbout(step, 'space', [...spaceOptions(ADJACENT[from].filter(isWater)), DECLINE]);
  },
  answer(state, { monarch }, option) {
    if (option.move === 'chooseSpace' && isWater(option.args.space)) {
      moveMonarch(state, monarch, option.args.space);
    }
    return DONE;
  },
};

/** First Oath of Dagon. */
export const dismissMonarch: EffectRule<'dismissMonarch', 'chooseMonarch'> = {
  fields: NO_FIELDS,
  hasTarget: (state) => MONARCHS.some((monarch) => state.monarchs[monarch] !== 'deep'),
  limits: NO_LIMITS,
  ask(state, step) {
    const inWater = MONARCHS.filter((monarch) => state.monarchs[monarch] !== 'deep');
    return askAbout(
      step,
      'monarch',
      inWater.map((monarch) => ({ move: 'chooseMonarch', args: { monarch } })),
    );
  },
  answer: (_state, { scope }, { args: { monarch } }) => [
    {
      scope,
      type: 'roll',
      adding: 'lore',
      upTo: DISMISSAL_FAILS_UP_TO,
      low: [{ type: 'lureMonarch', monarch }],
      high: [{ type: 'moveMonarchs', to: 'deep', only: monarch }],
    },
  ],
};

export const pushAll: EffectRule<'pushAll', 'chooseSpace'> = {
  fields: (is) => ({ from: is.spot }),
  hasTarget: (state, _, { from }, scope) => state.deepOnes[spaceOf(state, scope, from)] > 0,
  limits: { place: ({ from }) => ({ name: from }) },
  ask(state, step) {
    const from = spaceOf(state, step.scope, step.from);
    return state.deepOnes[from] === 0
      ? DONE
      : askAbout(step, 'space', spaceOptions(pushTargets(state, from)));
  },
  answer(state, step, option) {
    const from = spaceOf(state, step.scope, step.from);
    moveDeepOnes(state, from, chosenSpace(option), state.deepOnes[from]);
    return DONE;
  },
};

export const pushEach: EffectRule<'pushEach'> = {
  fields: (is) => ({ optional: is.flag }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run: (state, { scope, optional = false }) =>
    piecesIn(state.deepOnes, OPEN_SPACES).map((from) => ({
      type: 'moveFigure',
      scope,
      figure: 'deepOne',
      from,
      to: 'adjacent',
      optional,
    })),
};

/** Astral Travel. */
export const scatter: EffectRule<'scatter'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: {
    place: () => ({
      name: 'there',
      allows: (space) => space !== 'brig',
      rule: 'it takes nobody out of the Brig',
    }),
  },
  run(state, { scope }) {
    const from = spaceOf(state, scope, 'there');
    const characters = from === 'brig' ? [] : charactersIn(state, from).map(({ seat }) => seat);
    const figures: Figure[] = [...characters, ...repeat('deepOne', state.deepOnes[from])];
    return figures.map((figure) => ({
      type: 'moveFigure',
      scope,
      figure,
      from,
      to: 'open',
      optional: true,
    }));
  },
};

export const moveFigure: Rule<'moveFigure', 'chooseSpace' | 'decline'> = {
  ask(state, { scope: { you, source }, figure, from, to, optional }) {
    const spaces = (to === 'adjacent' ? ADJACENT[from] : OPEN_SPACES).filter(
      (space) => space !== from && (figure !== 'deepOne' || deepOneMayEnter(state, space)),
    );
    const options = spaceOptions(spaces);
    return ask(
      you,
      { kind: 'moveFigure', source, figure, from },
      optional ? [...options, DECLINE] : options,
    );
  },
  answer(state, { figure, from }, option) {
    if (option.move === 'decline') return DONE;
    if (figure === 'deepOne') moveDeepOnes(state, from, chosenSpace(option), 1);
    else moveCharacter(state, playerAt(state, figure), chosenSpace(option));
    return DONE;
  },
};

/** Rogue Wave. */
export const washOverboard: EffectRule<'washOverboard'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state) {
    for (const space of DECK) moveDeepOnes(state, space, RAIL[space].water, state.deepOnes[space]);
    return DONE;
  },
};

export const recall: EffectRule<'recall'> = {
  fields: (is) => ({ fromDeepToo: is.flag }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { fromDeepToo }) {
    for (const space of SPACES) recallDeepOnes(state, space);
    if (fromDeepToo) recallDeepOnes(state, 'deep');
    return DONE;
  },
};
