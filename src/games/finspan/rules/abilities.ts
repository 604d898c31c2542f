/** Turns an ability into the steps that give its benefit (F63-F67). */
import type { Seat } from '../../../engine/contract';
import { clockwiseFrom, emit } from '../../../engine/state';
import type { BenefitAbility, Timing } from '../cards/card';
import type { BenefitSource } from '../types/moves';
import type { Space } from '../types/view';
import { benefitStep } from './gains';
import { topFish } from './ocean';
import type { FinspanState, Step } from './state';

/** A fish's benefit that is about to be given. */
export interface Trigger {
  source: Extract<BenefitSource, { type: 'fish' }>;
  ability: BenefitAbility;
}

/** The benefit that a space's top fish gives at this timing, if it gives one. */
export function triggerAt(
  state: FinspanState,
  seat: Seat,
  space: Space,
  when: Timing,
): Trigger | null {
  const fish = topFish(state, space);
  if (fish?.ability?.when !== when || !('gain' in fish.ability)) return null;
  return { source: { type: 'fish', seat, card: fish.id, space: space.id }, ability: fish.ability };
}

/** F66, F67: the others follow the owner clockwise. F98: the Nautoma takes eggs instead. */
function sharesOfOthers(state: FinspanState, { source, ability }: Trigger): Step[] {
  if (!ability.allPlayers) return [];
  if (state.nautoma)
    return [{ type: 'nautomaEggs', count: ability.when === 'ifActivated' ? 1 : 4 }];
  const others = clockwiseFrom(state, source.seat).slice(1);
  return others.map((seat) => benefitStep(state, seat, source, ability.gain));
}

/** Announces an ability, and returns its steps: the owner's share, then any others. */
export function startAbility(state: FinspanState, trigger: Trigger): Step[] {
  const { source, ability } = trigger;
  const { seat, card, space } = source;
  const { when, allPlayers = false } = ability;
  emit(state, { type: 'abilityTriggered', seat, card, space, when, allPlayers });
  return [benefitStep(state, seat, source, ability.gain), ...sharesOfOthers(state, trigger)];
}
