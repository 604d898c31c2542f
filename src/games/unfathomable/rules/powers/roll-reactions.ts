/** The reactions before a roll (W8), and after it (W9). */
import { frameOf, unwindTo } from '../../../../engine/steps';
import { DIE_FACES, THROW, showFace } from '../checks/dice';
import { valueOf } from '../effects/hands';
import type { State } from '../state';
import { DONE, type Steps } from '../step-types';
import { hasPower, itemsWith } from './powers';
import type { ReactionRules } from './reaction-rule';
import { SWING } from './reaction-rule';

export function reroll(state: State): Steps {
  frameOf(state, 'rolling').face = null;
  return THROW;
}

export const ROLL_REACTIONS: ReactionRules<
  | 'keenInsight'
  | 'addObservation'
  | 'perfectNumber'
  | 'weaponReroll'
  | 'combatTraining'
  | 'fortunateSon'
> = {
  keenInsight: {
    windows: ['beforeRoll'],
    closes: false,
    offer(_state, player, holds, can) {
      for (const card of holds(player, 'keenInsight')) {
        for (const amount of SWING) can.push({ use: 'keenInsight', card, amount });
      }
    },
    resolve(state, _, { amount }) {
      frameOf(state, 'rolling').modifier += amount;
      return DONE;
    },
  },

  addObservation: {
    windows: ['beforeRoll'],
    closes: false,
    offer(state, player, holds, can) {
      for (const id of itemsWith(state, player, 'addObservation')) {
        if (frameOf(state, 'rolling').spent.includes(id)) continue;
        for (const card of holds(player, 'observation'))
          can.push({ use: 'addObservation', id, card });
      }
    },
    resolve(state, _, { id, card }) {
      const roll = frameOf(state, 'rolling');
      roll.spent.push(id);
      roll.modifier += valueOf(card);
      return DONE;
    },
  },

  perfectNumber: {
    windows: ['beforeRoll'],
    closes: true,
    yields: true,
    offer(_state, player, _holds, can) {
      if (!hasPower(player, 'perfectNumber')) return;
      for (let face = 1; face <= DIE_FACES; face++) can.push({ use: 'perfectNumber', face });
    },
    resolve(state, _, { face }) {
      showFace(state, unwindTo(state, 'rolling'), face);
      return DONE;
    },
  },

  weaponReroll: {
    windows: ['afterRoll'],
    closes: true,
    offer(state, player, _holds, can) {
      const { reason, reroll } = frameOf(state, 'rolling');
      if (reroll && reason.for === 'attack' && reason.attacker === player.seat)
        can.push({ use: 'weaponReroll' });
    },
    resolve(state) {
      frameOf(state, 'rolling').reroll = false;
      return reroll(state);
    },
  },

  combatTraining: {
    windows: ['afterRoll'],
    closes: true,
    offer(state, player, holds, can) {
      if (frameOf(state, 'rolling').reason.for !== 'attack') return;
      for (const card of holds(player, 'combatTraining')) can.push({ use: 'combatTraining', card });
    },
    resolve: reroll,
  },

  fortunateSon: {
    windows: ['afterRoll'],
    closes: true,
    offer(_state, player, holds, can) {
      if (!hasPower(player, 'fortunateSon')) return;
      for (const card of holds(player, 'any')) can.push({ use: 'fortunateSon', card });
    },
    resolve: reroll,
  },
};
