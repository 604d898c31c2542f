/** What a table must be told: a problem, an absent player, a seat that has changed hands. */
import { useEffect, useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { SeatInfo } from '../../tables/api-client';
import { say } from '../messages';
import { Button } from '../parts';
import { isAway, seatName } from './presence';
import { api } from './server';
import { TakeSeat } from './take-seat';
import type { OnlineTable } from './use-table';

interface AtSeat {
  table: OnlineTable;
  seat: SeatInfo;
}

function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(Date.now);
  const seconds = Math.max(0, Math.ceil((time - now) / 1000));
  useEffect(() => {
    if (seconds === 0) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [seconds]);
  return seconds;
}

function Vote({
  table: { info, key, attempt },
  seat,
  to,
}: AtSeat & { to: 'bot' | 'person' }): ReactElement | null {
  const t = useWords(say);
  if (!key) return null;
  const votes = (to === 'bot' ? seat.votes : seat.votesToOpen).filter((id) =>
    info.voters.includes(id),
  );
  const agreed = votes.includes(key.playerID);
  return (
    <>
      {votes.length > 0 && (
        <span role="status">
          {t('absence.votes', { agreeing: votes.length, voters: info.voters.length, to })}
        </span>
      )}
      <Button
        className={to === 'bot' ? '' : 'quiet'}
        onClick={() => void attempt(() => api.handOver(key, seat.id, !agreed, to))}
      >
        {agreed ? t('absence.wait') : t(`absence.${to}`, { player: seatName(seat) })}
      </Button>
    </>
  );
}

/** It shows only once the seat may be handed over, so that a reload does not stir the others. */
function Absence({ table, seat }: AtSeat): ReactElement | null {
  const t = useWords(say);
  const { info, heardAt } = table;
  const seconds = useSecondsUntil(heardAt + (seat.handOverInMs ?? 0));
  const [dismissed, setDismissed] = useState(false);
  const standIn = seat.heldBy === 'standIn';
  if (seconds > 0 || (dismissed && seat.votesToOpen.length === 0)) return null;
  return (
    <div className="notice">
      <span role="status">{t('absence', { standIn, player: seatName(seat) })}</span>
      {!standIn && (info.dealt || info.host === null) && <Vote {...{ table, seat }} to="bot" />}
      <Vote {...{ table, seat }} to="person" />
      {standIn && (
        <Button className="quiet" onClick={() => setDismissed(true)}>
          {t('table.dismiss')}
        </Button>
      )}
    </div>
  );
}

/** In the list of seats, for a notice that was dismissed. */
export function OpenSeatVote({ table, seat }: AtSeat): ReactElement | null {
  const offered = seat.heldBy === 'standIn' && seat.id !== table.key?.playerID && !table.info.over;
  return offered ? <Vote {...{ table, seat }} to="person" /> : null;
}

/** For someone with no seat at a table that has been dealt, and for all if a seat is open. */
function Latecomer({ table }: { table: OnlineTable }): ReactElement | null {
  const t = useWords(say);
  const [dismissed, setDismissed] = useState(false);
  const open = table.info.seats.find(({ heldBy }) => heldBy === 'nobody');
  if (open) {
    return (
      <div className="notice">
        <span role="status">{t('absence.open', { seat: seatName(open) })}</span>
        {!table.key && <TakeSeat table={table} />}
      </div>
    );
  }
  if (table.key || dismissed) return null;
  return (
    <div className="notice">
      <span role="status">{t('table.late')}</span>
      <Button className="quiet" onClick={() => setDismissed(true)}>
        {t('table.dismiss')}
      </Button>
    </div>
  );
}

export function hasStandIn({ info, key }: OnlineTable): boolean {
  return info.seats.some(({ id, heldBy }) => id === key?.playerID && heldBy === 'standIn');
}

export function TableNotices({ table }: { table: OnlineTable }): ReactElement {
  const t = useWords(say);
  const { info, match, key, problem, attempt, report } = table;
  const playing = match.isConnected && !match.ctx.gameover;
  const standIn = hasStandIn(table);
  // Before the deal the host frees a seat, so the table is asked only about the host's own.
  const isAsked = (seat: SeatInfo): boolean =>
    info.dealt || info.host === null || seat.id === info.host;
  const absent = info.seats.filter(
    (seat) =>
      (isAway(seat) || seat.heldBy === 'standIn') && seat.id !== key?.playerID && isAsked(seat),
  );
  return (
    <>
      {problem && (
        <div className="notice problem">
          <span role="alert">{t.read(problem)}</span>
          <Button className="quiet" onClick={() => report(undefined)}>
            {t('table.dismiss')}
          </Button>
        </div>
      )}
      {playing && key && standIn && (
        <div className="notice">
          <span role="status">{t('absence.mine')}</span>
          <Button className="primary" onClick={() => void attempt(() => api.reclaim(key))}>
            {t('absence.reclaim')}
          </Button>
        </div>
      )}
      {playing && info.dealt && <Latecomer table={table} />}
      {playing &&
        key &&
        !standIn &&
        absent.map((seat) => <Absence key={`${seat.id} ${seat.heldBy}`} {...{ table, seat }} />)}
    </>
  );
}
