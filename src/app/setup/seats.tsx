import { BOT_LEVELS } from 'bgio-fathom/bots';
import type { ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { LocalSeat } from '../local/saves';
import { say } from '../messages';
import { LevelOptions } from '../parts';
import { MAX_NAME_LENGTH } from '../settings';

const STAND_IN_NAMES = ['Skipper', 'Coral', 'Marlin', 'Pearl', 'Triton', 'Wren'];

/** As many as either game seats: one person, and bots. */
export function firstSeats(name: string): LocalSeat[] {
  return STAND_IN_NAMES.map((_, n) =>
    n === 0 ? { name, player: 'person' } : { name: '', player: 'heuristic' },
  );
}

export function withNames(seats: readonly LocalSeat[]): LocalSeat[] {
  return seats.map((seat, n) => ({ ...seat, name: seat.name.trim() || (STAND_IN_NAMES[n] ?? '') }));
}

interface SeatsProps {
  seats: readonly LocalSeat[];
  onChange(n: number, seat: LocalSeat): void;
}

export function Seats({ seats, onChange }: SeatsProps): ReactElement {
  const t = useWords(say);
  return (
    <ol className="seats">
      {seats.map((seat, n) => (
        <li key={n}>
          <input
            aria-label={t('seat.name', { number: n + 1 })}
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            placeholder={STAND_IN_NAMES[n]}
            value={seat.name}
            onChange={({ target }) => onChange(n, { ...seat, name: target.value })}
          />
          <select
            aria-label={t('seat.player', { number: n + 1 })}
            value={seat.player}
            onChange={({ target }) => {
              const player = BOT_LEVELS.find((level) => level === target.value) ?? 'person';
              onChange(n, { ...seat, player });
            }}
          >
            <option value="person">{t('seat.person')}</option>
            <LevelOptions />
          </select>
        </li>
      ))}
    </ol>
  );
}
