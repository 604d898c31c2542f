/** Either game with no UI of its own. Add `?game=unfathomable` to the address for the second. */
import { Finspan, Unfathomable, type View } from 'bgio-fathom';
import { debugPanel, Local } from 'bgio-fathom/client';
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';

function start<GameView extends View>(game: Game<GameView>): void {
  Client({ game, numPlayers: 3, multiplayer: Local(), debug: debugPanel }).start();
}

if (location.search.includes('unfathomable')) start(Unfathomable);
else start(Finspan);
