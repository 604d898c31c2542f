import { useMemo } from 'react';
import type { Outcome, Seat, View } from '../engine/contract';
import { seatsOf } from '../engine/state';
import { nameOf, type Names } from '../engine/view';
import type { PromptProps, Worded } from './props';

/** More than either game seats. */
const SEATS = /* @__PURE__ */ seatsOf(10);

export interface Wording<Thing> {
  names: Names;
  nameOf(seat: Seat): string;
  /** `plain` is the view's own text for the thing, which calls the seats "Player 0" and so on. */
  textOf(thing: Thing, plain: string): string;
}

export function useWording<GameView extends View, GameOutcome extends Outcome>({
  names,
  matchData,
  describe,
}: PromptProps<GameView, GameOutcome>): Wording<Worded<GameView, GameOutcome>> {
  const joined = Object.fromEntries((matchData ?? []).map(({ id, name }) => [id, name]));
  // By value, so that a list written in the JSX does not reword the whole history in each render.
  const key = JSON.stringify(
    SEATS.map((seat) => nameOf(seat, names && Reflect.get(names, seat) ? names : joined)),
  );
  return useMemo(() => {
    const all: string[] = JSON.parse(key);
    return {
      names: all,
      nameOf: (seat) => nameOf(seat, all),
      textOf: (thing, plain) =>
        describe?.(thing, { names: all }) ??
        plain.replace(/\bPlayer (\d)\b/g, (_, seat: Seat) => nameOf(seat, all)),
    };
  }, [key, describe]);
}
