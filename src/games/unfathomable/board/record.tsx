/** The evidence: every check, choice, jailing and gift so far, and what this seat alone has seen. */
import type { ReactElement } from 'react';
import { describe } from '../text';
import { type CheckRecord } from '../types/memory';
import { Icon } from './art/icons';
import { Pile } from './cards';
import { KnownCards, Shares, Terms, Verdict } from './check';
import { useTable } from './table';

function PastCheck({ check }: { check: CheckRecord }): ReactElement {
  const { state, words } = useTable();
  return (
    <>
      <p className="uf-entry">
        <strong>
          Turn {check.turn}: {describe(check.source, words)}
          {check.by !== undefined &&
            `, ${state.nameOf(check.by)} against ${state.nameOf(check.seat)}`}
        </strong>
        <Verdict check={check} />
      </p>
      <div className="uf-entry">
        <Terms {...check} />
        <Shares check={check} />
      </div>
      <Pile cards={check.cards} check={check} />
      <KnownCards check={check} />
    </>
  );
}

export function Record(): ReactElement {
  const { G, words } = useTable();
  const entries = G.record.map((entry, n) => (
    <li key={n}>{entry.type === 'check' ? <PastCheck check={entry} /> : describe(entry, words)}</li>
  ));
  // What the seat knows of loyalties is on its loyalty card.
  const peeks = G.known.filter(({ type }) => type === 'deckCard');
  return (
    <div className="uf-record" role="group" aria-label="Record" tabIndex={0}>
      {peeks.map((entry, n) => (
        <p key={n} className="uf-peek">
          <Icon name="observation" /> {describe(entry, words)}
        </p>
      ))}
      {entries.length > 0 ? (
        <ol reversed>{entries.reverse()}</ol>
      ) : (
        <p className="fathom-note">
          Each skill check is kept here: who added how many cards, and what the pile held.
        </p>
      )}
    </div>
  );
}
