/** `bgio-fathom/react`: a board for each game, and a kit for a UI of your own. */
export { PromptPanel, usePrompt } from './kit';
export type {
  BoardOptions,
  Countdown,
  KitOptions,
  OpenPick,
  OpenPickItem,
  PromptProps,
  PromptState,
  Suggestion,
} from './kit';
export { FinspanBoard, type FinspanBoardOptions } from './finspan/finspan-board';
export { UnfathomableBoard } from './unfathomable/unfathomable-board';
