/** U107-U109, and the cards that bring a waypoint into play. */
import type { Seat } from '../../../../engine/contract';
import { emit } from '../../../../engine/state';
import { VOYAGE_DISTANCE } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import { waypointCard } from '../card-set';
import { look, removeFromGame, takeTop } from '../effects/decks';
import { ALWAYS, NO_FIELDS, type EffectRule } from '../effects/effect-rule';
import { holderOf, type State } from '../state';
import { DONE, resolving, type Rule, type Steps } from '../step-types';
import { distanceOf, end } from './ending';
import { setTrack } from './tracks';

export function placeWaypoint(state: State, you: Seat, card: string): Steps {
  state.waypoints = [...state.waypoints, card];
  emit(state, { type: 'waypointPlaced', seat: you, card, distance: distanceOf(state) });
  return resolving(waypointCard(state, card).effects, {
    you,
    source: { type: 'waypoint', id: card },
  });
}

function pickWaypoint(state: State, scope: Scope): Steps {
  if (look(state, scope.you, 'waypoints', 2) === 0) return DONE;
  return [{ type: 'takeCard', scope, deck: 'waypoints', rest: 'bottom', optional: false }];
}

export const arrive: Rule<'arrive'> = {
  run(state) {
    if (distanceOf(state) >= VOYAGE_DISTANCE) end(state, 'arrival');
    const scope: Scope = {
      you: holderOf(state, 'captain'),
      source: { type: 'rule', id: 'arrive' },
    };
    return [
      ...pickWaypoint(state, scope),
      { scope, type: 'reset', track: 'travel' },
      { type: 'awaken' },
    ];
  },
};

/** M39: one of the top two waypoints is placed, with no Arrive. */
export const gate: EffectRule<'gate'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: { movesTravel: ALWAYS },
  run(state, { scope }) {
    setTrack(state, 'travel', 0);
    return [...pickWaypoint(state, scope), { type: 'awaken' }];
  },
};

/** Fog Bank. */
export const replaceWaypoint: EffectRule<'replaceWaypoint'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: { problem: (_, { on }) => on !== 'waypoint' && 'belongs on a waypoint' },
  run(state, { scope: { you, source } }) {
    if (source.type !== 'waypoint' || !state.waypoints.includes(source.id)) return DONE;
    state.waypoints = state.waypoints.filter((card) => card !== source.id);
    removeFromGame(state, 'waypoints', source.id);
    emit(state, { type: 'waypointRemoved', card: source.id, distance: distanceOf(state) });
    const next = takeTop(state, 'waypoints');
    return next === undefined ? DONE : placeWaypoint(state, you, next);
  },
};
