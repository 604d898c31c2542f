import { useMemo, useState, type ReactElement } from 'react';
import { say } from '../client/messages';
import type { GameEvent } from '../engine/contract';
import { LinkedText, type Link } from './linked-text';
import { useWords } from './words';

const AT_FIRST = 40;

/** The whole history, newest first. A long one shows its end until the rest is asked for. */
export function HistoryList<Event extends GameEvent>({
  history,
  linksOf,
}: {
  history: readonly Event[];
  /** The cards that an event names. Keep it the same function, or every line is drawn anew. */
  linksOf?: (event: Event) => readonly Link[];
}): ReactElement {
  const t = useWords(say);
  const [all, setAll] = useState(false);
  const from = all ? 0 : Math.max(0, history.length - AT_FIRST);
  const lines = useMemo(
    () =>
      history
        .slice(from)
        .map((event, n) => (
          <li key={from + n} data-event={event.type}>
            <LinkedText text={event.text} links={linksOf?.(event) ?? []} />
          </li>
        ))
        .reverse(),
    [history, from, linksOf],
  );
  return (
    <div className="fathom-history" role="group" aria-label={t('history')} tabIndex={0}>
      <ol reversed start={history.length}>
        {lines}
      </ol>
      {from > 0 && (
        <button type="button" className="fathom-button fathom-quiet" onClick={() => setAll(true)}>
          {t('history.all', { count: history.length })}
        </button>
      )}
    </div>
  );
}
