/** A20-A23, A52-A54: passengers in the water, rescues, the drift and the banishment. */
import { lastIndexWhere, must, repeat } from '../../../../engine/lists';
import {
  DECK,
  isDeck,
  isOutdoors,
  isWater,
  OUTDOORS,
  RAIL,
  SEA,
  WATER,
  type SpaceId,
  type WaterSpace,
} from '../../cards/board';
import { MONARCHS, TRACK_END } from '../../cards/components';
import type { Effects } from '../../cards/effects';
import { ALWAYS, NO_FIELDS, type EffectRecord } from '../../rules/effects/effect-rule';
import { nearby } from '../../rules/effects/targets';
import { threaten } from '../../rules/monsters/defeat';
import { moveDeepOnes, moveMonarch } from '../../rules/monsters/figures';
import { rescueAny, rescueNearby, rescuePassengers } from '../../rules/ship/passengers';
import { spaceOf } from '../../rules/ship/places';
import type { Player, State } from '../../rules/state';
import {
  askAbout,
  chosenSpace,
  DONE,
  resolving,
  spaceOptions,
  type Steps,
} from '../../rules/step-types';
import { advance, banish, setTrack, WATER_FROM_THE_BACK } from '../../rules/turn/tracks';
import { HORRORS } from '../cards/components';
import { isShunned } from './allies';
import { spawnAllies } from './ally-deck';
import { abyssOf, horrorsIn, moveHorror, movePassengers, moving } from './part';
import { answerBase, askBase, PLAIN, runBase, you, type EffectRules, type Rules } from './records';

/** A22: one rescue gives one ally, however many it takes. */
export function rescueFrom(state: State, player: Player, space: SpaceId, count: number): Steps {
  rescuePassengers(state, player.seat, space, count);
  spawnAllies(state, player.space, 1);
  return DONE;
}

const withPassengers = (state: State, spaces: readonly SpaceId[]): SpaceId[] =>
  spaces.filter((space) => state.passengers[space] > 0);

const rescuable = (state: State, player: Player, spaces: readonly SpaceId[]): SpaceId[] =>
  isShunned(state, player) ? [] : withPassengers(state, spaces);

/** Follows one of the base game's rescues with its ally, if it took anyone. */
export function withAlly(state: State, player: Player, rescue: () => Steps): Steps {
  const before = state.passengers.supply;
  const steps = rescue();
  if (state.passengers.supply > before) spawnAllies(state, player.space, 1);
  return steps;
}

export const rescueNearbyRecord: EffectRecord = {
  ...rescueNearby,
  hasTarget: (state, player) => rescuable(state, player, nearby(player)).length > 0,
};

function driftAstern(state: State): Steps {
  for (const horror of HORRORS) {
    const space = abyssOf(state).horrors[horror];
    if (!space || !isWater(space)) continue;
    const { back } = SEA[space];
    moveHorror(state, horror, back === 'deep' ? null : back);
  }
  if (withPassengers(state, WATER).length === 0) return DONE;
  const astern = WATER.filter((space) => SEA[space].back === 'deep');
  return [
    ...astern.flatMap((place) =>
      repeat(threaten({ victim: 'passenger', place }, {}), state.passengers[place]),
    ),
    { type: 'driftPassengers' },
  ];
}

function banishing(state: State): Steps {
  const [first] = runBase(banish, state, { type: 'banish' });
  const { scope } = must(first?.type === 'defeatAll' ? first : null, 'the banishment’s defeats');
  for (const { horror } of horrorsIn(abyssOf(state), OUTDOORS)) moveHorror(state, horror, null);
  const defeats: Effects = [
    { type: 'defeatAll', victims: ['passengers'], place: 'water' },
    { type: 'defeatAll', victims: ['passengers', 'allies'], place: 'deck' },
    { type: 'defeatAll', victims: ['characters'], place: 'deck' },
  ];
  return resolving(defeats, scope);
}

export const SEA_STEPS: Rules<
  'advance' | 'trackAdvanced' | 'driftPassengers' | 'banish' | 'rescueNearby'
> &
  Rules<'rescueAny', 'chooseSpaces'> = {
  advance: {
    run(state, step) {
      const { track } = step;
      if (state.tracks[track] === TRACK_END) return DONE;
      const steps = runBase(advance, state, step);
      return [
        ...(track === 'travel' ? driftAstern(state) : DONE),
        ...steps.filter(({ type }) => type !== 'advance'),
        { type: 'window', window: 'afterAdvance' },
        { type: 'trackAdvanced', track },
        ...steps.filter(({ type }) => type === 'advance'),
      ];
    },
  },
  trackAdvanced: {},

  /** Those whose defeat was prevented stay at the back. */
  driftPassengers: {
    run(state) {
      for (const space of WATER_FROM_THE_BACK) {
        const { back } = SEA[space];
        if (back !== 'deep') movePassengers(state, space, back);
      }
      return DONE;
    },
  },

  banish: {
    run: (state) => [
      ...banishing(state),
      {
        scope: { you: state.current, source: { type: 'rule', id: 'banishment' } },
        type: 'reset',
        track: 'ritual',
      },
    ],
  },

  rescueNearby: {
    run: (state, step) =>
      isShunned(state, you(state, step))
        ? DONE
        : withAlly(state, you(state, step), () => runBase(rescueNearby, state, step)),
  },

  rescueAny: {
    ask: (state, step) =>
      isShunned(state, you(state, step)) ? DONE : askBase(rescueAny, state, step),
    answer: (state, step, option, seat) =>
      withAlly(state, you(state, step), () => answerBase(rescueAny, state, step, option, seat)),
  },
};

const backOf = (space: WaterSpace): WaterSpace => {
  const { back } = SEA[space];
  return back === 'deep' ? space : backOf(back);
};

export const SEA_EFFECTS: EffectRules<
  'spawnPassenger' | 'passengersOverboard' | 'sweepBack' | 'banishNow' | 'catchWind'
> &
  EffectRules<'recallPassenger' | 'movePassenger' | 'rescueAnywhere', 'chooseSpace'> = {
  spawnPassenger: {
    fields: (is) => ({ count: is.number(1, 9), place: is.spot }),
    hasTarget: (state) => state.passengers.supply > 0,
    limits: {
      place: ({ place }) => ({
        name: place,
        allows: isOutdoors,
        rule: 'passengers stay on deck or in the water',
      }),
    },
    run(state, { scope, count, place }) {
      const space = spaceOf(state, scope, place);
      if (isOutdoors(space)) movePassengers(state, 'supply', space, count);
      return DONE;
    },
  },

  passengersOverboard: {
    ...PLAIN,
    run(state) {
      for (const space of DECK) movePassengers(state, space, RAIL[space].water);
      return DONE;
    },
  },

  recallPassenger: {
    ...PLAIN,
    hasTarget: (state) => withPassengers(state, DECK).length > 0,
    ask: (state, step) => askAbout(step, 'space', spaceOptions(withPassengers(state, DECK))),
    answer(state, _step, option) {
      movePassengers(state, chosenSpace(option), 'supply', 1);
      return DONE;
    },
  },

  movePassenger: {
    ...PLAIN,
    hasTarget: (state) => withPassengers(state, OUTDOORS).length > 0,
    ask: (state, step) => askAbout(step, 'space', spaceOptions(withPassengers(state, OUTDOORS))),
    answer: (_state, { scope }, option) => [
      moving(scope, 'passenger', chosenSpace(option), OUTDOORS),
    ],
  },

  rescueAnywhere: {
    ...PLAIN,
    hasTarget: (state, player) => rescuable(state, player, OUTDOORS).length > 0,
    ask: (state, step) =>
      askAbout(step, 'space', spaceOptions(rescuable(state, you(state, step), OUTDOORS))),
    answer(state, step, option) {
      const space = chosenSpace(option);
      return rescueFrom(
        state,
        you(state, step),
        space,
        isDeck(space) ? state.passengers[space] : 1,
      );
    },
  },

  sweepBack: {
    ...PLAIN,
    run(state) {
      for (const space of WATER) {
        const back = backOf(space);
        if (back === space) continue;
        moveDeepOnes(state, space, back, state.deepOnes[space]);
        movePassengers(state, space, back);
        for (const monarch of MONARCHS)
          if (state.monarchs[monarch] === space) moveMonarch(state, monarch, back);
        for (const { horror } of horrorsIn(abyssOf(state), [space]))
          moveHorror(state, horror, back);
      }
      return DONE;
    },
  },

  banishNow: { ...PLAIN, run: banishing },

  catchWind: {
    fields: NO_FIELDS,
    hasTarget: ALWAYS,
    limits: {
      problem: (_, { on, within }) =>
        (on !== 'waypoint' || within.some(({ effect }) => effect.type === 'as')) &&
        'belongs on a waypoint, outside "as"',
    },
    run(state, { scope }) {
      const reset = lastIndexWhere(
        state.stack,
        (step) => step.type === 'reset' && step.scope.source.id === 'arrive',
      );
      if (reset >= 0) state.stack.splice(reset, 1);
      setTrack(state, 'travel', 0);
      return [{ scope, type: 'advance', track: 'travel', steps: 1 }];
    },
  },
};
