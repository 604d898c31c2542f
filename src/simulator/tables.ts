/** A report as titled tables of text, for the terminal and the web page alike. */
import lowerCase from 'lodash/lowerCase.js';
import { sumOf } from '../engine/lists';
import type { Interval } from './intervals';
import type { Settings } from './job';
import type { CardReport, DeckCardReport, Estimate, Report, Standing } from './report';

export interface TextTable {
  title: string;
  head: string[];
  rows: string[][];
  /** Its last column is words, not a figure. */
  endsInWords?: boolean;
}

export const GAME_TITLES = { finspan: 'Finspan', unfathomable: 'Unfathomable' };

export const BREAKDOWN_TITLES = [
  ['bots', 'Bot'],
  ['loyalties', 'Loyalty'],
  ['characters', 'Character'],
  ['turnOrder', 'Turn order'],
  ['seats', 'Seat'],
] as const;

export const PILE_TITLES = [
  ['mythos', 'Mythos card'],
  ['items', 'Item'],
  ['spells', 'Spell'],
  ['waypoints', 'Waypoint'],
  ['characters', 'Character aboard'],
] as const;

export const NONE = '–';
export const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
export const tenths = (value: number): string => value.toFixed(1);

export function range(
  interval: Interval | null | undefined,
  show: (value: number) => string,
): string {
  return interval ? `${show(interval[0])} to ${show(interval[1])}` : NONE;
}

function estimateCells(estimate: Estimate | null): string[] {
  return estimate ? [tenths(estimate.mean), range(estimate.interval, tenths)] : [NONE, NONE];
}

export function titleOf({ settings, games, shard }: Report): string {
  const game = GAME_TITLES[settings.game];
  const { players } = settings.table;
  const slice = shard ? ` (slice ${shard.index} of ${shard.count})` : '';
  const table = players === 1 ? 'solo' : `${players} players`;
  return `${game}, ${table}: ${games} ${games === 1 ? 'game' : 'games'}${slice}`;
}

export function settingsText({ settings }: { settings: Omit<Settings, 'game' | 'games'> }): string {
  const { table, bots, traitors, rules, cardSet, seed } = settings;
  const { players: _, ...options } = table;
  return Object.entries({ bots: bots.join(','), traitors, rules, seed, cardSet, ...options })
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
export function cardsByWorth({ cards }: Pick<Report, 'cards'>): CardReport[] {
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

/** Those with which the humans do best first. */
export function byHumanWins(cards: Record<string, DeckCardReport> = {}): DeckCardReport[] {
  return Object.values(cards).sort((a, b) => (b.humanWinRate ?? -1) - (a.humanWinRate ?? -1));
}

export function deckTable(title: string, cards: DeckCardReport[]): TextTable {
  const rows = cards.map(({ name, games, rate, results, humanWinRate, humanWinRateInterval }) => [
    name,
    String(games),
    percent(rate),
    humanWinRate === null ? NONE : percent(humanWinRate),
    range(humanWinRateInterval, percent),
    Object.entries(results)
      .map(([result, count]) => `${lowerCase(result)} ${count}`)
      .join(', ') || NONE,
  ]);
  const head = [title, 'Games', 'Came in', 'Humans won', '95% interval', 'How it went'];
  return { title, head, rows, endsInWords: true };
}

/** One row for a whole deck, to hold a card against: a long game meets more cards, and is more often won. */
function usualCard(cards: DeckCardReport[]): DeckCardReport {
  const games = sumOf(cards, (card) => card.games);
  const wins = sumOf(cards, (card) => card.games * (card.humanWinRate ?? 0));
  return {
    name: '(the deck’s mean)',
    games: Math.round(games / cards.length),
    rate: sumOf(cards, ({ rate }) => rate) / cards.length,
    times: 0,
    results: {},
    humanWinRate: games === 0 ? null : wins / games,
    humanWinRateInterval: null,
  };
}

/** The cards that are not ours, whether or not they came. */
export function ownCardTables({ cards, decks = {} }: Pick<Report, 'cards' | 'decks'>): TextTable[] {
  const fish = cardsByWorth({ cards }).filter(({ own }) => own);
  const others = PILE_TITLES.map(([pile, title]) => {
    const all = byHumanWins(decks[pile]);
    const own = all.filter((card) => card.own);
    return deckTable(
      `Your ${title.toLowerCase()}s`,
      own.length > 0 ? [...own, usualCard(all)] : [],
    );
  });
  return [cardsTable('Your cards', fish), ...others];
}

export function failuresTable({ failures }: Pick<Report, 'failures'>): TextTable {
  const rows = failures.map(({ number, seed, error }) => [String(number), seed, error]);
  return { title: 'Failed games', head: ['Failed game', 'Seed', 'Error'], rows };
}
