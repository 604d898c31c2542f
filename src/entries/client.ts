/** `bgio-fathom/client`: for any boardgame.io client, with or without React. It holds no game. */
export { watchPrompt } from '../client/watch-prompt';
export { debugPanel } from '../local/debug-panel';
export { Local } from '../local/local';

export type { HistoryStorage, KitOptions, PromptOptions, Suggestion } from '../client/options';
export type {
  Countdown,
  OpenPick,
  OpenPickItem,
  Pending,
  PromptState,
} from '../client/prompt-state';
export type { PromptWatcher, WatchedPrompt } from '../client/watch-prompt';
export type { LocalOptions, MatchStorage, SavedMatch } from '../local/options';

export { ApiError, TableApi, type About, type TableInfo } from '../tables/api-client';
export type { SeatKey, TableRef } from '../tables/links';
