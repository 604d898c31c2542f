/** What the expansion's rolls do, and its reactions before and after a roll (W8, W9). */
import { must } from '../../../../engine/lists';
import { frameOf, unwindTo } from '../../../../engine/steps';
import { DIE_SPACES } from '../../cards/board';
import { RESOURCES } from '../../cards/components';
import type { Effect } from '../../cards/effects';
import { DIE_FACES, resultOf, rollFor, rollSpace, showFace } from '../../rules/checks/dice';
import { rolledSpace, rolling } from '../../rules/checks/roll-results';
import { paysAs, typeOf } from '../../rules/effects/hands';
import { loseItem } from '../../rules/effects/items';
import { discardKept } from '../../rules/effects/kept-cards';
import { changeTotal } from '../../rules/powers/check-reactions';
import { hasPower, isUsed, itemsWith, markUsed, spellsWith } from '../../rules/powers/powers';
import { SWING, type ReactionRule, type ReactionRules } from '../../rules/powers/reaction-rule';
import { reroll, ROLL_REACTIONS } from '../../rules/powers/roll-reactions';
import { playerAt, type Player, type State } from '../../rules/state';
import { DONE, type RollFrame, type Rule, type Steps } from '../../rules/step-types';
import { turnDial } from '../../rules/turn/dials';
import type { RollReason } from '../../types/in-progress';
import type { Reaction } from '../../types/moves';
import { isHorror } from '../cards/components';
import { wanderTo } from './allies';
import { hasAllyCards, spawnAllies } from './ally-deck';
import { repelling } from './fights';
import { arrivalOf } from './horrors';
import { moveHorror } from './part';
import { isInActionOf, runBase } from './records';

const SET_FACE = { usual: 4, treachery: 6 };
const LAST_SWING = 2;
const LUCK_BREAKS_UP_TO = 2;

/** Uncanny Luck is judged when its reroll's W9 closes, even if the die is then rolled again. */
function judgeLuck(state: State, frame: RollFrame): void {
  const { luck } = frame;
  if (!luck) return;
  frame.luck = null;
  if ((resultOf(frame) ?? DIE_FACES) > LUCK_BREAKS_UP_TO) return;
  turnDial(state, 'sanity', -1);
  discardKept(state, playerAt(state, luck.seat), 'spells', luck.id);
}

function rollResource(
  state: State,
  { scope }: RollFrame,
  reason: Extract<RollReason, { for: 'resource' }>,
  result: number,
): Steps {
  const resource = must(RESOURCES[Math.floor((result - 1) / 2)], 'a dial for each face');
  if (!reason.among.includes(resource)) return rollFor(scope, reason);
  turnDial(state, resource, reason.by);
  return DONE;
}

export const rollingRule: Rule<'rolling'> = {
  run(state, frame) {
    judgeLuck(state, frame);
    const { scope, reason } = frame;
    const result = must(resultOf(frame), 'the face of a die that was rolled');
    switch (reason.for) {
      case 'attack':
      case 'shrivel':
        if (!isHorror(reason.target) || result < reason.needs) break;
        return repelling(state, scope, reason.target, { attacker: reason.attacker, result });
      case 'arrival':
        moveHorror(state, reason.horror, arrivalOf(reason.horror, result));
        return DONE;
      case 'wander':
        return wanderTo(state, scope, reason.ally, result);
      case 'instinct':
        return changeTotal(state, playerAt(state, scope.you), result);
      case 'firstAlly':
        if (result === reason.other) return rollFor(scope, reason);
        spawnAllies(state, rolledSpace(DIE_SPACES.room, result), 1);
        return reason.other === null ? rollFor(scope, { for: 'firstAlly', other: result }) : DONE;
      case 'resource':
        return rollResource(state, frame, reason, result);
    }
    return runBase(rolling, state, frame);
  },
};

/** A17: a roll that would only place a missing piece is skipped. */
export const rollSpaceRule: Rule<'rollSpace'> = {
  run(state, step) {
    const isMissing = ({ type }: Effect): boolean =>
      type === 'spawnAlly'
        ? !hasAllyCards(state)
        : type === 'spawnPassenger' && state.passengers.supply === 0;
    return step.effects.every(isMissing) ? DONE : runBase(rollSpace, state, step);
  },
};

function afterLuck<Use extends Reaction>(rule: ReactionRule<Use>): ReactionRule<Use> {
  return {
    ...rule,
    resolve(state, player, reaction) {
      judgeLuck(state, frameOf(state, 'rolling'));
      return rule.resolve(state, player, reaction);
    },
  };
}

function setFace(state: State, _player: Player, { face }: { face: number }): Steps {
  showFace(state, unwindTo(state, 'rolling'), face);
  return [{ type: 'window', window: 'afterSetRoll' }];
}

export const ABYSS_ROLL_REACTIONS: ReactionRules<
  | 'perfectNumber'
  | 'weaponReroll'
  | 'combatTraining'
  | 'fortunateSon'
  | 'eldritchInfluence'
  | 'nudge'
  | 'lastSwing'
  | 'uncannyLuck'
> = {
  perfectNumber: { ...ROLL_REACTIONS.perfectNumber, resolve: setFace },
  weaponReroll: afterLuck(ROLL_REACTIONS.weaponReroll),
  combatTraining: afterLuck(ROLL_REACTIONS.combatTraining),
  fortunateSon: afterLuck(ROLL_REACTIONS.fortunateSon),

  eldritchInfluence: {
    windows: ['beforeRoll'],
    closes: true,
    yields: true,
    offer(state, player, holds, can) {
      if (!hasPower(player, 'eldritchInfluence') || !isInActionOf(state, player.seat)) return;
      for (const card of holds(player, 'any')) {
        if (typeOf(card) !== 'treachery')
          can.push({ use: 'eldritchInfluence', card, face: SET_FACE.usual });
        if (paysAs(card, 'treachery'))
          can.push({ use: 'eldritchInfluence', card, face: SET_FACE.treachery });
      }
    },
    resolve: setFace,
  },

  nudge: {
    windows: ['afterRoll', 'afterSetRoll'],
    closes: false,
    offer(state, player, _holds, can) {
      for (const id of itemsWith(state, player, 'nudge')) {
        if (
          isUsed(state, { type: 'item', id }) ||
          (state.current !== player.seat && !isInActionOf(state, player.seat))
        )
          continue;
        for (const amount of SWING) can.push({ use: 'nudge', id, amount });
      }
    },
    resolve(state, _, { id, amount }) {
      markUsed(state, { type: 'item', id });
      frameOf(state, 'rolling').modifier += amount;
      return DONE;
    },
  },

  lastSwing: {
    windows: ['afterRoll', 'afterSetRoll'],
    closes: false,
    offer(state, player, _holds, can) {
      for (const id of itemsWith(state, player, 'lastSwing')) {
        const { reason, scope } = frameOf(state, 'rolling');
        if (reason.for === 'attack' && scope.source.type === 'item' && scope.source.id === id)
          can.push({ use: 'lastSwing', id });
      }
    },
    resolve(state, player, { id }) {
      frameOf(state, 'rolling').modifier += LAST_SWING;
      return loseItem(state, player, id);
    },
  },

  uncannyLuck: {
    windows: ['afterRoll'],
    closes: true,
    offer(state, player, _holds, can) {
      for (const id of spellsWith(state, player, 'uncannyLuck').slice(0, 1)) {
        if (!isUsed(state, { type: 'spell', id }) && isInActionOf(state, player.seat))
          can.push({ use: 'uncannyLuck', id });
      }
    },
    resolve(state, { seat }, { id }) {
      const frame = frameOf(state, 'rolling');
      judgeLuck(state, frame);
      markUsed(state, { type: 'spell', id });
      frame.luck = { seat, id };
      return reroll(state);
    },
  },
};
