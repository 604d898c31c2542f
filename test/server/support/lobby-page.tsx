/** boardgame.io's stock Lobby, with the least board that can play either game. */
import { Finspan, play, Unfathomable } from 'bgio-fathom';
import { Lobby } from 'boardgame.io/react';
import { createRoot } from 'react-dom/client';

function Board({ G, ctx, moves }) {
  if (ctx.gameover) return <output>Over: {ctx.gameover.reason}</output>;
  const options = G.prompt?.options.filter(({ move }) => move !== 'takeBack') ?? [];
  return (
    <menu key={G.prompt?.id} data-seat={G.seat} data-phase={ctx.phase}>
      {options.map((option, n) => (
        <button key={n} onClick={() => play(moves, option)}>
          {option.label}
        </button>
      ))}
    </menu>
  );
}

createRoot(document.querySelector('main')).render(
  <Lobby
    gameServer={location.origin}
    lobbyServer={location.origin}
    gameComponents={[Finspan, Unfathomable].map((game) => ({ game, board: Board }))}
    // Two refreshes that overlap list each match twice, so the test reloads instead.
    refreshInterval={3_600_000}
  />,
);
