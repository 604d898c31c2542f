export { checkPick } from '../engine/picks';
export { history, play } from './client';
export type { BoardPropsOf, MovesOf } from './client';
export type { GameOptions } from './options';
export { toGame } from './to-game';
