/** The card file of each game, kept so that the start page has it again after a match or a reload. */
import { del, get, set } from 'idb-keyval';
import { useEffect, useState } from 'react';
import { gameName, type GameName } from '../../tables/api';
import type { CardFile } from './read-cards';

type Files = Partial<Record<GameName, CardFile>>;

const keyOf = (game: GameName): string => `bgio-fathom:cards:${game}`;

/** Where the browser forbids storage, a file lasts as long as the page. */
let known: Files = {};
const ignore = (): undefined => undefined;

export function useKeptCards(game: GameName): [CardFile | undefined, (file?: CardFile) => void] {
  const [files, setFiles] = useState(known);
  useEffect(() => {
    for (const name of gameName.options) {
      const load = async (): Promise<void> => {
        const file = await get<CardFile>(keyOf(name));
        setFiles((known = { [name]: file, ...known }));
      };
      load().catch(ignore);
    }
  }, []);

  function keep(file?: CardFile): void {
    setFiles((known = { ...known, [game]: file }));
    const store = async (): Promise<void> => (file ? set(keyOf(game), file) : del(keyOf(game)));
    store().catch(ignore);
  }
  return [files[game], keep];
}
