/** Who holds each seat, and when an absent person's goes to a bot. */
import type { Server } from 'boardgame.io';
import type { SeatInfo } from './api';
import type { BotSeat, Seating } from './notes';

export const DEFAULT_LEVEL = 'heuristic';

type Players = Record<string, Server.PlayerMetadata>;

export function botAt(seating: Seating, players: Players, seat: string): BotSeat | undefined {
  const bot = seating.bots[seat];
  return bot && bot.credentials === players[seat]?.credentials ? bot : undefined;
}

export function holderOf(seating: Seating, players: Players, seat: string): SeatInfo['heldBy'] {
  const bot = botAt(seating, players, seat);
  if (bot) return bot.standIn ? 'standIn' : 'bot';
  return players[seat]?.name ? 'person' : 'nobody';
}

/** The seats that people play themselves, by whether they are connected. */
export function peopleAt(
  seating: Seating,
  players: Players,
): Record<'present' | 'absent', string[]> {
  const people = Object.keys(players).filter(
    (seat) => holderOf(seating, players, seat) === 'person',
  );
  return {
    present: people.filter((seat) => players[seat]?.isConnected),
    absent: people.filter((seat) => !players[seat]?.isConnected),
  };
}

/** Hands over each absent seat on which all who are present agree. A return voids the votes. */
export function countVotes(seating: Seating, players: Players): Seating {
  const { present, absent } = peopleAt(seating, players);
  const counted: Seating = { bots: { ...seating.bots }, votes: {} };
  for (const seat of absent) {
    const votes = seating.votes[seat] ?? [];
    const credentials = players[seat]?.credentials;
    const agreed = present.length > 0 && present.every((voter) => votes.includes(voter));
    if (agreed && credentials)
      counted.bots[seat] = { level: DEFAULT_LEVEL, standIn: true, credentials };
    else if (votes.length > 0) counted.votes[seat] = votes;
  }
  return counted;
}

export function describeSeats(
  seating: Seating,
  players: Players,
  handOverInMs: (seat: string) => number,
): SeatInfo[] {
  const { absent } = peopleAt(seating, players);
  return Object.entries(players).map(([id, { name, isConnected }]) => {
    const bot = botAt(seating, players, id);
    return {
      id,
      name: name ?? null,
      heldBy: holderOf(seating, players, id),
      level: bot?.level ?? null,
      connected: bot !== undefined || isConnected === true,
      handOverInMs: absent.includes(id) ? handOverInMs(id) : null,
      votes: seating.votes[id] ?? [],
    };
  });
}
