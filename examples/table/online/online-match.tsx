/** A table on the server: the waiting room, and then the match. */
import { useEffect, useState, type ReactElement } from 'react';
import type { ChatLine, TableRef } from '../../server/api-client';
import { Message } from '../parts';
import { PlayScreen } from '../play/play-screen';
import { Chat } from './chat';
import { Links } from './links';
import { hasStandIn, SeatList, TableNotices } from './presence';
import { useTable, type OnlineTable } from './use-table';
import { WaitingRoom } from './waiting-room';

const TOAST_MS = 6000;

/** A new message, for a moment. It takes no clicks, so it never gets in the way of a move. */
function Toast({ line }: { line: ChatLine }): ReactElement | null {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), TOAST_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown ? (
    <p>
      <strong>{line.name}</strong> {line.text}
    </p>
  ) : null;
}

function Playing({ table }: { table: OnlineTable }): ReactElement {
  const { info, match, key } = table;
  const latest = info.chat.at(-1)?.id ?? 0;
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(latest);
  if (open && read !== latest) setRead(latest);
  const unread = info.chat.filter(({ id, seat }) => id > read && seat !== key?.playerID);
  const newest = unread.at(-1);
  const away = info.seats.filter(({ connected }) => !connected).length;
  // The board would answer some prompts by itself, in a race with the bot.
  const shown = hasStandIn(table) ? { ...match, G: { ...match.G, prompt: null } } : match;

  return (
    <PlayScreen
      game={info.game}
      match={shown}
      names={info.seats.map(({ id, name }) => name ?? `Seat ${Number(id) + 1}`)}
      tools={
        <>
          {!key && <span className="note">Watching</span>}
          {!open && <SeatList table={table} />}
          <button
            type="button"
            className="button"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            Chat
            {unread.length > 0 && (
              <b className="badge">
                {unread.length}
                <span className="unseen"> unread</span>
              </b>
            )}
            {away > 0 && <small className="away-count">{away} away</small>}
          </button>
        </>
      }
      notices={<TableNotices table={table} />}
      aside={
        <>
          <div className="toast" role="status">
            {newest && <Toast key={newest.id} line={newest} />}
          </div>
          {open && (
            <section
              className="drawer"
              aria-label="The table"
              onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
            >
              <SeatList table={table}>{() => null}</SeatList>
              <Chat table={table} />
            </section>
          )}
        </>
      }
      moreSettings={<Links table={table} />}
    />
  );
}

export function OnlineMatch(props: TableRef): ReactElement {
  const table = useTable(props);
  if (table === 'connecting') {
    return (
      <Message title="Joining the table…">
        <p className="note late">The table server does not answer yet. This page keeps trying.</p>
      </Message>
    );
  }
  if (table === 'missing') {
    return (
      <Message title="There is no such table">
        <p>The link may have been cut short, or all the players may have left.</p>
      </Message>
    );
  }
  return table.match._stateID === 0 ? <WaitingRoom table={table} /> : <Playing table={table} />;
}
