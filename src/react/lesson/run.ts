/** A lesson in play, as pure functions. It knows no UI. */
import type { LogEntry } from 'boardgame.io';
import { dequal } from 'dequal/lite';
import { passIn } from '../../client/draft';
import type { Move, Option, Seat, View } from '../../engine/contract';
import { fieldOf } from '../../engine/fields';
import { isIdList } from '../../engine/picks';
import { refusalText } from '../../engine/texts';
import { read, type Text } from '../../text/phrase';
import { say } from './messages';
import type { LessonMove, LessonScript, LessonStep } from './script';

type Script<State> = LessonScript<State, View>;

/** Where a lesson stands: in a step, after so many of its moves. */
export interface Moment<State> {
  step: number;
  made: number;
  state: State;
  /** As a client's, since the last position. */
  log: LogEntry[];
}

export const learnerOf = ({ seat = '0' }: { seat?: Seat }): Seat => seat;

function stuck(lesson: { title: Text }, step: number, why: string): never {
  throw new Error(`Step ${step + 1} of the lesson "${read(lesson.title)}" ${why}`);
}

export function stepAt<State>(lesson: Script<State>, step: number): LessonStep<State> {
  return lesson.steps[step] ?? stuck(lesson, step, 'does not exist.');
}

/** The move that comes next in this step, whoever makes it. */
export function dueMove<State>(lesson: Script<State>, at: Moment<State>): LessonMove | undefined {
  return stepAt(lesson, at.step).moves?.[at.made];
}

export const isAwaited = (move: LessonMove | undefined): move is LessonMove =>
  move !== undefined && move.by === undefined;

const sorted = (value: unknown): unknown => (isIdList(value) ? [...value].sort() : value);

function fits({ move, args = {} }: Partial<Move>, sent: Move, unless?: string): boolean {
  return (
    move === sent.move &&
    Object.entries(args).every(
      ([key, value]) => key === unless || dequal(sorted(value), sorted(fieldOf(sent.args, key))),
    )
  );
}

/** Each open option that a pattern stands for, with the pattern's selection if it has one. */
export function answersTo<State>(lesson: Script<State>, state: State, due: LessonMove): Option[] {
  const { prompt } = lesson.rules.view(state, due.by ?? learnerOf(lesson));
  return (prompt?.options ?? [])
    .filter((option) => fits(due, option, option.pick?.key))
    .map((option) => ({ ...option, args: { ...option.args, ...due.args } }));
}

function logged<State>(
  { rules }: Script<State>,
  log: readonly LogEntry[],
  state: State,
  [playerID, type]: [Seat, string],
): LogEntry[] {
  const action = { type: 'MAKE_MOVE', payload: { type, args: [], playerID } } as const;
  const { phase } = rules.flow(state);
  const metadata = { events: rules.openEvents(state) };
  return [...log, { action, _stateID: log.length, turn: 1, phase, metadata }];
}

function apply<State>(
  lesson: Script<State>,
  at: Moment<State>,
  seat: Seat,
  { move, args }: Move,
): Moment<State> {
  const result = lesson.rules.apply(at.state, seat, { move, args });
  if (!result.ok) stuck(lesson, at.step, `has a ${move} that is refused: ${result.message}`);
  return { ...at, state: result.state, log: logged(lesson, at.log, result.state, [seat, move]) };
}

/** The other seats pass in a reaction window, unless the next move of the lesson is theirs to react. */
function passForOthers<State>(lesson: Script<State>, at: Moment<State>): Moment<State> {
  const due = dueMove(lesson, at) ?? lesson.steps[at.step + 1]?.moves?.[0];
  for (const seat of lesson.rules.waitingOn(at.state)) {
    const { prompt } = lesson.rules.view(at.state, seat);
    const pass = passIn(prompt, prompt?.options ?? []);
    if (!pass || seat === learnerOf(lesson) || (due?.by === seat && due.move === pass.move))
      continue;
    return passForOthers(lesson, apply(lesson, at, seat, pass));
  }
  return at;
}

function enter<State>(lesson: Script<State>, step: number, before?: Moment<State>): Moment<State> {
  const { position } = stepAt(lesson, step);
  if (position === undefined) {
    return before ? { ...before, step, made: 0 } : stuck(lesson, step, 'needs a position.');
  }
  const log = logged(lesson, [], position, ['0', 'start']);
  return passForOthers(lesson, { step, made: 0, state: position, log });
}

/** Makes the due move: `answer`, or else the first option that it stands for. */
export function makeDue<State>(
  lesson: Script<State>,
  at: Moment<State>,
  answer?: Move,
): Moment<State> {
  const due = dueMove(lesson, at);
  if (!due) return at;
  const seat = due.by ?? learnerOf(lesson);
  const move = answer ?? answersTo(lesson, at.state, due)[0];
  if (!move) {
    const asked = lesson.rules.waitingOn(at.state).map((each) => {
      const options = lesson.rules.view(at.state, each).prompt?.options ?? [];
      return `seat ${each} can ${[...new Set(options.map((option) => option.move))].join(', ')}`;
    });
    const wanted = `${due.move} ${JSON.stringify(due.args ?? {})}`;
    const open = asked.join('; ') || 'the game is over';
    stuck(lesson, at.step, `needs seat ${seat} to ${wanted}, but ${open}.`);
  }
  return passForOthers(lesson, { ...apply(lesson, at, seat, move), made: at.made + 1 });
}

/** Plays what is left of a step, and begins the next if there is one. */
export function nextStep<State>(lesson: Script<State>, from: Moment<State>): Moment<State> {
  let at = from;
  while (dueMove(lesson, at)) at = makeDue(lesson, at);
  return at.step + 1 < lesson.steps.length ? enter(lesson, at.step + 1, at) : at;
}

/** The start of any step, as the lesson's own answers lead to it. */
export function startOf<State>(lesson: Script<State>, step: number): Moment<State> {
  let first = step;
  while (first > 0 && stepAt(lesson, first).position === undefined) first--;
  let at = enter(lesson, first);
  while (at.step < step) at = nextStep(lesson, at);
  return at;
}

/** Makes the due move, and goes on if it was the last of a step in which the learner has moved. */
export function advance<State>(
  lesson: Script<State>,
  from: Moment<State>,
  answer?: Move,
): Moment<State> {
  const at = makeDue(lesson, from, answer);
  const isOver = !dueMove(lesson, at) && stepAt(lesson, at.step).moves?.some(isAwaited);
  return isOver ? nextStep(lesson, at) : at;
}

/** Just before the learner's last move. */
function takenBack<State>(lesson: Script<State>, from: Moment<State>): Moment<State> {
  for (let { step } = from; step >= 0; step--) {
    const moves = stepAt(lesson, step).moves?.slice(0, step === from.step ? from.made : undefined);
    const last = (moves ?? []).map(isAwaited).lastIndexOf(true);
    if (last < 0) continue;
    let at = startOf(lesson, step);
    while (at.made < last) at = makeDue(lesson, at);
    return at;
  }
  return from;
}

/** What comes of a move by the learner: the lesson goes on, or stays and says why. */
export function attempt<State>(
  lesson: Script<State>,
  at: Moment<State>,
  sent: Move,
): { next: Moment<State> } | { why: Text } {
  const due = dueMove(lesson, at);
  if (!isAwaited(due)) return { why: say('notNow') };
  const result = lesson.rules.apply(at.state, learnerOf(lesson), sent);
  if (!result.ok) return { why: refusalText(result) };
  if (fits(due, sent)) return { next: advance(lesson, at, sent) };
  if (sent.move === 'takeBack') return { next: takenBack(lesson, at) };
  const { mistakes = [], why } = stepAt(lesson, at.step);
  const mistake = mistakes.find((each) => 'move' in each && fits(each, sent));
  return { why: mistake?.why ?? due.why ?? why ?? say('otherMove') };
}
