/** Matches that outlive the page. */
import type { Game } from 'boardgame.io';
import { adapterOf } from '../boardgame/game-type';
import { hashOf } from '../engine/hash';
import type { MatchStorage, SavedMatch } from './options';

const FORMAT = 1;

/** Two games that could not open each other's match, or would deal another, get different keys. */
export function keyOf(prefix: string, game: Game, matchID: string, fresh: SavedMatch): string {
  const { G, ctx } = fresh.initialState;
  const adapter = adapterOf(game);
  // Another game's first state may be random, so its name and seats must do.
  const options = adapter ? [G, adapter.view(G, null).cardSet, adapter.deal] : [];
  const mark = hashOf(JSON.stringify(options)).slice(0, 12);
  return `${prefix}:${game.name}:${ctx.numPlayers}:${mark}:${matchID}`;
}

/** The match that boardgame.io's own `Local` kept, if it is of this game with these options. */
function keptByStock(prefix: string, matchID: string, fresh: SavedMatch): SavedMatch | undefined {
  const [state, initialState, metadata, log = []] = ['state', 'initial', 'metadata', 'log'].map(
    (part) =>
      new Map<string, never>(JSON.parse(localStorage.getItem(`${prefix}_${part}`) ?? '[]')).get(
        matchID,
      ),
  );
  if (!state || !initialState || !metadata) return undefined;
  const kept: SavedMatch = { state, initialState, metadata, log };
  const setUp = ({ metadata, initialState }: SavedMatch): string =>
    JSON.stringify([metadata.gameName, initialState.ctx.numPlayers, initialState.G]);
  return setUp(kept) === setUp(fresh) ? kept : undefined;
}

function read(key: string, text: string): SavedMatch {
  try {
    const { format, match } = JSON.parse(text);
    if (format === FORMAT && match.state.ctx && match.metadata.players) return match;
  } catch {
    // The error below says more than the parser's.
  }
  throw new Error(
    `Local: what localStorage holds under "${key}" is no match of format ${FORMAT}. ` +
      'Remove it, or use another matchID.',
  );
}

export function browserStorage(prefix: string, matchID: string, fresh: SavedMatch): MatchStorage {
  let warned = false;
  return {
    get(key) {
      const text = localStorage.getItem(key);
      return text === null ? keptByStock(prefix, matchID, fresh) : read(key, text);
    },
    set(key, match) {
      try {
        localStorage.setItem(key, JSON.stringify({ format: FORMAT, match }));
      } catch (error) {
        // A full storage must not stop the game.
        if (!warned) console.warn(`Local: the match ${key} is no longer saved.`, error);
        warned = true;
      }
    },
  };
}
