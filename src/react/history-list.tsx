import { memo, useState, type ReactElement } from 'react';
import type { GameEvent } from '../engine/contract';

const AT_FIRST = 40;

/** The whole history, newest first. A long one shows its end until the rest is asked for. */
export const HistoryList = /* @__PURE__ */ memo(function HistoryList({
  history,
}: {
  history: readonly GameEvent[];
}): ReactElement {
  const [all, setAll] = useState(false);
  const from = all ? 0 : Math.max(0, history.length - AT_FIRST);
  const lines = history.slice(from).map(({ type, text }, n) => (
    <li key={from + n} data-event={type}>
      {text}
    </li>
  ));
  return (
    <div className="fathom-history" role="group" aria-label="History" tabIndex={0}>
      <ol reversed start={history.length}>
        {lines.reverse()}
      </ol>
      {from > 0 && (
        <button type="button" className="fathom-button fathom-quiet" onClick={() => setAll(true)}>
          Show all {history.length} events
        </button>
      )}
    </div>
  );
});
