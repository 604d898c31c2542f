/** The reactions to the defeat of a character (W10) or a passenger (W11). */
import { isOneOf } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import { loseItem } from '../effects/items';
import { nearby } from '../effects/targets';
import { rescuePassengers } from '../ship/passengers';
import type { Player, State } from '../state';
import { DONE, type Steps } from '../step-types';
import { turnDial } from '../turn/dials';
import { hasPower, itemsWith } from './powers';
import type { ReactionRules } from './reaction-rule';
import { cancel } from './reaction-rule';

function prevent(state: State): Steps {
  emit(state, { type: 'defeatPrevented', defeat: cancel(state, 'defeat').defeat });
  return DONE;
}

function isVictim(state: State, { seat }: Player): boolean {
  const { defeat } = frameOf(state, 'defeat');
  return defeat.victim === 'character' && defeat.seat === seat;
}

export const DEFEAT_REACTIONS: ReactionRules<
  'shrugItOff' | 'saveYourself' | 'healingWords' | 'savePassenger' | 'medicalIntervention'
> = {
  shrugItOff: {
    windows: ['characterDefeat'],
    closes: true,
    offer(state, player, holds, can) {
      if (!isVictim(state, player)) return;
      for (const card of holds(player, 'shrugItOff')) can.push({ use: 'shrugItOff', card });
    },
    resolve: prevent,
  },

  saveYourself: {
    windows: ['characterDefeat'],
    closes: true,
    offer(state, player, _holds, can) {
      if (!isVictim(state, player)) return;
      for (const id of itemsWith(state, player, 'saveYourself'))
        can.push({ use: 'saveYourself', id });
    },
    resolve: (state, player, { id }) => [...loseItem(state, player, id), ...prevent(state)],
  },

  healingWords: {
    windows: ['characterDefeat'],
    closes: true,
    offer(_state, player, holds, can) {
      if (!hasPower(player, 'healingWords')) return;
      for (const card of holds(player, 'lore')) can.push({ use: 'healingWords', card });
    },
    resolve: prevent,
  },

  savePassenger: {
    windows: ['passengerDefeat'],
    closes: true,
    offer(state, player, _holds, can) {
      for (const id of itemsWith(state, player, 'savePassenger')) {
        const { defeat } = frameOf(state, 'defeat');
        if (defeat.victim !== 'passenger' || !isOneOf(nearby(player), defeat.place)) return;
        can.push(
          { use: 'savePassenger', id, pay: 'food' },
          { use: 'savePassenger', id, pay: 'item' },
        );
      }
    },
    resolve(state, player, { id, pay }) {
      const { defeat } = cancel(state, 'defeat');
      if (pay === 'food') turnDial(state, 'food', -1);
      const steps = pay === 'item' ? loseItem(state, player, id) : DONE;
      if (defeat.victim === 'passenger' && defeat.place !== 'supply') {
        rescuePassengers(state, player.seat, defeat.place, 1);
      }
      return steps;
    },
  },

  medicalIntervention: {
    windows: ['characterDefeat', 'passengerDefeat'],
    closes: true,
    offer(_state, player, _holds, can) {
      if (hasPower(player, 'medicalIntervention')) can.push({ use: 'medicalIntervention' });
    },
    resolve: prevent,
  },
};
