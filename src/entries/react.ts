/** `bgio-fathom/react`: a board for each game, and a kit for a UI of your own. */
export { PromptPanel, usePrompt } from '../react';
export type {
  BoardOptions,
  Countdown,
  KitOptions,
  OpenPick,
  OpenPickItem,
  PromptProps,
  PromptState,
  Suggestion,
} from '../react';
export { FinspanBoard, type FinspanBoardOptions } from '../games/finspan/board/finspan-board';
export { UnfathomableBoard } from '../games/unfathomable/board/unfathomable-board';
