import type { ReactElement } from 'react';
import { counted } from '../../../engine/english';
import { cardFace, displayName } from '../text';
import { CHARACTERS } from '../cards/characters';
import type { CardRef } from '../text';
import type { PlayerView as UnfathomablePlayer, UnfathomableView } from '../types/view';
import { TITLES } from '../cards/components';
import { Icon } from './art/icons';
import { Portrait } from './art/portrait';
import { Piece } from './piece';
import { useShown, useTable } from './table';

interface Of {
  player: UnfathomablePlayer;
}

type Belonging =
  Extract<CardRef, { type: 'title' }> | { type: 'item' | 'mythos' | 'spell'; id: string };

/** The titles and the cards in a seat's play area. */
export function belongingsOf(G: UnfathomableView, player: UnfathomablePlayer): Belonging[] {
  return [
    ...TITLES.filter((id) => G.titles[id] === player.seat).map(
      (id) => ({ type: 'title', id }) as const,
    ),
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
  const { G, state, words } = useTable();
  const { seat, character, space, revealed, handSize, loyaltyCount, feat } = player;
  const belongings = belongingsOf(G, player);
  const nameOf = (card: CardRef): string => cardFace(card, words).name;
  const deciding = state.deciding.includes(seat);
  const hasTurn = G.turn > 0 && G.current === seat;
  const events = [
    `${state.nameOf(seat)}${seat === G.seat ? ' (you)' : ''}`,
    character && displayName(character),
    revealed && `revealed ${displayName(revealed)}`,
    hasTurn && 'has the turn',
    deciding && 'is deciding',
    space && displayName(space),
    counted(handSize, 'skill card'),
    counted(loyaltyCount, 'hidden loyalty card'),
    feat ? 'feat unused' : 'feat spent',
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
        {seat === G.seat && <small className="uf-you"> (you)</small>}
      </strong>
      <span className="uf-role">
        {revealed && <em>{displayName(revealed)} </em>}
        {character ? CHARACTERS[character].name : 'Yet to choose'}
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
            <i>feat</i>
          </span>
        )}
      </span>
      <span className="uf-owned">
        {belongings
          .filter(({ type }) => type !== 'title')
          .map(nameOf)
          .join(' · ')}
      </span>
      {(deciding || hasTurn) && <span className="uf-flag">{deciding ? 'Deciding' : 'Turn'}</span>}
    </Piece>
  );
}

const STEPS: Readonly<Record<UnfathomableView['phase'], string>> = {
  setup: 'Boarding',
  receiveSkills: 'Skills',
  actions: 'Actions',
  mythos: 'Mythos',
  skillCheck: 'Skill check',
  discard: 'Discard',
};

export function Crew(): ReactElement {
  const { G } = useTable();
  return (
    <section className="uf-crew" aria-label="The players">
      <h2>
        {G.turn > 0 && <small>Turn {G.turn} · </small>}
        {STEPS[G.phase]}
        {G.acting && <small> · {G.acting.left} left</small>}
      </h2>
      {G.players.map((player) => (
        <Member key={player.seat} player={player} />
      ))}
    </section>
  );
}
