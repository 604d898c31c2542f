/** Shares out cards of known types among hidden places, each with a size and a limit by type. */
import { randomInt, shuffle, type Chance } from '../../../../engine/chance';
import { removeOne } from '../../../../engine/lists';
import type { SkillType } from '../../cards/components';
import type { SkillCounts } from '../../rules/state';

export interface HiddenPlace {
  size: number;
  mayHold: SkillCounts;
}

interface Share extends HiddenPlace {
  types: SkillType[];
}

const roomIn = ({ size, types }: Share): number => size - types.length;

function admits({ mayHold, types }: Share, type: SkillType): boolean {
  let count = 0;
  for (const each of types) if (each === type) count += 1;
  return count < (mayHold[type] ?? 0);
}

/** If every place that admits the type is full, a card of another type moves over for it. */
function place(chance: Chance, shares: Share[], type: SkillType, tried: Set<SkillType>): boolean {
  tried.add(type);
  const admitting = shares.filter((share) => admits(share, type));
  const room = admitting.reduce((sum, share) => sum + roomIn(share), 0);
  if (room > 0) {
    let spot = randomInt(chance, room);
    admitting.find((share) => (spot -= roomIn(share)) < 0)?.types.push(type);
    return true;
  }
  for (const share of shuffle(chance, admitting)) {
    for (const other of [...share.types]) {
      if (tried.has(other) || !place(chance, shares, other, tried)) continue;
      removeOne(share.types, other);
      share.types.push(type);
      return true;
    }
  }
  return false;
}

/** The types that each place gets, or `undefined` if the limits cannot all be kept. */
export function shareOut(
  chance: Chance,
  types: readonly SkillType[],
  places: readonly HiddenPlace[],
): SkillType[][] | undefined {
  const shares = places.map(({ size, mayHold }): Share => ({ size, mayHold, types: [] }));
  for (const type of shuffle(chance, [...types])) {
    if (!place(chance, shares, type, new Set())) return undefined;
  }
  return shares.map((share) => shuffle(chance, share.types));
}
