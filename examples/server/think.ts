/** One decision of a bot, from plain data, so that a worker can make it. */
import type { View } from 'bgio-fathom';
import {
  createBot,
  type BotLevel,
  type CustomCards,
  type Decision,
  type SyncBot,
} from 'bgio-fathom/bots';
import type { GameName } from './api';

const SEARCH_MS = 500;

export interface RawPrompt {
  game: GameName;
  level: BotLevel;
  view: View;
  seed: string;
  cards: CustomCards | undefined;
}

export default function think({ game, level, view, seed, cards }: RawPrompt): Decision {
  // The view is that of `game`, which the types cannot follow through a worker's message.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  const bot = createBot({ game, level, ms: SEARCH_MS }) as unknown as SyncBot<View>;
  return bot(view, seed, cards);
}
