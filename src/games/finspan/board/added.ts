/** What the board needs to draw an expansion. Without it, options are buttons and icons are marks. */
import { createContext, useContext, type ComponentType } from 'react';
import type { LoadGuidePart } from '../../../react/guide/part';
import type { Phrase } from '../../../text/phrase';
import type { FishCard } from '../cards/card';
import type { DiveStop } from '../cards/mat';
import type { FinspanExpansion } from '../expansion';
import type { AddedGain, AddedScoreLines } from '../types/added';
import type {
  FinspanEvent,
  FinspanOption,
  FinspanPlayer,
  FinspanPrompt,
  FinspanView,
} from '../types/view';
import type { IconName } from './art/icons';
import type { Layer } from './art/layers';
import type { MatTable } from './table';
import type { Placing, Tool } from './targets';

export interface AddedArt {
  css: string;
  icons: Readonly<Partial<Record<string, () => readonly Layer[]>>>;
  legend: readonly (readonly [IconName, Phrase])[];
  goals: Readonly<Partial<Record<string, readonly IconName[]>>>;
  conditions: Readonly<
    Partial<Record<string, (atLeast: number) => readonly [word: Phrase, ...icons: IconName[]]>>
  >;
  scoreLines: readonly (readonly [name: Phrase, icon: IconName, line: keyof AddedScoreLines])[];
  tools: Readonly<Partial<Record<string, Tool>>>;
  /** Where on the table one of its options is clicked. */
  placingOf(option: FinspanOption): Placing | undefined;
  iconOf(event: FinspanEvent): IconName | undefined;
  nautomaStock(G: FinspanView): [icon: IconName, count: number, name: Phrase][];
  Gain: ComponentType<{ gain: AddedGain }>;
  /** What a card in hand shows beside its cost. */
  Need: ComponentType<{ card: FishCard }>;
  /** Its lines of the mat, each on the grid line that is named for its stop. */
  stops: readonly DiveStop[];
  Mat: ComponentType<{ table: MatTable; player: FinspanPlayer }>;
  /** A few marks for a player's plaque. */
  Summary: ComponentType<{ G: FinspanView; player: FinspanPlayer }>;
  /** Fetches its sections of the player's guide. */
  guide: LoadGuidePart<FinspanPrompt>;
}

/** An expansion from its `/react` entry. */
export interface FinspanBoardExpansion extends FinspanExpansion {
  readonly art: AddedArt;
}

/** What the board and its parts take. */
export interface ExpansionOptions {
  /** Those that its matches may use, each from its `/react` entry. */
  expansions?: readonly FinspanBoardExpansion[];
}

export const NO_EXPANSIONS: readonly FinspanBoardExpansion[] = [];

/** The expansions in play. */
export const Expansions = /* @__PURE__ */ createContext(NO_EXPANSIONS);

export const useExpansions = (): readonly FinspanBoardExpansion[] => useContext(Expansions);

export const useArt = (): AddedArt[] => useExpansions().map(({ art }) => art);

/** Those of the given expansions that a match plays with, and that bring their art. */
export function inPlay(
  G: FinspanView,
  given: readonly FinspanBoardExpansion[] = [],
): FinspanBoardExpansion[] {
  return given.filter((each) => each.name in (G.expansions ?? {}) && 'art' in each);
}

export const cssOf = (expansions: readonly FinspanBoardExpansion[]): string =>
  expansions.map(({ art }) => art.css).join('');

/** A part's classes also name its style sheet, which differs by the expansions. */
export const kindOf = (classes: string, expansions: readonly FinspanBoardExpansion[]): string =>
  [classes, ...expansions.map(({ name }) => `fs-${name}`)].join(' ');
