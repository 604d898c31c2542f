/** U93-U99: damage to the ship, and its repair. */
import { shuffle } from '../../../../engine/chance';
import { must, removeOne } from '../../../../engine/lists';
import { emit, makeFinal } from '../../../../engine/state';
import { isRoom, ROOMS, type Room } from '../../cards/board';
import { isStructural, type StructuralDamage } from '../../cards/components';
import type { Effects } from '../../cards/effects';
import type { Scope } from '../../types/in-progress';
import { amended } from '../card-set';
import { rollFor } from '../checks/dice';
import { removeFromGame } from '../effects/decks';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import { canRepair } from '../effects/targets';
import { playerAt, type Player, type State } from '../state';
import { DONE, rescoped, resolving, type Steps } from '../step-types';
import { turnDial } from '../turn/dials';
import { end } from '../turn/ending';
import { putFleeingLast } from './damage-deck';
import { nearestUndamaged, spaceOf } from './places';

function setDamage(state: State, room: Room, card: StructuralDamage | null): void {
  const damage = { ...state.damage };
  damage[room] = card;
  state.damage = damage;
}

export function landDamage(
  state: State,
  scope: Scope,
  card: StructuralDamage,
  aimedAt: Room,
  ifPlaced: Effects,
): Steps {
  const room = state.damage[aimedAt] ? nearestUndamaged(state, aimedAt)[0] : aimedAt;
  removeOne(state.inPlay.damage, card);
  setDamage(state, room, card);
  emit(state, { type: 'roomDamaged', room, card });
  // U145: before anyone there is defeated.
  if (ROOMS.every((each) => state.damage[each])) end(state, 'sixRoomsDamaged');
  return [
    ...amended(
      state,
      'damageLands',
      [{ scope, type: 'defeatAll', victims: ['humans'], place: room }],
      room,
    ),
    ...resolving(ifPlaced, rescoped(scope, { there: room })),
  ];
}

export const damage: EffectRule<'damage'> = {
  fields: (is) => ({ room: is.optional(is.spot), ifPlaced: is.optional(is.effects) }),
  hasTarget: ALWAYS,
  limits: {
    place: ({ room }) => ({ name: room, allows: isRoom, rule: 'only rooms can be damaged' }),
    there: () => ROOMS,
  },
  run(state, step) {
    const { scope, room, ifPlaced = [] } = step;
    const space = room && spaceOf(state, scope, room);
    if (space && !isRoom(space)) return DONE;
    makeFinal(state);
    const card = must(state.damageDeck.pop(), 'a damage card');
    emit(state, { type: 'damageDrawn', card });
    if (card === 'fleeing-passengers') {
      putFleeingLast(state);
      const risk = { scope, type: 'risk', count: 1 } as const;
      return state.damageDeck.length > 1 ? [risk, step] : [risk];
    }
    if (!isStructural(card)) {
      removeFromGame(state, 'damage', card);
      if (card === 'fuel-leak') turnDial(state, 'fuel', -1);
      if (card === 'flooded-food-stores') turnDial(state, 'food', -1);
      return DONE;
    }
    state.inPlay.damage.push(card);
    return space
      ? landDamage(state, scope, card, space, ifPlaced)
      : rollFor(scope, { for: 'damage', card, ifPlaced });
  },
};

export function repairRoom(
  state: State,
  { seat, space: room }: Pick<Player, 'seat' | 'space'>,
): void {
  if (!isRoom(room)) throw new Error(`${room} is no room, and cannot be repaired.`);
  state.damageDeck.push(must(state.damage[room], 'the damage that is being repaired'));
  shuffle(state.chance, state.damageDeck);
  delete state.fleeingLiesLast;
  setDamage(state, room, null);
  emit(state, { type: 'repaired', seat, room });
}

/** Tool Kit. */
export const repair: EffectRule<'repair'> = {
  fields: NO_FIELDS,
  hasTarget: canRepair,
  limits: NO_LIMITS,
  run(state, { scope }) {
    const you = playerAt(state, scope.you);
    if (canRepair(state, you)) repairRoom(state, you);
    return DONE;
  },
};
