import { must } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { DIE_SPACES } from '../../cards/board';
import type { AddedRollReason } from '../../types/added';
import { landDamage } from '../ship/damage';
import { turnDial } from '../turn/dials';
import { resultOf } from './dice';
import { threaten } from '../monsters/defeat';
import { slayDeepOnes, surfaceAt } from '../monsters/figures';
import { placePassenger } from '../ship/passengers';
import { DONE, rescoped, resolving, type Rule } from '../step-types';

const LOCUSTS_EAT_FROM = 5;

export function rolledSpace<Space>(spaces: readonly Space[], result: number): Space {
  return must(spaces[result - 1], 'a space for each face of the die');
}

/** The frame of a roll: every window has closed, and the result is used. */
export const rolling: Rule<'rolling'> = {
  run(state, frame) {
    const { scope, reason } = frame;
    const result = must(resultOf(frame), 'the face of a die that was rolled');
    switch (reason.for) {
      case 'attack':
      case 'shrivel': {
        const { attacker, target, space, needs } = reason;
        const blow = { attacker, result };
        if (result < needs) emit(state, { type: 'missed', ...blow, target, space });
        else if (target === 'deepOne') slayDeepOnes(state, space, 1, blow);
        else return [threaten({ victim: 'character', seat: target }, blow)];
        return DONE;
      }
      case 'test':
        return resolving(result <= reason.upTo ? reason.low : reason.high, scope);
      case 'space':
        return resolving(
          reason.effects,
          rescoped(scope, {
            there: rolledSpace(DIE_SPACES[reason.among], result),
          }),
        );
      case 'risk':
        placePassenger(state, rolledSpace(DIE_SPACES.deck, result));
        return DONE;
      case 'damage':
        return landDamage(
          state,
          scope,
          reason.card,
          rolledSpace(DIE_SPACES.room, result),
          reason.ifPlaced,
        );
      case 'surface':
        surfaceAt(state, rolledSpace(DIE_SPACES.front, result), reason.monarchs);
        return DONE;
      case 'locusts':
        if (result >= LOCUSTS_EAT_FROM) turnDial(state, 'food', -1);
        return [{ scope, type: 'defeatDeepOnes', count: result, place: 'board' }];
      default:
        throw new Error(`No rule knows the roll ${(reason satisfies AddedRollReason).for}.`);
    }
  },
};
