import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { say } from './messages';

/** What fills the middle of a small screen. A large one has room for the rest, and one book. */
export type Pane = 'cards' | 'ship' | 'stage' | Book;

export type Book = 'talk' | 'record' | 'history' | 'help';

interface TabsProps {
  pane: Pane;
  book: Book;
  /** There are cards to choose from. */
  choosing: boolean;
  /** There is talk to read, or this seat can speak. */
  talking: boolean;
  showPane(pane: Pane): void;
  showBook(book: Book): void;
  showEnding: (() => void) | undefined;
}

export function Tabs({
  pane,
  book,
  choosing,
  talking,
  showPane,
  showBook,
  showEnding,
}: TabsProps): ReactElement {
  const t = useWords(say);
  const tab = (each: Pane, open: boolean, large = false): ReactElement => {
    const isBook = each !== 'cards' && each !== 'ship' && each !== 'stage';
    const show = (): void => {
      if (isBook) showBook(each);
      if (!isBook || !large) showPane(each);
    };
    return (
      <button type="button" data-tab={each} aria-pressed={open} onClick={show}>
        {t(`tab.${each}`)}
      </button>
    );
  };
  const ending = showEnding && (
    <button type="button" onClick={showEnding}>
      {t('tab.end')}
    </button>
  );
  return (
    <>
      <div className="uf-tabs uf-small-tabs" role="group" aria-label={t('tabs')}>
        {choosing && tab('cards', pane === 'cards')}
        {tab('ship', pane === 'ship')}
        {tab('stage', pane === 'stage')}
        {talking && tab('talk', pane === 'talk')}
        {tab('record', pane === 'record')}
        {tab('history', pane === 'history')}
        {tab('help', pane === 'help')}
        {ending}
      </div>
      <div className="uf-tabs uf-large-tabs" role="group" aria-label={t('tabs')}>
        {talking && tab('talk', book === 'talk', true)}
        {tab('record', book === 'record', true)}
        {tab('history', book === 'history', true)}
        {tab('help', book === 'help', true)}
        {choosing && tab(pane === 'cards' ? 'ship' : 'cards', false)}
        {ending}
      </div>
    </>
  );
}
