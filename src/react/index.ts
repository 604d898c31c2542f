/** What both boards are built from. Only part of it is public: see `../index.ts`. */
export {
  CountdownBar,
  HintMark,
  Notices,
  OptionButton,
  PickButtons,
  PickItems,
  PromptControls,
  singleClick,
} from './controls';
export { HistoryList } from './history-list';
export { PromptPanel } from './prompt-panel';
export type { BoardOptions, KitOptions, PromptProps, Suggestion } from './props';
export { StatusLine } from './status-line';
export { Surface } from './surface';
export { Ticker } from './ticker';
export type { Countdown } from './use-countdown';
export type { OpenPick, OpenPickItem } from './use-pick';
export { EVENT_MS, usePlayback, type Playback } from './use-playback';
export { usePrompt, type PromptState } from './use-prompt';
export { useStateFor } from './use-state-for';
export { useTimeout } from './use-timeout';
