/**
 * What the expansions that this process has met add to the base game's tables. An id is fixed by
 * what it stands for, so one table can serve every match.
 */

import type { Phrase } from '../../../text/phrase';
import type { UnfathomableExpansion } from '../expansion';
import type { Character, SkillCard } from './cards';
import { CHARACTERS } from './characters';
import { REPAIR_COSTS, type CharacterId, type SkillCardId } from './components';
import { SKILL_CARDS } from './skill-cards';

export const KNOWN_EXPANSIONS: UnfathomableExpansion[] = [];
export const KNOWN_SKILL_CARDS: SkillCard[] = /* @__PURE__ */ Object.values(SKILL_CARDS);
export const ADDED_NAMES = /* @__PURE__ */ new Map<string, Phrase>();

/** Whoever lists a public table still gets the base game's entries, but any id can be looked up. */
function addUnlisted(table: object, entries: readonly (readonly [string, unknown])[]): void {
  for (const [id, value] of entries) Object.defineProperty(table, id, { value });
}

export function learn(expansion: UnfathomableExpansion): void {
  if (KNOWN_EXPANSIONS.some(({ name }) => name === expansion.name)) return;
  const { characters, skillCards, repairCosts, names } = expansion;
  KNOWN_EXPANSIONS.push(expansion);
  KNOWN_SKILL_CARDS.push(...skillCards);
  addUnlisted(
    CHARACTERS,
    characters.map((each) => [each.id, each]),
  );
  addUnlisted(
    SKILL_CARDS,
    skillCards.map((each) => [each.id, each]),
  );
  addUnlisted(REPAIR_COSTS, Object.entries(repairCosts));
  for (const [id, name] of Object.entries(names)) ADDED_NAMES.set(id, name);
}

export const knownCharacters = (): Character[] => [
  ...Object.values(CHARACTERS),
  ...KNOWN_EXPANSIONS.flatMap(({ characters }) => characters),
];

export const isCharacterId = (id: string): id is CharacterId => Object.hasOwn(CHARACTERS, id);
export const isSkillCardId = (id: string): id is SkillCardId => Object.hasOwn(SKILL_CARDS, id);
