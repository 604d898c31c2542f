import { useCallback, useEffect, useMemo, useRef } from 'react';
import type { ComponentType, ReactElement, ReactNode, SyntheticEvent } from 'react';
import type { BoardPropsOf } from '../../boardgame';
import { propsOf } from '../../boardgame/board-props';
import type { Outcome, Seat, View } from '../../engine/contract';
import { read, readerOf, type Locale } from '../../text/phrase';
import KIT_CSS from '../kit.css?inline';
import type { BoardOptions, StyleOptions } from '../props';
import { useFiles } from '../use-files';
import { useRoom } from '../use-room';
import { useStateFor } from '../use-state-for';
import { useTimeout } from '../use-timeout';
import { ReaderProvider } from '../words';
import { Coach } from './coach';
import LESSON_CSS from './lesson.css?inline';
import { say } from './messages';
import { shownIn, usePointing, type Pointers } from './pointing';
import { answersTo, dueMove, isAwaited, learnerOf, stepAt } from './run';
import type { LessonMove, LessonScript, LessonStep } from './script';
import { useLesson, type LessonState } from './use-lesson';

const PACE_MS = 800;
/** After a press, so that its click is over before the board changes under the finger. */
const PRESS_MS = 250;
/** Where the keys go on from, until the pointer takes them further. Never Skip, which was Next. */
const ONWARD = ['[data-lesson=next]', '[data-lesson=play]', '.fathom-lesson-table > *'];

type BoardPropsIn<GameView extends View, End extends Outcome> = BoardPropsOf<GameView, End> &
  Pick<BoardOptions, 'names' | 'locale' | 'nonce' | 'countdownMs' | 'suggestion'>;

type Seated = { seats: Seat[] };

/** A lesson: its script, and the board on which it is played. */
export interface Lesson<
  State extends Seated,
  GameView extends View,
  End extends Outcome = Outcome,
> extends LessonScript<State, GameView, End> {
  board: ComponentType<BoardPropsIn<GameView, End>>;
}

/** What `LessonPlayer` takes besides the lesson. */
export interface LessonOptions extends StyleOptions {
  /** The reader's language; English by default. */
  locale?: Locale | undefined;
  /** The step to begin at, from 0. One that the lesson lacks counts as 0. */
  start?: number;
  /** How long another seat takes over a move; 800 by default. */
  paceMs?: number;
  /** Called as each step begins, so that an app can come back to it. */
  onStep?: (step: number) => void;
  /** With it, the last step offers a game against bots. */
  onPlay?: () => void;
  /** With it, the lesson has a button to leave. */
  onLeave?: () => void;
  /** Stands in the last step, beside that offer. */
  children?: ReactNode;
}

type Props<State extends Seated, GameView extends View, End extends Outcome> = LessonOptions & {
  lesson: Lesson<State, GameView, End>;
};

function useBoardProps<State extends Seated, GameView extends View, End extends Outcome>(
  { lesson, locale, nonce }: Props<State, GameView, End>,
  { at, changes, word, send }: LessonState<State>,
): BoardPropsIn<GameView, End> {
  const due = dueMove(lesson, at);
  const props = useMemo(() => {
    const real = propsOf(lesson.rules, at.state, learnerOf(lesson));
    const { G } = real;
    // Ids come round again after a jump, and a board takes a known id for a prompt that it has answered.
    const prompt = isAwaited(due) && G.prompt ? { ...G.prompt, id: changes } : null;
    const isHeld = !due && !real.ctx.gameover;
    const held = isHeld && { waitingOn: [], hint: read(say('held'), { locale }) };
    return { ...real, G: { ...G, prompt, ...held }, isActive: prompt !== null };
  }, [lesson, at, changes, due, locale]);
  const names = useMemo(
    () => lesson.names?.map((name) => read(name, { locale })),
    [lesson, locale],
  );
  // A board takes a move to be on its way until it sees a new refusal.
  const refusal = useMemo(
    () => word && { code: 'lesson', message: read(word.why, { locale }) },
    [word, locale],
  );
  const [option] = word?.move && isAwaited(due) ? answersTo(lesson, at.state, due) : [];
  const senders = lesson.rules.moves.map((move) => [move, (args = {}) => send({ move, args })]);
  return {
    ...props,
    moves: { ...props.moves, ...Object.fromEntries(senders) },
    plugins: { refusal: { data: refusal } },
    log: at.log,
    _stateID: at.log.length,
    suggestion: option ? { option } : null,
    countdownMs: null,
    names,
    locale,
    nonce,
  };
}

function pointersOf(
  { point, press }: LessonStep<unknown>,
  due: LessonMove | undefined,
  hasErred: boolean,
): Pointers {
  const look = point ?? [];
  if (!due) return { look, press: press && (!point || hasErred) ? [press] : [] };
  const isShown = isAwaited(due) && due.point && (hasErred || !due.quiz);
  return { look, press: isShown ? [...(due.point ?? []), '[data-confirm=pending]'] : [] };
}

function Playing<State extends Seated, GameView extends View, End extends Outcome>(
  props: Props<State, GameView, End>,
): ReactElement {
  const { lesson, locale, nonce, start = 0, paceMs = PACE_MS, onStep } = props;
  const state = useLesson(lesson, lesson.steps[start] ? start : 0, paceMs);
  const { at, changes, jumps, word } = state;
  const step = stepAt(lesson, at.step);
  const due = dueMove(lesson, at);
  const press = due ? undefined : step.press;
  const boardProps = useBoardProps(props, state);

  const root = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLDivElement>(null);
  const usingKeys = useRef(false);
  // The list of topics changes with each arrow key, and so keeps the focus.
  const takesFocus = useCallback(
    () => usingKeys.current && !root.current?.querySelector('select:focus, dialog[open]'),
    [],
  );
  useRoom(root);
  useTimeout(at.step, 0, () => onStep?.(at.step));
  useEffect(() => {
    if (takesFocus()) shownIn(root.current, ONWARD)[0]?.focus({ preventScroll: true });
    const hasMoved = step.moves?.slice(0, at.made).some(isAwaited);
    if (hasMoved || due?.by !== undefined) return;
    for (const each of shownIn(table.current, step.open ?? [])) each.click();
  }, [step, due, at, takesFocus]);
  usePointing(table, pointersOf(step, due, word !== null), word ?? changes, takesFocus);

  const [isPressed, setPressed] = useStateFor(changes, false);
  useTimeout(changes, isPressed ? PRESS_MS : null, state.next);
  function onPress({ target }: SyntheticEvent): void {
    const isOn = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const mistake = step.mistakes?.find((each) => 'press' in each && isOn(each.press));
    if (press && isOn(press)) setPressed(true);
    else if (mistake) state.remark(mistake.why);
  }

  return (
    <div
      ref={root}
      className="fathom fathom-board fathom-lesson"
      lang={locale?.tag}
      data-step={at.step}
      data-made={at.made}
      data-held={due ? undefined : ''}
      onKeyDownCapture={() => (usingKeys.current = true)}
      onPointerDownCapture={() => (usingKeys.current = false)}
    >
      <style nonce={nonce} dangerouslySetInnerHTML={{ __html: KIT_CSS + LESSON_CSS }} />
      <div className="fathom-lesson-layout">
        <ReaderProvider names={boardProps.names} locale={locale}>
          <Coach
            lesson={lesson}
            state={state}
            isReading={!press && !step.moves?.slice(at.made).some(isAwaited)}
            onPlay={props.onPlay}
            onLeave={props.onLeave}
          >
            {props.children}
          </Coach>
        </ReaderProvider>
        {/* A long touch ends with no click. */}
        <div
          ref={table}
          className="fathom-lesson-table"
          onClickCapture={onPress}
          onPointerUpCapture={(event) => press && onPress(event)}
        >
          <lesson.board key={jumps} {...boardProps} />
        </div>
      </div>
    </div>
  );
}

/** Plays a lesson on its board. It fills its container, as a board does. */
export function LessonPlayer<State extends Seated, GameView extends View, End extends Outcome>(
  props: Props<State, GameView, End>,
): ReactElement | null {
  const { lesson } = props;
  const { locale } = readerOf(props);
  const isReady = useFiles(locale, ['lesson', ...(lesson.files ?? [])]);
  const key = read(lesson.title);
  // Only a new lesson waits for its words: a change of language must not lose the learner's place.
  const [wasReady, setReady] = useStateFor(key, false);
  if (isReady && !wasReady) setReady(true);
  return wasReady ? <Playing key={key} {...props} /> : null;
}
