import type { Seat } from './contract';
import type { Answer, Core, Unions } from './state';

/** What one seat is asked. */
export interface RawPrompt<U extends Unions, C = U['option']> {
  seat: Seat;
  fields: U['fields'];
  /** Never empty. */
  options: readonly C[];
  /**
   * The options depend on what only this seat knows. It is then asked even if it has one answer,
   * as skipping the prompt would tell the table so.
   */
  secret?: boolean;
  /** Asked even if it has one answer, so that the seat can still take back its last move. */
  always?: boolean;
}

/**
 * What one type of step does. The step is off the stack by the time `run`, `answer` or `answerAll`
 * is called. They change the state in place and return the steps to do next, in order. A frame is
 * a step that returns itself last, and so stays below the steps that it starts.
 */
export interface StepRule<U extends Unions, State, Step, C = never> {
  /** Who must decide. It changes nothing, as it is called again for every view. */
  ask?(state: State, step: Step): readonly RawPrompt<U, C>[];
  /** Does the step's work when nobody is asked. */
  run?(state: State, step: Step): readonly U['step'][];
  /** Takes one seat's answer, which is always one that `ask` offered. */
  answer?(state: State, step: Step, option: C, seat: Seat): readonly U['step'][];
  /** In place of `answer`: takes the sealed answers of all who were asked, in seat order. */
  answerAll?(state: State, step: Step, answers: Answer<C>[]): readonly U['step'][];
}

/** One rule for each type of step. Declare a game's table with it, so that none is missing. */
export type StepRules<U extends Unions, State, Steps extends U['step'] = U['step']> = {
  [Step in Steps as Step['type']]: StepRule<U, State, Step, U['option']>;
};

/** All that the in-place path needs of a game. */
export interface Machine<U extends Unions, State extends Core<U>> {
  steps: Readonly<Record<string, StepRule<U, State, U['step'], U['option']>>>;
  /** Copies all that a step may change, starting from `copyCore`. Finished records can be shared. */
  copy(state: State): State;
}

function isStep<Step extends { type: string }, Type extends Step['type']>(
  step: Step | undefined,
  type: Type,
): step is Extract<Step, { type: Type }> {
  return step?.type === type;
}

/** The innermost frame of a type, if there is one. A step may change it. */
export function findFrame<Step extends { type: string }, Type extends Step['type']>(
  state: { stack: Step[] },
  type: Type,
): Extract<Step, { type: Type }> | undefined {
  for (let n = state.stack.length - 1; n >= 0; n--) {
    const step = state.stack[n];
    if (isStep(step, type)) return step;
  }
  return undefined;
}

/** The innermost frame of a type, for a step that can run only inside one. */
export function frameOf<Step extends { type: string }, Type extends Step['type']>(
  state: { stack: Step[] },
  type: Type,
): Extract<Step, { type: Type }> {
  const frame = findFrame(state, type);
  if (!frame) throw new Error(`A step needs the frame ${type}, and the stack holds none.`);
  return frame;
}

/** Drops every step above the innermost frame of a type, and returns that frame. */
export function unwindTo<Step extends { type: string }, Type extends Step['type']>(
  state: { stack: Step[] },
  type: Type,
): Extract<Step, { type: Type }> {
  const frame = frameOf(state, type);
  state.stack.length = state.stack.lastIndexOf(frame) + 1;
  return frame;
}

/** Thrown by `endGame`, and caught by the loop that runs the steps. */
export const GAME_OVER = new Error('The game ended outside the loop that runs its steps.');

/** Ends the game at once. It does not return, so not even the rest of the calling step happens. */
export function endGame<O>(state: { outcome: O | null }, outcome: NoInfer<O>): never {
  state.outcome = outcome;
  throw GAME_OVER;
}
