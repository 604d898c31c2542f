/** The two games, behind one interface, so that no screen asks which of them it has. */
import { createFinspan, createUnfathomable } from 'bgio-fathom';
import type { CustomCards } from 'bgio-fathom/bots';
import { createFinspanRules, type FishCard } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs/react';
import { createUnfathomableRules, type Cards } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss/react';
import type { Game } from 'boardgame.io';
import type { GameState } from '../catalog/replay/states';
import type { GameName } from '../tables/api';
import type { Phrase } from '../text/phrase';
import { say } from './messages';

/** What a match is made from. It is plain data, so it can be saved. */
export interface Box {
  game: GameName;
  players: number;
  /** The table options as the form has them. The rules check them. */
  options: object;
  cards?: CustomCards | undefined;
  seed?: string | undefined;
  /** A point of a recorded game to start from. It brings its own options. */
  from?: GameState | undefined;
}

interface GameEntry {
  title: string;
  /** How to work the board, for someone who knows the rules. */
  tips: Phrase[];
  /** The game with its defaults, which is all that a client of a server needs. */
  standard: Game;
  seats: { fewest: number; most: number; usual: number };
  /** Whether people who share a screen must not see each other's views. */
  hasTraitors: boolean;
  /** Those that its board can draw. */
  expansions: readonly object[];
  /** Throws on a bad option or card, naming it. */
  create(box: Box): Game;
}

/** What a table of Finspan may switch on. */
export const EXPANSIONS = [sharksAndReefs];
/** And one of Unfathomable. */
export const VOYAGE_EXPANSIONS = [fromTheAbyss];

export const isFishList = (cards: Box['cards']): cards is readonly FishCard[] =>
  Array.isArray(cards);

export const GAMES: Record<GameName, GameEntry> = {
  finspan: {
    title: 'Finspan',
    tips: (['turn', 'play', 'dive', 'takeBack', 'read'] as const).map((tip) =>
      say(`finspan.tip.${tip}`),
    ),
    standard: createFinspan({ offers: EXPANSIONS }),
    seats: { fewest: 1, most: 5, usual: 2 },
    hasTraitors: false,
    expansions: EXPANSIONS,
    create({ players, options, cards: given, seed, from }) {
      const cards = isFishList(given) ? given : undefined;
      if (from?.game === 'finspan') return createFinspan({ from, cards, offers: EXPANSIONS });
      const rules = createFinspanRules({ cards, offers: EXPANSIONS });
      const { players: _, ...table } = rules.readTable({ ...options, players });
      return createFinspan({ ...table, cards, seed, offers: EXPANSIONS });
    },
  },
  unfathomable: {
    title: 'Unfathomable',
    tips: (['loyalty', 'turn', 'check', 'record'] as const).map((tip) =>
      say(`unfathomable.tip.${tip}`),
    ),
    standard: createUnfathomable({ offers: VOYAGE_EXPANSIONS }),
    seats: { fewest: 3, most: 6, usual: 4 },
    hasTraitors: true,
    expansions: VOYAGE_EXPANSIONS,
    create({ players, options, cards: given, seed, from }) {
      const cards: Partial<Cards> | undefined = isFishList(given) ? undefined : given;
      if (from?.game === 'unfathomable') return createUnfathomable({ from, cards });
      const rules = createUnfathomableRules({ ...options, cards, offers: VOYAGE_EXPANSIONS });
      const { players: _, ...table } = rules.readTable({ ...options, players });
      return createUnfathomable({ ...table, cards, seed, offers: VOYAGE_EXPANSIONS });
    },
  },
};
