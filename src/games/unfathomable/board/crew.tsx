import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { cardFace } from '../text';
import type { CardRef } from '../text';
import { nameText } from '../text/names';
import type { AddedSource } from '../types/added';
import type { PlayerView as UnfathomablePlayer, UnfathomableView } from '../types/view';
import { TITLES, type CharacterId } from '../cards/components';
import { artOf } from './added';
import { Icon } from './art/icons';
import { Portrait } from './art/portrait';
import { say } from './messages';
import { Piece } from './piece';
import { useShown, useTable } from './table';
import { useLastWord } from './talk-heard';

interface Of {
  player: UnfathomablePlayer;
}

type Belonging =
  | Extract<CardRef, { type: 'title' }>
  | { type: 'item' | 'mythos' | 'spell'; id: string }
  | { type: 'feat'; id: CharacterId }
  | AddedSource;

/** The titles and the cards in a seat's play area. */
export function belongingsOf(G: UnfathomableView, player: UnfathomablePlayer): Belonging[] {
  return [
    ...TITLES.filter((id) => G.titles[id] === player.seat).map(
      (id) => ({ type: 'title', id }) as const,
    ),
    ...(player.moreFeats ?? []).map((id) => ({ type: 'feat', id }) as const),
    ...artOf(G).flatMap((art) => art.heldBy(G, player)),
    ...player.items.map((id) => ({ type: 'item', id }) as const),
    ...player.mythos.map((id) => ({ type: 'mythos', id }) as const),
    ...player.spells.map((id) => ({ type: 'spell', id }) as const),
  ];
}

export function Pawn({ player: { seat, character, revealed } }: Of): ReactElement {
  const { G } = useShown();
  return (
    <span className="uf-pawn" data-seat={seat} data-own={seat === G.seat ? '' : undefined}>
      <Portrait character={character} turned={revealed !== null} />
    </span>
  );
}

function Member({ player }: Of): ReactElement {
  const t = useWords(say);
  const { G, state, words } = useTable();
  const { seat, character, space, revealed, handSize, loyaltyCount, feat } = player;
  const belongings = belongingsOf(G, player);
  const nameOf = (card: CardRef): string => cardFace(card, words).name;
  const deciding = state.deciding.includes(seat);
  const lastWord = useLastWord(seat);
  const hasTurn = G.turn > 0 && G.current === seat;
  const events = [
    `${state.nameOf(seat)}${seat === G.seat ? ` ${t('crew.you')}` : ''}`,
    character && t.read(nameText(character)),
    revealed && t('crew.revealed', { loyalty: nameText(revealed) }),
    hasTurn && t('crew.hasTurn'),
    deciding && t('crew.isDeciding'),
    space && t.read(nameText(space)),
    t('crew.hand', { count: handSize }),
    t('crew.loyalty', { count: loyaltyCount }),
    t('crew.featState', { feat }),
  ].filter(Boolean);
  return (
    <Piece
      spot={`seat:${seat}`}
      className="uf-member"
      data-seat={seat}
      data-deciding={deciding ? '' : undefined}
      data-turn={hasTurn ? '' : undefined}
      label={[...events, ...belongings.map(nameOf)].join(', ')}
      note={events.join(', ')}
      cards={character ? [{ type: 'character', id: character }, ...belongings] : []}
    >
      <span className="uf-likeness">
        <Portrait character={character} turned={revealed !== null} />
        <span className="uf-honours">
          {belongings.map((card) => card.type === 'title' && <Icon key={card.id} name={card.id} />)}
          {(space === 'brig' || space === 'sick-bay') && <Icon name={space} />}
          {revealed && <Icon name="treachery" />}
        </span>
      </span>
      <strong>
        {state.nameOf(seat)}
        {seat === G.seat && <small className="uf-you"> {t('crew.you')}</small>}
      </strong>
      <span className="uf-role">
        {revealed && <em>{t.read(nameText(revealed))} </em>}
        {character ? t.read(nameText(character)) : t('crew.unchosen')}
      </span>
      <span className="uf-counts">
        <span>
          <Icon name="hand" />
          {handSize}
        </span>
        <span>
          <Icon name="loyalty" />
          {loyaltyCount}
        </span>
        {feat && (
          <span>
            <Icon name="feat" />
            <i>{t('crew.feat')}</i>
          </span>
        )}
      </span>
      <span className="uf-owned">
        {belongings
          .filter(({ type }) => type !== 'title')
          .map(nameOf)
          .join(' · ')}
      </span>
      {lastWord && <span className="uf-last-word">{lastWord}</span>}
      {(deciding || hasTurn) && <span className="uf-flag">{t('crew.flag', { deciding })}</span>}
    </Piece>
  );
}

export function Crew(): ReactElement {
  const t = useWords(say);
  const { G } = useTable();
  return (
    <section className="uf-crew" aria-label={t('crew')}>
      <h2>
        {G.turn > 0 && <small>{t('crew.turn', G)} · </small>}
        {t(`phase.${G.phase}`)}
        {G.acting && <small> · {t('crew.left', G.acting)}</small>}
      </h2>
      {G.players.map((player) => (
        <Member key={player.seat} player={player} />
      ))}
    </section>
  );
}
