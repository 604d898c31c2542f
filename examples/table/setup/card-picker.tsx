import { useState, type ReactElement } from 'react';
import type { GameName } from '../../server/api';
import { messageOf } from '../parts';
import { readCardFile, type CardFile } from './read-cards';

const FORMS: Record<GameName, string> = {
  finspan: 'A whole set in place of ours: JSON, CSV, TSV or xlsx.',
  unfathomable: 'JSON with any of mythos, items, spells and waypoints. Each replaces that deck.',
};

interface CardPickerProps {
  game: GameName;
  file: CardFile | undefined;
  onChange(file: CardFile | undefined): void;
}

export function CardPicker({ game, file, onChange }: CardPickerProps): ReactElement {
  const [reading, setReading] = useState(false);
  const [refused, setRefused] = useState<{ name: string; problem: string }>();

  async function read(input: HTMLInputElement): Promise<void> {
    const picked = input.files?.[0];
    if (!picked) return;
    setRefused(undefined);
    setReading(true);
    try {
      onChange(await readCardFile(game, picked));
    } catch (error) {
      setRefused({ name: picked.name, problem: messageOf(error) });
    }
    setReading(false);
    // So that the same file can be picked again, once it has been mended.
    input.value = '';
  }

  return (
    <div className="card-picker">
      <p className="note">{FORMS[game]} The file stays on this device.</p>
      <div className="row">
        <label className="button">
          Load a card file
          <input
            className="unseen"
            type="file"
            disabled={reading}
            onChange={({ target }) => void read(target)}
          />
        </label>
        {file && (
          <button type="button" className="button quiet" onClick={() => onChange(undefined)}>
            Use the built-in cards
          </button>
        )}
      </div>
      {refused && (
        <div className="problem long" role="alert" tabIndex={0}>
          <strong>{refused.name} was not loaded.</strong> {refused.problem}
        </div>
      )}
      <div role="status">
        {reading && <p>Reading…</p>}
        {!reading && (file ?? refused) && (
          <p>Playing with {file ? `${file.name} (${file.summary})` : 'the built-in cards'}.</p>
        )}
        {file?.warnings.map((warning) => (
          <p key={warning} className="warning">
            Warning: {warning}
          </p>
        ))}
      </div>
    </div>
  );
}
