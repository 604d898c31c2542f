/** Helpers and types for any boardgame.io client. */
import type { Ctx, LogEntry } from 'boardgame.io';
import type { BoardProps } from 'boardgame.io/react';
import { fieldOf } from '../engine/fields';
import type { Option, Outcome, Refusal, View } from '../engine/contract';
import { withPicked } from '../engine/picks';

type OptionIn<GameView extends View> = NonNullable<GameView['prompt']>['options'][number];

type PromptOptional<Args> = Args extends unknown
  ? Omit<Args, 'prompt'> & { prompt?: number }
  : never;

type ArgsOf<O, Name> = O extends { move: infer Names; args: infer Args }
  ? Name extends Names
    ? PromptOptional<Args>
    : never
  : never;

type Sender<Args> =
  Record<never, never> extends Args ? (args?: Args) => void : (args: Args) => void;

/** A client's `moves`, typed from the options that a game's view can hold. */
export type MovesOf<GameView extends View> = {
  [Name in OptionIn<GameView>['move']]: Sender<ArgsOf<OptionIn<GameView>, Name>>;
} & {
  /** Plays option `n` of the open prompt. It is for people: sent twice, it may move twice. */
  choose: (n: number, ids?: readonly string[]) => void;
};

/** boardgame.io's `BoardProps`, with `moves`, `ctx.gameover` and the refusal typed for one game. */
export type BoardPropsOf<GameView extends View, GameOutcome extends Outcome = Outcome> = Omit<
  BoardProps<GameView>,
  'moves' | 'ctx' | 'plugins'
> & {
  moves: MovesOf<GameView>;
  ctx: Omit<Ctx, 'gameover'> & { gameover?: GameOutcome };
  plugins: { refusal: { data: Refusal | null } };
};

/** Sends one of a prompt's options. `ids` takes the place of its pick's ready-made selection. */
export function play(moves: object, option: Option, ids?: readonly string[]): void {
  const send = fieldOf(moves, option.move);
  if (typeof send !== 'function') {
    throw new Error(`These moves have no ${option.move}. Pass the client's moves to play first.`);
  }
  const { args } = ids && option.pick ? withPicked(option, option.pick.key, [...ids]) : option;
  send(args);
}

/** Every open event of a match once, in order, from a client's `log`. */
export function history<GameView extends View = View>(
  log: readonly LogEntry[] | undefined,
): GameView['events'][number][] {
  return (log ?? []).flatMap((entry) => entry.metadata?.events ?? []);
}
