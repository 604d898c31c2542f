/** A report for a terminal. */
import sortBy from 'lodash/sortBy.js';
import type { Report } from './report';
import * as tables from './tables';

const CARDS_AT_EACH_END = 5;
const DECK_CARDS_AT_EACH_END = 3;

/** A card's name or a bot's error must not move the cursor or recolour the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function columns({ head, rows, endsInWords }: tables.TextTable): string {
  const lines = [head, ...rows].map((cells) => cells.map(printable));
  const widths = head.map((_, n) => Math.max(...lines.map((cells) => cells[n]?.length ?? 0)));
  const pad = (cell: string, n: number): string =>
    endsInWords && n === head.length - 1
      ? cell
      : n === 0
        ? cell.padEnd(widths[n] ?? 0)
        : cell.padStart(widths[n] ?? 0);
  return lines.map((cells) => cells.map(pad).join('  ')).join('\n');
}

/** Some lines, and then each table that has a row. */
export function pageText(heading: string[], all: tables.TextTable[]): string {
  const shown = all.filter(({ rows }) => rows.length > 0).map(columns);
  return [heading.map(printable).join('\n'), ...shown].join('\n\n');
}

/** The cards with the fewest games would fill both ends by luck, so the ends of the intervals rank them. */
function deckTables({ decks = {} }: Report): tables.TextTable[] {
  return tables.PILE_TITLES.map(([pile, title]) => {
    const met = tables.byHumanWins(decks[pile]).filter(({ games }) => games > 0);
    if (met.length <= 2 * CARDS_AT_EACH_END) return tables.deckTable(title, met);
    const ends = [0, 1].flatMap((end) =>
      sortBy(met, (card) => (end ? 1 : -1) * (card.humanWinRateInterval?.[end] ?? 0)).slice(
        0,
        DECK_CARDS_AT_EACH_END,
      ),
    );
    return tables.deckTable(
      `${title}: best and worst`,
      met.filter((card) => ends.includes(card)),
    );
  });
}

function cardTables(report: Report): tables.TextTable[] {
  const met = tables.cardsByWorth(report).filter(({ gained }) => gained > 0);
  const rest = met.slice(CARDS_AT_EACH_END);
  return [
    tables.cardsTable('Best cards', met.slice(0, CARDS_AT_EACH_END)),
    tables.cardsTable('Worst cards', rest.slice(-CARDS_AT_EACH_END)),
  ];
}

export function failuresText({ failures, settings }: Report): string {
  const lines = failures.map(({ number, seed, error }) =>
    printable(`Game ${number} failed (seed ${seed}). ${error}`),
  );
  const first = failures[0]?.number;
  const alone = `To play game ${first} alone, add --shard ${first}/${settings.games}.`;
  return [...lines, alone].join('\n');
}

export function reportText(report: Report): string {
  const all = [
    ...tables.BREAKDOWN_TITLES.map(([key, title]) => tables.standingsTable(title, report[key])),
    tables.endingsTable(report),
    tables.meansTable(report),
    tables.scoreLinesTable(report),
    ...cardTables(report),
    ...deckTables(report),
    ...tables.ownCardTables(report),
  ];
  return pageText([tables.titleOf(report), tables.settingsText(report)], all);
}
