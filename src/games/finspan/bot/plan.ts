/** Finspan's search: the heuristic's best options, each played on for a few turns in sampled games. */
import type { Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import type { FinspanState } from '../rules/state';
import type { Budget } from '../../../bots/budget';
import { search, type SearchResult } from '../../../bots/search';
import type { Forecast } from './evaluate';
import { judge, playOnUntil, playoutFrom, type Breadth, type Judged } from './look-ahead';

/** How far to search one kind of decision. */
export interface Reach {
  /** The seat's own further turns in one playout. */
  horizon: number;
  /** An option that the heuristic puts so many points behind its best is not searched. */
  hopeless: number;
  candidates: number;
}

const PLAYOUT_BREADTH: Breadth = { options: 8, places: 2, close: 0.7 };
/** Each turn's verdict counts for this share of all that is left: later ones know more, but vary more. */
const TRUST = 0.1;
const MOST_PLACES = 3;

const playsSameCard =
  ({ option }: Judged) =>
  ({ option: other }: Judged): boolean =>
    option.move === 'playFish' && other.move === 'playFish' && option.args.card === other.args.card;

function playOut(first: Judged, sample: FinspanState, { seat, forecast, reach }: Plan): number {
  let playout = playoutFrom(sample);
  playout.play(seat, first.option);
  let { lead, holding } = first;
  let [value, share] = [0, 1];
  for (let turns = 0; turns < reach.horizon;) {
    playOnUntil(playout, ({ fields }) => fields.kind === 'turn', holding);
    const [prompt] = playout.asked;
    if (!prompt) break;
    if (prompt.seat !== seat) {
      // A rival's turn hardly touches this seat. Laying eggs leaves the deck as it is.
      playout.play(prompt.seat, { move: 'dive', args: { site: 'purple' } });
      continue;
    }
    value += share * TRUST * lead;
    share *= 1 - TRUST;
    const [best] = judge(playout.state, prompt, PLAYOUT_BREADTH, forecast);
    ({ lead, holding, after: playout } = best);
    turns += 1;
  }
  return value + share * lead;
}

export interface Plan {
  /** As `judge` gives them. */
  judged: readonly Judged[];
  seat: Seat;
  sample: (seed: string) => FinspanState;
  forecast: Forecast;
  reach: Reach;
  budget: Budget;
  seed: string;
}

export function plan(spec: Plan): SearchResult<Judged> {
  const { judged, reach, sample, budget, seed } = spec;
  const { lead } = must(judged[0], 'an option');
  // Options that the heuristic cannot tell apart, or one card's many places, would only split the budget.
  const distinct = judged.filter(
    (each, n) => each.lead > lead - reach.hopeless && each.lead !== judged[n - 1]?.lead,
  );
  const candidates = distinct
    .filter((each, n) => distinct.slice(0, n).filter(playsSameCard(each)).length < MOST_PLACES)
    .slice(0, reach.candidates);
  return search({
    sample,
    budget,
    seed,
    candidates,
    playOut: (candidate, dealt) => playOut(candidate, dealt, spec),
  });
}
