import type { ReactElement, ReactNode } from 'react';
import { say } from '../client/messages';
import type { Playback } from './use-playback';
import { useWords } from './words';

/** The event that is being played out, with a skip. `children` is a picture for it. */
export function Ticker({
  playback,
  children,
}: {
  playback: Playback;
  children?: ReactNode;
}): ReactElement {
  const t = useWords(say);
  const { event, latest, index, left, skip } = playback;
  return (
    <div className="fathom-ticker" data-playing={event ? '' : undefined}>
      {children}
      <p aria-live="polite">
        <span key={index}>{latest?.text}</span>
      </p>
      {left > 0 && (
        <button type="button" className="fathom-button fathom-quiet" onClick={skip}>
          {t('skipEvents', { count: left })}
        </button>
      )}
    </div>
  );
}
