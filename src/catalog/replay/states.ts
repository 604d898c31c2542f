/** The little that a replay reads from a whole state of either game. */
import { isPlainObject } from '../../engine/match-move';
import { isOneOf } from '../../engine/lists';
import { findCardSet as findFish } from '../../games/finspan/rules/card-set';
import { announceGame } from '../../games/finspan/rules/setup';
import type { FinspanState } from '../../games/finspan/rules/state';
import { findCardSet as findDecks } from '../../games/unfathomable/rules/card-set';
import type { UnfathomableState } from '../../games/unfathomable/rules/state';
import { announceStart } from '../../games/unfathomable/rules/turn/setup';
import { GAME_NAMES } from '../create-bot';

export type GameState = FinspanState | UnfathomableState;

export function isGameState(value: unknown): value is GameState {
  return isPlainObject(value) && isOneOf(GAME_NAMES, value.game) && Array.isArray(value.seats);
}

export function gameState(value: unknown): GameState {
  if (isGameState(value)) return value;
  throw new Error('This is not a state of one of our games.');
}

/** The cards of a state's set, if this process has loaded them. */
export function loadedCards({ game, cardSet }: GameState): object | undefined {
  return game === 'finspan' ? findFish(cardSet)?.cards : findDecks(cardSet)?.custom;
}

/**
 * A state as a new match can start from it. Its one event is that which opens a game, from which
 * boards and bots learn the cards.
 */
export function asPosition(state: GameState): GameState {
  const fresh = { events: [], reversible: false, checkpoint: null };
  if (state.game === 'finspan') {
    const position: FinspanState = { ...state, ...fresh };
    announceGame(position);
    return position;
  }
  const position: UnfathomableState = { ...state, ...fresh };
  announceStart(position);
  return position;
}
