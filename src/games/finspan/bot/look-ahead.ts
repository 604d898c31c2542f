/** Tries a question's likeliest options in the rules, and judges where each leaves the turn. */
import type { Move, Seat } from '../../../engine/contract';
import { must, replaced } from '../../../engine/lists';
import { withPicked } from '../../../engine/picks';
import type { CardId } from '../cards/card';
import { rulesOfSet, type FinspanPlayout } from '../create-rules';
import { cardSetOf } from '../rules/card-set';
import { playerAt, type FinspanState } from '../rules/state';
import type { FinspanRawOption } from '../types/moves';
import { rivalsStanding, type Forecast } from './evaluate';
import type { FinspanRawPrompt, Glance, Holding } from './instinct';
import { byInstinct, cheapestFirst, glanceAt, instinctFor, isPayment } from './instinct';

export const playoutFrom = (state: FinspanState): FinspanPlayout =>
  rulesOfSet(cardSetOf(state)).playout(state);

/** How many options to try. */
export interface Breadth {
  /** Beside the dives. A card counts as one, and is tried in its likeliest place. */
  options: number;
  /** A card that then comes within `close` points of the best is tried in so many places in all. */
  places: number;
  close: number;
}

/** The cheapest payment, and then those that swap one of its parts for the next cheapest. */
function payments(at: Glance, prompt: FinspanRawPrompt): FinspanRawOption[] {
  const [option] = prompt.options;
  if (!option || !isPayment(option)) return [];
  const order = cheapestFirst(at, option);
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

/** The options that are worth a try, the likeliest first. A card's places make one list. */
function shortlist(at: Glance, prompt: FinspanRawPrompt, room: number): FinspanRawOption[][] {
  if (prompt.fields.kind === 'pay')
    return payments(at, prompt)
      .slice(0, room)
      .map((payment) => [payment]);
  const ranked = prompt.options
    .map((option) => ({ option, worth: instinctFor(at, option) }))
    .sort((a, b) => b.worth - a.worth);
  const listed: FinspanRawOption[][] = [];
  const places = new Map<CardId, FinspanRawOption[]>();
  for (const { option } of ranked) {
    const others = option.move === 'playFish' && places.get(option.args.card);
    if (others) others.push(option);
    else if (option.move === 'dive' || room-- > 0) {
      const list = [option];
      listed.push(list);
      if (option.move === 'playFish') places.set(option.args.card, list);
    }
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
  holding: Holding,
): void {
  for (let [next] = playout.asked; next && !stop(next); [next] = playout.asked) {
    playout.play(next.seat, byInstinct(playout.state, next, holding));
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
  /** By which the turn's cards were paid and recovered. */
  holding: Holding;
}

/** Plays one of a seat's options out to the end of the turn, in a copy of `state`. */
export function trialIn(
  state: FinspanState,
  seat: Seat,
  forecast: Forecast,
  holding = forecast.holding(state, seat),
): (option: Move) => Pick<Judged, 'lead' | 'after'> {
  const seen = seenBy(state, seat);
  return (option) => {
    const after = playoutFrom(state);
    after.play(seat, option);
    playOnUntil(after, opensTurn, holding);
    const lead = forecast.points(after.state, seat, seen) - rivalsStanding(after.state, seat);
    return { lead, after };
  };
}

/** The shortlist as the rules play it out to the end of the turn, the best first. */
export function judge(
  state: FinspanState,
  prompt: FinspanRawPrompt,
  { options, places, close }: Breadth,
  forecast: Forecast,
): [Judged, ...Judged[]] {
  const { seat } = prompt;
  const holding = forecast.holding(state, seat);
  const tryOut = trialIn(state, seat, forecast, holding);
  const judged: Judged[] = [];
  function leadAfter(option: FinspanRawOption): number {
    const { lead, after } = tryOut(option);
    judged.push({ option, lead, after, holding });
    return lead;
  }
  const lists = shortlist(glanceAt(state, prompt, holding), prompt, options);
  const leads = lists.map((list) => leadAfter(must(list[0], 'an option')));
  const least = Math.max(...leads) - close;
  lists.forEach((list, n) => {
    if ((leads[n] ?? 0) >= least) list.slice(1, places).forEach(leadAfter);
  });
  const [best, ...rest] = judged.sort((a, b) => b.lead - a.lead);
  return [must(best, 'an option'), ...rest];
}
