import type { FishCard } from '../../finspan/cards/card';
import type { FinspanView } from '../../finspan/types/view';
import type { SyncBot } from '../bot';
import type { Budget } from '../budget';

export function createFinspanBot(
  level: 'heuristic' | 'search',
  _budget: Budget,
  _cards?: readonly FishCard[],
): SyncBot<FinspanView> {
  throw new Error(`Finspan has no ${level} bot yet.`);
}
