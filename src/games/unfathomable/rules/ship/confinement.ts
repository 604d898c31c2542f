/** Effects that move a character, or put them in the Brig (U117, U121). */
import { emit } from '../../../../engine/state';
import { isWater } from '../../cards/board';
import type { Scope } from '../../types/in-progress';
import { moveCharacter } from '../monsters/figures';
import { destinations, spaceOf } from './places';
import { holderOf, inBrig, playerAt, remember, type Player, type State } from '../state';
import { askAbout, chosenSpace, DONE, spaceOptions, type Rule } from '../step-types';
import { awardTitle, loseTitles, raiseLowest } from '../turn/titles';

/** Says whether they were free until now. Titles are left to the caller. */
function lockUp(state: State, player: Player, scope: Scope): boolean {
  if (inBrig(player)) return false;
  const { seat } = player;
  const { by = null, source } = scope;
  emit(state, { type: 'jailed', seat, by, source });
  remember(state, { type: 'jailing', turn: state.turn, seat, by, source });
  moveCharacter(state, player, 'brig');
  return true;
}

function jailPlayer(state: State, player: Player, scope: Scope): void {
  if (lockUp(state, player, scope)) loseTitles(state, player);
}

export const jail: Rule<'jail'> = {
  run(state, { scope, captainToo }) {
    const captain = playerAt(state, holderOf(state, 'captain'));
    jailPlayer(state, playerAt(state, scope.you), scope);
    if (captainToo) jailPlayer(state, captain, scope);
    return DONE;
  },
};

/** M43. */
export const depose: Rule<'depose'> = {
  run(state, { scope }) {
    const you = playerAt(state, scope.you);
    const wasFree = lockUp(state, you, scope);
    raiseLowest(state);
    if (wasFree && state.titles.keeper === you.seat) awardTitle(state, 'keeper', you);
    return DONE;
  },
};

export const loseTitle: Rule<'loseTitle'> = {
  run(state, { scope: { you }, title }) {
    if (state.titles[title] === you) awardTitle(state, title, playerAt(state, you));
    return DONE;
  },
};

export const moveTo: Rule<'moveTo'> = {
  run(state, { scope, place }) {
    const you = playerAt(state, scope.you);
    const to = spaceOf(state, scope, place);
    if (to === 'brig') jailPlayer(state, you, scope);
    else if (!inBrig(you) && !isWater(to)) moveCharacter(state, you, to);
    return DONE;
  },
};

export const moveFreely: Rule<'moveFreely', 'chooseSpace'> = {
  ask: (state, step) =>
    askAbout(step, 'space', spaceOptions(destinations(playerAt(state, step.scope.you), step))),
  answer(state, _step, option, seat) {
    moveCharacter(state, playerAt(state, seat), chosenSpace(option));
    return DONE;
  },
};
