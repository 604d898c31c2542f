/** Who holds each seat, and who is connected. */
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../react/words';
import type { SeatInfo } from '../../tables/api-client';
import type { Phrase, Text } from '../../text/phrase';
import { say } from '../messages';
import { Button } from '../parts';
import { holdKey } from './keys';
import type { OnlineTable } from './use-table';

export const isAway = ({ heldBy, connected }: SeatInfo): boolean =>
  heldBy === 'person' && !connected;

export const seatName = ({ id, name }: SeatInfo): Text =>
  name ?? say('seat', { number: Number(id) + 1 });

function stateOf(seat: SeatInfo): { mark: string; text: Phrase; tone: string } {
  if (seat.heldBy === 'nobody') return { mark: '·', text: say('presence.free'), tone: 'free' };
  if (seat.heldBy === 'standIn') return { mark: '◆', text: say('presence.standIn'), tone: 'away' };
  if (seat.level) return { mark: '◆', text: say(`level.${seat.level}`), tone: 'bot' };
  return isAway(seat)
    ? { mark: '○', text: say('presence.away'), tone: 'away' }
    : { mark: '●', text: say('presence.here'), tone: 'here' };
}

interface SeatListProps {
  table: OnlineTable;
  /** Buttons for a seat. */
  children?: (seat: SeatInfo) => ReactNode;
}

export function SeatList({ table, children }: SeatListProps): ReactElement {
  const t = useWords(say);
  const { seats, host, dealt } = table.info;
  return (
    <ol className="presence" aria-label={t('presence')}>
      {seats.map((seat) => {
        const { mark, text, tone } = stateOf(seat);
        const spare = table.spareKeys.find(({ playerID }) => playerID === seat.id);
        return (
          <li key={seat.id} data-tone={tone}>
            <i aria-hidden="true">{mark}</i>
            <span>
              <strong>{t.read(seatName(seat))}</strong>
              {seat.id === table.key?.playerID && ` ${t('presence.you')}`}{' '}
              <small>
                {t.read(text)}
                {seat.id === host && !dealt && ` · ${t('presence.host')}`}
              </small>
            </span>
            {spare && children && (
              <Button className="quiet" onClick={() => holdKey(spare)}>
                {t('presence.play')}
              </Button>
            )}
            {children?.(seat)}
          </li>
        );
      })}
    </ol>
  );
}
