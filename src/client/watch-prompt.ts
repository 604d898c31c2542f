import type { LogEntry } from 'boardgame.io';
import type { Outcome, View } from '../engine/contract';
import type { PromptOptions, PromptProps } from './options';
import type { PromptState } from './prompt-state';
import { PromptStore } from './prompt-store';
import { subscribe, type Subscribable } from './subscribe';

/** What `watchPrompt` reads of the client that `Client` from `boardgame.io/client` makes. */
export interface WatchedClient<GameView extends View> extends Subscribable {
  getState():
    | (Pick<PromptProps<GameView>, 'G' | 'plugins' | 'isConnected' | '_stateID'> & {
        ctx: object;
        log?: LogEntry[];
      })
    | null;
  moves: object;
  matchID: string;
  matchData?: PromptProps['matchData'];
  multiplayer?: unknown;
}

/** A seat's prompt, with the view that it belongs to. */
export interface WatchedPrompt<GameView extends View = View> extends PromptState<GameView> {
  G: GameView;
}

/** A store in the form that Svelte and React's `useSyncExternalStore` take. */
export interface PromptWatcher<
  GameView extends View = View,
  GameOutcome extends Outcome = Outcome,
> {
  /** `null` until the client has a state. It is the same object until something changes. */
  getState(): WatchedPrompt<GameView> | null;
  /** Calls `listener` now, and after each change. It returns a function that ends this. */
  subscribe(listener: (state: WatchedPrompt<GameView> | null) => void): () => void;
  /** Lays options over those that it has, such as a new `suggestion`. */
  set(options: PromptOptions<GameView, GameOutcome>): void;
  /** Stops following the client, and any countdown. */
  stop(): void;
}

/** All that a UI needs to ask a client's seat its questions, kept up to date. It needs no React. */
export function watchPrompt<GameView extends View, GameOutcome extends Outcome = Outcome>(
  client: WatchedClient<GameView>,
  options: PromptOptions<GameView, GameOutcome> = {},
): PromptWatcher<GameView, GameOutcome> {
  if (typeof client?.getState !== 'function') {
    throw new Error("watchPrompt takes the client that Client from 'boardgame.io/client' makes.");
  }
  const store = new PromptStore<GameView, GameOutcome>();
  const listeners = new Set<(state: WatchedPrompt<GameView> | null) => void>();
  let props: PromptProps<GameView, GameOutcome> | null = null;
  let state: WatchedPrompt<GameView> | null = null;
  let due = false;

  function refresh(): void {
    state = props && { ...store.stateOf(props), G: props.G };
    if (due) return;
    due = true;
    // Later, so that a listener may make a move: boardgame.io's `Local()` loses one that is made
    // while it tells of another.
    void Promise.resolve().then(() => {
      due = false;
      for (const listener of [...listeners]) listener(state);
    });
  }

  function follow(): void {
    const seen = client.getState();
    const { moves, matchID, matchData, multiplayer } = client;
    props = seen && {
      ...seen,
      moves,
      matchID,
      matchData,
      isMultiplayer: !!multiplayer,
      ...options,
    };
    if (props) store.update(props);
    else store.stop();
    refresh();
  }

  const unsubscribe = subscribe(client, follow);
  store.subscribe(refresh);
  follow();
  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      listener(state);
      return () => void listeners.delete(listener);
    },
    set(more) {
      options = { ...options, ...more };
      if (props) follow();
    },
    stop() {
      unsubscribe();
      store.stop();
      listeners.clear();
      props = null;
    },
  };
}
