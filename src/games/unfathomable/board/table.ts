import { createContext, useContext } from 'react';
import type { CardRef, DescribeOptions } from '../text';
import type { Cards } from '../cards/cards';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import type { Playback, PromptState } from '../../../react';
import type { Spot, Targets } from './targets';

/** The cards that a player is pointing at. */
export interface Reading {
  cards: readonly CardRef[];
  /** A line above them. */
  note: string | undefined;
  /** They belong to a target. A small screen then keeps its room for the decision. */
  aside: boolean;
}

/** What every part of the board draws from. */
export interface Table {
  G: UnfathomableView;
  /** The names and decks, for `describe` and `cardFace`. */
  words: DescribeOptions & { cards: Cards };
  state: PromptState<UnfathomableView>;
  playback: Playback<UnfathomableEvent>;
  targets: Targets;
  aim: Spot | null;
  setAim(spot: Spot | null): void;
  read(reading: Reading | null): void;
}

export const TableContext = /* @__PURE__ */ createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This part belongs inside UnfathomableBoard.');
  return table;
}
