import { useState, type ReactElement } from 'react';
import { tableLink } from '../../server/api-client';
import { GAMES } from '../games';
import { deleteMatch, localLink } from '../local/saves';
import { forget, recent, type Recent } from '../recent';
import { useStored } from '../stored';

const SHOWN_AT_FIRST = 2;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Entry({ match }: { match: Recent }): ReactElement {
  const { where, game, matchID, names, over, standing, at } = match;
  const local = where === 'local';

  function remove(): void {
    const question = local
      ? 'Delete this match for good?'
      : 'Forget this table? Only your private link can then bring you back to your seat.';
    if (!confirm(question)) return;
    if (local) void deleteMatch(matchID);
    else forget(matchID);
  }

  return (
    <li>
      <p>
        <strong>{GAMES[game].title}</strong> {names.join(', ')}
        <small>
          {standing && `${standing}. `}
          {local ? 'On this screen' : 'Online'}, {DATES.format(at)}
        </small>
      </p>
      <a className="button" href={local ? localLink(matchID) : tableLink(match)}>
        {over ? 'See the end' : 'Resume'}
      </a>
      <button type="button" className="button quiet" onClick={remove}>
        {local ? 'Delete' : 'Forget'}
      </button>
    </li>
  );
}

export function ResumeList(): ReactElement | null {
  const matches = useStored(recent);
  const [all, setAll] = useState(false);
  if (matches.length === 0) return null;
  const shown = all ? matches : matches.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="resume" aria-label="Your matches">
      <ul>
        {shown.map((match) => (
          <Entry key={match.matchID} match={match} />
        ))}
      </ul>
      {shown.length < matches.length && (
        <button type="button" className="button quiet" onClick={() => setAll(true)}>
          Show all {matches.length} matches
        </button>
      )}
    </section>
  );
}
