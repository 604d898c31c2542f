/** Effects that move a character, or put them in the Brig (U117, U121). */
import { emit } from '../../../../engine/state';
import { isWater } from '../../cards/board';
import type { Title } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import { moveCharacter } from '../monsters/figures';
import { holderOf, inBrig, playerAt, remember, type Player, type State } from '../state';
import { askAbout, chosenSpace, DONE, spaceOptions, type Steps } from '../step-types';
import { awardTitle, loseTitles, raiseLowest } from '../turn/titles';
import { destinations, spaceOf } from './places';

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

export const jail: EffectRule<'jail'> = {
  fields: (is) => ({ captainToo: is.flag }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { scope, captainToo }) {
    const captain = playerAt(state, holderOf(state, 'captain'));
    jailPlayer(state, playerAt(state, scope.you), scope);
    if (captainToo) jailPlayer(state, captain, scope);
    return DONE;
  },
};

/** M43: a title's holder is jailed, and the lowest in the line takes over. */
export function deposeAs(state: State, title: Title, scope: Scope): Steps {
  const you = playerAt(state, scope.you);
  const wasFree = lockUp(state, you, scope);
  raiseLowest(state, title);
  const other = title === 'captain' ? 'keeper' : 'captain';
  if (wasFree && state.titles[other] === you.seat) awardTitle(state, other, you);
  return DONE;
}

export const depose: EffectRule<'depose'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run: (state, { scope }) => deposeAs(state, 'captain', scope),
};

export const loseTitle: EffectRule<'loseTitle'> = {
  fields: (is) => ({ title: is.title }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { scope: { you }, title }) {
    if (state.titles[title] === you) awardTitle(state, title, playerAt(state, you));
    return DONE;
  },
};

export const moveTo: EffectRule<'moveTo'> = {
  fields: (is) => ({ place: is.spot }),
  hasTarget: (state, you, { place }, scope) =>
    !inBrig(you) && you.space !== spaceOf(state, scope, place),
  limits: {
    place: ({ place }) => ({
      name: place,
      allows: (space) => !isWater(space) && space !== 'brig',
      rule: 'characters never move to water, and only "jail" sends them to the Brig',
    }),
  },
  run(state, { scope, place }) {
    const you = playerAt(state, scope.you);
    const to = spaceOf(state, scope, place);
    if (to === 'brig') jailPlayer(state, you, scope);
    else if (!inBrig(you) && !isWater(to)) moveCharacter(state, you, to);
    return DONE;
  },
};

export const moveFreely: EffectRule<'moveFreely', 'chooseSpace'> = {
  fields: (is) => ({ among: is.oneOf('open', 'deck', 'adjacent'), fromBrig: is.flag }),
  hasTarget: (_, you, effect) => destinations(you, effect).length > 0,
  limits: NO_LIMITS,
  ask: (state, step) =>
    askAbout(step, 'space', spaceOptions(destinations(playerAt(state, step.scope.you), step))),
  answer(state, _step, option, seat) {
    moveCharacter(state, playerAt(state, seat), chosenSpace(option));
    return DONE;
  },
};
