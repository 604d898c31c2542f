/** U104-U106, U110, U111: the travel and ritual tracks, and what happens at their ends. */
import { emit } from '../../../../engine/state';
import { OUTDOORS, SEA, WATER } from '../../cards/board';
import { MONARCHS, TRACK_END, type Track } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import { ALWAYS, onTravel, type EffectRule } from '../effects/effect-rule';
import { moveDeepOnes, moveMonarch, recallDeepOnes } from '../monsters/figures';
import type { State } from '../state';
import { DONE, type Rule, type Step } from '../step-types';
import { turnDial } from './dials';

export const WATER_FROM_THE_BACK = /* @__PURE__ */ [...WATER].reverse();

export function setTrack(state: State, track: Track, to: number): void {
  const from = state.tracks[track];
  if (to === from) return;
  state.tracks[track] = to;
  emit(state, { type: 'trackMoved', track, from, to });
}

/** U106. From the back, so that no Deep One drifts twice. */
function drift(state: State): void {
  for (const space of WATER_FROM_THE_BACK) {
    moveDeepOnes(state, space, SEA[space].back, state.deepOnes[space]);
  }
  for (const monarch of MONARCHS) {
    const space = state.monarchs[monarch];
    if (space !== 'deep') moveMonarch(state, monarch, SEA[space].back);
  }
}

export const advance: EffectRule<'advance'> = {
  fields: (is) => ({ track: is.track, steps: is.number(1, 8) }),
  hasTarget: ALWAYS,
  limits: { movesTravel: onTravel },
  run(state, step) {
    const { track, steps } = step;
    // Only a home-made waypoint can try to advance a track that is waiting to be reset.
    if (state.tracks[track] === TRACK_END) return DONE;
    setTrack(state, track, state.tracks[track] + 1);
    if (track === 'travel') drift(state);
    const rest: Step[] = steps > 1 ? [{ ...step, steps: steps - 1 }] : [];
    if (state.tracks[track] < TRACK_END) return rest;
    return [{ type: track === 'travel' ? 'arrive' : 'banish' }, ...rest];
  },
};

export const retreat: EffectRule<'retreat'> = {
  fields: (is) => ({ track: is.track, steps: is.number(1, 8) }),
  hasTarget: (state, _, { track }) => state.tracks[track] > 0,
  limits: { movesTravel: onTravel },
  run(state, { track, steps }) {
    setTrack(state, track, Math.max(0, state.tracks[track] - steps));
    return DONE;
  },
};

export const reset: EffectRule<'reset'> = {
  fields: (is) => ({ track: is.track }),
  hasTarget: ALWAYS,
  limits: { movesTravel: onTravel },
  run(state, { track }) {
    setTrack(state, track, 0);
    return DONE;
  },
};

export const slip: EffectRule<'slip'> = {
  fields: (is) => ({ times: is.count }),
  hasTarget: ALWAYS,
  limits: { movesTravel: ALWAYS },
  run(state, { times }) {
    for (let n = 0; n < times; n++) {
      if (state.tracks.travel > 0) setTrack(state, 'travel', state.tracks.travel - 1);
      else turnDial(state, 'fuel', -1);
    }
    return DONE;
  },
};

export const banish: Rule<'banish'> = {
  run(state) {
    emit(state, { type: 'banished' });
    for (const space of OUTDOORS) recallDeepOnes(state, space);
    for (const monarch of MONARCHS) moveMonarch(state, monarch, 'deep');
    const scope: Scope = { you: state.current, source: { type: 'rule', id: 'banishment' } };
    return [
      { scope, type: 'defeatAll', victims: ['passengers', 'characters'], place: 'deck' },
      { scope, type: 'reset', track: 'ritual' },
    ];
  },
};
