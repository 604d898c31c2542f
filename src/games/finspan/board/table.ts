import type { LogEntry } from 'boardgame.io';
import type { Seat } from '../../../engine/contract';
import type { Playback, PromptState } from '../../../react';
import type { FishCard } from '../cards/card';
import type { FishId, ForageFish, SpaceId } from '../cards/mat';
import { FORAGE_FISH } from '../cards/mat';
import { cardsOf } from '../game';
import { findCardSet } from '../rules/card-set';
import { byId, type CardsById } from '../text/describe';
import type { FinspanEvent, FinspanView } from '../types/view';
import type { FinspanBoardExpansion } from './added';
import type { Targets } from './targets';

/** What every part of the board draws from. */
export interface Table {
  G: FinspanView;
  cards: CardsById;
  /** Those in play. */
  expansions: readonly FinspanBoardExpansion[];
  state: PromptState<FinspanView>;
  playback: Playback<FinspanEvent>;
  /** What can be clicked in the ocean and the hand that are shown. */
  targets: Targets;
  /** Shows a fish's text or a note, or puts it away. */
  inspect(subject: FishId | Note | null): void;
}

/** What a printed part of the mat means. A finger cannot hover for a tooltip. */
export interface Note {
  note: string;
}

/** The little of it that a mat needs, so that one can stand alone. */
export interface MatTable extends Pick<
  Table,
  'G' | 'cards' | 'expansions' | 'playback' | 'inspect'
> {
  targets: Pick<Targets, 'spaces' | 'sites' | 'stops' | 'aim'>;
}

/** A match that began from a later state has no first event to bring its cards, so the set comes first. */
export function cardsFor(G: FinspanView, log: readonly LogEntry[]): CardsById {
  const set = findCardSet(G.cardSet);
  return set ? byId(set.cards) : cardsOf(log);
}

export type Fish = FishCard | ForageFish;

export const isCard = (fish: Fish): fish is FishCard => 'ability' in fish;

export function fishOf(cards: CardsById, id: FishId | null | undefined): Fish | undefined {
  if (id === null || id === undefined) return undefined;
  return Object.hasOwn(cards, id) ? cards[id] : FORAGE_FISH.find((forage) => forage.id === id);
}

/** The fish that an event is about. */
export function cardOf(event: FinspanEvent | null): FishId | null {
  return event && 'card' in event ? event.card : null;
}

/** Every fish that an event names. */
export function fishIn(event: FinspanEvent): FishId[] {
  const source = 'source' in event && 'card' in event.source ? event.source.card : null;
  return [
    cardOf(event) ?? source,
    ...(event.type === 'dealt' || event.type === 'cardsPaid' ? event.cards : []),
    event.type === 'consumed' ? event.by : null,
    event.type === 'fishPlayed' ? event.consumed : null,
  ].filter((id) => id !== null);
}

/** The spaces of a seat's ocean that an event happened in. */
export function spacesOf(event: FinspanEvent | null, seat: Seat): readonly SpaceId[] {
  if (!event || !('seat' in event) || event.seat !== seat) return [];
  if ('space' in event) return [event.space];
  if ('spaces' in event) return event.spaces;
  return event.type === 'moved' ? [event.from, event.to] : [];
}
