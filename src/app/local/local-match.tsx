/** A match on this screen, among any mix of people and bots. */
import type { Seat } from 'bgio-fathom';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { GAMES } from '../games';
import { say } from '../messages';
import { Message, Problem } from '../parts';
import { useMatch, type Match } from '../play/connection';
import { Switch } from '../play/menu';
import { PlayScreen } from '../play/play-screen';
import { AfterGame } from '../replay/after-game';
import { settings } from '../settings';
import { useStanding } from '../standing';
import { useStored } from '../stored';
import { Curtain, OpenTable } from './curtain';
import { DebugPanel } from './debug-panel';
import { useOpenMatch, type OpenMatch } from './open-match';
import { listMatch, startMatch } from './saves';
import { useBots } from './use-bots';
import { useViewer } from './use-viewer';

interface TableProps {
  match: OpenMatch;
  kept: boolean;
}

/** `open` is the match as a spectator sees it. */
function Table({ match, kept, open }: TableProps & { open: Match }): ReactElement {
  const t = useWords(say);
  const { table, client } = match;
  const over = open.ctx.gameover !== undefined;
  const names = table.seats.map(({ name }) => name);
  const nameOf = (seat: Seat): string => names[Number(seat)] ?? seat;
  const people = table.seats.flatMap(({ player }, n) => (player === 'person' ? String(n) : []));
  const curtained = GAMES[table.game].hasTraitors && people.length > 1 && !over;

  const { seat, due, sit } = useViewer(people, curtained, open.G, open._stateID);
  const own = useMatch(useMemo(() => ({ ...client, playerID: seat ?? undefined }), [client, seat]));
  const [liftedAt, setLiftedAt] = useState<number>();
  const botProblem = useBots(match);
  const debug = useStored(settings.debug);
  const standing = useStanding(open.G);
  useEffect(
    () => listMatch(client.matchID, table, { over, standing }),
    [client, table, over, standing],
  );

  const nobodySits = curtained && seat === null;
  const drawn = nobodySits && due !== undefined && liftedAt !== open._stateID;
  // Where only those who can react are asked, the time that they take gives nothing more away.
  const untimed = 'reactions' in table.options && table.options.reactions === 'fast';

  return (
    <PlayScreen
      game={table.game}
      match={own ?? open}
      names={names}
      countdownMs={untimed ? null : undefined}
      tools={
        <>
          {curtained && seat !== null && (
            <button type="button" className="button" onClick={() => sit(null)}>
              {t('curtain.hide')}
            </button>
          )}
          {over && (
            <button type="button" className="button primary" onClick={() => void startMatch(table)}>
              {t('play.again')}
            </button>
          )}
        </>
      }
      notices={
        <>
          <Problem>{kept ? undefined : t('local.notKept')}</Problem>
          <Problem>{botProblem}</Problem>
          {over && <AfterGame where="local" id={client.matchID} />}
          {nobodySits && !drawn && <OpenTable {...{ people, due, nameOf, sit }} />}
        </>
      }
      cover={
        drawn && (
          <Curtain
            {...{ due, names, nameOf, sit }}
            log={open.log}
            lift={() => setLiftedAt(open._stateID)}
          />
        )
      }
      aside={debug && <DebugPanel match={match} seat={seat} />}
      moreSettings={<Switch setting={settings.debug} label={t('menu.debug')} />}
    />
  );
}

function Watched(props: TableProps): ReactElement | null {
  const open = useMatch(props.match.client);
  return open && <Table {...props} open={open} />;
}

export function LocalMatch({ matchID }: { matchID: string }): ReactElement | null {
  const t = useWords(say);
  const opening = useOpenMatch(matchID);
  switch (opening.stage) {
    case 'loading':
      return null;
    case 'open':
      return <Watched match={opening.match} kept={opening.kept} />;
    case 'missing':
      return (
        <Message title={t('local.missing')}>
          <p>{t('local.missing.why')}</p>
        </Message>
      );
    case 'elsewhere':
      return (
        <Message title={t('local.elsewhere')}>
          <button type="button" className="button primary" onClick={() => location.reload()}>
            {t('local.playHere')}
          </button>
        </Message>
      );
    case 'failed':
      return (
        <Message title={t('local.failed')}>
          <Problem>{opening.problem}</Problem>
        </Message>
      );
  }
}
