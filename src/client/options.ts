/** What a prompt's state is made from: a client's state, and the app's own options. */
import type { LogEntry } from 'boardgame.io';
import type { Move, Outcome, Refusal, Seat, View } from '../engine/contract';
import type { Locale, Names } from '../text/phrase';

export type PromptIn<GameView extends View> = NonNullable<GameView['prompt']>;
export type OptionIn<GameView extends View> = PromptIn<GameView>['options'][number];
export type EventIn<GameView extends View> = GameView['events'][number];

/** All that is put into words. */
export type Worded<GameView extends View, GameOutcome extends Outcome> =
  PromptIn<GameView> | OptionIn<GameView> | EventIn<GameView> | GameOutcome;

/** A hint: one of the open prompt's options, with any selection for its pick, and the reason. */
export interface Suggestion {
  option: Move;
  why?: string;
}

/** Where a seat's private history is kept: `localStorage`, or anything like it that may answer late. */
export interface HistoryStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

/** What `watchPrompt`, `usePrompt`, `PromptPanel` and both boards take. */
export interface KitOptions {
  /** The players' names by seat, in place of those in `matchData`. */
  names?: Names;
  /** The reader's language, such as `de` from `bgio-fathom/locales/de`; English by default. */
  locale?: Locale | undefined;
  /** How long a reaction window counts down; 4000 by default. With `null` it waits for an answer. */
  countdownMs?: number | null;
  /** Marks an option of the open prompt. One for another prompt is ignored. */
  suggestion?: Suggestion | null;
  /** Keeps what only this seat was told, so that its history is whole after a reload. */
  storage?: HistoryStorage;
}

/** What `watchPrompt` takes besides the client. */
export interface PromptOptions<
  GameView extends View = View,
  GameOutcome extends Outcome = Outcome,
> extends KitOptions {
  /** Your own words for a prompt, option, event or outcome. With `undefined`, ours stand. */
  describe?: (
    thing: NoInfer<Worded<GameView, GameOutcome>>,
    options: { names: Names; locale?: Locale | undefined },
  ) => string | undefined;
  /** Says which options `choose` holds in `pending` until they are confirmed. By default, none. */
  needsConfirm?: (option: NoInfer<OptionIn<GameView>>, view: NoInfer<GameView>) => boolean;
}

/** boardgame.io's props for a board, of which only `G` and `moves` are needed, and the options. */
export interface PromptProps<
  GameView extends View = View,
  GameOutcome extends Outcome = Outcome,
> extends PromptOptions<GameView, GameOutcome> {
  G: GameView;
  moves: object;
  ctx?: { gameover?: GameOutcome; activePlayers?: Record<Seat, string> | null };
  log?: readonly LogEntry[];
  plugins?: { refusal?: { data: Refusal | null } };
  matchID?: string;
  matchData?: readonly { id: number; name?: string }[];
  isMultiplayer?: boolean;
  isConnected?: boolean;
  _stateID?: number;
}
