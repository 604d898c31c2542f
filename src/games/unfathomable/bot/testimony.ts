/** What a remark says about who is working against the ship. */
import { sumOf } from '../../../engine/lists';
import { worthIn } from '../rules/checks/skill-check';
import type { UnfathomableTalk } from '../talk/remarks';
import type { CheckRecord } from '../types/memory';
import type { UnfathomableView } from '../types/view';
import { bitOf, bySeat, type Likelihood } from './evidence';
import { claimFor } from './hearsay';

/** How often a loyal player's word is off, since people mean different things by "a lot". */
const LOOSE_TALK = 0.12;
/** A saboteur's broken promise, against a loyal player's. */
const BROKEN_PROMISE = 3;

type Odds = readonly [ofLoyal: number, ofTraitor: number];

/** How likely each word about a seat is. Opinions count little: they rest on what all have seen. */
const WORDS = {
  accuses: { byLoyal: [1, 1.25], byTraitor: [1.1, 1] },
  vouches: { byLoyal: [1, 0.85], byTraitor: [1, 1] },
  sawHarm: { byLoyal: [0.03, 0.75], byTraitor: [0.4, 0.1] },
  sawNone: { byLoyal: [0.97, 0.25], byTraitor: [0.6, 0.9] },
} satisfies Record<string, Record<'byLoyal' | 'byTraitor', Odds>>;

const finished = ({ record }: UnfathomableView, number: number): CheckRecord | undefined =>
  record.find((entry): entry is CheckRecord => entry.type === 'check' && entry.check === number);

/** Two remarks with the same subject count as one. `null` for one that is no evidence, or not yet. */
function subjectOf(view: UnfathomableView, line: UnfathomableTalk): string | null {
  if (line.says === 'promise' || line.says === 'help')
    return finished(view, line.check) ? `${line.says} ${line.check}` : null;
  if (!('of' in line) || line.of === line.seat) return null;
  return `${line.says === 'sawLoyalty' ? 'look' : 'opinion'} ${line.of}`;
}

/** The talk that bears on loyalty: each seat's last word on each subject. */
export function testimonyIn(
  view: UnfathomableView,
  talk: readonly UnfathomableTalk[],
): UnfathomableTalk[] {
  const last = new Map<string, UnfathomableTalk>();
  for (const line of talk) {
    const subject = subjectOf(view, line);
    if (subject) last.set(`${line.seat} ${subject}`, line);
  }
  return [...last.values()];
}

/** Of all the ways to take `count` of these cards, the share that would make the claim true. */
function shareThatFits(worths: readonly number[], count: number, amount: string): number {
  // By how many cards are taken, then by their total: the number of ways.
  const ways = Array.from({ length: count + 1 }, () => new Map<number, number>());
  ways[0]?.set(0, 1);
  for (const worth of worths) {
    for (let taken = count; taken > 0; taken--) {
      const into = ways[taken];
      for (const [total, each] of ways[taken - 1] ?? [])
        into?.set(total + worth, (into.get(total + worth) ?? 0) + each);
    }
  }
  const all = [...(ways[count] ?? [])];
  const fitting = sumOf(all, ([total, each]) => (claimFor(total, count) === amount ? each : 0));
  return fitting && fitting / sumOf(all, ([, each]) => each);
}

/** A claim or a promise, held against the pile that followed. `null` if the pile cannot tell. */
export function wordLikelihood(
  view: UnfathomableView,
  line: Extract<UnfathomableTalk, { says: 'promise' | 'help' }>,
): Likelihood | null {
  const check = finished(view, line.check);
  if (!check || check.source.type === 'space' || check.namedBy !== undefined) return null;
  const count = check.added[Number(line.seat)] ?? 0;
  if (line.says === 'promise') {
    const wasTried = check.outcome !== 'pass' && sumOf(check.added, (each) => each) > 1;
    const isBroken = line.amount === 'lot' && count === 0 && wasTried;
    return isBroken ? bySeat([[line.seat, BROKEN_PROMISE]]) : null;
  }
  if (count === 0) return null;
  const worths = check.cards.map((card) => worthIn(check, card)).filter((worth) => worth > 0);
  const honest = LOOSE_TALK + (1 - 2 * LOOSE_TALK) * shareThatFits(worths, count, line.amount);
  // A saboteur says either.
  return bySeat([[line.seat, 0.5 / honest]]);
}

/** A word about another seat, by which seats hold a traitor's card. */
export function opinionLikelihood(line: Extract<UnfathomableTalk, { of: string }>): Likelihood {
  const opinion = line.says === 'trust' ? WORDS.vouches : WORDS.accuses;
  const word = line.says !== 'sawLoyalty' ? opinion : line.good ? WORDS.sawNone : WORDS.sawHarm;
  return (traitors) =>
    word[traitors & bitOf(line.seat) ? 'byTraitor' : 'byLoyal'][traitors & bitOf(line.of) ? 1 : 0];
}
