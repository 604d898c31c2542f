/** `bgio-fathom/unfathomable`: the game, its rules, its words, its types and its content. */
export { createUnfathomableRules, unfathomableRules } from '../games/unfathomable/create-rules';
export { cardsOf, createUnfathomable, Unfathomable } from '../games/unfathomable/game';
export { isFinal } from '../games/unfathomable/final';
export { dangersOf, type Danger } from '../games/unfathomable/rules/turn/dangers';
export { talkIn } from '../games/unfathomable/talk/remarks';
export { cardsNamedIn, storyOf } from '../games/unfathomable/text/story';
export { cardFace, describe, displayName } from '../games/unfathomable/text';

export {
  ADJACENT,
  DECK,
  DIE_SPACES,
  RAIL,
  ROOMS,
  SEA,
  SPACES,
  WATER,
} from '../games/unfathomable/cards/board';
export { SHIP_LAYOUT } from '../games/unfathomable/cards/chart';
export { CHARACTERS } from '../games/unfathomable/cards/characters';
export {
  AWAKENING_DISTANCE,
  CHARACTER_IDS,
  DIAL_MAX,
  REPAIR_COSTS,
  RESOURCES,
  SKILL_TYPES,
  SKILLS,
  TRACK_END,
  TRACKS,
  VOYAGE_DISTANCE,
} from '../games/unfathomable/cards/components';
export { ITEMS } from '../games/unfathomable/cards/items';
export { MYTHOS } from '../games/unfathomable/cards/mythos';
export { SKILL_CARDS } from '../games/unfathomable/cards/skill-cards';
export { SPELLS } from '../games/unfathomable/cards/spells';
export { WAYPOINTS } from '../games/unfathomable/cards/waypoints';
export { worthIn } from '../games/unfathomable/worth-in';

export type { DeckSpace, Room, SpaceId, WaterSpace } from '../games/unfathomable/cards/board';
export type {
  Action,
  CardChanges,
  Cards,
  Character,
  ItemCard,
  MythosCard,
  SkillCard,
  SpellCard,
  WaypointCard,
} from '../games/unfathomable/cards/cards';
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
} from '../games/unfathomable/cards/components';
export type { UnfathomableExpansion } from '../games/unfathomable/expansion';
export type { Effect, Effects } from '../games/unfathomable/cards/effects';
export type {
  UnfathomablePlayout,
  UnfathomableRules,
  UnfathomableRulesOptions,
} from '../games/unfathomable/create-rules';
export type {
  UnfathomableBoardProps,
  UnfathomableMoves,
  UnfathomableOptions,
} from '../games/unfathomable/game';
export type { UnfathomableState } from '../games/unfathomable/rules/state';
export type {
  UnfathomableTable,
  UnfathomableTableOptions,
} from '../games/unfathomable/rules/table';
export type { UnfathomableRemark, UnfathomableTalk } from '../games/unfathomable/talk/remarks';
export type { CardFace, CardPart, CardRef, DescribeOptions } from '../games/unfathomable/text';
export type { Reaction } from '../games/unfathomable/types/moves';
export type {
  CheckRecord,
  Contribution,
  Knowledge,
  RecordEntry,
  Waste,
} from '../games/unfathomable/types/memory';
export type { Ending, UnfathomableOutcome } from '../games/unfathomable/types/outcome';
export type { ReactionWindow, Source } from '../games/unfathomable/types/in-progress';
export type {
  PlayerView as UnfathomablePlayer,
  UnfathomableEvent,
  UnfathomableOption,
  UnfathomablePrompt,
  UnfathomableView,
} from '../games/unfathomable/types/view';
