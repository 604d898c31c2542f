/** `bgio-fathom/unfathomable`: the game, its rules, its words, its types and its content. */
import { createUnfathomableRules } from './create-rules';
import { createUnfathomable } from './game';

/** Unfathomable for 3 to 6 players. */
export const Unfathomable = /* @__PURE__ */ createUnfathomable();
/** Unfathomable's rules, for use without boardgame.io. */
export const unfathomableRules = /* @__PURE__ */ createUnfathomableRules();

export { createUnfathomableRules } from './create-rules';
export { cardsOf, createUnfathomable } from './game';
export { cardFace, describe, displayName } from './text';

export { ADJACENT, DECK, ROOMS, SPACES, WATER } from './content/board';
export { CHARACTERS } from './content/characters';
export { CHARACTER_IDS, RESOURCES, SKILL_TYPES, SKILLS } from './content/components';
export { ITEMS } from './content/items';
export { MYTHOS } from './content/mythos';
export { SKILL_CARDS } from './content/skill-cards';
export { SPELLS } from './content/spells';
export { WAYPOINTS } from './content/waypoints';
export { worthIn } from './rules/skill-check';

export type { DeckSpace, Room, SpaceId, WaterSpace } from './content/board';
export type {
  Action,
  Cards,
  Character,
  ItemCard,
  MythosCard,
  SkillCard,
  SpellCard,
  WaypointCard,
} from './content/cards';
export type {
  CharacterId,
  DamageId,
  DeckName,
  Loyalty,
  Monarch,
  Resource,
  Skill,
  SkillCardId,
  SkillType,
  Title,
  Track,
} from './content/components';
export type { Effect, Effects } from './content/effects';
export type { UnfathomableRules, UnfathomableRulesOptions } from './create-rules';
export type { UnfathomableBoardProps, UnfathomableMoves, UnfathomableOptions } from './game';
export type { UnfathomableState } from './rules/state';
export type { UnfathomableTable, UnfathomableTableOptions } from './rules/table';
export type { CardFace, CardPart, CardRef, DescribeOptions } from './text';
export type { Reaction } from './types/choices';
export type { CheckRecord, Contribution, Knowledge, RecordEntry } from './types/memory';
export type { Ending, UnfathomableOutcome } from './types/outcome';
export type { ReactionWindow, Source } from './types/scenes';
export type {
  PlayerView as UnfathomablePlayer,
  UnfathomableEvent,
  UnfathomableOption,
  UnfathomablePrompt,
  UnfathomableView,
} from './types/view';
