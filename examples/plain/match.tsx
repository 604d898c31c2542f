import { history, type Seat, type View } from 'bgio-fathom';
import type { Game, LogEntry } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { Debug } from 'boardgame.io/debug';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { Decision } from './decision';

export interface TableProps<GameView> {
  G: GameView;
  log: LogEntry[];
}

interface MatchProps<GameView> {
  client: ReturnType<typeof Client<GameView>>;
  Table: ComponentType<TableProps<GameView>>;
}

const EVENTS_SHOWN = 40;

function Story({ G, log }: TableProps<View>): ReactElement {
  // The log holds the open form of each event. The view has the latest as this seat knows them.
  const open = history(log);
  const events = [...open.slice(0, open.length - G.events.length), ...G.events];
  return (
    <ul className="story" aria-label="Story, latest first" tabIndex={0}>
      {events
        .slice(-EVENTS_SHOWN)
        .reverse()
        .map(({ text }, n) => (
          <li key={events.length - n}>{text}</li>
        ))}
    </ul>
  );
}

function Match<GameView extends View>({ client, Table }: MatchProps<GameView>): ReactElement {
  const [state, setState] = useState(client.getState());
  const [follow, setFollow] = useState(true);

  useEffect(() => {
    let seen = client.getState()?._stateID;
    return client.subscribe((next) => {
      const moved = next?._stateID !== seen;
      seen = next?._stateID;
      const waiting = next?.G.prompt ? undefined : next?.G.waitingOn[0];
      if (follow && moved && waiting) client.updatePlayerID(waiting);
      else setState(next);
    });
  }, [client, follow]);

  if (!state) return <p>Starting…</p>;
  const { G, ctx, log, plugins } = state;
  const seatButton = (seat: Seat | null): ReactElement => (
    <button key={seat} aria-pressed={G.seat === seat} onClick={() => client.updatePlayerID(seat)}>
      {seat === null ? 'Spectator' : `Seat ${seat}`}
      {seat !== null && G.waitingOn.includes(seat) && ' (to decide)'}
    </button>
  );
  return (
    <>
      <nav className="row" aria-label="Seats">
        {[...ctx.playOrder, null].map(seatButton)}
        <label>
          <input type="checkbox" checked={follow} onChange={() => setFollow(!follow)} /> After a
          move, switch to whoever must decide
        </label>
      </nav>
      <div className="columns">
        <div>
          <Decision view={G} moves={client.moves} refusal={plugins.refusal?.data} />
          <h2>Story</h2>
          <Story G={G} log={log} />
        </div>
        <div>
          <Table G={G} log={log} />
        </div>
      </div>
    </>
  );
}

/** Starts a client as seat 0, and returns the panel that shows it. */
export function startMatch<GameView extends View>(
  game: Game<GameView>,
  numPlayers: number,
  Table: ComponentType<TableProps<GameView>>,
): ReactElement {
  // Named, as boardgame.io leaves its Debug Panel out of a production build.
  const client = Client({ game, numPlayers, playerID: '0', debug: { impl: Debug } });
  client.start();
  return <Match client={client} Table={Table} />;
}
