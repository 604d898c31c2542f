/** boardgame.io's own Lobby, with both games and their boards. */
import { Finspan, Unfathomable } from 'bgio-fathom';
import { FinspanBoard, UnfathomableBoard } from 'bgio-fathom/react';
import { Lobby } from 'boardgame.io/react';
import { createRoot } from 'react-dom/client';

const server = `http://127.0.0.1:${new URLSearchParams(location.search).get('port') ?? 8000}`;
const games = [
  { game: Finspan, board: FinspanBoard },
  { game: Unfathomable, board: UnfathomableBoard },
];

createRoot(document.getElementById('root') ?? document.body).render(
  <>
    {/* The Lobby marks what it means to hide, and leaves the hiding to the page. */}
    <style>{'.hidden { display: none } #lobby-view { padding: 0 !important }'}</style>
    <Lobby gameServer={server} lobbyServer={server} gameComponents={games} />
  </>,
);
