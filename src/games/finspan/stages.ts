/** The course of a game of Finspan. The `Game`'s phases, stages and moves are made from this table. */
import { stagesOf } from '../../engine/stages';
import type { BaseOption, BasePrompt } from './types/moves';

/** What playing a fish or gaining a benefit can ask. */
const GAINING = ['pay', 'benefit', 'draw', 'eggOnEach', 'playAnother'] as const;
const WEEK = ['turn', ...GAINING, 'endTurn'] as const;

export const FINSPAN_STAGES = /* @__PURE__ */ stagesOf<{
  fields: BasePrompt;
  option: BaseOption;
}>()({
  phases: {
    setup: ['start'],
    week1: WEEK,
    week2: WEEK,
    week3: WEEK,
    week4: WEEK,
    gameEnd: ['gameEnd', ...GAINING],
  },
  moves: {
    start: ['start'],
    turn: ['playFish', 'dive'],
    pay: ['payCards', 'payEggs', 'payYoung', 'paySchools'],
    benefit: [
      'draw',
      'recover',
      'layEgg',
      'hatch',
      'addYoung',
      'moveYoung',
      'moveSchool',
      'consume',
      'skip',
    ],
    draw: ['draw', 'skip'],
    eggOnEach: ['layEggs', 'skip'],
    playAnother: ['playFish', 'skip'],
    endTurn: ['endTurn'],
    gameEnd: ['useAbility', 'skip'],
  },
});

/** `ctx.phase`. */
export type FinspanPhase = keyof typeof FINSPAN_STAGES.phases;
