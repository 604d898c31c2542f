/** Picks among a few moves by playing each out in the same sampled games. It knows no game. */
import type { Budget } from './budget';

export interface SearchSpec<Candidate, Sample> {
  /** The likeliest first: it wins a tie, and a small budget drops the last. */
  candidates: readonly Candidate[];
  /** Deals all that the seat cannot see, as `rules.sample(view, seed)` does. */
  sample: (seed: string) => Sample;
  /**
   * One iteration: what a candidate comes to in one sample, which it must leave as it is. Every
   * candidate gets the same sample and seed, so luck cancels out when they are compared.
   */
  playOut: (candidate: Candidate, sample: Sample, seed: string) => number;
  /** It must set a limit. */
  budget: Budget;
  seed: string;
}

export interface Tried<Candidate> {
  candidate: Candidate;
  /** Of its playouts; 0 with none. */
  mean: number;
  playouts: number;
}

export interface SearchResult<Candidate> {
  /** The candidates that lasted to the end, the best first. Their means share the same samples. */
  best: [Tried<Candidate>, ...Tried<Candidate>[]];
  iterations: number;
}

/** Successive halving: as the budget is spent, the field narrows evenly to the best two. */
export function search<Candidate, Sample>({
  candidates,
  sample,
  playOut,
  budget: { iterations: limit = Infinity, ms = Infinity },
  seed,
}: SearchSpec<Candidate, Sample>): SearchResult<Candidate> {
  if (limit === Infinity && ms === Infinity) throw new Error('A search needs a budget.');
  const started = performance.now();
  const timeSpent = (): number => (performance.now() - started) / ms;
  let field = candidates.slice(0, limit).map((candidate) => ({ candidate, mean: 0, playouts: 0 }));
  const entered = field.length;
  let iterations = 0;

  for (let round = 0; field.length > 1 && iterations + field.length <= limit; round++) {
    const roundSeed = `${seed}/${round}`;
    const dealt = sample(roundSeed);
    const values: number[] = [];
    for (const { candidate } of field) {
      if (timeSpent() < 1) values.push(playOut(candidate, dealt, roundSeed));
    }
    iterations += values.length;
    // An unfinished round would favour whichever candidates met its sample.
    if (values.length < field.length) break;

    field.forEach((tried, n) => {
      tried.playouts += 1;
      tried.mean += ((values[n] ?? 0) - tried.mean) / tried.playouts;
    });
    const spent = Math.max(iterations / limit, timeSpent());
    const kept = Math.max(2, Math.ceil(entered ** (1 - spent)));
    field = field.sort((a, b) => b.mean - a.mean).slice(0, kept);
  }

  const [first, ...rest] = field;
  if (!first) throw new Error('A search needs a candidate.');
  return { best: [first, ...rest], iterations };
}
