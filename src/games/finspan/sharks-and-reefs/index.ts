/** Sharks & Reefs, as a value for the option `expansions`. */
import type { StepRules } from '../../../engine/steps';
import { flag } from '../cards/schema-parts';
import type { FinspanExpansion } from '../expansion';
import type { FinspanState, FinspanUnions } from '../rules/state';
import { REEF_GOAL_FACES } from './cards/components';
import { REEF_CARDS } from './cards/deck';
import { cardFields, checkCard } from './cards/schema';
import { NOTATION } from './import/notation';
import { setOut, specFields } from './position/spec';
import { REEF_CONDITIONS, REEF_GOALS } from './rules/counts';
import { extraPlay, firstPart, REEF_GAINS, secondPart, termsOf } from './rules/gains';
import { REEF_ICONS } from './rules/icons';
import { growCoral, scoreNautomaCoral } from './rules/nautoma';
import { EMPTY_REEFS, reef, scoreReefs, unmetNeed } from './rules/reefs';
import { WORDS } from './text/words';
import type { ReefOption, ReefPrompt, ReefStep } from './types';

const steps: StepRules<FinspanUnions, FinspanState, ReefStep> = {
  reef,
  extraPlay,
  firstPart,
  secondPart,
};

const moves = {
  reef: ['buyCoral', 'skip'],
  extraPlay: ['playFish', 'skip'],
  benefit: ['addCoral', 'scatter', 'scatterYoung', 'feed'],
} satisfies Record<ReefPrompt['kind'] | 'benefit', (ReefOption['move'] | 'playFish' | 'skip')[]>;

/** Finspan's expansion: reefs of coral, new benefits and goals, and 80 cards of our own design. */
export const sharksAndReefs: FinspanExpansion = {
  name: 'sharksAndReefs',
  title: 'Sharks & Reefs',
  setId: 'reefs-1',
  cards: REEF_CARDS,
  goalFaces: REEF_GOAL_FACES,

  icons: REEF_ICONS,
  gains: REEF_GAINS,
  conditions: REEF_CONDITIONS,
  goals: REEF_GOALS,
  steps,
  stages: { beside: 'benefit', moves },
  // S5: the reef lies between the twilight bonus and row 3.
  stops: [
    { stop: 'reef', after: 'twilight', visit: (seat, site) => [{ type: 'reef', seat, site }] },
  ],

  setup: (seats, { reefHidesTwilight = false }) => ({
    sharksAndReefs: { reefs: seats.map(() => EMPTY_REEFS), nautomaCoral: 0, reefHidesTwilight },
  }),
  tableFields: () => ({ reefHidesTwilight: flag() }),
  hidesBonus: (parts, stop) =>
    stop === 'twilight' && parts.sharksAndReefs?.reefHidesTwilight === true,
  bar: unmetNeed,
  termsOf: (state, step) => (step.type === 'extraPlay' ? termsOf(state, step) : undefined),
  beforeNautomaFishes: growCoral,
  score: scoreReefs,
  nautomaScore: scoreNautomaCoral,

  cardFields,
  checkCard,
  specFields,
  setOut,
  words: WORDS,
  notation: NOTATION,
};
