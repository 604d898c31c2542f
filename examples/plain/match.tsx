import type { Seat, View } from 'bgio-fathom';
import { watchPrompt, type PromptWatcher, type WatchedPrompt } from 'bgio-fathom/client';
import type { Game, LogEntry } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { Debug } from 'boardgame.io/debug';
import {
  useEffect,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type ReactElement,
} from 'react';
import { Decision } from './decision';

export interface TableProps<GameView> {
  G: GameView;
  log: LogEntry[];
}

interface MatchProps<GameView extends View> {
  client: ReturnType<typeof Client<GameView>>;
  watcher: PromptWatcher<GameView>;
  Table: ComponentType<TableProps<GameView>>;
}

const EVENTS_SHOWN = 40;

function Story({ history }: Pick<WatchedPrompt, 'history'>): ReactElement {
  return (
    <ul className="story" aria-label="Story, latest first" tabIndex={0}>
      {history
        .slice(-EVENTS_SHOWN)
        .reverse()
        .map(({ text }, n) => (
          <li key={history.length - n}>{text}</li>
        ))}
    </ul>
  );
}

function Match<GameView extends View>(props: MatchProps<GameView>): ReactElement {
  const { client, watcher, Table } = props;
  // Not `client.subscribe`, whose subscribers the Debug Panel's tabs can overwrite.
  const watched = useSyncExternalStore(watcher.subscribe, watcher.getState);
  const state = client.getState();
  const [follow, setFollow] = useState(true);

  useEffect(() => {
    let seen = client.getState()?._stateID;
    return watcher.subscribe((next) => {
      const moved = client.getState()?._stateID !== seen;
      seen = client.getState()?._stateID;
      const waiting = next?.G.prompt ? undefined : next?.G.waitingOn[0];
      if (follow && moved && waiting) client.updatePlayerID(waiting);
    });
  }, [client, watcher, follow]);

  if (!state || !watched) return <p>Starting…</p>;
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
          <Story history={watched.history} />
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
  const watcher = watchPrompt<GameView>(client, { countdownMs: null });
  return <Match client={client} watcher={watcher} Table={Table} />;
}
