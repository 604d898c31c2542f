/** What both boards are built from. `entries/react/kit.ts` names the part of it that is public. */
export type { KitOptions, PromptProps, Suggestion } from '../client/options';
export type {
  Countdown,
  OpenPick,
  OpenPickItem,
  Pending,
  PromptState,
} from '../client/prompt-state';
export {
  ConfirmButtons,
  CountdownBar,
  HintMark,
  Notices,
  OptionButton,
  PickButtons,
  PickItems,
  PromptControls,
} from './controls';
export { GuideLink } from './guide-host';
export { HistoryList } from './history-list';
export { Later } from './later';
export { LinkedText, type Link } from './linked-text';
export { Part, type PartOptions } from './part';
export { pressToAnswer, singleClick } from './press';
export { PromptPanel } from './prompt-panel';
export type { BoardOptions, StyleOptions } from './props';
export { Setting } from './setting';
export { StatusLine } from './status-line';
export { Surface } from './surface';
export { Ticker } from './ticker';
export { Unreadable } from './unreadable';
export { EVENT_MS, NO_PLAYBACK, usePlayback, type Playback } from './use-playback';
export { useBoardPrompt, usePrompt } from './use-prompt';
export { useSetting } from './use-setting';
export { useStateFor } from './use-state-for';
export { useTimeout } from './use-timeout';
export { BOLD, useReader, useWords, wordsFor, type Words } from './words';
