/** What an effect can be aimed at, and so whether an action is offered (U51). */
import { makeFinal } from '../../../../engine/state';
import { ADJACENT, type SpaceId } from '../../cards/board';
import type { Action } from '../../cards/cards';
import type { CharacterChoice, Effects, Need } from '../../cards/effects';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { amended, cardSetOf, itemCard } from '../card-set';
import { isUsed, mythosWith, workingItems } from '../powers/powers';
import { isCorrected } from '../revisions';
import { isOverrun } from '../ship/places';
import { inBrig, isHuman, playerAt, type Player, type State } from '../state';
import { isMet } from './conditions';

export const BASIC_ATTACK = { type: 'attack', reach: 'here', basic: true } as const;

/** A move that rests on a secret cannot be taken back, or its proof would come for free. */
export function relyOnSecret(state: State): void {
  if (isCorrected(state, 'secretMovesAreFinal')) makeFinal(state);
}

export function relyOn(state: State, needs: readonly Need[] = []): void {
  if (needs.some(({ type }) => type === 'holdsSkill')) relyOnSecret(state);
}

export function charactersAmong(state: State, you: Player, among: CharacterChoice): Player[] {
  return state.players.filter((other) => {
    const [isOther, isFree] = [other !== you, !inBrig(other)];
    switch (among) {
      case 'anyone':
        return true;
      case 'others':
        return isOther;
      case 'freeOthers':
        return isOther && isFree;
      case 'freeOthersHere':
        return isOther && isFree && other.space === you.space;
      case 'freeHumans':
        return isFree && isHuman(other);
      case 'freeOtherHumans':
        return isOther && isFree && isHuman(other);
      case 'otherHumans':
        return isOther && isHuman(other) && other.loyalty.length > 0;
    }
  });
}

export function otherHumansWith(state: State, you: Player): Player[] {
  return state.players.filter(
    (other) => other !== you && other.space === you.space && isHuman(other),
  );
}

/** A human's enemies are Deep Ones and revealed traitors; a revealed traitor's are humans. */
export function enemiesIn(
  state: State,
  you: Player,
  spaces: readonly SpaceId[],
): RawOptionOf<'attack'>[] {
  const targets: RawOptionOf<'attack'>[] = [];
  for (const space of spaces) {
    if (isHuman(you) && state.deepOnes[space] > 0) {
      targets.push({ move: 'attack', args: { space, target: 'deepOne' } });
    }
    for (const other of state.players) {
      if (other.space !== space || isHuman(other) === isHuman(you)) continue;
      targets.push({ move: 'attack', args: { space, target: other.seat } });
    }
  }
  return amended(state, 'enemies', targets, { you, spaces });
}

export function attackTargets(
  state: State,
  you: Player,
  reach: 'here' | 'adjacent',
): RawOptionOf<'attack'>[] {
  if (mythosWith(state, you, 'pacifist').length > 0) return [];
  return enemiesIn(state, you, reach === 'here' ? [you.space] : ADJACENT[you.space]);
}

export function readyWeapons(state: State, you: Player): string[] {
  return workingItems(you).filter((id) => {
    const { weapon, action } = itemCard(state, id);
    return (
      weapon && action && canTake(state, action, { you: you.seat, source: { type: 'item', id } })
    );
  });
}

export const nearby = (you: Player): SpaceId[] => [you.space, ...ADJACENT[you.space]];

export function canRepair(state: State, { space }: Player): boolean {
  return state.damage[space] !== null && !isOverrun(state, space);
}

export const anyDeepOnes = (state: State, spaces: readonly SpaceId[]): boolean =>
  spaces.some((space) => state.deepOnes[space] > 0);

export function canBegin(state: State, [first]: Effects, scope: Scope): boolean {
  if (first === undefined) return false;
  return cardSetOf(state).effects[first.type].hasTarget(
    state,
    playerAt(state, scope.you),
    first,
    scope,
  );
}

export function needsMet(state: State, needs: readonly Need[] | undefined, scope: Scope): boolean {
  return !needs || needs.every((need) => isMet(state, scope, need));
}

export function canTake(state: State, action: Action, scope: Scope): boolean {
  if (action.oncePerTurn && isUsed(state, scope.source)) return false;
  return needsMet(state, action.needs, scope) && canBegin(state, action.effects, scope);
}
