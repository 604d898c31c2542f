/** The lessons and guides that the app offers. Each is fetched when it is opened. */
import {
  LessonPlayer,
  type Lesson,
  type LessonOptions,
  type PartOptions,
} from 'bgio-fathom/react/kit';
import { lazy, type ComponentType } from 'react';
import * as z from 'zod/mini';
import type { Outcome, Seat, View } from '../../engine/contract';
import type { GameName } from '../../tables/api';
import { EXPANSIONS, VOYAGE_EXPANSIONS } from '../games';
import type { Values } from '../setup/fields';
import { stored } from '../stored';

interface PlayerProps extends Omit<LessonOptions, 'onStep'> {
  onStep(step: number, isLast: boolean): void;
}

function playerOf<State extends { seats: Seat[] }, GameView extends View, End extends Outcome>(
  load: () => Promise<Lesson<State, GameView, End>>,
): ComponentType<PlayerProps> {
  return lazy(async () => {
    const lesson = await load();
    return {
      default: ({ onStep, ...options }: PlayerProps) => (
        <LessonPlayer
          {...options}
          lesson={lesson}
          onStep={(step) => onStep(step, step === lesson.steps.length - 1)}
        />
      ),
    };
  });
}

export const LESSON_NAMES = [
  'finspan',
  'sharks-and-reefs',
  'unfathomable',
  'traitor',
  'from-the-abyss',
] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

interface Offered {
  Player: ComponentType<PlayerProps>;
  /** The game that it ends in, and how that differs from the start page's defaults. */
  game: GameName;
  values: Values;
  next?: LessonName;
}

export const LESSONS: Record<LessonName, Offered> = {
  finspan: {
    Player: playerOf(async () => (await import('bgio-fathom/finspan/react/learn')).finspanLesson),
    game: 'finspan',
    values: {},
    next: 'sharks-and-reefs',
  },
  'sharks-and-reefs': {
    Player: playerOf(
      async () =>
        (await import('bgio-fathom/finspan/sharks-and-reefs/react/learn')).sharksAndReefsLesson,
    ),
    game: 'finspan',
    values: { 'expansions.0': 'sharksAndReefs' },
  },
  unfathomable: {
    Player: playerOf(
      async () => (await import('bgio-fathom/unfathomable/react/learn')).unfathomableLesson,
    ),
    game: 'unfathomable',
    values: { setup: 'learning' },
    next: 'traitor',
  },
  traitor: {
    Player: playerOf(
      async () => (await import('bgio-fathom/unfathomable/react/learn')).traitorLesson,
    ),
    game: 'unfathomable',
    values: {},
    next: 'from-the-abyss',
  },
  'from-the-abyss': {
    Player: playerOf(
      async () =>
        (await import('bgio-fathom/unfathomable/from-the-abyss/react/learn')).fromTheAbyssLesson,
    ),
    game: 'unfathomable',
    values: { 'expansions.0': 'fromTheAbyss' },
  },
};

export const GUIDES: Record<GameName, ComponentType<PartOptions>> = {
  finspan: lazy(async () => {
    const { FinspanGuide } = await import('bgio-fathom/finspan/react/learn');
    return { default: (props: PartOptions) => <FinspanGuide {...props} expansions={EXPANSIONS} /> };
  }),
  unfathomable: lazy(async () => {
    const { UnfathomableGuide } = await import('bgio-fathom/unfathomable/react/learn');
    return {
      default: (props: PartOptions) => (
        <UnfathomableGuide {...props} expansions={VOYAGE_EXPANSIONS} />
      ),
    };
  }),
};

/** Where each lesson was left. One that was played to its end begins anew. */
export const progress = stored(
  'lessons',
  z.record(z.string(), z.object({ step: z.number(), done: z.boolean() })),
  {},
);
