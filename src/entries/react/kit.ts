/** `bgio-fathom/react/kit`: the kit for a UI of your own. It holds no game and no board. */
export { LessonPlayer } from '../../react/lesson/lesson-player';
export { PromptPanel } from '../../react/prompt-panel';
export { ReplayViewer, type ReplayViewerProps } from '../../react/replay/replay-viewer';
export { usePrompt } from '../../react/use-prompt';

export type { HistoryStorage, KitOptions, PromptProps, Suggestion } from '../../client/options';
export type {
  Countdown,
  OpenPick,
  OpenPickItem,
  Pending,
  PromptState,
} from '../../client/prompt-state';
export type { BoardOptions } from '../../react/props';
export type { PartOptions } from '../../react/part';
export type { GuideBlock, GuideCard, GuidePart, GuideSection } from '../../react/guide/part';
export type { Lesson, LessonOptions } from '../../react/lesson/lesson-player';
export type { LessonMistake, LessonMove, LessonStep } from '../../react/lesson/script';
