/** Prints all that `bgio-fathom/react` draws, rendered in Node with no DOM. See node.test.ts. */
import { FinspanBoard, PromptPanel, UnfathomableBoard } from 'bgio-fathom/react';
import { boardProps, finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { version } from 'react';
import { renderToString } from 'react-dom/server';

const finspan = finspanPosition({ players: 3, week: 2 });
const unfathomable = unfathomablePosition({ players: 4 });

const stories = [
  [FinspanBoard, finspan],
  [FinspanBoard, finspanPosition({ solo: 2, ravel: 3 })],
  [UnfathomableBoard, unfathomable],
  [PromptPanel, finspan],
  [PromptPanel, unfathomable],
];

const draw = (seat) =>
  stories.map(([Board, state]) =>
    renderToString(<Board {...boardProps(state, seat)} names={['Ada <b>']} />),
  );
console.log(JSON.stringify({ version, seated: draw('0'), watching: draw(null) }));
