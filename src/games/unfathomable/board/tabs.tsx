import type { ReactElement } from 'react';

const NAMES = {
  cards: 'Cards',
  ship: 'Ship',
  stage: 'Mythos',
  record: 'Record',
  history: 'History',
  help: 'Help',
};

/** What fills the middle of a small screen. A large one has room for all but two of the three books. */
export type Pane = keyof typeof NAMES;

export type Book = 'record' | 'history' | 'help';

interface TabsProps {
  pane: Pane;
  book: Book;
  /** There are cards to choose from. */
  choosing: boolean;
  showPane(pane: Pane): void;
  showBook(book: Book): void;
  showEnding: (() => void) | undefined;
}

export function Tabs({
  pane,
  book,
  choosing,
  showPane,
  showBook,
  showEnding,
}: TabsProps): ReactElement {
  const tab = (each: Pane, open: boolean, large = false): ReactElement => {
    const isBook = each === 'record' || each === 'history' || each === 'help';
    const show = (): void => {
      if (isBook) showBook(each);
      if (!isBook || !large) showPane(each);
    };
    return (
      <button type="button" aria-pressed={open} onClick={show}>
        {NAMES[each]}
      </button>
    );
  };
  const ending = showEnding && (
    <button type="button" onClick={showEnding}>
      The end
    </button>
  );
  return (
    <>
      <div className="uf-tabs uf-small-tabs" role="group" aria-label="Show">
        {choosing && tab('cards', pane === 'cards')}
        {tab('ship', pane === 'ship')}
        {tab('stage', pane === 'stage')}
        {tab('record', pane === 'record')}
        {tab('history', pane === 'history')}
        {tab('help', pane === 'help')}
        {ending}
      </div>
      <div className="uf-tabs uf-large-tabs" role="group" aria-label="Show">
        {tab('record', book === 'record', true)}
        {tab('history', book === 'history', true)}
        {tab('help', book === 'help', true)}
        {choosing && tab(pane === 'cards' ? 'ship' : 'cards', false)}
        {ending}
      </div>
    </>
  );
}
