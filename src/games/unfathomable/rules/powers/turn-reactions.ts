/** The reactions to a mythos card (W4), an activation (W12) and an action (W14, W15). */
import { frameOf } from '../../../../engine/steps';
import type { Effects } from '../../cards/effects';
import { SKILL_CARDS } from '../../cards/skill-cards';
import type { Scope } from '../../types/in-progress';
import { discardKept } from '../effects/kept-cards';
import { canBegin } from '../effects/targets';
import type { State } from '../state';
import { DONE, resolving } from '../step-types';
import { hasPower, itemsWith, mythosWith } from './powers';
import type { ReactionRules } from './reaction-rule';
import { cancel } from './reaction-rule';

/** The action of the lore card that is in play, with its player as "you". */
function loreAction(state: State): { effects: Effects; scope: Scope } {
  const { seat, card: id } = frameOf(state, 'cardInPlay');
  return {
    effects: SKILL_CARDS[id].action?.effects ?? [],
    scope: { you: seat, source: { type: 'skillCard', id } },
  };
}

export const TURN_REACTIONS: ReactionRules<
  'uncannyFortune' | 'barricade' | 'juryRigger' | 'repeatLore'
> = {
  uncannyFortune: {
    windows: ['mythosDrawn'],
    closes: true,
    offer(_state, player, _holds, can) {
      if (hasPower(player, 'uncannyFortune')) can.push({ use: 'uncannyFortune' });
    },
    resolve(state) {
      // The card's frame still discards it, before the next is drawn.
      return [cancel(state, 'mythos'), { type: 'drawMythos' }];
    },
  },

  barricade: {
    windows: ['beforeActivation'],
    closes: true,
    offer(state, player, _holds, can) {
      for (const id of mythosWith(state, player, 'barricade')) can.push({ use: 'barricade', id });
    },
    resolve(state, player, { id }) {
      discardKept(state, player, 'mythos', id);
      state.barricaded = true;
      return DONE;
    },
  },

  juryRigger: {
    windows: ['afterBoilerRoom'],
    closes: true,
    offer(_state, player, _holds, can) {
      if (hasPower(player, 'juryRigger')) can.push({ use: 'juryRigger' });
    },
    resolve: (_, { seat, character }) =>
      resolving([{ type: 'damage' }, { type: 'advance', track: 'travel', steps: 1 }], {
        you: seat,
        source: { type: 'ability', id: character },
      }),
  },

  repeatLore: {
    windows: ['afterLoreCard'],
    closes: true,
    offer(state, player, _holds, can) {
      const { effects, scope } = loreAction(state);
      if (scope.you !== player.seat) return;
      for (const id of itemsWith(state, player, 'repeatLore')) {
        if (canBegin(state, effects, scope)) can.push({ use: 'repeatLore', id });
      }
    },
    resolve(state) {
      const { effects, scope } = loreAction(state);
      return resolving(effects, scope);
    },
  },
};
