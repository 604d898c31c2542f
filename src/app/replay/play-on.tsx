/** Sets a table on this screen at a point of a recorded game. */
import type { Seat } from 'bgio-fathom';
import type { Replay } from 'bgio-fathom/replay';
import { useState, type ReactElement } from 'react';
import { cardsOfRecord } from '../../catalog/record';
import type { GameState } from '../../catalog/replay/states';
import { replaced } from '../../engine/lists';
import { useWords } from '../../react/words';
import { startMatch, type LocalSeat } from '../local/saves';
import { say } from '../messages';
import { Button, Sheet } from '../parts';
import { Seats, withNames } from '../setup/seats';

export interface Offer {
  from: GameState;
  /** The seat that was being watched. */
  seat: Seat | null;
}

export function PlayOn({
  replay,
  from,
  seat,
  close,
}: Offer & { replay: Replay; close(): void }): ReactElement {
  const t = useWords(say);
  const { record } = replay;
  const [seats, setSeats] = useState(() => {
    const own = seat === null ? Math.max(0, record.bots.indexOf('')) : Number(seat);
    return from.seats.map((_, n): LocalSeat => ({
      name: record.names?.[n] ?? '',
      player: n === own ? 'person' : 'heuristic',
    }));
  });
  // The position holds every option. This one also tells the screen whether to count down.
  const options = from.game === 'unfathomable' ? { reactions: from.settings.reactions } : {};
  const table = {
    game: from.game,
    players: seats.length,
    options,
    from,
    cards: cardsOfRecord(record),
  };

  return (
    <Sheet title={t('replay.playOn')} close={close}>
      <p className="note">{t('replay.playOn.how')}</p>
      <Seats seats={seats} onChange={(n, next) => setSeats(replaced(seats, n, next))} />
      <Button
        className="primary"
        onClick={() => void startMatch({ ...table, seats: withNames(seats) })}
      >
        {t('replay.playOn.start')}
      </Button>
    </Sheet>
  );
}
