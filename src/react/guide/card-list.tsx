import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { read } from '../../text/phrase';
import { useStateFor } from '../use-state-for';
import { useWords } from '../words';
import { say } from './messages';
import type { GuideCard } from './part';

/** So many are drawn at a time: a card file may hold thousands. */
const PAGE = 48;

/** So that "kombuse" finds "Kombüse", and a typed apostrophe a printed one. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('ß', 'ss');

/** Every card, searched by all the words on it. Those that have the words in their name come first. */
export function CardList({ cards }: { cards: readonly GuideCard[] }): ReactElement {
  const t = useWords(say);
  const { reader } = t;
  const [query, setQuery] = useState('');
  const [group, setGroup] = useState('');
  const words = plain(useDeferredValue(query)).split(/\s+/);
  const [most, setMost] = useStateFor(`${words} ${group}`, PAGE);
  const index = useMemo(
    () =>
      cards
        .map((card, key) => {
          const [name, kind] = [read(card.name, reader), read(card.group, reader)];
          const all = plain(`${name} ${kind} ${read(card.text, reader)}`);
          return { key, face: card.face, kind, name: plain(name), all };
        })
        .sort((a, b) => a.name.localeCompare(b.name, reader.locale?.tag)),
    [cards, reader],
  );
  const kinds = [...new Set(cards.map((card) => t.read(card.group)))];
  const has = (text: string): boolean => words.every((word) => text.includes(word));
  const found = index
    .filter(({ kind, all }) => (group === '' || kind === group) && has(all))
    .sort((a, b) => Number(has(b.name)) - Number(has(a.name)));
  return (
    <div>
      <div className="fathom-guide-search" role="search">
        <input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          maxLength={200}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <select
          aria-label={t('kind')}
          value={group}
          onChange={({ target }) => setGroup(target.value)}
        >
          <option value="">{t('kind.all')}</option>
          {kinds.map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
        <p role="status">{t('found', { count: found.length })}</p>
      </div>
      <ul className="fathom-guide-cards">
        {found.slice(0, most).map(({ key, face }) => (
          <li key={key}>{face}</li>
        ))}
      </ul>
      {found.length > most && (
        <button type="button" className="fathom-button" onClick={() => setMost(most + PAGE)}>
          {t('more')}
        </button>
      )}
    </div>
  );
}
