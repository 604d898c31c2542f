import type { SkillCard } from '../../cards/cards';
import type { SkillCardId, SkillType } from '../../cards/components';
import type { Effect } from '../../cards/effects';
import { choose } from '../../cards/shorthand';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { HORRORS } from './components';
import { activateHorror } from './shorthand';

type Ability = Omit<SkillCard, 'id' | 'type' | 'value' | 'copies'>;

const companion: Ability = {
  name: 'Companion',
  action: {
    needs: [{ type: 'inOpenSpace' }],
    effects: [{ type: 'recruit', look: 2, spawn: 1, rest: 'bottom' }],
  },
};
const ingenuity: Ability = { name: 'Ingenuity', wild: true };
const providence: Ability = { name: 'Providence', action: { effects: [{ type: 'providence' }] } };
const summon: Ability = {
  name: 'Summon',
  action: { effects: [choose(...HORRORS.map((horror) => [activateHorror(horror)]))] },
};

const card = (id: SkillCardId, type: SkillType, copies: number, ability: Ability): SkillCard => ({
  id,
  type,
  value: Number(id[1]),
  copies,
  ...ability,
});

const zero = (id: SkillCardId, type: SkillType, name: string, effect: Effect): SkillCard =>
  card(id, type, 1, { name, afterCheck: [effect] });

const third = (id: SkillCardId, five: SkillCardId): SkillCard => ({
  ...SKILL_CARDS[five],
  id,
  value: 6,
  copies: 1,
});

/** The boon deck, and a 0 and a 6 for each other deck. */
export const ABYSS_SKILL_CARDS: readonly SkillCard[] = [
  card('B0', 'boon', 1, { name: 'Revelation', turns: 'treachery' }),
  card('B1', 'boon', 7, companion),
  card('B2', 'boon', 5, companion),
  card('B3', 'boon', 4, ingenuity),
  card('B4', 'boon', 3, ingenuity),
  card('B5', 'boon', 2, providence),
  card('B6', 'boon', 1, providence),
  card('T0', 'treachery', 1, { name: 'Turmoil', turns: 'boon' }),
  card('T6', 'treachery', 1, summon),
  zero('I0', 'influence', 'Direct', { type: 'moveHuman' }),
  zero('L0', 'lore', 'Oust', { type: 'moveDeepOne' }),
  zero('O0', 'observation', 'Inspiration', { type: 'takeFromCheck' }),
  zero('S0', 'strength', 'Rumble', { type: 'orderAttack' }),
  zero('W0', 'will', 'Evacuation', { type: 'movePassenger' }),
  third('I6', 'I5'),
  third('L6', 'L5'),
  third('O6', 'O5'),
  third('S6', 'S5'),
  third('W6', 'W5'),
];
