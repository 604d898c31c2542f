import { quote } from '../../engine/picks';
import { isSkillCardId } from './cards/known';
import { worthIn as worthOfCard } from './rules/checks/skill-check';

/** What a skill card does to a check's total (U56). It takes a pick's id, which is any string. */
export function worthIn(check: Parameters<typeof worthOfCard>[0], card: string): number {
  if (!isSkillCardId(card)) throw new Error(`worthIn: ${quote(String(card))} is no skill card.`);
  return worthOfCard(check, card);
}
