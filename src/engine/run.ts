/** The loop that runs steps, in place. `apply` and a search both go through it. */
import type { Seat } from './contract';
import { hasOneAnswer } from './picks';
import { seatIndex, type Core, type Unions } from './state';
import { GAME_OVER, type Machine, type RawPrompt, type StepRule } from './steps';

type RawPrompts<U extends Unions> = readonly RawPrompt<U>[];

/** Far more than any move causes. Past it, home-made cards or a fault have made a loop. */
const MOST_STEPS_A_MOVE = 100_000;
const NOTHING: readonly never[] = [];

type AnyRule<U extends Unions, State> = StepRule<U, State, U['step'], U['option']>;

/** A game's steps as the loop reads them. */
export interface Runner<U extends Unions, State extends Core<U>> {
  rules: ReadonlyMap<string, AnyRule<U, State>>;
  copy(state: State): State;
}

/** Gives every rule the same shape. A game writes them in many, which are slower to read. */
export function runnerOf<U extends Unions, State extends Core<U>>({
  steps,
  copy,
}: Machine<U, State>): Runner<U, State> {
  const rules = new Map<string, AnyRule<U, State>>();
  for (const [type, { ask, run, answer, answerAll }] of Object.entries(steps)) {
    rules.set(type, { ask, run, answer, answerAll });
  }
  return { rules, copy };
}

function ruleOf<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  step: U['step'],
): AnyRule<U, State> {
  const rule = runner.rules.get(step.type);
  if (!rule) throw new Error(`No rule knows the step ${step.type}.`);
  return rule;
}

function topStep<U extends Unions>(state: Core<U>): U['step'] {
  const step = state.stack[state.stack.length - 1];
  if (!step) throw new Error('The stack ran out before the game ended.');
  return step;
}

function pushSteps<Step>(stack: Step[], steps: readonly Step[]): void {
  for (let n = steps.length - 1; n >= 0; n--) {
    const step = steps[n];
    if (step) stack.push(step);
  }
}

/** Hands an answer to the top step. A step that takes sealed answers gets all of them. */
function resolve<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  state: State,
  seat: Seat,
  option: U['option'],
): void {
  const step = topStep<U>(state);
  const rule = ruleOf(runner, step);
  state.stack.pop();
  if (rule.answerAll) {
    const answers = state.sealed;
    seal(answers, { seat, choice: option });
    state.sealed = [];
    pushSteps(state.stack, rule.answerAll(state, step, answers));
  } else if (rule.answer && state.sealed.length === 0) {
    pushSteps(state.stack, rule.answer(state, step, option, seat));
  } else {
    throw new Error(`The step ${step.type} cannot take the answers that it asked for.`);
  }
}

/** In seat order, so that the order in which answers arrive leaves no trace. */
function seal<A extends { seat: Seat }>(sealed: A[], answer: A): void {
  let at = sealed.push(answer) - 1;
  for (; at > 0; at--) {
    const before = sealed[at - 1];
    if (!before || seatIndex(before.seat) < seatIndex(answer.seat)) break;
    sealed[at] = before;
  }
  sealed[at] = answer;
}

const seatOf = ({ seat }: { seat: Seat }): Seat => seat;

function openPrompts<U extends Unions>(state: Core<U>, prompts: RawPrompts<U>): void {
  for (const { seat, options } of prompts) {
    if (options.length === 0) throw new Error(`The step ${topStep(state).type} offers nothing.`);
    const index = seatIndex(seat);
    state.asked[index] = (state.asked[index] ?? 0) + 1;
  }
  state.waiting = prompts.map(seatOf);
}

function runUntilAsked<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  state: State,
): RawPrompts<U> {
  for (let count = 0; count < MOST_STEPS_A_MOVE; count++) {
    const step = topStep<U>(state);
    const rule = ruleOf(runner, step);
    const prompts = rule.ask ? rule.ask(state, step) : NOTHING;
    const first = prompts[0];
    if (!first) {
      state.stack.pop();
      if (rule.run) pushSteps(state.stack, rule.run(state, step));
      continue;
    }
    const only = prompts.length === 1 && first.options.length === 1 && first.options[0];
    if (only && !first.secret && !first.always && hasOneAnswer(only.pick)) {
      resolve(runner, state, first.seat, only);
      continue;
    }
    openPrompts<U>(state, prompts);
    return prompts;
  }
  throw new Error(`The step ${topStep<U>(state).type} is part of a loop that asks nobody.`);
}

function clearIfOver<U extends Unions>(state: Core<U>, thrown: unknown): RawPrompts<U> {
  if (thrown !== GAME_OVER) throw thrown;
  state.stack = [];
  state.waiting = [];
  state.sealed = [];
  state.reversible = false;
  return NOTHING;
}

/** Runs a new state's steps until someone must decide, and returns what is asked. */
export function settle<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  state: State,
): RawPrompts<U> {
  try {
    return runUntilAsked(runner, state);
  } catch (thrown) {
    return clearIfOver<U>(state, thrown);
  }
}

/** Makes a move that `prompts` offered, and returns the prompts that are open after it. */
export function advance<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  state: State,
  prompts: RawPrompts<U>,
  seat: Seat,
  option: U['option'],
): RawPrompts<U> {
  if (prompts.length > 1) {
    seal(state.sealed, { seat, choice: option });
    const others = prompts.filter((prompt) => prompt.seat !== seat);
    state.waiting = others.map(seatOf);
    return others;
  }
  try {
    resolve(runner, state, seat, option);
    return runUntilAsked(runner, state);
  } catch (thrown) {
    return clearIfOver<U>(state, thrown);
  }
}

/** All that the top step asks, also of seats that have answered. */
export function allPrompts<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  state: State,
): RawPrompts<U> {
  if (state.outcome) return NOTHING;
  const step = topStep<U>(state);
  return ruleOf(runner, step).ask?.(state, step) ?? NOTHING;
}

/** The prompts of the seats that have yet to answer. */
export function pendingPrompts<U extends Unions, State extends Core<U>>(
  runner: Runner<U, State>,
  state: State,
): RawPrompts<U> {
  const open = allPrompts(runner, state).filter(({ seat }) => state.waiting.includes(seat));
  if (open.length !== state.waiting.length) {
    throw new Error(`The step ${topStep<U>(state).type} no longer asks a seat that it waits on.`);
  }
  return open;
}
