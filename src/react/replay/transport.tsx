/** The slider, and the buttons that step by move, turn and chapter. */
import type { KeyboardEvent, ReactElement } from 'react';
import type { Stride, Timeline, Watcher } from '../../client/timeline';
import { findLast, lastIndexWhere } from '../../engine/lists';
import { useWords } from '../words';
import { say } from './messages';

export const stopAfter = (stops: readonly number[], step: number): number | undefined =>
  stops.find((stop) => stop > step);

const stopBefore = (stops: readonly number[], step: number): number | undefined =>
  findLast(stops, (stop) => stop < step);

interface TransportProps {
  replay: Timeline;
  watcher: Watcher;
  step: number;
  playing: boolean;
  seek(step: number): void;
  play(): void;
}

const ARROWS: Record<Stride, string> = {
  move: 'M9 3l6 5-6 5',
  turn: 'M6 3l6 5-6 5m6-10l6 5-6 5',
  chapter: 'M3 3l6 5-6 5m6-10l6 5-6 5m6-10l6 5-6 5',
};
const [PLAY, PAUSE] = ['M8 2l10 6-10 6z', 'M9 2v12m6-12v12'];

function Mark({ path, back = false }: { path: string; back?: boolean }): ReactElement {
  return (
    <svg viewBox="0 0 24 16" aria-hidden="true" data-back={back ? '' : undefined}>
      <path d={path} />
    </svg>
  );
}

export function Transport(props: TransportProps): ReactElement {
  const { replay, watcher, step, playing, seek, play } = props;
  const t = useWords(say);
  const moves = replay.stops('move', watcher);
  const target = (stride: Stride, back: boolean): number | undefined =>
    (back ? stopBefore : stopAfter)(replay.stops(stride, watcher), step);

  const button = (stride: Stride, back: boolean): ReactElement => {
    const unit = stride === 'chapter' ? replay.chapter : stride;
    const to = target(stride, back);
    return (
      <button
        key={stride}
        type="button"
        className="fathom-button fathom-quiet"
        aria-label={t(back ? 'previous' : 'next', { unit })}
        aria-disabled={to === undefined}
        onClick={() => to !== undefined && seek(to)}
      >
        <Mark path={ARROWS[stride]} back={back} />
        {t('unit', { unit })}
      </button>
    );
  };
  function byTurn(event: KeyboardEvent): void {
    if (event.key !== 'PageUp' && event.key !== 'PageDown') return;
    event.preventDefault();
    seek(target('turn', event.key === 'PageDown') ?? step);
  }

  return (
    <>
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={t('position.text', { when: replay.when(step), step, last: replay.last })}
        max={moves.length - 1}
        value={lastIndexWhere(moves, (stop) => stop <= step)}
        onChange={(event) => seek(moves[Number(event.target.value)] ?? step)}
        onKeyDown={byTurn}
      />
      <div className="fathom-replay-steps">
        {(['chapter', 'turn', 'move'] as const).map((stride) => button(stride, true))}
        <button type="button" className="fathom-button fathom-primary" onClick={play}>
          <Mark path={playing ? PAUSE : PLAY} />
          {t('play', { playing })}
        </button>
        {(['move', 'turn', 'chapter'] as const).map((stride) => button(stride, false))}
      </div>
    </>
  );
}
