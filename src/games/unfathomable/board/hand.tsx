/** This seat's own side of the table. */
import type { ReactElement } from 'react';
import { cardFace, displayName } from '../text';
import { SKILL_CARDS } from '../cards/skill-cards';
import { worthIn } from '../rules/checks/skill-check';
import type { SkillCardId } from '../cards/components';
import type { PlayerView as UnfathomablePlayer } from '../types/view';
import { signed } from '../text/grammar';
import { Icon } from './art/icons';
import { iconOf } from './cards';
import { belongingsOf } from './crew';
import { LoyaltyCard } from './loyalty';
import { Piece } from './piece';
import { useTable } from './table';

function HandCard({ id, place }: { id: SkillCardId; place: number }): ReactElement {
  const { check } = useTable().G;
  const { name, type, value, action } = SKILL_CARDS[id];
  const worth = check && !check.cards ? worthIn(check, id) : null;
  const inCheck = worth === null ? '' : `, ${signed(worth)} in this check`;
  return (
    <Piece
      spot={`hand:${place}`}
      className="uf-held"
      data-skill={type}
      data-card={id}
      label={`${name}, ${type} ${value}${inCheck}`}
      cards={[{ type: 'skillCard', id }]}
    >
      <span className="uf-corner">
        <b>{value}</b>
        <Icon name={type} />
      </span>
      <span className="uf-emblem">
        <Icon name={type} />
      </span>
      <strong>{name}</strong>
      {worth === null ? (
        <small>{action ? 'Action' : 'Reaction'}</small>
      ) : (
        <span className="uf-worth" data-opposes={worth < 0 ? '' : undefined}>
          {signed(worth)}
        </span>
      )}
    </Piece>
  );
}

function PlayArea({ player }: { player: UnfathomablePlayer }): ReactElement {
  const { G, words } = useTable();
  const { character: id, feat, revealed, improvement } = player;
  const talents =
    id && !revealed
      ? [{ type: 'ability', id } as const, ...(feat ? [{ type: 'feat', id } as const] : [])]
      : [];
  return (
    <div
      className="uf-play-area"
      role="group"
      aria-label={id ? `${displayName(id)}’s cards` : 'Your cards'}
    >
      {[...talents, ...belongingsOf(G, player)].map((card, n) => {
        const { name, caption } = cardFace(card, words);
        const active = card.type === 'item' && card.id === improvement ? ' (active)' : '';
        return (
          <Piece
            key={n}
            spot={`${card.type}:${card.id}`}
            className="uf-kept"
            spare
            data-kind={card.type}
            label={`${name}${active}. ${caption}`}
            cards={[card]}
          >
            <Icon name={iconOf(card)} />
            <span>{name + active}</span>
          </Piece>
        );
      })}
    </div>
  );
}

export function Hand({ player }: { player: UnfathomablePlayer }): ReactElement {
  const { G } = useTable();
  return (
    <section className="uf-own" aria-label="Your hand and play area">
      <div className="uf-hand">
        {G.hand.map((id, place) => (
          <HandCard key={`${id} ${place - G.hand.indexOf(id)}`} id={id} place={place} />
        ))}
        {G.hand.length === 0 && <p className="fathom-note">No skill cards</p>}
      </div>
      <PlayArea player={player} />
      <LoyaltyCard key={player.seat} />
    </section>
  );
}
