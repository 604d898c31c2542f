import { useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { GameName } from '../../tables/api';
import { say } from '../messages';
import { messageOf } from '../problems';
import { readCardFile, type CardFile } from './read-cards';

interface CardPickerProps {
  game: GameName;
  online: boolean;
  file: CardFile | undefined;
  onChange(file: CardFile | undefined): void;
}

export function CardPicker({ game, online, file, onChange }: CardPickerProps): ReactElement {
  const t = useWords(say);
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
      <p className="note">
        {t(`cards.form.${game}`)} {t('cards.stays', { online })}
      </p>
      <div className="row">
        <label className="button">
          {t('cards.load')}
          <input
            className="unseen"
            type="file"
            disabled={reading}
            onChange={({ target }) => void read(target)}
          />
        </label>
        {file && (
          <button type="button" className="button quiet" onClick={() => onChange(undefined)}>
            {t('cards.drop')}
          </button>
        )}
      </div>
      {refused && (
        <div className="problem long" role="alert" tabIndex={0}>
          <strong>{t('cards.refused', { file: refused.name })}</strong>{' '}
          <span lang="en">{refused.problem}</span>
        </div>
      )}
      <div role="status">
        {reading && <p>{t('cards.reading')}</p>}
        {!reading && (file ?? refused) && (
          <p>
            {file
              ? t('cards.playing', {
                  file: file.name,
                  count: Object.values(file.cards).flat().length,
                })
              : t('cards.builtIn')}
          </p>
        )}
        {file?.warnings.map((warning) => (
          <p key={warning} className="warning">
            {t('cards.warning', { text: warning })}
          </p>
        ))}
      </div>
    </div>
  );
}
