/** What a player has done so far about one prompt, and what follows from it. */
import type { Move, Option, OptionPick, Refusal, View } from '../engine/contract';
import { isOption, selectionIn, type Selection } from './selection';

export interface Answer<GameOption> {
  option: GameOption;
  ids?: readonly string[] | undefined;
}

/** A move that has left. */
export interface Attempt {
  /** The refusal that was showing when it left. Any other is this move's. */
  before: Refusal | null;
  end: 'dropped' | 'cutOff' | null;
}

export interface Draft<GameOption> {
  /** The prompt that it belongs to. */
  key: string;
  /** The place of the option whose pick was opened. */
  opened?: number | undefined;
  /** `of` names the pick and what it started from, so that a new hint starts it afresh. */
  selection?: { of: string; places: Selection };
  pending?: Answer<GameOption> | undefined;
  /** What a countdown will send in place of the pass. */
  held?: Answer<GameOption> | 'wait';
  timeIsUp?: boolean;
  attempt?: Attempt;
}

/** The stage, and the kind of prompt, of a reaction window. */
export const WINDOW = 'react';

const WAYS_OUT = ['skip', 'decline', 'takeBack'];

/** Whether an option only leaves the prompt, as a skip does. */
export const isWayOut = ({ move }: Move): boolean => WAYS_OUT.includes(move);

export function passIn<GameOption extends Option>(
  prompt: View['prompt'],
  options: readonly GameOption[],
): GameOption | undefined {
  if (prompt?.kind !== WINDOW) return undefined;
  return options.find(({ move, args }) => move === 'react' && 'use' in args && args.use === 'pass');
}

export interface Picking<GameOption> {
  option: GameOption;
  rule: OptionPick;
  /** Whether the prompt asks nothing else. */
  isSole: boolean;
  selection: NonNullable<Draft<GameOption>['selection']>;
}

/** The pick that is open: the one that was opened, or else the one that is all that a prompt asks. */
export function pickingOf<GameOption extends Option>(
  options: readonly GameOption[],
  { opened, selection }: Draft<GameOption>,
  suggested: Move | undefined,
): Picking<GameOption> | undefined {
  const answers = options.filter((option) => !isWayOut(option));
  const sole = answers.length === 1 ? answers[0] : undefined;
  const option = options[opened ?? -1] ?? sole;
  if (!option?.pick) return undefined;
  const start = suggested && isOption(suggested, option) ? suggested : option;
  const of = JSON.stringify([start === option, start.move, start.args]);
  return {
    option,
    rule: option.pick,
    isSole: option === sole,
    selection: selection?.of === of ? selection : { of, places: selectionIn(start, option.pick) },
  };
}

export function idsOf({ rule, selection }: Picking<Option>): string[] {
  return selection.places.flatMap((place) => rule.from[place]?.id ?? []);
}
