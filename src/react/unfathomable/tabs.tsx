import type { ReactElement } from 'react';

const NAMES = {
  cards: 'Cards',
  ship: 'Ship',
  stage: 'Mythos',
  record: 'Record',
  history: 'History',
};

/** What fills the middle of a small screen. A large one has room for all but one of the two books. */
export type Pane = keyof typeof NAMES;

interface TabsProps {
  pane: Pane;
  book: Pane;
  /** There are cards to choose from. */
  choosing: boolean;
  show(pane: Pane): void;
  showEnding: (() => void) | undefined;
}

export function Tabs({ pane, book, choosing, show, showEnding }: TabsProps): ReactElement {
  const tab = (each: Pane, open: boolean): ReactElement => (
    <button key={each} type="button" data-tab={each} aria-pressed={open} onClick={() => show(each)}>
      {NAMES[each]}
    </button>
  );
  const panes: Pane[] = ['ship', 'stage', 'record', 'history'];
  const ending = showEnding && (
    <button type="button" onClick={showEnding}>
      The end
    </button>
  );
  return (
    <>
      <div className="uf-tabs uf-small-tabs" role="group" aria-label="Show">
        {choosing && tab('cards', pane === 'cards')}
        {panes.map((each) => tab(each, each === pane))}
        {ending}
      </div>
      <div className="uf-tabs uf-large-tabs" role="group" aria-label="Show">
        {tab('record', book === 'record')}
        {tab('history', book === 'history')}
        {choosing && tab(pane === 'cards' ? 'ship' : 'cards', false)}
        {ending}
      </div>
    </>
  );
}
