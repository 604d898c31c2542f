export { checkPick, history, play, toGame } from '../boardgame';
export type { BoardPropsOf, GameOptions, MovesOf } from '../boardgame';
export type {
  Flow,
  GameEvent,
  Move,
  Option,
  OptionPick,
  Outcome,
  PickItem,
  Prompt,
  Refusal,
  Result,
  Rules,
  Seat,
  Stages,
  Table,
  View,
} from '../engine/contract';
export { createFinspan, Finspan } from '../games/finspan/game';
export { createUnfathomable, Unfathomable } from '../games/unfathomable/game';
