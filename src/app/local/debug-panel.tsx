import type { Seat } from 'bgio-fathom';
import { Client } from 'boardgame.io/client';
import { Debug } from 'boardgame.io/debug';
import { useLayoutEffect, type ReactElement } from 'react';
import type { OpenMatch } from './open-match';

/** boardgame.io's Debug Panel, on a client of its own in the seat that the screen shows. */
export function DebugPanel({ match, seat }: { match: OpenMatch; seat: Seat | null }): ReactElement {
  // Before the browser paints, or a seat's view would outstay the curtain by a frame.
  useLayoutEffect(() => {
    // Named, as boardgame.io leaves the panel out of a production build.
    const client = Client({ ...match.client, playerID: seat ?? undefined, debug: { impl: Debug } });
    client.start();
    return () => client.stop();
  }, [match, seat]);
  return <div className="debug-room" />;
}
