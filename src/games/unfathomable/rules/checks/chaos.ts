/** The chaos deck (U26, U65, U66). */
import { shuffle } from '../../../../engine/chance';
import { emit } from '../../../../engine/state';
import { SKILLS, type SkillCardId, type SkillType } from '../../cards/components';
import { amended, cardSetOf } from '../card-set';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import { cardsLeft, takeSkillCard, toDiscardPiles } from '../effects/hands';
import { noSkills, type State } from '../state';
import { DONE } from '../step-types';

const CARDS_OF_EACH_SKILL = 2;

export function addToChaos(state: State, type: SkillType, count: number): void {
  for (let n = 0; n < count; n++) {
    const card = takeSkillCard(state, type, state.chaosMayHold);
    if (!card) return;
    state.chaos.push(card);
  }
}

export function buildChaos(state: State): void {
  state.chaosMayHold = noSkills(cardSetOf(state).skillTypes);
  for (const skill of amended(state, 'chaosTypes', SKILLS, null)) {
    if (cardsLeft(state, skill) >= CARDS_OF_EACH_SKILL)
      addToChaos(state, skill, CARDS_OF_EACH_SKILL);
  }
  shuffle(state.chance, state.chaos);
  if (state.chaos.length > 0) emit(state, { type: 'chaosBuilt', count: state.chaos.length });
}

export function takeChaosCard(state: State): SkillCardId | undefined {
  if (state.chaos.length === 0) buildChaos(state);
  const card = state.chaos.pop();
  if (card && state.chaos.length === 0) buildChaos(state);
  return card;
}

export const taint: EffectRule<'taint'> = {
  fields: (is) => ({ count: is.count }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, step) {
    const before = state.chaos.length;
    addToChaos(state, 'treachery', step.count);
    const count = state.chaos.length - before;
    if (count === 0) return DONE;
    shuffle(state.chance, state.chaos);
    emit(state, { type: 'chaosTainted', count });
    return DONE;
  },
};

export const rebuildChaos: EffectRule<'rebuildChaos'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state) {
    const cards = state.chaos.splice(0).sort();
    toDiscardPiles(state, cards);
    emit(state, { type: 'chaosDiscarded', cards });
    buildChaos(state);
    return DONE;
  },
};
