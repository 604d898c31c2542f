/** The small rules of the base game that the expansion changes. */
import { repeat, without } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import type { SkillType } from '../../cards/components';
import type { Amendments } from '../../expansion';
import { cardSetOf, itemCard } from '../../rules/card-set';
import { itemsWith, spellsWith } from '../../rules/powers/powers';
import { addCount, isHuman, ofType } from '../../rules/state';
import { DONE } from '../../rules/step-types';
import { dealAbyssSkills, STRANGERS } from '../view/view';
import { horrorTargets } from './fights';
import { curseHolds, secondImprovementOf } from './items';
import { abyssOf, change, horrorsIn } from './part';
import { withIcons } from './turn';

export const AMENDMENTS: Amendments = {
  /** A71. */
  skillSet(state, skills, player) {
    const second = secondImprovementOf(state, player);
    const skill = second && itemCard(state, second).improves;
    return [
      ...skills,
      ...(skill ? [skill] : []),
      ...repeat<SkillType>('treachery', itemsWith(state, player, 'cursed').length),
      ...repeat<SkillType>('boon', spellsWith(state, player, 'blessing').length),
    ];
  },

  /** A58. */
  chaosTypes: (state) => cardSetOf(state).skillTypes,

  /** After Spreading Rumors a plain deck may give a boon or a treachery card, until it has run out once. */
  drawn(state, counts, type) {
    const { mixedDecks } = abyssOf(state);
    if (!mixedDecks.includes(type)) return counts;
    if (counts) for (const stranger of STRANGERS) addCount(counts, stranger, 1);
    if (ofType(state.skillDecks, type).length === 0)
      change(state, { mixedDecks: without(mixedDecks, [type]) });
    return counts;
  },

  /** W29. */
  dial(state, by, resource) {
    const amount = Math.min(abyssOf(state).providence, -by);
    if (amount <= 0) return by;
    change(state, { providence: 0 });
    emit(state, { type: 'lossSoftened', resource, amount });
    return by + amount;
  },

  enemies: (state, targets, { you: player, spaces }) =>
    isHuman(player) ? [...targets, ...horrorTargets(state, spaces)] : targets,

  /** A33. */
  overrun: (state, overrun, space) => overrun || horrorsIn(abyssOf(state), [space]).length > 0,

  itemStays: (state, _instead, { player, item }) => curseHolds(state, player, item),

  /** W17. */
  itemMoved: (state, steps, { player: { seat }, item }) =>
    itemCard(state, item).power === 'twoImprovements'
      ? [...steps, { type: 'chooseImprovement', seat }]
      : steps,

  /** A31. Minor damage harms nobody, and neither do the Malfunctions. */
  damageLands: (state, defeats, room) =>
    state.step === 'setup' || state.damage[room] === 'structural-minor'
      ? DONE
      : [...defeats, { type: 'alliesFlee', room }],

  mythos: withIcons,
  dealSkills: () => dealAbyssSkills,
};
