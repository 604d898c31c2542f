/** The two games, behind one interface, so that no screen asks which of them it has. */
import { createFinspan, createUnfathomable, Unfathomable } from 'bgio-fathom';
import type { CustomCards } from 'bgio-fathom/bots';
import { createFinspanRules, type FishCard } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs/react';
import { createUnfathomableRules, type Cards } from 'bgio-fathom/unfathomable';
import type { Game } from 'boardgame.io';
import type { GameName } from '../server/api';

/** What a match is made from. It is plain data, so it can be saved. */
export interface Box {
  game: GameName;
  players: number;
  /** The table options as the form has them. The rules check them. */
  options: object;
  cards?: CustomCards | undefined;
  seed?: string | undefined;
}

interface GameEntry {
  title: string;
  pitch: string;
  /** How to work the board, for someone who knows the rules. */
  tips: string[];
  /** The game with its defaults, which is all that a client of a server needs. */
  standard: Game;
  seats: { fewest: number; most: number; usual: number };
  /** Whether people who share a screen must not see each other's views. */
  hasTraitors: boolean;
  /** Throws on a bad option or card, naming it. */
  create(box: Box): Game;
}

/** What a table of Finspan may switch on. */
export const EXPANSIONS = [sharksAndReefs];

const isFishList = (cards: Box['cards']): cards is readonly FishCard[] => Array.isArray(cards);

export const GAMES: Record<GameName, GameEntry> = {
  finspan: {
    title: 'Finspan',
    pitch: 'Fill your ocean with fish over four weeks of diving. Calm, and about half an hour.',
    tips: [
      'On your turn, either play a fish or dive.',
      'To play a fish, choose a card in your hand and then one of the spaces that light up.',
      'To dive, choose a boat above your ocean. Each fish on the way down may give you something.',
      'Until you press End turn, you can take your moves back.',
      'Choose any card to read it, and a player’s name to visit their ocean.',
    ],
    standard: createFinspan({ offers: EXPANSIONS }),
    seats: { fewest: 1, most: 5, usual: 2 },
    hasTraitors: false,
    create({ players, options, cards: given, seed }) {
      const cards = isFishList(given) ? given : undefined;
      const rules = createFinspanRules({ cards, offers: EXPANSIONS });
      const { players: _, ...table } = rules.readTable({ ...options, players });
      return createFinspan({ ...table, cards, seed, offers: EXPANSIONS });
    },
  },
  unfathomable: {
    title: 'Unfathomable',
    pitch: 'Bring the steamer home through monsters and mutiny. Someone aboard wants it sunk.',
    tips: [
      'Hold down your loyalty card to see whose side you are on.',
      'On your turn you have two actions. Choose a marked space to move, or a button or a marked card to act.',
      'In a skill check, choose the cards that you add. Nobody learns who added which.',
      'The record lists each past check, for working out who the traitor is.',
    ],
    standard: Unfathomable,
    seats: { fewest: 3, most: 6, usual: 4 },
    hasTraitors: true,
    create({ players, options, cards: given, seed }) {
      const cards: Partial<Cards> | undefined = isFishList(given) ? undefined : given;
      const rules = createUnfathomableRules({ cards });
      const { players: _, ...table } = rules.readTable({ ...options, players });
      return createUnfathomable({ ...table, cards, seed });
    },
  },
};
