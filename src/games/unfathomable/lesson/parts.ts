/** What Unfathomable's lessons are written with: the board's things, and moves that point at them. */
import type { Seat } from '../../../engine/contract';
import { button, card, CONFIRM, type Lesson, type LessonMove } from '../../../react/lesson';
import type { Spot } from '../board/targets';
import type { Pane } from '../board/tabs';
import type { SpaceId } from '../cards/board';
import type { SkillCardId } from '../cards/components';
import type { UnfathomableState } from '../rules/state';
import type { UnfathomableOutcome } from '../types/outcome';
import type { UnfathomableView } from '../types/view';

/** A lesson on Unfathomable's board. */
export type UnfathomableLesson = Lesson<UnfathomableState, UnfathomableView, UnfathomableOutcome>;

type Move = LessonMove<UnfathomableView>;

export const spot = (id: Spot): string => `[data-spot='${id}']`;
export const tab = (pane: Pane): string => `[data-tab=${pane}]`;
export const LOYALTY = '.uf-loyalty > button';
export const PILE = '.uf-stage .uf-reveal';

export const moveTo = (to: SpaceId): Move => ({
  move: 'move',
  args: { to },
  point: [spot(`space:${to}`)],
});

export const USE_ROOM: Move = { move: 'useSpace', point: [button('useSpace')] };

/** A move whose pick is these cards of the hand. */
export const withCards = (move: 'contribute' | 'discard', ...cards: SkillCardId[]): Move => ({
  move,
  args: { cards },
  point: [...cards.map(card), CONFIRM],
});

/** Another seat adds these cards to a check. */
export const adds = (by: Seat, ...cards: SkillCardId[]): Move => ({
  by,
  move: 'contribute',
  args: { cards },
});
