/** Putting figures on the board, moving them and taking them off. */
import { emit } from '../../../../engine/state';
import type { SpaceId, WaterSpace } from '../../cards/board';
import type { Monarch } from '../../cards/components';
import type { Blow } from '../../types/in-progress';
import type { Player, State } from '../state';
import { end } from '../turn/ending';

type Place = SpaceId | 'deep';

/** U87, U146: all that one step spawns, or nothing and the end. */
export function spawnDeepOnes(state: State, places: readonly Place[], count: number): void {
  if (state.deepOnes.supply < places.length * count) end(state, 'tooFewDeepOnes');
  for (const place of places) {
    state.deepOnes.supply -= count;
    state.deepOnes[place] += count;
    emit(state, { type: 'deepOnesSpawned', place, count });
  }
}

export function moveDeepOnes(state: State, from: Place, to: Place, count: number): void {
  if (count === 0) return;
  state.deepOnes[from] -= count;
  state.deepOnes[to] += count;
  emit(state, { type: 'deepOnesMoved', from, to, count });
}

/** U89: a defeated Deep One returns to the supply. */
export function slayDeepOnes(state: State, space: SpaceId, count: number, blow: Blow): void {
  if (count === 0) return;
  state.deepOnes[space] -= count;
  state.deepOnes.supply += count;
  emit(state, { type: 'deepOnesDefeated', space, count, ...blow });
}

export function recallDeepOnes(state: State, place: Place): void {
  const count = state.deepOnes[place];
  if (count === 0) return;
  state.deepOnes[place] = 0;
  state.deepOnes.supply += count;
  emit(state, { type: 'deepOnesRecalled', place, count });
}

export function moveMonarch(state: State, monarch: Monarch, to: WaterSpace | 'deep'): void {
  const from = state.monarchs[monarch];
  if (from === to) return;
  state.monarchs[monarch] = to;
  emit(state, { type: 'monarchMoved', monarch, from, to });
}

/** Every Deep One in the Deep comes up, and these monarchs with them. */
export function surfaceAt(state: State, space: WaterSpace, monarchs: readonly Monarch[]): void {
  for (const monarch of monarchs) moveMonarch(state, monarch, space);
  moveDeepOnes(state, 'deep', space, state.deepOnes.deep);
}

export function moveCharacter(state: State, player: Player, to: SpaceId): void {
  const from = player.space;
  if (from === to) return;
  player.space = to;
  emit(state, { type: 'moved', seat: player.seat, from, to });
}
