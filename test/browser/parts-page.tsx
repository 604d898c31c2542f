/** Every part of both boards on one page, with no board. */
import { FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { FinspanCard, FinspanMat } from 'bgio-fathom/finspan/react';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs/react';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import {
  UnfathomableCard,
  UnfathomableDials,
  UnfathomableShip,
} from 'bgio-fathom/unfathomable/react';
import { createRoot } from 'react-dom/client';

const expansions = [sharksAndReefs];
const ocean = boardProps(finspanPosition({ expansions }), '0');
const voyage = boardProps(unfathomablePosition(), '0');
const note = (id) => ({ [id]: () => (window.clicked = id) });

createRoot(document.querySelector('main')).render(
  <div
    ref={() => void (window.board = {})}
    style={{
      display: 'grid',
      gridTemplateColumns: '500px 600px 240px',
      alignItems: 'start',
      gap: 10,
    }}
  >
    <FinspanMat {...ocean} expansions={expansions} spaces={note('green5')} />
    <div>
      <UnfathomableDials {...voyage} />
      <UnfathomableShip {...voyage} spaces={note('bridge')} />
    </div>
    <div>
      <UnfathomableCard card={{ type: 'mythos', id: 'M07' }} />
      <FinspanCard card={FINSPAN_CARDS[0]} />
    </div>
  </div>,
);
