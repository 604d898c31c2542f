/** Who holds each seat, who is connected, and the handing over of an absent person's seat. */
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { SeatInfo } from '../../server/api-client';
import { LEVEL_LABELS } from '../parts';
import { holdKey } from './keys';
import { api } from './server';
import type { OnlineTable } from './use-table';

const isAway = ({ heldBy, connected }: SeatInfo): boolean => heldBy === 'person' && !connected;

function stateOf(seat: SeatInfo): { mark: string; text: string; tone: string } {
  if (seat.heldBy === 'nobody') return { mark: '·', text: 'free', tone: 'free' };
  if (seat.heldBy === 'standIn') return { mark: '◆', text: 'a bot stands in', tone: 'away' };
  if (seat.level) return { mark: '◆', text: LEVEL_LABELS[seat.level].toLowerCase(), tone: 'bot' };
  return isAway(seat)
    ? { mark: '○', text: 'away', tone: 'away' }
    : { mark: '●', text: 'connected', tone: 'here' };
}

interface SeatListProps {
  table: OnlineTable;
  /** Buttons for a seat. */
  children?: (seat: SeatInfo) => ReactNode;
}

export function SeatList({ table, children }: SeatListProps): ReactElement {
  return (
    <ol className="presence" aria-label="Seats">
      {table.info.seats.map((seat) => {
        const { mark, text, tone } = stateOf(seat);
        const spare = table.spareKeys.find(({ playerID }) => playerID === seat.id);
        return (
          <li key={seat.id} data-tone={tone}>
            <i aria-hidden="true">{mark}</i>
            <span>
              <strong>{seat.name ?? `Seat ${Number(seat.id) + 1}`}</strong>
              {seat.id === table.key?.playerID && ' (you)'} <small>{text}</small>
            </span>
            {spare && children && (
              <button type="button" className="button quiet" onClick={() => holdKey(spare)}>
                Play this seat
              </button>
            )}
            {children?.(seat)}
          </li>
        );
      })}
    </ol>
  );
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

/** It shows only once the seat may be handed over, so that a reload does not stir the others. */
function Absence({ table, seat }: { table: OnlineTable; seat: SeatInfo }): ReactElement | null {
  const { info, key, heardAt, attempt } = table;
  const seconds = useSecondsUntil(heardAt + (seat.handOverInMs ?? 0));
  if (!key || seconds > 0) return null;
  const voters = info.seats.filter(({ heldBy, connected }) => heldBy === 'person' && connected);
  const agreeing = voters.filter(({ id }) => seat.votes.includes(id)).length;
  const agreed = seat.votes.includes(key.playerID);
  return (
    <div className="notice">
      <span role="status">
        {seat.name} is away.{agreeing > 0 && ` ${agreeing} of ${voters.length} agree to a bot.`}
      </span>
      <button
        type="button"
        className="button"
        onClick={() => void attempt(() => api.handOver(key, seat.id, !agreed))}
      >
        {agreed ? 'Wait after all' : `Let a bot play for ${seat.name}`}
      </button>
    </div>
  );
}

export function hasStandIn({ info, key }: OnlineTable): boolean {
  return info.seats.some(({ id, heldBy }) => id === key?.playerID && heldBy === 'standIn');
}

export function TableNotices({ table }: { table: OnlineTable }): ReactElement {
  const { info, match, key, problem, attempt } = table;
  const playing = match.isConnected && !match.ctx.gameover;
  const standIn = hasStandIn(table);
  const absent = info.seats.filter((seat) => isAway(seat) && seat.id !== key?.playerID);
  return (
    <>
      {problem && (
        <div className="notice problem">
          <span role="alert">{problem}</span>
          <button type="button" className="button quiet" onClick={table.dismissProblem}>
            Dismiss
          </button>
        </div>
      )}
      {playing && key && standIn && (
        <div className="notice">
          <span role="status">A bot is playing for you.</span>
          <button
            type="button"
            className="button primary"
            onClick={() => void attempt(() => api.reclaim(key))}
          >
            Take my seat back
          </button>
        </div>
      )}
      {playing && !standIn && absent.map((seat) => <Absence key={seat.id} {...{ table, seat }} />)}
    </>
  );
}
