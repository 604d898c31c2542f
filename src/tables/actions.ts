/** What people can do at a table, beyond the lobby's routes. Each runs in the match's queue. */
import type { Store } from '../server/store/create-store';
import type { Server } from 'boardgame.io';
import { randomUUID } from 'node:crypto';
import { cardFile, type Action, type CardFile, type Requests } from './api';
import type { TableCards } from './card-sets';
import type { BotSeat, Notes, Seating } from './notes';
import { refuse } from './refuse';
import { botAt, DEFAULT_LEVEL, holderOf, HOST, peopleAt, seatsAtStake } from './seating';
import type { Tables } from './tables';

export interface AtTable {
  store: Store;
  notes: Notes;
  tables: Tables;
  cardSets: TableCards;
  matchID: string;
  metadata: Server.MatchData;
  seating: Seating;
}

function nameOf({ metadata }: AtTable, { playerID, credentials }: Requests['checkSeat']): string {
  const player = metadata.players[Number(playerID)];
  if (!player?.name || player.credentials !== credentials)
    refuse('notYours', 'This seat is not yours.');
  return player.name;
}

function checkHost(at: AtTable, { playerID, credentials }: Partial<Requests['checkSeat']>): void {
  const isHost =
    playerID === HOST &&
    credentials !== undefined &&
    credentials === at.metadata.players[0]?.credentials;
  if (!isHost) refuse('notHost', "Only the table's host can do that.");
}

function seatBot({ metadata, seating }: AtTable, id: number, level: BotSeat['level']): void {
  const credentials = randomUUID();
  seating.bots[id] = { level, standIn: false, credentials };
  metadata.players[id] = { id, name: `Bot ${id + 1}`, credentials };
}

/** In this order, a crash between the two leaves the seats free, not held by nobody. */
async function keepSeats({ store, notes, matchID, metadata, seating }: AtTable): Promise<void> {
  await notes.setSeating(matchID, seating);
  await store.setMetadata(matchID, metadata);
}

/** Seats the bots of the table before, and gives its card file. */
async function takeOver(at: AtTable, earlierID: string): Promise<CardFile | undefined> {
  const { metadata: earlier } = await at.store.fetch(earlierID, { metadata: true });
  if (earlier?.nextMatchID !== at.matchID)
    refuse('badRequest', 'This table is not that one’s rematch.');
  const seating = await at.notes.seating(earlierID);
  const bots = Object.keys(earlier.players).flatMap(
    (seat) => botAt(seating, earlier.players, seat) ?? [],
  );
  const last = Object.keys(at.metadata.players).length - 1;
  bots
    .filter(({ standIn }) => !standIn)
    .slice(0, last)
    .forEach(({ level }, n) => seatBot(at, last - n, level));
  return cardFile.safeParse({ name: seating.cardFile, cards: await at.notes.cards(earlierID) })
    .data;
}

/** Only the maker of an unlisted table knows its id, so the first to sit down is its host. */
async function host(at: AtTable, request: Requests['host']): Promise<object> {
  const { notes, cardSets, matchID, metadata, seating } = at;
  if (seating.hosted || Object.values(metadata.players).some(({ name }) => name)) {
    refuse('changed', 'Somebody is at this table already.');
  }
  const file =
    request.rematchOf === undefined ? request.cardFile : await takeOver(at, request.rematchOf);
  cardSets.check(metadata, file?.cards);
  if (file) await notes.setCards(matchID, file.cards);
  Object.assign(seating, { hosted: true }, file && { cardFile: file.name });
  const credentials = randomUUID();
  metadata.players[0] = { id: 0, name: request.playerName, credentials };
  await keepSeats(at);
  return { playerID: HOST, playerCredentials: credentials };
}

async function addBots(at: AtTable, request: Requests['addBots']): Promise<void> {
  const { seat, level = DEFAULT_LEVEL } = request;
  if (at.seating.hosted) checkHost(at, request);
  const free = Object.values(at.metadata.players).filter(
    ({ id, name }) => !name && (seat === undefined || seat === String(id)),
  );
  if (free.length === 0)
    refuse('changed', seat === undefined ? 'No seat is free.' : 'That seat is not free.');
  for (const { id } of free) seatBot(at, id, level);
  await keepSeats(at);
}

async function removeBot(at: AtTable, request: Requests['removeBot']): Promise<void> {
  const { tables, matchID, metadata, seating } = at;
  nameOf(at, request);
  if (seating.hosted) checkHost(at, request);
  if (holderOf(seating, metadata.players, request.seat) !== 'bot')
    refuse('changed', 'No bot holds that seat.');
  if (await tables.isDealt(matchID)) refuse('changed', 'The cards are dealt, so the bot stays.');
  await tables.free(matchID, metadata, [request.seat]);
}

async function freeSeat(at: AtTable, request: Requests['freeSeat']): Promise<void> {
  const { tables, matchID, metadata, seating } = at;
  const { seat } = request;
  if (!seating.hosted) refuse('notHost', 'This table has no host.');
  checkHost(at, request);
  if (seat === HOST || holderOf(seating, metadata.players, seat) === 'nobody')
    refuse('changed', 'No guest holds that seat.');
  if (await tables.isDealt(matchID))
    refuse('changed', 'The cards are dealt, so the table must agree to that.');
  await tables.free(matchID, metadata, [seat]);
}

async function handOver(at: AtTable, request: Requests['handOver']): Promise<void> {
  const { notes, tables, matchID, metadata, seating } = at;
  const { playerID, seat, agree, to = 'bot' } = request;
  const { present, absent } = peopleAt(seating, metadata.players);
  nameOf(at, request);
  if (!present.includes(playerID)) refuse('changed', 'Only those who are playing can decide that.');
  const atStake = to === 'bot' ? absent : seatsAtStake(seating, metadata.players);
  if (!atStake.includes(seat)) refuse('changed', 'Nobody is absent from that seat.');
  // A bot in the host's seat would deal.
  if (to === 'bot' && seating.hosted && !(await tables.isDealt(matchID))) {
    refuse('changed', 'Before the deal, only the host seats a bot.');
  }
  const seconds = absent.includes(seat) ? Math.ceil(tables.handOverInMs(matchID, seat) / 1000) : 0;
  if (agree && seconds > 0) refuse('tooSoon', `They may be right back: wait ${seconds} s more.`);
  const ballots = { bot: seating.votes, person: (seating.votesToOpen ??= {}) };
  for (const [each, votes] of Object.entries(ballots)) {
    const others = (votes[seat] ?? []).filter((voter) => voter !== playerID);
    votes[seat] = agree && each === to ? [...others, playerID] : others;
  }
  await notes.setSeating(matchID, seating);
}

async function reclaim(at: AtTable, request: Requests['reclaim']): Promise<void> {
  nameOf(at, request);
  const { [request.playerID]: standIn, ...bots } = at.seating.bots;
  if (standIn) await at.notes.setSeating(at.matchID, { ...at.seating, bots });
}

export const actions: {
  [Name in Action]: (at: AtTable, request: Requests[Name]) => Promise<unknown>;
} = {
  checkSeat: async (at, request) => void nameOf(at, request),
  chat: (at, request) =>
    at.notes.addChat(at.matchID, {
      seat: request.playerID,
      name: nameOf(at, request),
      text: request.text,
    }),
  host,
  addBots,
  removeBot,
  freeSeat,
  handOver,
  reclaim,
};
