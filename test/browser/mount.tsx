/** The browser's half of harness.ts. `window.board` holds the props that the board last drew. */
import { Local } from 'bgio-fathom/client';
import { de } from 'bgio-fathom/locales/de';
import { Client as PlainClient } from 'boardgame.io/client';
import { Client } from 'boardgame.io/react';
import { StrictMode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/**
 * Plays the match that `window.setup` describes, on `Local({ persist: true })`, which survives a
 * reload. `options` go to the factory, and `props` to the board, where `german` stands for that locale. With a `seat`, `null` for a
 * spectator, the page stays there; without one it follows the prompt. `window.setProps` adds props,
 * and `window.moveAs(seat, option)` makes a move from outside the page.
 */
export function mount(createGame, Board) {
  // A browser that cannot be given a script before the page gets its setup in the address.
  const { options, players, seat, props } =
    window.setup ?? JSON.parse(decodeURIComponent(location.hash.slice(1)));
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));

  function Watched({ sit, extra, ...given }) {
    useEffect(() => {
      const { G } = given;
      window.board = given;
      if (seat === undefined && !G.prompt && G.waitingOn.length > 0) sit(G.waitingOn[0]);
    });
    return <Board {...given} {...extra} locale={extra?.german ? de : undefined} />;
  }

  const game = createGame(options);
  const table = { game, numPlayers: players, multiplayer: Local({ persist: true }), debug: false };
  const Seated = Client({ ...table, board: Watched });

  window.moveAs = (playerID, { move, args }) => {
    const other = PlainClient({ ...table, playerID });
    other.start();
    setTimeout(() => {
      other.moves[move](args);
      other.stop();
    });
  };

  function Page() {
    const [playerID, sit] = useState(seat === undefined ? '0' : seat);
    const [extra, setExtra] = useState(props);
    useEffect(() => {
      window.setProps = (more) => flushSync(() => setExtra((now) => ({ ...now, ...more })));
    }, []);
    return <Seated playerID={playerID} sit={sit} extra={extra} />;
  }
  createRoot(document.querySelector('main')).render(
    <StrictMode>
      <Page />
    </StrictMode>,
  );
}
