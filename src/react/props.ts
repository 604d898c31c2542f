/** What the kit reads of boardgame.io's props, and what it adds to them. */
import type { LogEntry } from 'boardgame.io';
import type { Move, Outcome, Refusal, Seat, View } from '../engine/contract';
import type { Names } from '../engine/view';

export type PromptIn<GameView extends View> = NonNullable<GameView['prompt']>;
export type OptionIn<GameView extends View> = PromptIn<GameView>['options'][number];
export type EventIn<GameView extends View> = GameView['events'][number];

/** All that the kit puts into words. */
export type Worded<GameView extends View, GameOutcome extends Outcome> =
  PromptIn<GameView> | OptionIn<GameView> | EventIn<GameView> | GameOutcome;

/** A hint: one of the open prompt's options, with any selection for its pick, and the reason. */
export interface Suggestion {
  option: Move;
  why?: string;
}

/** What `usePrompt`, `PromptPanel` and both boards take besides boardgame.io's props. */
export interface KitOptions {
  /** The players' names by seat, in place of those in `matchData`. */
  names?: Names;
  /** How long a reaction window counts down; 4000 by default. With `null` it waits for an answer. */
  countdownMs?: number | null;
  /** Marks an option of the open prompt. One for another prompt is ignored. */
  suggestion?: Suggestion | null;
}

/** What both boards take besides boardgame.io's props. */
export interface BoardOptions extends KitOptions {
  /** How long each new event is shown; 1100 by default. With 0 none is played out. */
  eventMs?: number;
}

/** boardgame.io's props for a board, of which only `G` and `moves` are needed, and the kit's own. */
export interface PromptProps<
  GameView extends View = View,
  GameOutcome extends Outcome = Outcome,
> extends KitOptions {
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
  /** Your own words for a thing. By default they are the view's, with the players' names put in. */
  describe?: (thing: NoInfer<Worded<GameView, GameOutcome>>, options: { names: Names }) => string;
}
