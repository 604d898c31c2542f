/** Who holds each seat, and when an absent person's changes hands. */
import type { Server } from 'boardgame.io';
import type { SeatInfo } from './api';
import type { BotSeat, Seating } from './notes';

export const HOST = '0';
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

/** The seats on which the table may vote: those of the absent, and those that a bot keeps for them. */
export function seatsAtStake(seating: Seating, players: Players): string[] {
  const kept = Object.keys(players).filter(
    (seat) => holderOf(seating, players, seat) === 'standIn',
  );
  return [...peopleAt(seating, players).absent, ...kept];
}

/** Someone who has only just gone may be reloading the page, and still has a say. */
export function votersAt(
  seating: Seating,
  players: Players,
  handOverInMs: (seat: string) => number,
): string[] {
  const { present, absent } = peopleAt(seating, players);
  return [...present, ...absent.filter((seat) => handOverInMs(seat) > 0)].sort();
}

/** Gives each seat on which all voters agree to a bot, or names it as `opened`. A return voids the votes. */
export function countVotes(
  seating: Seating,
  players: Players,
  voters: readonly string[],
): { seating: Seating; opened: string[] } {
  const bots = { ...seating.bots };
  const [votes, votesToOpen]: [Seating['votes'], Seating['votes']] = [{}, {}];
  const opened: string[] = [];
  for (const seat of seatsAtStake(seating, players)) {
    const [forBot = [], forPerson = []] = [seating.votes[seat], seating.votesToOpen?.[seat]];
    const agreed = (cast: string[]): boolean =>
      voters.length > 0 && voters.every((voter) => cast.includes(voter));
    const credentials = players[seat]?.credentials;
    if (agreed(forPerson)) opened.push(seat);
    else if (agreed(forBot) && credentials)
      bots[seat] = { level: DEFAULT_LEVEL, standIn: true, credentials };
    else {
      if (forBot.length > 0) votes[seat] = forBot;
      if (forPerson.length > 0) votesToOpen[seat] = forPerson;
    }
  }
  return { seating: { ...seating, bots, votes, votesToOpen }, opened };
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
      votesToOpen: seating.votesToOpen?.[id] ?? [],
    };
  });
}
