import { memo, type ReactElement } from 'react';
import type { Seat } from '../../../engine/contract';
import { useWords } from '../../../react';
import { SPACES } from '../cards/mat';
import { type CardsById } from '../text/describe';
import { type FinspanEvent, type FinspanPlayer } from '../types/view';
import { FishArt } from './art/fish-art';
import { Icon, Icons } from './art/icons';
import { say } from './messages';
import { tokensIn } from './space';
import { fishOf, spacesOf, type Table } from './table';

interface PlayerProps {
  table: Table;
  player: FinspanPlayer;
}

interface SmallOceanProps {
  cards: CardsById;
  player: FinspanPlayer;
  event: FinspanEvent | null;
  eventIndex: number;
}

const SmallOcean = /* @__PURE__ */ memo(function SmallOcean({
  cards,
  player,
  event,
  eventIndex,
}: SmallOceanProps): ReactElement {
  const busy = spacesOf(event, player.seat);
  return (
    <span className="fs-small-ocean" aria-hidden="true">
      {SPACES.map(({ id }) => {
        const fish = fishOf(cards, player.ocean[id].fish);
        return (
          <span key={id} data-fish={fish && ('ability' in fish ? 'card' : 'forage')}>
            {fish && <FishArt fish={fish} simple />}
            <span>
              <Icons names={tokensIn(player.ocean[id]).slice(-3)} />
            </span>
            {busy.includes(id) && <span key={eventIndex} className="fs-ripple" />}
          </span>
        );
      })}
    </span>
  );
});

function Plaque({
  table,
  player,
  shown,
  show,
}: PlayerProps & { shown: boolean; show(): void }): ReactElement {
  const t = useWords(say);
  const { G, state, cards, playback } = table;
  const { seat, score, hand, diversLeft } = player;
  const deciding = state.deciding.includes(seat);
  const goesFirst = seat === G.firstPlayer && G.phase !== 'setup';
  return (
    <button
      type="button"
      className="fs-player"
      data-seat={seat}
      aria-pressed={shown}
      onClick={show}
    >
      <span className="fs-who">
        {deciding && <span className="fs-deciding" role="img" aria-label={t('player.deciding')} />}
        <b>{state.nameOf(seat)}</b>
      </span>
      <span className="fs-score">
        <b key={score.total}>{score.total}</b> <small>{t('points', { count: score.total })}</small>
      </span>
      <span className="fs-divers" role="img" aria-label={t('player.divers', { count: diversLeft })}>
        {Array.from({ length: G.divers }, (_, n) => (
          <span key={n} data-spent={n < diversLeft ? undefined : ''}>
            <Icon name="diver" />
          </span>
        ))}
      </span>
      <small className="fs-holds">
        {t('player.hand', { count: hand.length, first: goesFirst })}
        {table.expansions.map(({ name, art: { Summary } }) => (
          <Summary key={name} G={G} player={player} />
        ))}
      </small>
      <SmallOcean
        cards={cards}
        player={player}
        event={playback.event}
        eventIndex={playback.index}
      />
    </button>
  );
}

interface PlayersProps {
  table: Table;
  shown: Seat;
  show(seat: Seat): void;
}

/** Every player's score, divers and ocean. A click brings that ocean and hand to the middle. */
export function Players({ table, shown, show }: PlayersProps): ReactElement {
  const t = useWords(say);
  const { players, nautoma } = table.G;
  return (
    <section className="fs-players" aria-label={t('players')} data-count={players.length}>
      {players.map((player) => (
        <Plaque
          key={player.seat}
          table={table}
          player={player}
          shown={player.seat === shown}
          show={() => show(player.seat)}
        />
      ))}
      {nautoma && (
        <p className="fs-player fs-rival" data-seat="nautoma">
          <span className="fs-who">
            <b>{t('nautoma')}</b>
          </span>
          <span className="fs-score">
            <b>{nautoma.score.total}</b>{' '}
            <small>{t('points', { count: nautoma.score.total })}</small>
          </span>
        </p>
      )}
    </section>
  );
}
