/** What the board needs to draw an expansion. */
import type { ComponentType } from 'react';
import { firstFound } from '../../../engine/lists';
import type { GuidePart } from '../../../react/guide';
import type { MythosCard } from '../cards/cards';
import type { Place } from '../cards/chart';
import { learn } from '../cards/known';
import type { UnfathomableExpansion } from '../expansion';
import type { CardRef } from '../text/faces';
import type { AddedSource } from '../types/added';
import type {
  PlayerView as UnfathomablePlayer,
  UnfathomableEvent,
  UnfathomableOption,
  UnfathomablePrompt,
  UnfathomableView,
} from '../types/view';
import type { Look } from './art/portrait';
import type { Spot } from './targets';

export interface AddedArt {
  css: string;
  looks: Readonly<Partial<Record<string, Look>>>;
  /** Paths, as the base game's icons are. */
  icons: Readonly<Partial<Record<string, string>>>;
  /** The figure of one of its pieces. */
  Miniature: ComponentType<{ card: CardRef }>;
  /** Its pieces in one place, and its cards in a seat's play area. */
  piecesIn(G: UnfathomableView, place: Place): AddedSource[];
  heldBy(G: UnfathomableView, player: UnfathomablePlayer): AddedSource[];
  /** What stands below the two tracks, in the map's footer, and in a mythos card's footer. */
  Track: ComponentType;
  Supply: ComponentType;
  Icons: ComponentType<{ card: MythosCard }>;
  /** The piece that an event is about. */
  pieceOf(event: UnfathomableEvent): AddedSource | undefined;
  /** The things on the table that stand for one of its options, and the card that explains it. */
  spotsOf(G: UnfathomableView, option: UnfathomableOption): Spot[] | undefined;
  cardOf(option: UnfathomableOption): AddedSource | undefined;
  /** Its moves that need no button. */
  onTable: readonly UnfathomableOption['move'][];
  guide(): Promise<GuidePart<UnfathomablePrompt>>;
}

/** An expansion as its `/react` entry exports it. */
export interface UnfathomableBoardExpansion extends UnfathomableExpansion {
  readonly art: AddedArt;
}

/** For a board or a part. */
export interface ArtOptions {
  /** Those that its matches may use, each from its `/react` entry. */
  expansions?: readonly UnfathomableBoardExpansion[] | undefined;
}

// An id is fixed by what it stands for, so a portrait or an icon can be drawn wherever it is named.
const kept = /* @__PURE__ */ new Map<string, AddedArt>();

/** Makes their art known, and returns its style sheets. */
export function keepArt(
  expansions: readonly (UnfathomableExpansion & { art?: AddedArt })[] = [],
): string {
  for (const expansion of expansions) {
    learn(expansion);
    if (expansion.art) kept.set(expansion.name, expansion.art);
  }
  return [...kept.values()].map(({ css }) => css).join('');
}

export const findArt = <Found>(find: (art: AddedArt) => Found | undefined): Found | undefined =>
  firstFound([...kept.values()], find);

/** That of the expansions in play. */
export const artOf = ({ expansions = {} }: Pick<UnfathomableView, 'expansions'>): AddedArt[] =>
  Object.keys(expansions).flatMap((name) => kept.get(name) ?? []);
