/** This seat's own side of the table. */
import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { cardFace } from '../text';
import { SKILL_CARDS } from '../cards/skill-cards';
import { worthIn } from '../rules/checks/skill-check';
import type { SkillCardId } from '../cards/components';
import { fixedName } from '../text/card-names';
import { nameText, skillValue } from '../text/names';
import type { PlayerView as UnfathomablePlayer } from '../types/view';
import { signed } from '../../../text/parts';
import { Icon } from './art/icons';
import { iconOf } from './cards';
import { belongingsOf } from './crew';
import { LoyaltyCard } from './loyalty';
import { say } from './messages';
import { Piece } from './piece';
import { useTable } from './table';

function HandCard({ id, place }: { id: SkillCardId; place: number }): ReactElement {
  const t = useWords(say);
  const { check } = useTable().G;
  const { type, value, action } = SKILL_CARDS[id];
  const name = t.read(fixedName(SKILL_CARDS[id].name));
  const worth = check && !check.cards ? worthIn(check, id) : null;
  const inCheck = { inCheck: worth !== null, worth: signed(worth ?? 0) };
  return (
    <Piece
      spot={`hand:${place}`}
      className="uf-held"
      data-skill={type}
      data-card={id}
      label={t('hand.card', { name, value: skillValue(id), ...inCheck })}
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
        <small>{t('hand.kind', { action: !!action })}</small>
      ) : (
        <span className="uf-worth" data-opposes={worth < 0 ? '' : undefined}>
          {signed(worth)}
        </span>
      )}
    </Piece>
  );
}

function PlayArea({ player }: { player: UnfathomablePlayer }): ReactElement {
  const t = useWords(say);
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
      aria-label={t('area', { chosen: !!id, character: id ? nameText(id) : '' })}
    >
      {[...talents, ...belongingsOf(G, player)].map((card, n) => {
        const { name, caption } = cardFace(card, words);
        const shown = t('area.card', {
          name,
          active: card.type === 'item' && card.id === improvement,
        });
        return (
          <Piece
            key={n}
            spot={`${card.type}:${card.id}`}
            className="uf-kept"
            spare
            data-kind={card.type}
            label={t('labelled', { first: shown, second: caption })}
            cards={[card]}
          >
            <Icon name={iconOf(card)} />
            <span>{shown}</span>
          </Piece>
        );
      })}
    </div>
  );
}

export function Hand({ player }: { player: UnfathomablePlayer }): ReactElement {
  const t = useWords(say);
  const { G } = useTable();
  return (
    <section className="uf-own" aria-label={t('hand')}>
      <div className="uf-hand">
        {G.hand.map((id, place) => (
          <HandCard key={`${id} ${place - G.hand.indexOf(id)}`} id={id} place={place} />
        ))}
        {G.hand.length === 0 && <p className="fathom-note">{t('hand.empty')}</p>}
      </div>
      <PlayArea player={player} />
      <LoyaltyCard key={player.seat} />
    </section>
  );
}
