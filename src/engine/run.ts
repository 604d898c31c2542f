/** The loop that runs steps, in place. `apply` and a search both go through it. */
import type { Seat } from './contract';
import { hasOneAnswer } from './picks';
import type { Core, Words } from './state';
import { GAME_OVER, type Machine, type Question, type StepRule } from './steps';

type Questions<W extends Words> = readonly Question<W>[];

/** Far more than any move causes. Past it, home-made cards or a fault have made a loop. */
const MOST_STEPS_A_MOVE = 100_000;
const NOTHING: readonly never[] = [];

function ruleOf<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  step: W['step'],
): StepRule<W, State, W['step'], W['choice']> {
  const rule = machine.steps[step.type];
  if (!rule) throw new Error(`No rule knows the step ${step.type}.`);
  return rule;
}

function topStep<W extends Words>(state: Core<W>): W['step'] {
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
function resolve<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  state: State,
  seat: Seat,
  choice: W['choice'],
): void {
  const step = topStep<W>(state);
  const rule = ruleOf(machine, step);
  state.stack.pop();
  if (rule.answerAll) {
    const answers = withAnswer(state.sealed, { seat, choice });
    state.sealed = [];
    pushSteps(state.stack, rule.answerAll(state, step, answers));
  } else if (rule.answer && state.sealed.length === 0) {
    pushSteps(state.stack, rule.answer(state, step, choice, seat));
  } else {
    throw new Error(`The step ${step.type} cannot take the answers that it asked for.`);
  }
}

/** In seat order, so that the order in which answers arrive leaves no trace. */
function withAnswer<A extends { seat: Seat }>(sealed: readonly A[], answer: A): A[] {
  const answers = sealed.slice();
  const later = sealed.findIndex(({ seat }) => Number(seat) > Number(answer.seat));
  if (later < 0) answers.push(answer);
  else answers.splice(later, 0, answer);
  return answers;
}

function openPrompts<W extends Words>(state: Core<W>, questions: Questions<W>): void {
  const waiting: Seat[] = [];
  for (const { seat, options } of questions) {
    if (options.length === 0) throw new Error(`The step ${topStep(state).type} offers nothing.`);
    const index = Number(seat);
    state.asked[index] = (state.asked[index] ?? 0) + 1;
    waiting.push(seat);
  }
  state.waiting = waiting;
}

function runUntilAsked<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  state: State,
): Questions<W> {
  for (let count = 0; count < MOST_STEPS_A_MOVE; count++) {
    const step = topStep<W>(state);
    const rule = ruleOf(machine, step);
    const questions = rule.ask ? rule.ask(state, step) : NOTHING;
    const first = questions[0];
    if (!first) {
      state.stack.pop();
      if (rule.run) pushSteps(state.stack, rule.run(state, step));
      continue;
    }
    const only = questions.length === 1 && first.options.length === 1 && first.options[0];
    if (only && !first.secret && hasOneAnswer(only.pick)) {
      resolve(machine, state, first.seat, only);
      continue;
    }
    openPrompts<W>(state, questions);
    return questions;
  }
  throw new Error(`The step ${topStep<W>(state).type} is part of a loop that asks nobody.`);
}

function clearIfOver<W extends Words>(state: Core<W>, thrown: unknown): Questions<W> {
  if (thrown !== GAME_OVER) throw thrown;
  state.stack = [];
  state.waiting = [];
  state.sealed = [];
  state.reversible = false;
  return NOTHING;
}

/** Runs a new state's steps until someone must decide, and returns what is asked. */
export function settle<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  state: State,
): Questions<W> {
  try {
    return runUntilAsked(machine, state);
  } catch (thrown) {
    return clearIfOver<W>(state, thrown);
  }
}

/** Makes a move that `questions` offered, and returns the questions that are open after it. */
export function advance<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  state: State,
  questions: Questions<W>,
  seat: Seat,
  choice: W['choice'],
): Questions<W> {
  if (questions.length > 1) {
    state.sealed = withAnswer(state.sealed, { seat, choice });
    state.waiting = state.waiting.filter((other) => other !== seat);
    return questions.filter((question) => question.seat !== seat);
  }
  try {
    resolve(machine, state, seat, choice);
    return runUntilAsked(machine, state);
  } catch (thrown) {
    return clearIfOver<W>(state, thrown);
  }
}

/** All that the top step asks, also of seats that have answered. */
export function allQuestions<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  state: State,
): Questions<W> {
  if (state.outcome) return NOTHING;
  const step = topStep<W>(state);
  return ruleOf(machine, step).ask?.(state, step) ?? NOTHING;
}

/** The questions of the seats that have yet to answer. */
export function openQuestions<W extends Words, State extends Core<W>>(
  machine: Machine<W, State>,
  state: State,
): Questions<W> {
  const open = allQuestions(machine, state).filter(({ seat }) => state.waiting.includes(seat));
  if (open.length !== state.waiting.length) {
    throw new Error(`The step ${topStep<W>(state).type} no longer asks a seat that it waits on.`);
  }
  return open;
}
