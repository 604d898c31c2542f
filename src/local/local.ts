import type { Game } from 'boardgame.io';
import { createMatch } from 'boardgame.io/internal';
import { dequal } from 'dequal/lite';
import { seatLocalBot } from './bots';
import { LocalMatch } from './local-match';
import { checkOptions, type LocalOptions, type SavedMatch } from './options';
import { browserStorage, keyOf } from './saves';
import { LocalTransport, type Multiplayer, type TransportOptions, type Visit } from './transport';

const PACE = 100;

interface Opened extends Visit {
  options: LocalOptions;
  matchID: string;
}

/** As with boardgame.io's, clients of one game object meet, whichever call of `Local` they got. */
const opened = new WeakMap<Game, Opened[]>();

function newMatch({ game, numPlayers }: TransportOptions, { bots = {} }: LocalOptions): SavedMatch {
  const { minPlayers = 1, maxPlayers = Infinity } = game;
  const seats = numPlayers ?? Math.min(Math.max(2, minPlayers), maxPlayers);
  const made = createMatch({ game, numPlayers: seats, setupData: undefined, unlisted: true });
  if ('setupDataError' in made) throw new Error(`Local: ${made.setupDataError}`);
  for (const seat of Object.keys(bots)) {
    if (!made.initialState.ctx.playOrder.includes(seat)) {
      throw new Error(`Local: a bot is in seat ${seat}, but the seats are 0 to ${seats - 1}.`);
    }
  }
  return { ...made, state: made.initialState, log: [] };
}

/** So that a UI can tell the bots' seats from `matchData`. */
function withBots(match: SavedMatch, { bots = {} }: LocalOptions): SavedMatch {
  const players = Object.values(match.metadata.players).map(({ data: _, ...player }) =>
    player.id in bots ? { ...player, data: { bot: true } } : player,
  );
  return { ...match, metadata: { ...match.metadata, players: { ...players } } };
}

function open(client: TransportOptions, matchID: string, options: LocalOptions): Opened {
  const { bots = {}, pace = PACE, persist, storageKey = 'bgio' } = options;
  const fresh = newMatch(client, options);
  const storage = persist === true ? browserStorage(storageKey, matchID, fresh) : persist || null;
  const key = storage ? keyOf(storageKey, client.game, matchID, fresh) : '';
  const saved = withBots(storage?.get(key) ?? fresh, options);
  const match = new LocalMatch(client.game, saved, (now) => storage?.set(key, now));

  // The bots play while somebody watches. Their timers would else keep a program alive.
  let clients = 0;
  let stops: (() => void)[] = [];
  return {
    options,
    matchID,
    match,
    arrived() {
      if (clients++ > 0) return;
      stops = Object.entries(bots).map(([playerID, bot]) =>
        seatLocalBot(bot, { game: client.gameKey, match, matchID, playerID, pace }),
      );
    },
    left() {
      if (--clients === 0) for (const stop of stops) stop();
    },
  };
}

function visit(client: TransportOptions, matchID: string, options: LocalOptions): Visit {
  const all = opened.get(client.gameKey) ?? [];
  const seats = ({ match }: Opened): number => match.state.ctx.numPlayers;
  const known = all.find(
    (each) =>
      each.matchID === matchID &&
      seats(each) === (client.numPlayers ?? seats(each)) &&
      each.options.persist === options.persist &&
      each.options.storageKey === options.storageKey &&
      dequal(Object.keys(each.options.bots ?? {}), Object.keys(options.bots ?? {})),
  );
  if (known) return known;
  const made = open(client, matchID, options);
  opened.set(client.gameKey, [made, ...all]);
  return made;
}

/**
 * A drop-in for boardgame.io's `Local`. One client may change seats, several may share one, our
 * bots can be seated, and kept matches of different games or options stay apart.
 */
export function Local(options: LocalOptions = {}): Multiplayer {
  checkOptions(options);
  return (client) => new LocalTransport(client, (matchID) => visit(client, matchID, options));
}
