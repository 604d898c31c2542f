import { quote } from '../../engine/picks';
import type { SkillCardId } from './cards/components';
import { SKILL_CARDS } from './cards/skill-cards';
import { worthIn as worthOfCard } from './rules/checks/skill-check';

const isSkillCard = (id: string): id is SkillCardId => Object.hasOwn(SKILL_CARDS, id);

/** What a skill card does to a check's total (U56). It takes a pick's id, which is any string. */
export function worthIn(check: Parameters<typeof worthOfCard>[0], card: string): number {
  if (!isSkillCard(card)) throw new Error(`worthIn: ${quote(String(card))} is no skill card.`);
  return worthOfCard(check, card);
}
