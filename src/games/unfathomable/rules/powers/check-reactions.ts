/** The reactions before a skill check (W5), and once it is totalled (W7). */
import { must } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { frameOf, unwindTo } from '../../../../engine/steps';
import { SKILLS, SKILL_TYPES, type SkillCardId } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import { totalOf } from '../checks/skill-check';
import { cardsLeft, takeSkillCard, valueOf } from '../effects/hands';
import { discardKept } from '../effects/kept-cards';
import { threaten } from '../monsters/defeat';
import type { Player, State } from '../state';
import { DONE, type Steps } from '../step-types';
import { hasPower, itemsWith, spellsWith } from './powers';
import type { ReactionRules } from './reaction-rule';
import { SWING } from './reaction-rule';

export const LUCK_BONUS = 2;

export function changeTotal(state: State, { seat }: Player, amount: number): Steps {
  const check = frameOf(state, 'check');
  check.modifier += amount;
  check.changes.push({ seat, amount });
  emit(state, { type: 'totalChanged', total: totalOf(check), card: null });
  return DONE;
}

export function addLateCard(state: State, from: Player | null, card: SkillCardId): void {
  const check = frameOf(state, 'check');
  must(check.cards, 'the shown cards of a check').push(card);
  check.open.push({ seat: from?.seat ?? null, card });
  state.inPlay.skills.push(card);
  emit(state, { type: 'totalChanged', total: totalOf(check), card });
}

export const CHECK_REACTIONS: ReactionRules<
  | 'nothingToHide'
  | 'forcedLearning'
  | 'preparation'
  | 'selfSacrifice'
  | 'determination'
  | 'experienced'
  | 'wellEquipped'
  | 'luck'
  | 'revelation'
> = {
  nothingToHide: {
    windows: ['beforeCheck'],
    closes: false,
    offer(state, player, holds, can) {
      if (frameOf(state, 'check').faceUp) return;
      for (const card of holds(player, 'nothingToHide')) can.push({ use: 'nothingToHide', card });
    },
    resolve(state) {
      frameOf(state, 'check').faceUp = true;
      return DONE;
    },
  },

  forcedLearning: {
    windows: ['beforeCheck'],
    closes: false,
    offer(state, player, holds, can) {
      for (const card of holds(player, 'forcedLearning')) {
        const { supporting } = frameOf(state, 'check');
        for (const skill of SKILLS)
          if (!supporting.includes(skill)) can.push({ use: 'forcedLearning', card, skill });
      }
    },
    resolve(state, _, { skill }) {
      frameOf(state, 'check').supporting.push(skill);
      return DONE;
    },
  },

  preparation: {
    windows: ['beforeCheck'],
    closes: false,
    offer(state, player, holds, can) {
      if (frameOf(state, 'check').noChaos) return;
      for (const card of holds(player, 'preparation')) can.push({ use: 'preparation', card });
    },
    resolve(state) {
      frameOf(state, 'check').noChaos = true;
      return DONE;
    },
  },

  selfSacrifice: {
    windows: ['beforeCheck'],
    closes: true,
    offer(state, player, _holds, can) {
      if (!hasPower(player, 'selfSacrifice')) return;
      const { scope, partial } = frameOf(state, 'check');
      if (scope.source.type !== 'mythos') return;
      for (const outcome of ['pass', 'partial', 'fail'] as const) {
        if (outcome !== 'partial' || partial) can.push({ use: 'selfSacrifice', outcome });
      }
    },
    resolve(state, { seat }, { outcome }) {
      const check = unwindTo(state, 'check');
      check.outcome = outcome;
      check.namedBy = seat;
      // With no cards, the total counts as exactly the target.
      check.modifier = check.target;
      const cause = { type: 'feat', id: 'arjun' } as const;
      return [threaten({ victim: 'character', seat }, { cause }), { type: 'checkResult' }];
    },
  },

  determination: {
    windows: ['checkTotalled'],
    closes: false,
    offer(_state, player, holds, can) {
      for (const card of holds(player, 'determination')) {
        for (const amount of SWING) can.push({ use: 'determination', card, amount });
      }
    },
    resolve: (state, player, { amount }) => changeTotal(state, player, amount),
  },

  experienced: {
    windows: ['checkTotalled'],
    closes: false,
    keepsCard: true,
    offer(state, player, holds, can) {
      if (!hasPower(player, 'experienced')) return;
      if (frameOf(state, 'check').spent.includes('ability:experienced')) return;
      for (const card of holds(player, 'any')) can.push({ use: 'experienced', card });
    },
    resolve(state, player, { card }) {
      frameOf(state, 'check').spent.push('ability:experienced');
      addLateCard(state, player, card);
      return DONE;
    },
  },

  wellEquipped: {
    windows: ['checkTotalled'],
    closes: false,
    offer(_state, player, _holds, can) {
      if (!hasPower(player, 'wellEquipped')) return;
      for (let amount = player.items.length; amount >= -player.items.length; amount--) {
        if (amount !== 0) can.push({ use: 'wellEquipped', amount });
      }
    },
    resolve: (state, player, { amount }) => changeTotal(state, player, amount),
  },

  luck: {
    windows: ['checkTotalled'],
    closes: false,
    offer(state, player, _holds, can) {
      for (const id of itemsWith(state, player, 'luck')) {
        if (!frameOf(state, 'check').spent.includes(id)) can.push({ use: 'luck', id });
      }
    },
    resolve(state, player, { id }) {
      const check = frameOf(state, 'check');
      check.spent.push(id);
      check.luck += 1;
      return changeTotal(state, player, LUCK_BONUS);
    },
  },

  revelation: {
    windows: ['checkTotalled'],
    closes: false,
    offer(state, player, _holds, can) {
      if (player.spells.length === 0) return;
      for (const id of new Set(spellsWith(state, player, 'revelation'))) {
        for (const skill of SKILL_TYPES)
          if (cardsLeft(state, skill) > 0) can.push({ use: 'revelation', id, skill });
      }
    },
    resolve(state, player, { id, skill }) {
      discardKept(state, player, 'spells', id);
      const card = must(takeSkillCard(state, skill), 'the card that a revelation adds');
      addLateCard(state, null, card);
      const scope: Scope = { you: player.seat, source: { type: 'spell', id } };
      return [
        {
          scope,
          type: 'roll',
          upTo: valueOf(card),
          low: [{ type: 'lose', resource: 'sanity', amount: 1 }],
        },
      ];
    },
  },
};
