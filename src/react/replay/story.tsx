/** A game in words alone, for a record that no board can show. */
import { memo, useEffect, useRef, type ReactElement } from 'react';
import type { Timeline, Watcher } from '../../client/timeline';
import { inRow } from '../../text/phrase';
import { useWords } from '../words';
import { say } from './messages';

interface StoryProps {
  replay: Timeline;
  watcher: Watcher;
  step: number;
}

const Line = /* @__PURE__ */ memo(function Line(props: StoryProps & { current: boolean }) {
  const { replay, watcher, step, current } = props;
  const t = useWords(say);
  return (
    <li aria-current={current ? 'step' : undefined}>
      {replay.stops('turn', watcher).includes(step) && <b>{t.read(replay.when(step))}</b>}
      {t.read(inRow(replay.told(step, watcher)))}
    </li>
  );
});

export function Story({
  replay,
  watcher,
  step,
  problem,
}: StoryProps & { problem: string | null }): ReactElement {
  const t = useWords(say);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [box, line] = [ref.current, ref.current?.querySelector<HTMLElement>('[aria-current]')];
    if (box && line) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [step]);
  return (
    <div
      ref={ref}
      className="fathom-replay-page fathom-story"
      role="group"
      aria-label={t('story')}
      tabIndex={0}
    >
      {problem !== null && (
        <div className="fathom-note">
          <p>{t('story.why')}</p>
          <details>
            <summary>{t('story.details')}</summary>
            <p lang="en">{problem}</p>
          </details>
        </div>
      )}
      <ol>
        {replay.stops('move', watcher).map((stop) => (
          <Line key={stop} {...{ replay, watcher }} step={stop} current={stop === step} />
        ))}
      </ol>
    </div>
  );
}
