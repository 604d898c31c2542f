import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../engine/contract';
import { findLast } from '../../engine/lists';
import { singleClick } from '../press';
import { BOLD, useWords } from '../words';
import { say } from './messages';
import { stepAt } from './run';
import type { LessonScript } from './script';
import type { LessonState } from './use-lesson';

interface CoachProps<State> {
  lesson: LessonScript<State, View>;
  state: LessonState<State>;
  /** The step only has to be read. */
  isReading: boolean;
  onPlay: (() => void) | undefined;
  onLeave: (() => void) | undefined;
  children: ReactNode;
}

function Topics<State>({
  lesson,
  state,
}: Pick<CoachProps<State>, 'lesson' | 'state'>): ReactElement {
  const t = useWords(say);
  const topics = lesson.steps.flatMap(({ topic }, step) =>
    (topic ?? step === 0) ? [{ step, name: t.read(topic ?? lesson.title) }] : [],
  );
  return (
    <select
      aria-label={t('topics')}
      value={findLast(topics, ({ step }) => step <= state.at.step)?.step}
      onChange={({ target }) => state.jump(Number(target.value))}
    >
      {topics.map(({ step, name }) => (
        <option key={step} value={step}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** What the lesson says, and the way back and on. */
export function Coach<State>(props: CoachProps<State>): ReactElement {
  const t = useWords(say);
  const { lesson, state, isReading, onPlay, onLeave } = props;
  const { at, word } = state;
  const progress = { step: at.step + 1, steps: lesson.steps.length };
  const isLast = progress.step === progress.steps;
  return (
    <section className="fathom-coach" aria-label={t.read(lesson.title)}>
      <progress value={progress.step} max={progress.steps} aria-label={t('progress', progress)} />
      <div className="fathom-coach-words" aria-live="polite">
        <p key={at.step}>{t.rich(stepAt(lesson, at.step).text, BOLD)}</p>
        {word && <p className="fathom-kind-word">{t.rich(word.why, BOLD)}</p>}
      </div>
      {isLast && (
        <div className="fathom-row fathom-coach-end">
          {onPlay && (
            <button
              type="button"
              className="fathom-button fathom-primary"
              data-lesson="play"
              onClick={onPlay}
            >
              {t('play')}
            </button>
          )}
          {props.children}
        </div>
      )}
      <div className="fathom-coach-controls">
        {onLeave && (
          <button
            type="button"
            className="fathom-button fathom-quiet"
            data-lesson="leave"
            aria-label={t('leave')}
            onClick={onLeave}
          >
            ✕
          </button>
        )}
        <Topics lesson={lesson} state={state} />
        <button
          type="button"
          className="fathom-button fathom-quiet"
          data-lesson="back"
          aria-disabled={at.step === 0}
          onClick={() => at.step > 0 && state.jump(at.step - 1)}
        >
          {t('back')}
        </button>
        {!isLast && (
          <button
            type="button"
            className={`fathom-button ${isReading ? 'fathom-primary' : 'fathom-quiet'}`}
            data-lesson={isReading ? 'next' : 'skip'}
            // Skip takes the place of Next, and must not get the second half of a double click.
            onClick={singleClick(state.next)}
          >
            {t(isReading ? 'next' : 'skip')}
          </button>
        )}
      </div>
    </section>
  );
}
