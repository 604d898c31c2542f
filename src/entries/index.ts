export { checkPick, history, play, toGame, viewOf } from '../boardgame';
export type { BoardPropsOf, GameOf, GameOptions, HostMove, MovesOf, StoredG } from '../boardgame';
export type {
  Asked,
  Flow,
  GameEvent,
  Move,
  Option,
  OptionPick,
  Outcome,
  PickItem,
  Playout,
  Prompt,
  Refusal,
  Remark,
  Result,
  Rules,
  Seat,
  Stages,
  Table,
  View,
} from '../engine/contract';
export type { Talk } from '../engine/talk';
export { createFinspan, Finspan } from '../games/finspan/game';
export { createUnfathomable, Unfathomable } from '../games/unfathomable/game';
