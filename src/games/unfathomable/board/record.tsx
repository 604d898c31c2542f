/** The evidence: every check, choice, jailing, gift and wasted action so far, and what this seat alone has seen. */
import { useState, type ReactElement } from 'react';
import { describe } from '../text';
import { LinkedText, useWords } from '../../../react';
import type { CheckRecord, Knowledge, RecordEntry, Waste } from '../types/memory';
import { Icon } from './art/icons';
import { Pile } from './cards';
import { isNamed, KnownCards, Shares, Terms, Verdict } from './check';
import { say } from './messages';
import { useTable } from './table';
import { Claims } from './talk-heard';

/** The rest wait until the reader scrolls or asks, as every entry is drawn anew at each move. */
const AT_FIRST = 6;

function PastCheck({ check }: { check: CheckRecord }): ReactElement {
  const t = useWords(say);
  const { state, words, linksOf } = useTable();
  return (
    <>
      <p className="uf-entry">
        <strong>
          {t.rich(
            say('record.check', {
              turn: check.turn,
              accused: check.by !== undefined,
              accuser: state.nameOf(check.by ?? check.seat),
              player: state.nameOf(check.seat),
            }),
            {
              source: () => (
                <LinkedText text={describe(check.source, words)} links={linksOf(check)} />
              ),
            },
          )}
        </strong>
        <Verdict check={check} />
      </p>
      <div className="uf-entry">
        <Terms {...check} />
        {!isNamed(check) && <Shares check={check} />}
      </div>
      <Pile cards={check.cards} check={check} />
      <KnownCards check={check} />
      <Claims check={check.check} />
    </>
  );
}

export function Record(): ReactElement {
  const t = useWords(say);
  const { G, words, linksOf } = useTable();
  const told = (entry: RecordEntry | Waste | Knowledge): ReactElement => (
    <span>
      <LinkedText
        text={describe(entry, words)}
        links={entry.type === 'wasted' ? [] : linksOf(entry)}
      />
    </span>
  );
  const all = [...G.wasted, ...G.record].sort((a, b) => a.turn - b.turn);
  const [whole, setWhole] = useState(false);
  const from = whole ? 0 : Math.max(0, all.length - AT_FIRST);
  const entries = all
    .slice(from)
    .map((entry, n) => (
      <li key={from + n}>{entry.type === 'check' ? <PastCheck check={entry} /> : told(entry)}</li>
    ));
  // What the seat knows of loyalties is on its loyalty card.
  const peeks = G.known.filter(({ type }) => type === 'deckCard');
  return (
    <div
      className="uf-record"
      role="group"
      aria-label={t('tab.record')}
      tabIndex={0}
      onScroll={() => setWhole(true)}
    >
      {peeks.map((entry, n) => (
        <p key={n} className="uf-peek">
          <Icon name="observation" /> {told(entry)}
        </p>
      ))}
      {entries.length > 0 ? (
        <ol reversed start={all.length}>
          {entries.reverse()}
        </ol>
      ) : (
        <p className="fathom-note">{t('record.empty')}</p>
      )}
      {from > 0 && (
        <button type="button" className="fathom-button fathom-quiet" onClick={() => setWhole(true)}>
          {t('record.all', { count: all.length })}
        </button>
      )}
    </div>
  );
}
