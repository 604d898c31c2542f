/** A table on the server: the waiting room, and then the match. */
import { useEffect, useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { ChatLine } from '../../tables/api-client';
import { tableLink, type TableRef } from '../../tables/links';
import { say } from '../messages';
import { Button, Message, Problem } from '../parts';
import { PlayScreen } from '../play/play-screen';
import { recall } from '../recent';
import { AfterGame } from '../replay/after-game';
import { Chat } from './chat';
import { holdKey, useOffer } from './keys';
import { Links } from './links';
import { hasStandIn, OpenSeatVote, TableNotices } from './notices';
import { isAway, SeatList, seatName } from './presence';
import { PrivateLink } from './private-link';
import { api } from './server';
import { useChat, type ChatState } from './use-chat';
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

function Rematch({ table: { info, key, attempt } }: { table: OnlineTable }): ReactElement | null {
  const t = useWords(say);
  const name = info.seats.find(({ id }) => id === key?.playerID)?.name;
  const [sending, setSending] = useState(false);
  if (!info.over || !key || !name) return null;
  const go = async (): Promise<void> => {
    setSending(true);
    await attempt(async () => {
      const known =
        info.rematch !== null && recall(info.rematch)?.keys.length ? info.rematch : null;
      const next =
        known === null
          ? await api.rematch(key, name)
          : { table: { game: info.game, matchID: known }, key: undefined };
      if (next.key) holdKey(next.key);
      location.assign(tableLink(next.table));
    });
    setSending(false);
  };
  return (
    <Button className="primary" aria-disabled={sending} onClick={() => void go()}>
      {t('table.rematch', { offered: info.rematch !== null })}
    </Button>
  );
}

function Playing({ table, chat }: { table: OnlineTable; chat: ChatState }): ReactElement {
  const t = useWords(say);
  const { info, match, key } = table;
  const [open, setOpen] = useState(false);
  const { unread } = chat;
  // What was said before this visit gets the badge, but no toast.
  const [before] = useState(info.chat.at(-1)?.id ?? 0);
  const newest = open ? undefined : unread.filter(({ id }) => id > before).at(-1);
  const away = info.seats.filter((seat) => isAway(seat) || seat.heldBy === 'standIn').length;
  // The board would answer some prompts by itself, in a race with the bot.
  const shown = hasStandIn(table) ? { ...match, G: { ...match.G, prompt: null } } : match;

  return (
    <PlayScreen
      game={info.game}
      match={shown}
      names={info.seats.map((seat) => t.read(seatName(seat)))}
      tools={
        <>
          {!key && <span className="note">{t('table.watching')}</span>}
          {!open && <SeatList table={table} />}
          <Rematch table={table} />
          <button
            type="button"
            className="button"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {t('chat')}
            {unread.length > 0 && (
              <>
                <b className="badge" aria-hidden="true">
                  {unread.length}
                </b>
                <span className="unseen">{t('chat.unread', { count: unread.length })}</span>
              </>
            )}
            {away > 0 && <small className="away-count">{t('table.away', { count: away })}</small>}
          </button>
        </>
      }
      notices={
        <>
          <TableNotices table={table} />
          {info.over && <AfterGame where={info.game} id={info.matchID} />}
        </>
      }
      aside={
        <>
          <div className="toast" role="status">
            {newest && <Toast key={newest.id} line={newest} />}
          </div>
          {open && (
            <section
              className="drawer"
              aria-label={t('table')}
              onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
            >
              {/* On a phone the drawer covers the board, which would say these. */}
              <div className="covered">
                <Problem>{match.isConnected ? undefined : t('table.lost')}</Problem>
                {match.isConnected && shown.G.prompt && (
                  <Button className="primary" onClick={() => setOpen(false)}>
                    {t('table.decision')}
                  </Button>
                )}
              </div>
              <SeatList table={table}>{(seat) => <OpenSeatVote {...{ table, seat }} />}</SeatList>
              <Chat table={table} chat={chat} />
            </section>
          )}
        </>
      }
      moreSettings={<Links table={table} />}
    />
  );
}

function AtTable({ table }: { table: OnlineTable }): ReactElement {
  const chat = useChat(table);
  const offer = useOffer(table.info);
  if (offer) return <PrivateLink table={table} offered={offer.key} />;
  const Screen = table.match._stateID === 0 ? WaitingRoom : Playing;
  return <Screen table={table} chat={chat} />;
}

export function OnlineMatch(props: TableRef): ReactElement {
  const t = useWords(say);
  const table = useTable(props);
  if (table === 'connecting') {
    return (
      <Message title={t('table.joining')}>
        <p className="note late">{t('table.silent')}</p>
      </Message>
    );
  }
  if (table === 'missing') {
    return (
      <Message title={t('table.missing')}>
        <p>{t('table.missing.why')}</p>
      </Message>
    );
  }
  return <AtTable table={table} />;
}
