import type { Move, OptionPick, Refusal } from './contract';
import type { PickRule } from './state';

/** Whether the most valuable selection can neither lose an item nor trade one for another. */
function onlyTheBestWillDo(pick: PickRule, values: readonly number[], minTotal: number): boolean {
  const rest = pick.from.map((id, n) => ({ id, value: values[n] ?? 0 }));
  const best = rest.sort((a, b) => b.value - a.value).splice(0, pick.max);
  const spare = best.reduce((sum, { value }) => sum + value, 0) - minTotal;
  return best.every(
    ({ id, value }) =>
      (best.length === pick.min || value > spare) &&
      rest.every((other) => other.id === id || value - other.value > spare),
  );
}

/** Whether an option leaves nothing to select. The order of a selection never counts. */
export function hasOneAnswer(pick: PickRule | undefined): boolean {
  if (!pick) return true;
  const { from, values, min, max, minTotal } = pick;
  if (max === 0 || min >= from.length) return true;
  if (values && minTotal !== undefined) return onlyTheBestWillDo(pick, values, minTotal);
  return min === max && from.every((id) => id === from[0]);
}

export function withPicked<M extends Move>(option: M, key: string, ids: readonly string[]): M {
  // A spread that is followed by a computed key is several times slower.
  const args: Record<string, unknown> = { ...option.args };
  args[key] = ids;
  return { ...option, args };
}

export function isIdList(value: unknown): value is string[] {
  if (!Array.isArray(value)) return false;
  // `every` would pass over the holes of a sparse array.
  for (const id of value) if (typeof id !== 'string') return false;
  return true;
}

function countProblem({ min, max }: OptionPick, count: number): Refusal | null {
  if (count >= min && count <= max) return null;
  const wanted = min === max ? `exactly ${min}` : `${min} to ${max}`;
  return {
    code: count < min ? 'tooFew' : 'tooMany',
    message: `Pick ${wanted}; you picked ${count}.`,
  };
}

/** Says why a selection will not do for a pick, or gives `null` if it will. */
export function checkPick(pick: OptionPick, ids: readonly string[]): Refusal | null {
  if (!isIdList(ids)) {
    return { code: 'badArguments', message: `"${pick.key}" must be a list of ids.` };
  }
  const problem = countProblem(pick, ids.length);
  if (problem) return problem;

  const left = [...pick.from];
  let total = 0;
  for (const id of ids) {
    const at = left.findIndex((item) => item.id === id);
    if (at < 0) {
      const label = pick.from.find((item) => item.id === id)?.label;
      const message = label
        ? `You picked ${label} more often than it is offered.`
        : `${quote(id)} is not among the things to pick from.`;
      return { code: 'notInPick', message };
    }
    total += left.splice(at, 1)[0]?.value ?? 0;
  }
  if (total < (pick.minTotal ?? 0)) {
    const message = `The values must add up to ${pick.minTotal} or more; yours make ${total}.`;
    return { code: 'totalTooLow', message };
  }
  return null;
}

/** Outside text for a message, cut short so that a huge argument makes no huge refusal. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
