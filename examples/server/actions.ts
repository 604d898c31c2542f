/** What people can do at a table, beyond the lobby's routes. Each runs in the match's queue. */
import type { Store } from 'bgio-fathom/server';
import type { Server } from 'boardgame.io';
import { randomUUID } from 'node:crypto';
import type { Action, Requests } from './api';
import type { Notes, Seating } from './notes';
import { DEFAULT_LEVEL, holderOf, peopleAt } from './seating';
import type { Tables } from './tables';

export interface AtTable {
  store: Store;
  notes: Notes;
  tables: Tables;
  matchID: string;
  metadata: Server.MatchData;
  seating: Seating;
}

/** Koa sends the status, and the message too because of `expose`. */
export function refuse(status: number, message: string): never {
  throw Object.assign(new Error(message), { status, expose: true });
}

export async function isDealt(store: Store, matchID: string): Promise<boolean> {
  const { state } = await store.fetch(matchID, { state: true });
  return state._stateID > 0;
}

function nameOf({ metadata }: AtTable, { playerID, credentials }: Requests['checkSeat']): string {
  const player = metadata.players[Number(playerID)];
  if (!player?.name || player.credentials !== credentials) refuse(403, 'This seat is not yours.');
  return player.name;
}

async function addBots(
  at: AtTable,
  { seat, level = DEFAULT_LEVEL }: Requests['addBots'],
): Promise<void> {
  const { store, notes, matchID, metadata, seating } = at;
  const free = Object.values(metadata.players).filter(
    ({ id, name }) => !name && (seat === undefined || seat === String(id)),
  );
  if (free.length === 0)
    refuse(409, seat === undefined ? 'No seat is free.' : 'That seat is not free.');
  for (const player of free) {
    const credentials = randomUUID();
    seating.bots[player.id] = { level, standIn: false, credentials };
    Object.assign(player, { name: `Bot ${player.id + 1}`, credentials });
  }
  // In this order, a crash between the two leaves the seats free, not held by nobody.
  await notes.setSeating(matchID, seating);
  await store.setMetadata(matchID, metadata);
}

async function removeBot(at: AtTable, request: Requests['removeBot']): Promise<void> {
  const { store, matchID, metadata, seating } = at;
  const id = Number(request.seat);
  nameOf(at, request);
  if (holderOf(seating, metadata.players, request.seat) !== 'bot')
    refuse(409, 'No bot holds that seat.');
  if (await isDealt(store, matchID)) refuse(409, 'The cards are dealt, so the bot stays.');
  metadata.players[id] = { id };
  await store.setMetadata(matchID, metadata);
}

async function handOver(at: AtTable, request: Requests['handOver']): Promise<void> {
  const { notes, tables, matchID, metadata, seating } = at;
  const { playerID, seat, agree } = request;
  const { present, absent } = peopleAt(seating, metadata.players);
  nameOf(at, request);
  if (!present.includes(playerID)) refuse(409, 'Only those who are playing can decide that.');
  if (!absent.includes(seat)) refuse(409, 'Nobody is absent from that seat.');
  const seconds = Math.ceil(tables.handOverInMs(matchID, seat) / 1000);
  if (agree && seconds > 0) refuse(409, `They may be right back: wait ${seconds} s more.`);
  const others = (seating.votes[seat] ?? []).filter((voter) => voter !== playerID);
  seating.votes[seat] = agree ? [...others, playerID] : others;
  await notes.setSeating(matchID, seating);
}

async function reclaim(at: AtTable, request: Requests['reclaim']): Promise<void> {
  nameOf(at, request);
  const { [request.playerID]: standIn, ...bots } = at.seating.bots;
  if (standIn) await at.notes.setSeating(at.matchID, { ...at.seating, bots });
}

export const actions: {
  [Name in Action]: (at: AtTable, request: Requests[Name]) => Promise<void>;
} = {
  checkSeat: async (at, request) => void nameOf(at, request),
  chat: (at, request) =>
    at.notes.addChat(at.matchID, {
      seat: request.playerID,
      name: nameOf(at, request),
      text: request.text,
    }),
  addBots,
  removeBot,
  handOver,
  reclaim,
};
