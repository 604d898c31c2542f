/** What one more fish or token earns for a goal, as the rules count it in an ocean that is full of them. */
import { must } from '../../../engine/lists';
import type { GoalFace } from '../cards/goal-faces';
import { FORAGE_FISH, SPACES, type FishId } from '../cards/mat';
import { cardSetOf, type CardSet } from '../rules/card-set';
import { goalCount, isBaseGoal } from '../rules/goal-counts';
import { NONE, playerAt, type FinspanState } from '../rules/state';
import type { Space } from '../types/view';

export interface GoalRates {
  /** For an egg, a young and a school. */
  tokens: readonly number[];
  fish(id: FishId): number;
}

function ratesOf(state: FinspanState, { id: goal, each }: GoalFace): GoalRates {
  const player = playerAt(state, '0');
  function pointsWith(filling: Partial<Space>): number {
    // An expansion's goal may look beyond the ocean, and so have no rate of its own.
    if (!isBaseGoal(goal)) return 0;
    const empty = { fish: null, consumed: NONE, eggs: 0, young: 0, school: false };
    const ocean = SPACES.map(({ id }) => ({ id, ...empty, ...filling }));
    const count = goalCount({ ...state, players: [{ ...player, ocean }] }, '0', goal);
    return (each * count) / SPACES.length;
  }
  const fish = must(FORAGE_FISH[0], 'a forage fish').id;
  const byFish = new Map<FishId, number>();
  return {
    tokens: [{ eggs: 1 }, { young: 1 }, { school: true }].map(
      (token) => pointsWith({ fish, ...token }) - pointsWith({ fish }),
    ),
    fish(id) {
      let rate = byFish.get(id);
      if (rate === undefined) byFish.set(id, (rate = pointsWith({ fish: id })));
      return rate;
    },
  };
}

const known = /* @__PURE__ */ new WeakMap<CardSet, Map<GoalFace, GoalRates>>();

export function goalRates(state: FinspanState, face: GoalFace): GoalRates {
  const set = cardSetOf(state);
  let byFace = known.get(set);
  if (!byFace) known.set(set, (byFace = new Map<GoalFace, GoalRates>()));
  let rates = byFace.get(face);
  if (!rates) byFace.set(face, (rates = ratesOf(state, face)));
  return rates;
}
