/** How cards are drawn. Their words come from `cardFace`, so a home-made card looks like ours. */
import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { cardFace } from '../text';
import { CHARACTERS } from '../cards/characters';
import { SKILL_CARDS } from '../cards/skill-cards';
import { worthIn } from '../rules/checks/skill-check';
import type { CardPart, CardRef, DescribeOptions } from '../text';
import type { Skill, SkillCardId, SkillType } from '../cards/components';
import { signed } from '../../../text/parts';
import { nameText } from '../text/names';
import { findArt } from './added';
import { Icon, type IconName } from './art/icons';
import { Portrait } from './art/portrait';
import { say } from './messages';
import { useTable } from './table';

export function iconOf(card: CardRef): IconName {
  switch (card.type) {
    case 'title':
      return card.id;
    case 'skillCard':
      return SKILL_CARDS[card.id].type;
    case 'space':
    case 'rule':
      return 'travel';
    case 'character':
    case 'revealEffect':
      return 'souls';
    default:
      return card.type;
  }
}

export function Parts({ parts }: { parts: readonly CardPart[] }): ReactElement[] {
  return parts.map(({ role, heading, text }, n) => (
    <span key={n} className="uf-part" data-role={role}>
      {heading && <b>{heading}</b>} {text}
    </span>
  ));
}

/** Any card of the table, with all its text. */
export function Face({ card }: { card: CardRef }): ReactElement {
  return <FaceIn card={card} words={useTable().words} />;
}

export function FaceIn({ card, words }: { card: CardRef; words: DescribeOptions }): ReactElement {
  const { name, caption, parts } = cardFace(card, words);
  const Miniature = findArt((art) => art.Miniature);
  return (
    <span
      className="uf-face"
      data-kind={card.type}
      data-skill={card.type === 'skillCard' ? iconOf(card) : undefined}
    >
      <span className="uf-heading">
        {card.type === 'character' ? (
          <Portrait character={card.id} />
        ) : Miniature && (card.type === 'ally' || card.type === 'horror') ? (
          <Miniature card={card} />
        ) : (
          <Icon name={iconOf(card)} />
        )}
        <strong>{name}</strong>
        <small>{caption}</small>
      </span>
      <Parts parts={parts} />
    </span>
  );
}

/** A skill by its icon, and by its name where there is room. */
export function SkillTag({ skill }: { skill: SkillType }): ReactElement {
  const t = useWords(say);
  return (
    <span className="uf-skill" data-skill={skill}>
      <Icon name={skill} />
      <i>{t.read(nameText(skill))}</i>
    </span>
  );
}

export function SkillSet({ character }: { character: keyof typeof CHARACTERS }): ReactElement {
  return (
    <span className="uf-skill-set">
      {CHARACTERS[character].skills.map((skill, n) => (
        <SkillTag key={n} skill={skill} />
      ))}
    </span>
  );
}

interface PileProps {
  cards: readonly SkillCardId[];
  /** With it, each card shows what it is worth in that check. */
  check?: { supporting: Skill[] };
}

/** Skill cards face up, and small. */
export function Pile({ cards, check }: PileProps): ReactElement {
  const t = useWords(say);
  return (
    <span className="uf-pile">
      {cards.map((id, n) => {
        const { type, value } = SKILL_CARDS[id];
        const worth = check ? worthIn(check, id) : value;
        const shown = check ? signed(worth) : String(value);
        return (
          <span
            key={n}
            className="uf-chit"
            role="img"
            aria-label={t('skillValue', { skill: nameText(type), value: shown })}
            data-skill={type}
            data-opposes={worth < 0 ? '' : undefined}
            style={{ animationDelay: `${(n / cards.length) * 0.9}s` }}
          >
            <Icon name={type} />
            {shown}
          </span>
        );
      })}
    </span>
  );
}
