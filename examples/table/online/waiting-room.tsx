/** An online table before the deal. */
import { play } from 'bgio-fathom';
import { BOT_LEVELS, type BotLevel } from 'bgio-fathom/bots';
import { useState, type FormEvent, type ReactElement } from 'react';
import type { SeatInfo } from '../../server/api-client';
import { GAMES } from '../games';
import { LevelOptions, Problem } from '../parts';
import { useAlert } from '../play/use-alert';
import { MAX_NAME_LENGTH, settings } from '../settings';
import { Cover } from '../setup/covers';
import { Chat } from './chat';
import { dropKey, holdKey } from './keys';
import { Links } from './links';
import { SeatList, TableNotices } from './presence';
import { api } from './server';
import type { OnlineTable } from './use-table';

interface WithTable {
  table: OnlineTable;
}

function TakeSeat({ table: { info, attempt } }: WithTable): ReactElement {
  const [name, setName] = useState(settings.name.get);
  const [sending, setSending] = useState(false);
  const playerName = name.trim();
  const taken = !sending && info.seats.some((seat) => seat.name === playerName);

  async function take(event: FormEvent): Promise<void> {
    event.preventDefault();
    // A second request would take a second seat.
    if (sending || taken) return;
    setSending(true);
    settings.name.set(playerName);
    await attempt(async () => holdKey(await api.takeSeat(info, playerName)));
    setSending(false);
  }

  return (
    <form className="copy" onSubmit={(event) => void take(event)}>
      <label className="field">
        <span>Your name</span>
        <input
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <button className="button primary" aria-disabled={sending || taken}>
        Take a seat
      </button>
      <p className="note" role="status">
        {taken ? 'Somebody at this table has that name.' : 'Or just stay, to watch.'}
      </p>
    </form>
  );
}

function SeatButton(props: WithTable & { seat: SeatInfo; level: BotLevel }): ReactElement | null {
  const { table, seat, level } = props;
  const { info, key, attempt } = table;
  const button = (label: string, request: () => Promise<unknown>): ReactElement => (
    <button type="button" className="button quiet" onClick={() => void attempt(request)}>
      {label}
    </button>
  );
  if (seat.heldBy === 'nobody') {
    return button('Seat a bot', () => api.addBots(info, { seat: seat.id, level }));
  }
  if (!key) return null;
  if (seat.heldBy === 'bot') return button('Remove', () => api.removeBot(key, seat.id));
  // boardgame.io deletes a match when its last player leaves.
  const accompanied = info.seats.some(({ id, name }) => name !== null && id !== seat.id);
  if (seat.id !== key.playerID || !accompanied) return null;
  return button('Stand up', () => api.leaveSeat(key).then(() => dropKey(key)));
}

export function WaitingRoom({ table }: WithTable): ReactElement {
  const { info, match, key, attempt } = table;
  const [level, setLevel] = useState<BotLevel>('heuristic');
  const free = info.seats.filter(({ heldBy }) => heldBy === 'nobody').length;
  const prompt = free === 0 ? match.G.prompt : null;
  const deal = prompt?.options[0];
  const { title } = GAMES[info.game];
  useAlert(title, prompt);

  return (
    <div className="page">
      <header className="banner">
        <Cover game={info.game} />
        <h1>{title}</h1>
        <p role="status">
          {free > 0
            ? `Waiting for ${free} more ${free === 1 ? 'player' : 'players'}`
            : `The table is full. ${deal ? 'You deal' : `${info.seats[0]?.name} deals`}.`}
        </p>
      </header>
      <main className="waiting-room">
        <div className="notices">
          <Problem>{match.isConnected ? undefined : 'Connection lost. Reconnecting…'}</Problem>
          <TableNotices table={table} />
        </div>
        <section className="box" aria-label="The table">
          {!key && free > 0 && <TakeSeat table={table} />}
          <SeatList table={table}>{(seat) => <SeatButton {...{ table, seat, level }} />}</SeatList>
          {free > 0 && (
            <div className="row">
              <select
                aria-label="Level of new bots"
                value={level}
                onChange={({ target }) =>
                  setLevel(BOT_LEVELS.find((each) => each === target.value) ?? level)
                }
              >
                <LevelOptions />
              </select>
              <button
                type="button"
                className="button"
                onClick={() => void attempt(() => api.addBots(info, { level }))}
              >
                Fill with bots
              </button>
            </div>
          )}
          {deal && (
            <button
              type="button"
              className="button primary"
              onClick={() => play(match.moves, deal)}
            >
              Deal the cards
            </button>
          )}
        </section>
        <section className="box" aria-label="Friends">
          <Links table={table} />
          <Chat table={table} />
        </section>
      </main>
      <footer className="note">
        <a href="#">Back to the start</a>
      </footer>
    </div>
  );
}
