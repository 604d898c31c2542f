/** Which spaces the words of an effect mean, and who and what is in them. */
import { must, repeat } from '../../../../engine/lists';
import {
  ADJACENT,
  DECK,
  isRoom,
  isWater,
  NEAREST_ROOMS,
  OPEN_SPACES,
  ROOMS,
  SPACES,
  WATER,
  type Room,
  type SpaceId,
} from '../../cards/board';
import type { Region, SpaceChoice, Spot } from '../../cards/effects';
import type { Scope } from '../../types/in-progress';
import { amended } from '../card-set';
import { inBrig, isHuman, playerAt, playersInOrder, type Player, type State } from '../state';

export function spaceOf(state: State, scope: Scope, spot: Spot): SpaceId {
  if (spot === 'yourSpace') return playerAt(state, scope.you).space;
  return spot === 'there' ? must(scope.there, 'the space that an effect calls "there"') : spot;
}

/** In the order of U9. */
export function spacesOf(state: State, scope: Scope, region: Region): readonly SpaceId[] {
  switch (region) {
    case 'water':
      return WATER;
    case 'deck':
      return DECK;
    case 'rooms':
      return ROOMS;
    case 'ship':
      return OPEN_SPACES;
    case 'board':
      return SPACES;
    default:
      return [spaceOf(state, scope, region)];
  }
}

export function spacesAmong(state: State, you: Player, among: SpaceChoice): readonly SpaceId[] {
  switch (among) {
    case 'rooms':
      return ROOMS;
    case 'undamagedRooms':
      return ROOMS.filter((room) => !state.damage[room]);
    case 'water':
      return WATER;
    case 'adjacent':
      return ADJACENT[you.space];
    case 'withDeepOnes':
      return SPACES.filter((space) => state.deepOnes[space] > 0);
    case 'occupied':
      return SPACES.filter(
        (space) =>
          space !== 'brig' &&
          (state.deepOnes[space] > 0 || state.players.some((player) => player.space === space)),
      );
  }
}

/** In the order of U53. */
export function charactersIn(state: State, space: SpaceId): Player[] {
  return playersInOrder(state).filter((player) => player.space === space);
}

export function hasHuman(state: State, space: SpaceId): boolean {
  return state.players.some((player) => player.space === space && isHuman(player));
}

/** U14, U98: a Deep One or a revealed traitor is there. */
export function isOverrun(state: State, space: SpaceId): boolean {
  const overrun =
    state.deepOnes[space] > 0 ||
    state.players.some((player) => player.space === space && !isHuman(player));
  return amended(state, 'overrun', overrun, space);
}

/** Each space once for each piece in it. */
export function piecesIn(
  counts: Readonly<Record<SpaceId, number>>,
  spaces: readonly SpaceId[],
): SpaceId[] {
  const pieces: SpaceId[] = [];
  for (const space of spaces) {
    if (counts[space] > 0) pieces.push(...repeat(space, counts[space]));
  }
  return pieces;
}

/** U13: the nearest other undamaged room, and the first step toward it. */
export function nearestUndamaged(state: State, from: Room): readonly [Room, Room] {
  return must(
    NEAREST_ROOMS[from].find(([room]) => !state.damage[room]),
    'an undamaged room',
  );
}

export const isShelter = (space: SpaceId): boolean => space === 'sick-bay' || space === 'brig';

/** U12, M03: the spaces that are closed to Deep Ones. */
export function deepOneMayEnter(state: State, space: SpaceId): boolean {
  return !isShelter(space) && !(state.barricaded && isRoom(space));
}

export function pushTargets(state: State, from: SpaceId): SpaceId[] {
  return ADJACENT[from].filter((space) => deepOneMayEnter(state, space));
}

/** U41, U121: the spaces that a character may move to. */
export function destinations(
  player: Player,
  { among, fromBrig }: { among: 'open' | 'deck' | 'adjacent'; fromBrig?: true },
): SpaceId[] {
  if (inBrig(player) && !fromBrig) return [];
  const spaces =
    among === 'adjacent' ? ADJACENT[player.space] : among === 'deck' ? DECK : OPEN_SPACES;
  return spaces.filter((space) => space !== player.space && !isWater(space) && !isShelter(space));
}
