/** A report as one web page, with no script and nothing to fetch. */
import escape from 'lodash/escape.js';
import type * as Charts from './charts';
import type { Report } from './report';
import * as tables from './tables';

const STYLE = `
:root { color-scheme: light dark; --ink: #5b9bd5; font: 15px/1.45 system-ui, sans-serif; }
body { max-width: 1160px; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; padding-top: 1rem; border-top: 1px solid #8884; }
p { margin: 0.3rem 0; overflow-wrap: anywhere; }
.parts { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: start; }
.parts > * { flex: 1 1 480px; min-width: 0; overflow-x: auto; }
.wide > * { flex-basis: 100%; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.5rem; text-align: right; white-space: nowrap; }
th:first-child { text-align: left; white-space: normal; }
tbody th { font-weight: normal; }
tbody tr:nth-child(odd) { background: #8881; }
.failed td, .words td:last-child, .words th:last-child { text-align: left; white-space: normal; }`;

const CARDS_NOTE =
  'A card’s worth in hand is the final score of those who were dealt it or drew it, less the ' +
  'mean score of their bot. If played counts only those who played it.';

const DECKS_NOTE =
  'A long game meets more cards, and the humans win more of the long games. So hold a card against ' +
  'the others of its deck, or measure what it changes with compare.';

function tableHtml({ title, head, rows, endsInWords }: tables.TextTable): string {
  const cells = (tag: string, texts: string[]): string =>
    texts.map((text) => `<${tag}>${escape(text)}</${tag}>`).join('');
  const body = rows.map(
    (row) => `<tr>${cells('th', row.slice(0, 1))}${cells('td', row.slice(1))}</tr>`,
  );
  // It may scroll sideways, so the keyboard must reach it.
  return `<div tabindex="0" role="group" aria-label="${escape(title)}"><table${endsInWords ? ' class="words"' : ''}>
<thead><tr>${cells('th', head)}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}

export interface Section {
  table: tables.TextTable;
  heading?: string;
  /** Called only if the table has a row. */
  chart?: () => Element | null;
  note?: string;
  layout?: 'wide' | 'failed';
}

function sectionHtml({ table, heading = table.title, chart, note, layout }: Section): string {
  if (table.rows.length === 0) return '';
  const drawn = chart?.();
  drawn?.setAttribute('role', 'img');
  return `<section><h2>${escape(heading)}</h2>${note ? `<p>${escape(note)}</p>` : ''}
<div class="parts ${layout ?? ''}">${drawn ? `<div>${drawn.outerHTML}</div>` : ''}${tableHtml(table)}</div></section>`;
}

/** Loaded only when a page is made, as they are large. */
export async function loadCharts(): Promise<{ document: Document; charts: typeof Charts }> {
  const [{ parseHTML }, charts] = await Promise.all([import('linkedom'), import('./charts')]);
  return { document: parseHTML('<!doctype html><html></html>').document, charts };
}

async function sectionsOf(report: Report): Promise<Section[]> {
  const { document, charts } = await loadCharts();
  const breakdowns = tables.BREAKDOWN_TITLES.map(([name, title]): Section => {
    const rates = Object.entries(report[name]).map(([key, each]): Charts.Rate => {
      return { key, rate: each.winRate, interval: each.winRateInterval };
    });
    const table = tables.standingsTable(title, report[name]);
    const heading = `Wins by ${title.toLowerCase()}`;
    return { table, heading, chart: () => charts.ratesChart(document, 'Win rate', rates) };
  });
  const endings = Object.entries(report.endings).map(([key, each]) => ({ key, ...each }));
  const lengthVaries = Object.keys(report.length.gamesByTurns).length > 1;
  return [
    { table: tables.failuresTable(report), layout: 'failed' },
    // A whole deck of fish that is not ours stands once, at the end.
    ...(report.settings.game === 'finspan' && Object.values(report.cards).every(({ own }) => own)
      ? []
      : tables.ownCardTables(report).map((table) => ({ table }))),
    ...breakdowns,
    { table: tables.scoreLinesTable(report), chart: () => charts.scoresChart(document, report) },
    {
      table: tables.endingsTable(report),
      chart: () => charts.ratesChart(document, 'Share of games', endings),
    },
    {
      table: tables.meansTable(report),
      chart: () => (lengthVaries ? charts.lengthChart(document, report) : null),
    },
    {
      table: tables.cardsTable('Cards', tables.cardsByWorth(report)),
      chart: () => charts.cardsChart(document, report),
      note: CARDS_NOTE,
      layout: 'wide',
    },
    ...tables.PILE_TITLES.map(([pile, title]) => ({
      table: tables.deckTable(title, tables.byHumanWins(report.decks?.[pile])),
      note: pile === 'mythos' ? DECKS_NOTE : undefined,
    })),
  ];
}

export function pageHtml(title: string, paragraphs: string[], sections: Section[]): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${escape(title)}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><style>${STYLE}</style></head>
<body><main><h1>${escape(title)}</h1>${paragraphs.map((text) => `<p>${escape(text)}</p>`).join('\n')}
${sections.map(sectionHtml).join('\n')}
</main></body></html>
`;
}

/** A report as a whole HTML page of charts and tables. */
export async function reportHtml(report: Report): Promise<string> {
  const paragraphs = [
    tables.settingsText(report),
    ...(report.warnings ?? []).map((warning) => `Warning: ${warning}`),
    'The line on each bar is its 95% confidence interval.',
  ];
  return pageHtml(tables.titleOf(report), paragraphs, await sectionsOf(report));
}
