import { useState, type ReactElement } from 'react';
import { FINSPAN_CARDS } from '../../games/finspan/cards/deck';
import { smallDecks, type SmallDeck } from '../../games/unfathomable/cards/decks';
import { useWords } from '../../react/words';
import type { GameName } from '../../tables/api';
import { isFishList } from '../games';
import { say } from '../messages';
import { messageOf } from '../problems';
import { cardFileOf, readCardFile, type CardFile } from './read-cards';

interface CardPickerProps {
  game: GameName;
  online: boolean;
  file: CardFile | undefined;
  onChange(file: CardFile | undefined): void;
}

function tooSmall({
  cards,
}: CardFile): (SmallDeck | { deck: 'fish'; size: number; usual: number })[] {
  if (!isFishList(cards)) return smallDecks(cards);
  const [size, usual] = [cards.length, FINSPAN_CARDS.length];
  return size < usual / 3 ? [{ deck: 'fish', size, usual }] : [];
}

export function CardPicker({ game, online, file, onChange }: CardPickerProps): ReactElement {
  const t = useWords(say);
  const [reading, setReading] = useState(false);
  const [refused, setRefused] = useState<{ name: string; problem: string }>();

  const [wish, setWish] = useState<boolean>();
  const adding = wish ?? file?.adds ?? false;

  /** If the loaded file will not do, the tick still holds for the next one. */
  function setAdding(add: boolean): void {
    setWish(add);
    setRefused(undefined);
    if (file?.given === undefined) return;
    try {
      onChange(cardFileOf(game, file, add));
    } catch (error) {
      setRefused({ name: file.name, problem: messageOf(error) });
    }
  }

  async function read(input: HTMLInputElement): Promise<void> {
    const picked = input.files?.[0];
    if (!picked) return;
    setRefused(undefined);
    setReading(true);
    try {
      onChange(await readCardFile(game, picked, adding));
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
      <label className="adding">
        <input
          type="checkbox"
          checked={adding}
          onChange={({ target }) => setAdding(target.checked)}
        />
        {t('cards.add')}
      </label>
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
              ? file.adds
                ? t('cards.added', { file: file.name, count: file.own?.length ?? 0 })
                : t('cards.playing', {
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
        {file &&
          tooSmall(file).map((small) => (
            <p key={small.deck} className="warning">
              {t('cards.small', small)}
            </p>
          ))}
      </div>
    </div>
  );
}
