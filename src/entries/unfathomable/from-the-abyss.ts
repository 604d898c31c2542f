/** `bgio-fathom/unfathomable/from-the-abyss`: the expansion's rules, words and cards. */
export { fromTheAbyss } from '../../games/unfathomable/from-the-abyss';
export { ALLIES } from '../../games/unfathomable/from-the-abyss/cards/allies';
export { HORRORS, PRELUDES } from '../../games/unfathomable/from-the-abyss/cards/components';

export type {
  Ally,
  AllyId,
  Horror,
  Prelude,
  PreludeId,
} from '../../games/unfathomable/from-the-abyss/types/pieces';
export type { AbyssView } from '../../games/unfathomable/from-the-abyss/types/table';
