/** A report as titled tables of text, for the terminal and the web page alike. */
import lowerCase from 'lodash/lowerCase.js';
import type { Interval } from './intervals';
import type { CardReport, Estimate, Report, Standing } from './report';

export interface TextTable {
  title: string;
  head: string[];
  rows: string[][];
}

export const BREAKDOWN_TITLES = [
  ['bots', 'Bot'],
  ['loyalties', 'Loyalty'],
  ['characters', 'Character'],
  ['turnOrder', 'Turn order'],
  ['seats', 'Seat'],
] as const;

const NONE = '–';
export const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
const tenths = (value: number): string => value.toFixed(1);

function range(interval: Interval | null | undefined, show: (value: number) => string): string {
  return interval ? `${show(interval[0])} to ${show(interval[1])}` : NONE;
}

function estimateCells(estimate: Estimate | null): string[] {
  return estimate ? [tenths(estimate.mean), range(estimate.interval, tenths)] : [NONE, NONE];
}

export function titleOf({ settings, games, shard }: Report): string {
  const game = settings.game === 'finspan' ? 'Finspan' : 'Unfathomable';
  const { players } = settings.table;
  const slice = shard ? ` (slice ${shard.index} of ${shard.count})` : '';
  const table = players === 1 ? 'solo' : `${players} players`;
  return `${game}, ${table}: ${games} ${games === 1 ? 'game' : 'games'}${slice}`;
}

export function settingsText({ settings }: Report): string {
  const { table, bots, traitors, cardSet, seed } = settings;
  const { players: _, ...options } = table;
  return Object.entries({ bots: bots.join(','), traitors, seed, cardSet, ...options })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(' · ');
}

export function standingsTable(title: string, standings: Record<string, Standing>): TextTable {
  const entries = Object.entries(standings);
  const scored = entries.some(([, { meanScore }]) => meanScore !== undefined);
  const rows = entries.map(([key, each]) => [
    key,
    String(each.games),
    percent(each.winRate),
    range(each.winRateInterval, percent),
    ...(scored ? [tenths(each.meanScore ?? 0), range(each.meanScoreInterval, tenths)] : []),
  ]);
  const scores = scored ? ['Mean score', '95% interval'] : [];
  return { title, head: [title, 'Games', 'Wins', '95% interval', ...scores], rows };
}

export function endingsTable({ endings }: Report): TextTable {
  const rows = Object.entries(endings).map(([reason, { games, rate, interval }]) => {
    return [reason, String(games), percent(rate), range(interval, percent)];
  });
  return { title: 'Endings', head: ['Ending', 'Games', 'Share', '95% interval'], rows };
}

export function meansTable({ length, nautomaScore }: Report): TextTable {
  const means = { Turns: length.turns, Moves: length.moves, "Nautoma's score": nautomaScore };
  const rows = Object.entries(means)
    .filter(([, estimate]) => estimate)
    .map(([name, estimate]) => [name, ...estimateCells(estimate)]);
  return { title: 'Game length', head: ['In a game', 'Mean', '95% interval'], rows };
}

export function scoreLinesTable({ scores }: Report): TextTable {
  const entries = Object.entries(scores);
  const lines = Object.keys(entries[0]?.[1].lines ?? {});
  const rows = entries.map(([bot, each]) => [bot, ...Object.values(each.lines).map(tenths)]);
  return { title: 'Scores', head: ['Mean points', ...lines.map(lowerCase)], rows };
}

/** The best first, by worth in hand: the worth of a card that is seldom played is mostly luck. */
export function cardsByWorth({ cards }: Report): CardReport[] {
  const worthOf = ({ worthInHand }: CardReport): number => worthInHand?.mean ?? -Number.MAX_VALUE;
  return Object.values(cards).sort((a, b) => worthOf(b) - worthOf(a));
}

export function cardsTable(title: string, cards: CardReport[]): TextTable {
  const rows = cards.map(({ name, gained, played, playRate, worth, worthInHand }) => [
    name,
    String(gained),
    String(played),
    playRate === null ? NONE : percent(playRate),
    ...estimateCells(worthInHand),
    ...estimateCells(worth),
  ]);
  const worths = ['In hand', '95% interval', 'If played', '95% interval'];
  return { title, head: [title, 'Gained', 'Played', 'Rate', ...worths], rows };
}

export function failuresTable({ failures }: Report): TextTable {
  const rows = failures.map(({ number, seed, error }) => [String(number), seed, error]);
  return { title: 'Failed games', head: ['Failed game', 'Seed', 'Error'], rows };
}
