/** An online table before the deal. Its buttons keep their places, so that none appears under a click. */
import { play } from 'bgio-fathom';
import { BOT_LEVELS, type BotLevel } from 'bgio-fathom/bots';
import { useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { SeatInfo } from '../../tables/api-client';
import { GAMES } from '../games';
import { LanguageSwitch } from '../language';
import { say } from '../messages';
import { Button, LevelOptions, Problem } from '../parts';
import { useAlert } from '../play/use-alert';
import { Cover } from '../setup/covers';
import { chosenIn } from '../setup/fields';
import { Chat } from './chat';
import { dropKey } from './keys';
import { Links } from './links';
import { TableNotices } from './notices';
import { SeatList, seatName } from './presence';
import { api } from './server';
import { StoreWarning } from './store-warning';
import { TakeSeat } from './take-seat';
import type { ChatState } from './use-chat';
import type { OnlineTable } from './use-table';

interface WithTable {
  table: OnlineTable;
}

/** A table that a program made has no host, and there any seated player may fill seats. */
const isInCharge = ({ info, key }: OnlineTable): boolean =>
  key !== undefined && (info.host === null || info.host === key.playerID);

function SeatButton(props: WithTable & { seat: SeatInfo; level: BotLevel }): ReactElement | null {
  const t = useWords(say);
  const { table, seat, level } = props;
  const { info, key, attempt } = table;
  const button = (label: string, request: () => Promise<unknown>): ReactElement => (
    <Button className="quiet" onClick={() => void attempt(request)}>
      {label}
    </Button>
  );
  if (!key) return null;
  if (seat.id === key.playerID) {
    // boardgame.io deletes a match when its last player leaves.
    const accompanied = info.seats.some(({ id, name }) => name !== null && id !== seat.id);
    if (!accompanied || seat.id === info.host) return null;
    return button(t('room.standUp'), () => api.leaveSeat(key).then(() => dropKey(key)));
  }
  if (!isInCharge(table)) return null;
  if (seat.heldBy === 'nobody')
    return button(t('room.seatBot'), () => api.addBots(key, { seat: seat.id, level }));
  if (seat.heldBy === 'bot') return button(t('room.remove'), () => api.removeBot(key, seat.id));
  if (info.host === null) return null;
  // A friend may sit down just as the host reaches for "Seat a bot".
  const sure = (): boolean =>
    !seat.connected || confirm(t('room.free.sure', { player: seatName(seat) }));
  return button(t('room.free'), async () => sure() && api.freeSeat(key, seat.id));
}

function TableOptions({ table: { info } }: WithTable): ReactElement {
  const t = useWords(say);
  const names = info.seats.map(seatName);
  return (
    <ul className="chosen note" aria-label={t('setup.options')}>
      {chosenIn(info.game, names, info.options).map((line, n) => (
        <li key={n}>{t.read(line)}</li>
      ))}
      {info.cardFile !== null && <li>{t('cards.from', { file: info.cardFile })}</li>}
    </ul>
  );
}

export function WaitingRoom({ table, chat }: WithTable & { chat: ChatState }): ReactElement {
  const t = useWords(say);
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
            ? t('room.waiting', { count: free })
            : t('room.full', { mine: !!deal, player: info.seats[0]?.name ?? '' })}
        </p>
      </header>
      <main className="waiting-room">
        <div className="notices">
          <Problem>{match.isConnected ? undefined : t('table.lost')}</Problem>
          <TableNotices table={table} />
          <StoreWarning />
        </div>
        <section className="box" aria-label={t('table')}>
          {!key && free > 0 && <TakeSeat table={table} />}
          <SeatList table={table}>{(seat) => <SeatButton {...{ table, seat, level }} />}</SeatList>
          {key && isInCharge(table) && (
            <div className="row">
              <select
                aria-label={t('room.level')}
                value={level}
                onChange={({ target }) =>
                  setLevel(BOT_LEVELS.find((each) => each === target.value) ?? level)
                }
              >
                <LevelOptions />
              </select>
              <Button
                aria-disabled={free === 0}
                onClick={() => void attempt(() => api.addBots(key, { level }))}
              >
                {t('room.fill')}
              </Button>
            </div>
          )}
          {key?.playerID === '0' && (
            <Button
              className="primary"
              aria-disabled={!deal}
              onClick={() => deal && play(match.moves, deal)}
            >
              {t('room.deal')}
            </Button>
          )}
          <TableOptions table={table} />
        </section>
        <section className="box" aria-label={t('room.friends')}>
          <Links table={table} />
          <Chat table={table} chat={chat} />
        </section>
      </main>
      <footer className="note">
        <LanguageSwitch />
        <a href="#">{t('home')}</a>
      </footer>
    </div>
  );
}
