/** What Finspan's lessons are written with: the board's things, and moves that point at them. */
import type { ReactElement } from 'react';
import { button, card, type Lesson, type LessonMove } from '../../../react/lesson';
import type { FinspanBoardExpansion } from '../board/added';
import { FinspanBoard } from '../board/finspan-board';
import type { CardId, DiveSite } from '../cards/card';
import type { SpaceId } from '../cards/mat';
import type { FinspanState } from '../rules/state';
import type { FinspanOutcome } from '../types/scores';
import type { FinspanView } from '../types/view';

/** A lesson on Finspan's board. */
export type FinspanLesson = Lesson<FinspanState, FinspanView, FinspanOutcome>;

type Move = LessonMove<FinspanView>;

/** It takes no draw by itself, as the learner is to see each one. */
export function boardWith(expansions: readonly FinspanBoardExpansion[]): FinspanLesson['board'] {
  return function LessonBoard(props): ReactElement {
    return <FinspanBoard {...props} expansions={expansions} autoTake={false} />;
  };
}

export const space = (id: SpaceId): string => `[data-space=${id}]`;
export const tool = (move: string): string => `[data-tool=${move}]`;
export const LIT_SPACE = '.fs-space[data-target]';
export const SCORES = '.fs-open-scores[aria-expanded=false]';

export const play = (id: CardId, at: SpaceId): Move => ({
  move: 'playFish',
  args: { card: id, space: at },
  point: [card(id), space(at)],
});

export const dive = (site: DiveSite): Move => ({
  move: 'dive',
  args: { site },
  point: [`.fs-site[data-site=${site}]`],
});

export const layEgg = (at: SpaceId): Move => ({
  move: 'layEgg',
  args: { space: at },
  point: [space(at)],
});

export const hatch = (at: SpaceId): Move => ({
  move: 'hatch',
  args: { space: at },
  point: [space(at)],
});

export const ANY_EGG: Move = { move: 'layEgg', point: [LIT_SPACE] };
export const DRAW: Move = { move: 'draw', point: [button('draw')] };
export const END_TURN: Move = { move: 'endTurn', point: [button('endTurn')] };

/** Moves that the lesson makes for the other seat. */
export const byBruno = (...moves: Move[]): Move[] => moves.map((move) => ({ ...move, by: '1' }));
