/** The course of a game of Unfathomable. The `Game`'s phases, stages and moves are made from this table. */
import { stagesOf } from '../../engine/stages';
import type { UnfathomableUnions } from './rules/state';
import type { AddedActionOption, AddedOption, AddedPrompt } from './types/added';

interface BaseUnions {
  fields: Exclude<UnfathomableUnions['fields'], AddedPrompt>;
  option: Exclude<UnfathomableUnions['option'], AddedOption | AddedActionOption>;
}

/** What a card's effects can ask. A card may resolve in an action, a mythos step or a skill check. */
export const EFFECT_STAGES = [
  'react',
  'may',
  'option',
  'space',
  'seat',
  'item',
  'monarch',
  'number',
  'target',
  'weapon',
  'rouse',
  'again',
  'draw',
  'discard',
  'takeCard',
  'arrange',
  'activate',
  'victim',
  'moveFigure',
  'improvement',
  'crisis',
  'giveLoyalty',
  'action',
  'offer',
  'answerOffer',
] as const;

export const UNFATHOMABLE_STAGES = /* @__PURE__ */ stagesOf<BaseUnions>()({
  phases: {
    setup: ['start', 'character', 'draw'],
    receiveSkills: ['improvement', 'draw'],
    actions: EFFECT_STAGES,
    mythos: ['track', ...EFFECT_STAGES],
    skillCheck: ['contribute', ...EFFECT_STAGES],
    discard: ['discard'],
  },
  moves: {
    start: ['start'],
    character: ['chooseCharacter'],
    action: [
      'move',
      'attack',
      'rescue',
      'trade',
      'repair',
      'useSpace',
      'use',
      'playCard',
      'reveal',
      'defeatPassenger',
      'escape',
      'endActions',
    ],
    offer: ['offer', 'decline'],
    answerOffer: ['accept', 'decline'],
    crisis: ['chooseOption', 'replaceCrisis'],
    track: ['chooseTrack'],
    contribute: ['contribute'],
    react: ['react'],
    draw: ['draw'],
    discard: ['discard', 'decline'],
    improvement: ['chooseItem'],
    may: ['accept', 'decline'],
    again: ['accept', 'decline'],
    option: ['chooseOption'],
    space: ['chooseSpace', 'chooseSpaces', 'decline'],
    seat: ['chooseSeat'],
    item: ['chooseItem', 'offer'],
    monarch: ['chooseMonarch'],
    number: ['chooseNumber'],
    target: ['attack'],
    weapon: ['chooseItem', 'fightUnarmed', 'decline'],
    activate: ['activate', 'activateAll'],
    rouse: ['activate', 'activateAll'],
    victim: ['chooseSeat'],
    moveFigure: ['chooseSpace', 'decline'],
    takeCard: ['takeCard', 'decline'],
    arrange: ['arrange'],
    giveLoyalty: ['chooseSeat'],
  },
});

/** `ctx.phase`. */
export type Phase = keyof typeof UNFATHOMABLE_STAGES.phases;
