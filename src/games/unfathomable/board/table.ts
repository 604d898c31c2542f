import { createContext, useContext } from 'react';
import { must } from '../../../engine/lists';
import type { CardRef, DescribeOptions } from '../text';
import type { Context } from '../text/card-names';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import type { Link, Playback, PromptState } from '../../../react';
import type { cardsNamedIn } from '../text/story';
import type { Spot, Targets } from './targets';
import type { TableTalk } from './use-talk';

/** The cards that a player is pointing at. */
export interface Reading {
  cards: readonly CardRef[];
  /** A line above them. */
  note: string | undefined;
  /** `aside` is for a target, where a small screen keeps its room for the decision. `opened` stays until it is closed. */
  how: 'pointed' | 'aside' | 'opened';
}

/** Whether this seat has a loyalty card that it has not yet looked at. */
export interface LoyaltyNews {
  isNew: boolean;
  markSeen(): void;
}

/** What every part of the board draws from. */
export interface Table {
  G: UnfathomableView;
  /** The names and decks, for `describe` and `cardFace`. */
  words: DescribeOptions & Context;
  state: PromptState<UnfathomableView>;
  playback: Playback<UnfathomableEvent>;
  targets: Targets;
  aim: Spot | null;
  setAim(spot: Spot | null): void;
  read(reading: Reading | null): void;
  /** Makes links of the cards that an event or an entry of the record names. */
  linksOf(told: Parameters<typeof cardsNamedIn>[0]): Link[];
  loyalty: LoyaltyNews;
  talk: TableTalk;
}

/** The little of it that the ship and the dials need, so that they can stand alone. */
export interface Shown extends Pick<Table, 'G' | 'words' | 'playback' | 'read'> {
  state: Pick<Table['state'], 'prompt' | 'nameOf'>;
  targets: Pick<Targets, 'at'>;
}

export const TableContext = /* @__PURE__ */ createContext<Table | null>(null);
export const ShownContext = /* @__PURE__ */ createContext<Shown | null>(null);

export function useTable(): Table {
  return must(useContext(TableContext), 'the board round this part');
}

export function useShown(): Shown {
  const [shown, table] = [useContext(ShownContext), useContext(TableContext)];
  return must(shown ?? table, 'the board round this part');
}
