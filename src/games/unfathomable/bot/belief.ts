/**
 * Who is a traitor? Every way to deal the traitors' cards is a world. The open record makes some
 * worlds likelier than others, by Bayes' rule, and what a seat has seen rules some out.
 */
import memoize from 'lodash/memoize.js';
import type { Seat } from '../../../engine/contract';
import { must, replaced, sumOf } from '../../../engine/lists';
import type { Loyalty } from '../cards/components';
import { faceDownLoyalty, loyaltyOf } from '../rules/turn/ending';
import { allLoyaltyCards } from '../rules/turn/setup';
import { playerAt, type Player, type State } from '../rules/state';
import type { RecordEntry } from '../types/memory';
import { bitOf, likelihoodOf, type Likelihood, type Seats } from './evidence';

interface TraitorCard {
  kind: Loyalty;
  holder: Seat;
  /** `undealt` until the awakening, and `shown` by a reveal. */
  lies: 'undealt' | 'hidden' | 'shown';
}

export interface World {
  cards: readonly TraitorCard[];
  weight: number;
}

/** The worlds after some entries of a record. */
interface Reading {
  worlds: readonly World[];
  revealed: Seats;
  before: Reading | null;
}

/** How often a hidden traitor takes a chance to do harm. The cultist needs the ship to get far. */
const TAKES_CHANCE: Record<Loyalty, number> = { human: 0, hybrid: 0.6, cultist: 0.4 };
/** A world that contradicts a fact. Not 0, since a made-up position may contradict them all. */
const RULED_OUT = 1e-12;

function everyDeal(seats: readonly Seat[], kinds: readonly Loyalty[]): World[] {
  const places = seats.flatMap((holder) =>
    (['hidden', 'undealt'] as const).map((lies) => ({ holder, lies })),
  );
  let deals: number[][] = [[]];
  kinds.forEach((kind, n) => {
    // Like cards go in rising order, so that no deal is counted twice.
    const isFree = (deal: number[], place: number): boolean =>
      !deal.includes(place) && (kind !== kinds[n - 1] || place > (deal.at(-1) ?? 0));
    deals = deals.flatMap((deal) =>
      [...places.keys()].filter((place) => isFree(deal, place)).map((place) => [...deal, place]),
    );
  });
  return deals.map((deal) => ({
    cards: kinds.map((kind, n) => ({ kind, ...must(places[deal[n] ?? 0], 'a place') })),
    weight: 1 / deals.length,
  }));
}

const firstReading = /* @__PURE__ */ memoize(
  (seats: readonly Seat[], kinds: readonly Loyalty[], allDealt: boolean): Reading => ({
    worlds: allDealt ? awakened(everyDeal(seats, kinds)) : everyDeal(seats, kinds),
    revealed: 0,
    before: null,
  }),
  (seats, kinds, allDealt) => `${seats.length} ${kinds.join()} ${allDealt}`,
);

/** Changes the cards of each world, and joins the worlds that become the same. */
function moved(worlds: readonly World[], change: (card: TraitorCard) => TraitorCard): World[] {
  const joined = new Map<string, World>();
  for (const world of worlds) {
    const cards = world.cards.map(change);
    const key = cards
      .map(({ kind, holder, lies }) => kind + holder + lies)
      .sort()
      .join();
    joined.set(key, { cards, weight: world.weight + (joined.get(key)?.weight ?? 0) });
  }
  return [...joined.values()];
}

const awakened = (worlds: readonly World[]): World[] =>
  moved(worlds, (card) => (card.lies === 'undealt' ? { ...card, lies: 'hidden' } : card));

function withShown(worlds: readonly World[], seat: Seat, shown: Loyalty): World[] {
  return worlds.map(({ cards, weight }) => {
    const at = cards.findIndex(
      ({ kind, holder, lies }) => kind === shown && holder === seat && lies === 'hidden',
    );
    if (at < 0) return { cards, weight: weight * RULED_OUT };
    return { cards: replaced(cards, at, { kind: shown, holder: seat, lies: 'shown' }), weight };
  });
}

/** Sums over which of a world's hidden traitors took this chance to do harm. */
function fitOf(
  cards: World['cards'],
  likelihood: Likelihood,
  from = 0,
  saboteurs: Seats = 0,
): number {
  const card = cards[from];
  if (!card) return likelihood(saboteurs);
  const idle = fitOf(cards, likelihood, from + 1, saboteurs);
  if (card.lies !== 'hidden') return idle;
  const rate = TAKES_CHANCE[card.kind];
  return (
    (1 - rate) * idle + rate * fitOf(cards, likelihood, from + 1, saboteurs | bitOf(card.holder))
  );
}

function worldsAfter(
  state: State,
  { worlds, revealed }: Reading,
  entry: RecordEntry,
): readonly World[] {
  if (entry.type === 'awakening') return awakened(worlds);
  if (entry.type === 'reveal') return withShown(worlds, entry.seat, entry.card);
  if (entry.type === 'gift') {
    return moved(worlds, (card) =>
      card.holder === entry.from && card.lies === 'hidden' ? { ...card, holder: entry.to } : card,
    );
  }
  // U33: in the learning game's first round nobody is a traitor yet.
  if (state.settings.setup === 'learning' && entry.turn <= state.seats.length) return worlds;
  const likelihood = likelihoodOf(state, entry, revealed);
  if (!likelihood) return worlds;
  const known: number[] = [];
  const once: Likelihood = (saboteurs) => (known[saboteurs] ??= likelihood(saboteurs));
  const weighed = worlds.map((world) => ({
    cards: world.cards,
    weight: world.weight * fitOf(world.cards, once),
  }));
  const total = sumOf(weighed, ({ weight }) => weight);
  for (const world of weighed) world.weight /= total;
  return weighed;
}

/** A record only grows, so each entry is read once for all seats and all later decisions. */
const readings = /* @__PURE__ */ new WeakMap<RecordEntry, Reading>();

/** The worlds as a spectator weighs them. */
export function openWorlds(state: State): readonly World[] {
  const kinds = allLoyaltyCards(state.settings).filter((kind) => kind !== 'human');
  // A position that was set out has no record of the awakening or the reveals that led to it.
  const allDealt = state.awakened && !state.record.some(({ type }) => type === 'awakening');
  let reading = firstReading(state.seats, kinds, allDealt);
  for (const entry of state.record) {
    const known = readings.get(entry);
    const revealed = reading.revealed | (entry.type === 'reveal' ? bitOf(entry.seat) : 0);
    reading =
      known?.before === reading
        ? known
        : { worlds: worldsAfter(state, reading, entry), revealed, before: reading };
    readings.set(entry, reading);
  }

  let { worlds } = reading;

  for (const { seat, revealed } of state.players) {
    if (revealed && !(reading.revealed & bitOf(seat))) worlds = withShown(worlds, seat, revealed);
  }
  return worlds;
}

/** The same worlds, less those that do not fit a seat's own cards and the cards that it has seen. */
export function worldsKnownTo(state: State, seat: Seat): World[] {
  const own = faceDownLoyalty(playerAt(state, seat));
  const seen = state.insights.filter((insight) => insight.seat === seat);
  const canHold = ({ cards }: World, of: Seat, held: readonly Loyalty[]): boolean => {
    const theirs = cards.filter(({ holder, lies }) => holder === of && lies === 'hidden');
    const unseen = faceDownLoyalty(playerAt(state, of)).length - held.length;
    const extra = (kind: Loyalty): number =>
      sumOf(theirs, (card) => Number(card.kind === kind)) -
      sumOf(held, (each) => Number(each === kind));
    const [hybrids, cultists] = [extra('hybrid'), extra('cultist')];
    return hybrids >= 0 && cultists >= 0 && hybrids + cultists <= unseen;
  };
  return openWorlds(state).map((world) => {
    const fits =
      canHold(world, seat, own) && seen.every(({ of, cards }) => canHold(world, of, cards));
    return fits ? world : { cards: world.cards, weight: world.weight * RULED_OUT };
  });
}

/** The side that a seat is on in one world. */
export function loyaltyIn({ cards }: World, player: Player): Loyalty {
  const held = cards.filter(({ holder, lies }) => holder === player.seat && lies !== 'undealt');
  return loyaltyOf({
    ...player,
    revealed: null,
    passing: null,
    loyalty: held.map(({ kind }) => kind),
  });
}

/** By seat, the chance that it holds a traitor's card. */
export function chancesIn({ players }: State, worlds: readonly World[]): number[] {
  const chances = players.map(() => 0);
  let total = 0;
  for (const { cards, weight } of worlds) {
    let counted: Seats = 0;
    total += weight;
    for (const { holder, lies } of cards) {
      if (lies === 'undealt' || counted & bitOf(holder)) continue;
      counted |= bitOf(holder);
      chances[Number(holder)] = (chances[Number(holder)] ?? 0) + weight;
    }
  }
  return players.map((player, n) => {
    if (player.revealed) return 1;
    return faceDownLoyalty(player).length === 0 ? 0 : Math.min(1, (chances[n] ?? 0) / total);
  });
}
