/** A board as the README's first sample makes it, in the page that `window.setup` describes. */
import { createFinspan, createUnfathomable } from 'bgio-fathom';
import { FinspanBoard, UnfathomableBoard } from 'bgio-fathom/react';
import { finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { Debug } from 'boardgame.io/debug';
import { Client } from 'boardgame.io/react';
import { createRoot } from 'react-dom/client';

const GAMES = {
  finspan: [createFinspan, finspanPosition, FinspanBoard],
  unfathomable: [createUnfathomable, unfathomablePosition, UnfathomableBoard],
};

let root;

/** `html` holds an element with the id `host`. */
window.host = ({ game, html, debug, nonce }) => {
  const [create, position, Board] = GAMES[game];
  root?.unmount();
  document.body.removeAttribute('style');
  document.body.innerHTML = html;
  const App = Client({
    game: create({ hotseat: true, from: position({ players: 3 }) }),
    numPlayers: 3,
    board: (props) => <Board {...(window.board = props)} />,
    debug: debug ? { impl: Debug } : false,
  });
  window.board = null;
  root = createRoot(document.getElementById('host'));
  root.render(<App nonce={nonce} />);
};
window.board = {};
