/**
 * Running sums over games, whose size does not grow with their number. All are whole numbers, so
 * they come out the same however the games are split and in whatever order they are added.
 */
import groupBy from 'lodash/groupBy.js';
import type { CardMet } from '../catalog/cards-met';
import { sumOf } from '../engine/lists';
import type { Finished, SeatResult } from './play-game';

/** Of some values: how many, their sum, and the sum of their squares. */
export type Sums = [count: number, sum: number, squares: number];

/** A table's name, a key within it, a bot's name, a card's result or `''`, and the sums. */
export type TallyRow = [table: string, key: string, bot: string, ...Sums];

/** A mean over up to 6 seats is a whole number of these parts, as is a win split 5 ways or fewer. */
export const PARTS = 60;

export const BREAKDOWNS = {
  bots: ({ bot }) => bot,
  seats: (_, seat) => seat,
  turnOrder: ({ turnOrder }) => turnOrder,
  characters: ({ character }) => character,
  loyalties: ({ loyalty }) => loyalty,
} satisfies Record<string, (result: SeatResult, seat: number) => string | number | undefined>;

export class Tally {
  private readonly rows = new Map<string, TallyRow>();

  addRow([table, key, bot, count, total, squares]: TallyRow): void {
    const id = JSON.stringify([table, key, bot]);
    const [, , , ...had] = this.rows.get(id) ?? ['', '', '', 0, 0, 0];
    this.rows.set(id, [table, key, bot, had[0] + count, had[1] + total, had[2] + squares]);
  }

  addGame({ seats, ending, moves, turns, nautomaScore, met = [] }: Finished): void {
    this.add('endings', ending, 0);
    this.add('moves', '', moves);
    this.add('turns', '', turns);
    this.add('gamesByTurns', String(turns), 0);
    if (nautomaScore !== undefined) this.add('nautomaScore', '', nautomaScore);
    for (const [name, keyOf] of Object.entries(BREAKDOWNS)) {
      const keyed = seats.map((result, seat) => ({ result, key: keyOf(result, seat) }));
      for (const group of Object.values(groupBy(keyed, ({ key }) => `key ${key}`))) {
        const key = group[0]?.key;
        const results = group.map(({ result }) => result);
        if (key !== undefined) this.addGroup(name, String(key), results);
      }
    }
    for (const seat of seats) this.addScore(seat);
    for (const card of met) this.addCard(card, ending === 'arrival');
  }

  /** In a fixed order, with numbers in theirs. */
  sortedRows(): TallyRow[] {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const sorted = [...this.rows].sort(([a], [b]) => compare(a, b) || (a < b ? -1 : 1));
    return sorted.map(([, row]) => row);
  }

  private add(table: string, key: string, value: number, bot = ''): void {
    this.addRow([table, key, bot, 1, value, value * value]);
  }

  /** Seats at one table win and lose together, so a group gives one value for each game. */
  private addGroup(breakdown: string, key: string, group: SeatResult[]): void {
    const wins = sumOf(group, ({ win }) => Math.round(win * PARTS));
    this.add(`${breakdown} wins`, key, (wins * PARTS) / group.length);
    if (!group[0]?.score) return;
    const points = sumOf(group, ({ score }) => score?.total ?? 0);
    this.add(`${breakdown} score`, key, (points * PARTS) / group.length);
  }

  private addCard({ pile, id, times, results }: CardMet, humansWon: boolean): void {
    this.add(`${pile} came`, id, Number(humansWon));
    this.add(`${pile} times`, id, times);
    for (const [result, count] of Object.entries(results))
      this.add(`${pile} went`, id, count, result);
  }

  private addScore({ bot, score, gained = [], played = [] }: SeatResult): void {
    if (!score) return;
    const { goals, total, ...lines } = score;
    this.add('seatsByScore', String(total), total, bot);
    for (const [line, points] of Object.entries({
      goals: sumOf(goals, (points) => points),
      ...lines,
    })) {
      this.add('scoreLines', line, points, bot);
    }
    for (const card of gained) this.add('gained', card, total, bot);
    for (const card of played) this.add('played', card, total, bot);
  }
}
