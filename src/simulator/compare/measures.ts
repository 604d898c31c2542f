/** What a comparison reads from a finished game. */
import meanBy from 'lodash/meanBy.js';
import type { GameName } from '../../catalog/create-bot';
import type { Finished, SeatResult } from '../play-game';

export interface Measure {
  title: string;
  /** From 0 to 1, and shown as a percentage. */
  isRate: boolean;
  /** `first` are the seats of the bot that is listed first: all of them, if it is the only one. */
  of(game: Finished, first: SeatResult[]): number;
}

export const MEASURES = {
  humanWins: {
    title: 'Humans win',
    isRate: true,
    of: ({ ending }) => Number(ending === 'arrival'),
  },
  traitorWins: {
    title: 'Traitors win',
    isRate: true,
    of: ({ ending }) => Number(ending !== 'arrival'),
  },
  wins: {
    title: 'First bot wins',
    isRate: true,
    of: (_, first) => meanBy(first, ({ win }) => win),
  },
  score: {
    title: 'Score',
    isRate: false,
    of: (_, first) => meanBy(first, ({ score }) => score?.total),
  },
  starterWins: {
    title: 'Starting player wins',
    isRate: true,
    of: ({ seats }) => seats.find(({ turnOrder }) => turnOrder === 1)?.win ?? 0,
  },
  turns: { title: 'Turns', isRate: false, of: ({ turns }) => turns },
} satisfies Record<string, Measure>;

/** What `compare` can measure. */
export type MeasureName = keyof typeof MEASURES;

/** Those that say something at this table. The first is the default. */
export function measuresFor(game: GameName, isSolo: boolean, hasLineup: boolean): MeasureName[] {
  if (game === 'unfathomable')
    return ['humanWins', 'traitorWins', ...(hasLineup ? (['wins'] as const) : []), 'turns'];
  if (isSolo) return ['wins', 'score'];
  return hasLineup ? ['wins', 'score', 'starterWins'] : ['score', 'starterWins'];
}
