/**
 * Who is a traitor? Every way to deal the traitors' cards is a world. The record and the talk make
 * some worlds likelier than others, by Bayes' rule, and what a seat has seen rules some out.
 */
import memoize from 'lodash/memoize.js';
import type { Seat } from '../../../engine/contract';
import { must, replaced, sumOf } from '../../../engine/lists';
import { seatsOf } from '../../../engine/state';
import type { Loyalty } from '../cards/components';
import { loyaltyOf } from '../rules/turn/ending';
import { allLoyaltyCards } from '../rules/turn/setup';
import type { Player } from '../rules/state';
import type { Grounds, UnfathomableTalk } from '../talk/remarks';
import type { RecordEntry, Waste } from '../types/memory';
import type { UnfathomableView } from '../types/view';
import { bitOf, likelihoodOf, type Likelihood, type Seats } from './evidence';
import { opinionLikelihood, testimonyIn, wordLikelihood } from './testimony';

interface TraitorCard {
  kind: Loyalty;
  holder: Seat;
  /** `undealt` until the awakening, and `shown` by a reveal. */
  lies: 'undealt' | 'hidden' | 'shown';
}

export interface World {
  cards: readonly TraitorCard[];
  /** The seats that have been dealt one of them. */
  traitors: Seats;
  weight: number;
}

type Clue = RecordEntry | Waste | UnfathomableTalk;

/** The worlds after some clues. */
interface Reading {
  worlds: readonly World[];
  revealed: Seats;
  from: { before: Reading; clue: Clue } | null;
  /** Clues only add up, so each is read once for all seats and all later decisions. */
  next: WeakMap<Clue, Reading>;
  /** By what a seat knows besides. */
  beliefs: Map<string, Beliefs>;
}

/** By seat, the chance of being a traitor. */
export interface Beliefs {
  /** By all that this seat knows. */
  own: readonly number[];
  /** As a spectator would put it. */
  open: readonly number[];
  /** As this seat would put it if it were loyal, and had looked at nobody's cards. */
  seeming: readonly number[];
  /** As this seat weighs them. */
  worlds: readonly World[];
  reading: Reading;
}

/** How often a hidden traitor takes a chance to do harm. The cultist needs the ship to get far. */
const TAKES_CHANCE: Record<Loyalty, number> = { human: 0, hybrid: 0.6, cultist: 0.4 };
/** A world that contradicts a fact. Not 0, since a made-up position may contradict them all. */
const RULED_OUT = 1e-12;

function worldOf(cards: readonly TraitorCard[], weight: number): World {
  const dealt = cards.filter(({ lies }) => lies !== 'undealt');
  return { cards, traitors: dealt.reduce((all, { holder }) => all | bitOf(holder), 0), weight };
}

const weighed = (worlds: readonly World[], factorOf: (world: World) => number): World[] =>
  worlds.map((world) => ({
    cards: world.cards,
    traitors: world.traitors,
    weight: world.weight * factorOf(world),
  }));

function readingOf(worlds: readonly World[], revealed: Seats, from: Reading['from']): Reading {
  return { worlds, revealed, from, next: new WeakMap(), beliefs: new Map() };
}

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
  return deals.map((deal) =>
    worldOf(
      kinds.map((kind, n) => ({ kind, ...must(places[deal[n] ?? 0], 'a place') })),
      1 / deals.length,
    ),
  );
}

const firstReading = /* @__PURE__ */ memoize(
  (seats: readonly Seat[], kinds: readonly Loyalty[], allDealt: boolean): Reading =>
    readingOf(allDealt ? awakened(everyDeal(seats, kinds)) : everyDeal(seats, kinds), 0, null),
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
    joined.set(key, worldOf(cards, world.weight + (joined.get(key)?.weight ?? 0)));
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
    if (at < 0) return worldOf(cards, weight * RULED_OUT);
    return worldOf(replaced(cards, at, { kind: shown, holder: seat, lies: 'shown' }), weight);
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

function rescaled(worlds: World[]): World[] {
  const total = sumOf(worlds, ({ weight }) => weight);
  for (const world of worlds) world.weight /= total;
  return worlds;
}

function afterDeed(worlds: readonly World[], likelihood: Likelihood | null): readonly World[] {
  if (!likelihood) return worlds;
  const known: number[] = [];
  const once: Likelihood = (saboteurs) => (known[saboteurs] ??= likelihood(saboteurs));
  return rescaled(weighed(worlds, ({ cards }) => fitOf(cards, once)));
}

function worldsAfter(
  view: UnfathomableView,
  { worlds, revealed }: Reading,
  clue: Clue,
): readonly World[] {
  if ('type' in clue) {
    if (clue.type === 'awakening') return awakened(worlds);
    if (clue.type === 'reveal') return withShown(worlds, clue.seat, clue.card);
    if (clue.type === 'gift') {
      return moved(worlds, (card) =>
        card.holder === clue.from && card.lies === 'hidden' ? { ...card, holder: clue.to } : card,
      );
    }
  }
  // U33: in the learning game's first round nobody is a traitor yet.
  if (view.settings.setup === 'learning' && clue.turn <= view.players.length) return worlds;
  if ('type' in clue) return afterDeed(worlds, likelihoodOf(view, clue, revealed));
  if ('amount' in clue) return afterDeed(worlds, wordLikelihood(view, clue));
  if (!('of' in clue)) return worlds;
  const likelihood = opinionLikelihood(clue);
  return rescaled(weighed(worlds, ({ traitors }) => likelihood(traitors)));
}

function latestReading(view: UnfathomableView, talk: readonly UnfathomableTalk[]): Reading {
  const { record, wasted } = view;
  const kinds = allLoyaltyCards(view.settings).filter((kind) => kind !== 'human');
  // A position that was set out has no record of the awakening or the reveals that led to it.
  const allDealt = view.awakened && !record.some(({ type }) => type === 'awakening');
  const clues = [...wasted, ...record, ...testimonyIn(view, talk)].sort((a, b) => a.turn - b.turn);
  let reading = firstReading(seatsOf(view.players.length), kinds, allDealt);
  for (const clue of clues) {
    const before = reading;
    const shown = 'type' in clue && clue.type === 'reveal' ? bitOf(clue.seat) : 0;
    const known = before.next.get(clue);
    reading =
      known ??
      readingOf(worldsAfter(view, before, clue), before.revealed | shown, { before, clue });
    if (!known) before.next.set(clue, reading);
  }
  return reading;
}

/** The worlds as a spectator weighs them. */
function openWorlds({ players }: UnfathomableView, reading: Reading): readonly World[] {
  let { worlds } = reading;
  for (const { seat, revealed } of players) {
    if (revealed && !(reading.revealed & bitOf(seat))) worlds = withShown(worlds, seat, revealed);
  }
  return worlds;
}

/** Face-down cards that a seat is known to hold, and how many more it has. */
interface Sight {
  of: Seat;
  hybrids: number;
  cultists: number;
  unseen: number;
}

function sightsOf(view: UnfathomableView, seat: Seat): Sight[] {
  const seen = view.known.filter((entry) => entry.type === 'loyalty');
  return [{ seat, cards: view.loyaltyCards }, ...seen].map(({ seat: of, cards }) => ({
    of,
    hybrids: sumOf(cards, (card) => Number(card === 'hybrid')),
    cultists: sumOf(cards, (card) => Number(card === 'cultist')),
    unseen: (view.players[Number(of)]?.loyaltyCount ?? 0) - cards.length,
  }));
}

function fitsSight({ cards }: World, sight: Sight): boolean {
  let [hybrids, cultists] = [-sight.hybrids, -sight.cultists];
  for (const { kind, holder, lies } of cards) {
    if (holder !== sight.of || lies !== 'hidden') continue;
    if (kind === 'hybrid') hybrids += 1;
    else cultists += 1;
  }
  return hybrids >= 0 && cultists >= 0 && hybrids + cultists <= sight.unseen;
}

function shareOf(worlds: readonly World[], seat: Seat): number {
  const bit = bitOf(seat);
  let [theirs, all] = [0, 0];
  for (const { traitors, weight } of worlds) {
    all += weight;
    if (traitors & bit) theirs += weight;
  }
  return theirs / all;
}

const chancesIn = ({ players }: UnfathomableView, worlds: readonly World[]): number[] =>
  players.map((player) => {
    if (player.revealed) return 1;
    return player.loyaltyCount === 0 ? 0 : shareOf(worlds, player.seat);
  });

export function beliefsOf(view: UnfathomableView, talk: readonly UnfathomableTalk[]): Beliefs {
  const seat = must(view.seat, 'a seat');
  const reading = latestReading(view, talk);
  const sights = sightsOf(view, seat);
  const cards = view.players.map((each) => `${each.revealed}${each.loyaltyCount}`);
  const key = JSON.stringify([sights, cards]);
  const known = reading.beliefs.get(key);
  if (known) return known;

  const open = openWorlds(view, reading);
  const only = (fits: (world: World) => boolean): World[] =>
    weighed(open, (world) => (fits(world) ? 1 : RULED_OUT));
  const worlds = only((world) => sights.every((sight) => fitsSight(world, sight)));
  const beliefs = {
    own: chancesIn(view, worlds),
    open: chancesIn(view, open),
    seeming: chancesIn(
      view,
      only(({ traitors }) => !(traitors & bitOf(seat))),
    ),
    worlds,
    reading,
  };
  reading.beliefs.set(key, beliefs);
  return beliefs;
}

function asGrounds(clue: Clue): Grounds | undefined {
  const { turn } = clue;
  if (!('type' in clue))
    return 'check' in clue ? { type: 'check', turn, check: clue.check } : undefined;
  if (clue.type === 'check') return { type: 'check', turn, check: clue.check };
  return clue.type === 'crisis' || clue.type === 'wasted' ? { type: clue.type, turn } : undefined;
}

/** The deed that did most to raise the table's suspicion of a seat, or with -1 to lower it. */
export function groundsFor({ reading }: Beliefs, seat: Seat, sign: 1 | -1): Grounds | undefined {
  let best: { grounds?: Grounds; change: number } = { change: 0.02 };
  for (let now = reading; now.from; now = now.from.before) {
    const grounds = asGrounds(now.from.clue);
    const change = sign * (shareOf(now.worlds, seat) - shareOf(now.from.before.worlds, seat));
    if (grounds && change > best.change) best = { grounds, change };
  }
  return best.grounds;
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
