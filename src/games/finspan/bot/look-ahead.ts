/** Tries a question's likeliest options in the rules, and judges where each leaves the turn. */
import type { Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import { withPicked } from '../../../engine/picks';
import { Playout } from '../../../engine/playout';
import type { CardId } from '../cards/card';
import { finspanMachine } from '../rules/machine';
import { playerAt, type FinspanState, type FinspanWords } from '../rules/state';
import type { FinspanChoice } from '../types/moves';
import { rivalsStanding, type Forecast } from './evaluate';
import { byInstinct, cheapestFirst, glanceAt, instinctFor, isPayment } from './instinct';
import type { FinspanQuestion } from './instinct';

export type FinspanPlayout = Playout<FinspanWords, FinspanState>;

export function playoutFrom(state: FinspanState): FinspanPlayout {
  return new Playout<FinspanWords, FinspanState>(finspanMachine, state);
}

/** How many options to try: in all, beside the dives, and of the places for any one card. */
export interface Breadth {
  options: number;
  places: number;
}

/** The cheapest payment, and then those that swap one of its parts for the next cheapest. */
function payments(state: FinspanState, question: FinspanQuestion): FinspanChoice[] {
  const [option] = question.options;
  if (!option || !isPayment(option)) return [];
  const order = cheapestFirst(glanceAt(state, question), option);
  const cheapest = order.slice(0, option.pick.min);
  const picks = new Map([[cheapest.toSorted().join(), cheapest]]);
  for (const other of order.slice(cheapest.length)) {
    for (let n = cheapest.length - 1; n >= 0; n--) {
      const ids = cheapest.with(n, other);
      picks.set(ids.toSorted().join(), ids);
    }
  }
  return [...picks.values()].map((ids) => withPicked(option, option.pick.key, ids));
}

/** The options that are worth a try, the likeliest first. */
export function shortlist(
  state: FinspanState,
  question: FinspanQuestion,
  { options, places }: Breadth,
): FinspanChoice[] {
  if (question.topic.kind === 'pay') return payments(state, question).slice(0, options);
  const at = glanceAt(state, question);
  const ranked = question.options
    .map((choice) => ({ choice, worth: instinctFor(at, choice) }))
    .sort((a, b) => b.worth - a.worth);
  const listed: FinspanChoice[] = [];
  const cards: CardId[] = [];
  let room = options;
  for (const { choice } of ranked) {
    if (choice.move === 'dive') listed.push(choice);
    if (choice.move === 'dive' || room === 0) continue;
    if (choice.move === 'playFish') {
      const { card } = choice.args;
      if (cards.filter((each) => each === card).length >= places) continue;
      cards.push(card);
    }
    listed.push(choice);
    room -= 1;
  }
  return listed;
}

/** A new turn starts, or the Nautoma has drawn a card that nobody could foresee. */
export function opensTurn({ topic }: FinspanQuestion): boolean {
  return topic.kind === 'turn' || ('source' in topic && topic.source.type === 'nautoma');
}

export function playOnUntil(
  playout: FinspanPlayout,
  stop: (question: FinspanQuestion) => boolean,
): void {
  for (let [next] = playout.questions; next && !stop(next); [next] = playout.questions) {
    playout.choose(next.seat, byInstinct(playout.state, next));
  }
}

/** The cards whose faces a seat knows that it could come to hold. */
export function seenBy(state: FinspanState, seat: Seat): CardId[] {
  const { hand, discards } = playerAt(state, seat);
  return [...hand, ...discards];
}

/** An option, and the lead over the rivals that it should come to. */
export interface Judged {
  choice: FinspanChoice;
  lead: number;
  /** The game once the turn is over. */
  after: FinspanPlayout;
}

/** The shortlist as the rules play it out to the end of the turn, the best first. */
export function judge(
  state: FinspanState,
  question: FinspanQuestion,
  breadth: Breadth,
  forecast: Forecast,
): [Judged, ...Judged[]] {
  const { seat } = question;
  const seen = seenBy(state, seat);
  const judged = shortlist(state, question, breadth).map((choice) => {
    const after = playoutFrom(state);
    after.choose(seat, choice);
    playOnUntil(after, opensTurn);
    const lead = forecast(after.state, seat, seen) - rivalsStanding(after.state, seat);
    return { choice, lead, after };
  });
  const [best, ...rest] = judged.sort((a, b) => b.lead - a.lead);
  return [must(best, 'an option'), ...rest];
}
