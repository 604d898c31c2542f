import { useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { tableLink } from '../../tables/links';
import { GAMES } from '../games';
import { deleteMatch, localLink } from '../local/saves';
import { say } from '../messages';
import { forget, recent, type Recent } from '../recent';
import { standingText } from '../standing';
import { useStored } from '../stored';

const SHOWN_AT_FIRST = 2;

function Entry({ match }: { match: Recent }): ReactElement {
  const t = useWords(say);
  const { where, game, matchID, names, over, standing, at } = match;
  const local = where === 'local';
  const date = new Date(at).toLocaleString(t.reader.locale?.tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  function remove(): void {
    if (!confirm(t('resume.sure', { local }))) return;
    if (local) void deleteMatch(matchID);
    else forget(matchID);
  }

  return (
    <li>
      <p>
        <strong>{GAMES[game].title}</strong> {names.join(', ')}
        <small>
          {t('resume.line', {
            begun: !!standing,
            standing: standingText(standing ?? ''),
            local,
            date,
          })}
        </small>
      </p>
      <a className="button" href={local ? localLink(matchID) : tableLink(match)}>
        {t('resume.open', { over })}
      </a>
      <button type="button" className="button quiet" onClick={remove}>
        {t('resume.remove', { local })}
      </button>
    </li>
  );
}

export function ResumeList(): ReactElement | null {
  const t = useWords(say);
  const matches = useStored(recent);
  const [all, setAll] = useState(false);
  if (matches.length === 0) return null;
  const shown = all ? matches : matches.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="resume" aria-label={t('resume')}>
      <ul>
        {shown.map((match) => (
          <Entry key={match.matchID} match={match} />
        ))}
      </ul>
      {shown.length < matches.length && (
        <button type="button" className="button quiet" onClick={() => setAll(true)}>
          {t('resume.all', { count: matches.length })}
        </button>
      )}
    </section>
  );
}
