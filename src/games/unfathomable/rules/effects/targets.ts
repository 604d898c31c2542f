/** What an effect can be aimed at, and so whether an action is offered (U51). */
import { makeFinal } from '../../../../engine/state';
import { ADJACENT, DECK, isRoom, SPACES, type SpaceId } from '../../cards/board';
import type { Action } from '../../cards/cards';
import { MONARCHS, SKILLS } from '../../cards/components';
import type { CharacterChoice, Effect, Effects, Need } from '../../cards/effects';
import type { RawOptionOf } from '../../types/moves';
import type { Scope } from '../../types/in-progress';
import { isCorrected } from '../revisions';
import { itemCard } from '../card-set';
import { cardsLeft, typeOf } from './hands';
import { destinations, isOverrun, spaceOf, spacesAmong, spacesOf } from '../ship/places';
import { isUsed, mythosWith, workingItems } from '../powers/powers';
import { inBrig, isHuman, playerAt, type Player, type State } from '../state';

export const BASIC_ATTACK = { type: 'attack', reach: 'here', basic: true } as const;

export function isMet(state: State, scope: Scope, need: Need): boolean {
  const you = playerAt(state, scope.you);
  switch (need.type) {
    case 'passengersInSupply':
      return state.passengers.supply >= need.atLeast;
    case 'deepOnesInDeep':
      return state.deepOnes.deep >= need.atLeast;
    case 'holdsItems':
      return (
        you.items.length >= (need.atLeast ?? 0) && you.items.length <= (need.atMost ?? Infinity)
      );
    case 'holdsTitle':
      return state.titles[need.title] === you.seat;
    case 'youAreIn':
      return need.spaces.includes(you.space);
    case 'deepOneWithYou':
      return state.deepOnes[you.space] > 0;
    case 'undamagedRoom': {
      const there = spaceOf(state, scope, 'there');
      return isRoom(there) && !state.damage[there];
    }
    case 'holdsSkill':
      return you.hand.some((card) => typeOf(card) === need.skill);
  }
}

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
  return targets;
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

/** Open facts alone decide this, so it may also decide whether a seat is asked. */
function hasTarget(state: State, effect: Effect, scope: Scope): boolean {
  const you = playerAt(state, scope.you);
  const holdsDeepOne = (space: SpaceId): boolean => state.deepOnes[space] > 0;
  const holdsPassenger = (space: SpaceId): boolean => state.passengers[space] > 0;
  switch (effect.type) {
    case 'may':
      return canBegin(state, effect.effects, scope);
    case 'pickCharacter':
      return charactersAmong(state, you, effect.among).length > 0;
    case 'pickSpace':
      return spacesAmong(state, you, effect.among).length > 0;
    case 'retreat':
      return state.tracks[effect.track] > 0;
    case 'repair':
      return canRepair(state, you);
    case 'rouse':
      return effect.orAnyOne ? SPACES.some(holdsDeepOne) : holdsDeepOne(you.space);
    case 'dismissMonarch':
      return MONARCHS.some((monarch) => state.monarchs[monarch] !== 'deep');
    case 'pushAll':
      return holdsDeepOne(spaceOf(state, scope, effect.from));
    case 'defeatDeepOnes':
      return spacesOf(state, scope, effect.place).some(holdsDeepOne);
    case 'risk':
    case 'volunteers':
      return state.passengers.supply > 0;
    case 'payRisk':
      return state.passengers.supply >= effect.count;
    case 'rescueNearby':
      return nearby(you).some(holdsPassenger);
    case 'rescueAny':
      return DECK.some(holdsPassenger);
    case 'moveTo':
      return !inBrig(you) && you.space !== spaceOf(state, scope, effect.place);
    case 'moveFreely':
      return destinations(you, effect).length > 0;
    case 'attack':
      return attackTargets(state, you, effect.reach).length > 0;
    case 'shrivel':
      return isHuman(you) ? SPACES.some(holdsDeepOne) || !state.players.every(isHuman) : true;
    case 'useWeapon':
      return readyWeapons(state, you).length > 0;
    case 'rampage':
      return hasTarget(state, BASIC_ATTACK, scope) || readyWeapons(state, you).length > 0;
    case 'draw':
    case 'feast':
      return SKILLS.some((skill) => cardsLeft(state, skill) > 0);
    case 'exchange':
      // A skill card is still in the hand while it is on offer, and cannot discard itself.
      return you.hand.length > (scope.source.type === 'skillCard' ? 1 : 0);
    case 'gainItem':
    case 'pickItem':
      return state.decks.items.length > 0;
    case 'giveItem':
      return you.items.length > 0 && otherHumansWith(state, you).length > 0;
    case 'stealItem':
      return otherHumansWith(state, you).some((other) => other.items.length > 0);
    case 'studySpell':
    case 'cast':
    case 'castTop':
      return state.decks.spells.length > 0;
    default:
      return true;
  }
}

export function canBegin(state: State, [first]: Effects, scope: Scope): boolean {
  return first !== undefined && hasTarget(state, first, scope);
}

export function needsMet(state: State, needs: readonly Need[] | undefined, scope: Scope): boolean {
  return !needs || needs.every((need) => isMet(state, scope, need));
}

export function canTake(state: State, action: Action, scope: Scope): boolean {
  if (action.oncePerTurn && isUsed(state, scope.source)) return false;
  return needsMet(state, action.needs, scope) && canBegin(state, action.effects, scope);
}
