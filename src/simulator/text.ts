/** A report for a terminal. */
import type { Report } from './report';
import * as tables from './tables';

const CARDS_AT_EACH_END = 5;

/** A card's name or a bot's error must not move the cursor or recolour the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function columns({ head, rows }: tables.TextTable): string {
  const lines = [head, ...rows].map((cells) => cells.map(printable));
  const widths = head.map((_, n) => Math.max(...lines.map((cells) => cells[n]?.length ?? 0)));
  const pad = (cell: string, n: number): string =>
    n === 0 ? cell.padEnd(widths[n] ?? 0) : cell.padStart(widths[n] ?? 0);
  return lines.map((cells) => cells.map(pad).join('  ')).join('\n');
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
  ];
  const heading = [tables.titleOf(report), tables.settingsText(report)].map(printable).join('\n');
  return [heading, ...all.filter(({ rows }) => rows.length > 0).map(columns)].join('\n\n');
}
