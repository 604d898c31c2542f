import { useImperativeHandle, useState, type ReactElement, type Ref } from 'react';
import { useWords } from '../../../react';
import { Face } from './cards';
import { say } from './messages';
import type { Reading } from './table';

export type Read = (reading: Reading | null) => void;

/** The cards that are pointed at. It keeps them itself, so that a moving mouse redraws no more. */
export function Reader({ handle }: { handle: Ref<Read> }): ReactElement | null {
  const t = useWords(say);
  const [reading, read] = useState<Reading | null>(null);
  useImperativeHandle(handle, () => read, []);
  if (!reading) return null;
  return (
    <div className="uf-reader" data-how={reading.how} role="status" onClick={() => read(null)}>
      {reading.note && <p>{reading.note}</p>}
      {reading.cards.map((card, n) => (
        <Face key={n} card={card} />
      ))}
      {reading.how === 'opened' && (
        <button type="button" className="fathom-button">
          {t('close')}
        </button>
      )}
    </div>
  );
}
