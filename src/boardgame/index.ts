export { checkPick } from '../engine/picks';
export { history, play } from './client';
export type { BoardPropsOf, MovesOf } from './client';
export { viewOf } from './game-type';
export type { GameOf, HostMove, StoredG } from './game-type';
export type { GameOptions } from './options';
export { toGame } from './to-game';
