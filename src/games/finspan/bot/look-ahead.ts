/** Tries a question's likeliest options in the rules, and judges where each leaves the turn. */
import type { Seat } from '../../../engine/contract';
import { must, replaced } from '../../../engine/lists';
import { withPicked } from '../../../engine/picks';
import type { CardId } from '../cards/card';
import { rulesOfSet, type FinspanPlayout } from '../create-rules';
import { cardSetOf } from '../rules/card-set';
import { playerAt, type FinspanState } from '../rules/state';
import type { FinspanRawOption } from '../types/moves';
import { rivalsStanding, type Forecast } from './evaluate';
import type { FinspanRawPrompt } from './instinct';
import { byInstinct, cheapestFirst, glanceAt, instinctFor, isPayment } from './instinct';

export const playoutFrom = (state: FinspanState): FinspanPlayout =>
  rulesOfSet(cardSetOf(state)).playout(state);

/** How many options to try: in all, beside the dives, and of the places for any one card. */
export interface Breadth {
  options: number;
  places: number;
}

/** The cheapest payment, and then those that swap one of its parts for the next cheapest. */
function payments(state: FinspanState, prompt: FinspanRawPrompt): FinspanRawOption[] {
  const [option] = prompt.options;
  if (!option || !isPayment(option)) return [];
  const order = cheapestFirst(glanceAt(state, prompt), option);
  const cheapest = order.slice(0, option.pick.min);
  const picks = new Map([[[...cheapest].sort().join(), cheapest]]);
  for (const other of order.slice(cheapest.length)) {
    for (let n = cheapest.length - 1; n >= 0; n--) {
      const ids = replaced(cheapest, n, other);
      picks.set([...ids].sort().join(), ids);
    }
  }
  return [...picks.values()].map((ids) => withPicked(option, option.pick.key, ids));
}

/** The options that are worth a try, the likeliest first. */
export function shortlist(
  state: FinspanState,
  prompt: FinspanRawPrompt,
  { options, places }: Breadth,
): FinspanRawOption[] {
  if (prompt.fields.kind === 'pay') return payments(state, prompt).slice(0, options);
  const at = glanceAt(state, prompt);
  const ranked = prompt.options
    .map((option) => ({ option, worth: instinctFor(at, option) }))
    .sort((a, b) => b.worth - a.worth);
  const listed: FinspanRawOption[] = [];
  const cards: CardId[] = [];
  let room = options;
  for (const { option } of ranked) {
    if (option.move === 'dive') listed.push(option);
    if (option.move === 'dive' || room === 0) continue;
    if (option.move === 'playFish') {
      const { card } = option.args;
      if (cards.filter((each) => each === card).length >= places) continue;
      cards.push(card);
    }
    listed.push(option);
    room -= 1;
  }
  return listed;
}

/** A new turn starts, or the Nautoma has drawn a card that nobody could foresee. */
export function opensTurn({ fields }: FinspanRawPrompt): boolean {
  return fields.kind === 'turn' || ('source' in fields && fields.source.type === 'nautoma');
}

export function playOnUntil(
  playout: FinspanPlayout,
  stop: (prompt: FinspanRawPrompt) => boolean,
): void {
  for (let [next] = playout.asked; next && !stop(next); [next] = playout.asked) {
    playout.play(next.seat, byInstinct(playout.state, next));
  }
}

/** The cards whose faces a seat knows that it could come to hold. */
export function seenBy(state: FinspanState, seat: Seat): CardId[] {
  const { hand, discards } = playerAt(state, seat);
  return [...hand, ...discards];
}

/** An option, and the lead over the rivals that it should come to. */
export interface Judged {
  option: FinspanRawOption;
  lead: number;
  /** The game once the turn is over. */
  after: FinspanPlayout;
}

/** The shortlist as the rules play it out to the end of the turn, the best first. */
export function judge(
  state: FinspanState,
  prompt: FinspanRawPrompt,
  breadth: Breadth,
  forecast: Forecast,
): [Judged, ...Judged[]] {
  const { seat } = prompt;
  const seen = seenBy(state, seat);
  const judged = shortlist(state, prompt, breadth).map((option) => {
    const after = playoutFrom(state);
    after.play(seat, option);
    playOnUntil(after, opensTurn);
    const lead = forecast(after.state, seat, seen) - rivalsStanding(after.state, seat);
    return { option, lead, after };
  });
  const [best, ...rest] = judged.sort((a, b) => b.lead - a.lead);
  return [must(best, 'an option'), ...rest];
}
