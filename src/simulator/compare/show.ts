/** A comparison for people: in a terminal, and as a page of charts. */
import { keysOf } from '../../engine/fields';
import { must } from '../../engine/lists';
import { counted, listed } from '../../text/english';
import type { Spread } from '../charts';
import { loadCharts, pageHtml } from '../html';
import type { Estimate } from '../report';
import * as tables from '../tables';
import { pageText, printable } from '../text';
import type { Comparison } from './compare';
import { MEASURES, type Measure } from './measures';
import type { Contrast } from './paired';

const SIDES = [
  ['a', 'A'],
  ['b', 'B'],
] as const;

/** Of the course's points, so many apart are listed: the deals have then about doubled. */
const ROW_EVERY = 14;

const scaleOf = ({ isRate }: Measure): number => (isRate ? 100 : 1);

function signed(value: number): string {
  const size = tables.tenths(Math.abs(value));
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

function cells(measure: Measure, { a, b, difference }: Contrast): string[] {
  const points = (value: number): string => signed(value * scaleOf(measure));
  const show = (estimate: Estimate | null, as: (value: number) => string): string =>
    estimate ? as(estimate.mean) : tables.NONE;
  const plain = measure.isRate ? tables.percent : tables.tenths;
  return [
    show(a, plain),
    show(b, plain),
    show(difference, points),
    tables.range(difference?.interval, points),
  ];
}

const HEAD = ['A', 'B', 'B less A', '95% interval'];

function measuresTable({ measures }: Comparison): tables.TextTable {
  const rows = keysOf(measures).map((name) => [
    MEASURES[name].title,
    ...cells(MEASURES[name], must(measures[name], 'a measure')),
  ]);
  return { title: 'All measures', head: ['Measure', ...HEAD], rows };
}

function playersTable({ byPlayers, players, measure }: Comparison): tables.TextTable {
  const rows = Object.entries(byPlayers).map(([count, each]) => [
    count,
    String(each.deals),
    ...cells(MEASURES[measure], each),
  ]);
  const title = `${MEASURES[measure].title}, by the number of players`;
  return { title, head: ['Players', 'Deals', ...HEAD], rows: players.length > 1 ? rows : [] };
}

function ownCardTables({ setUps }: Comparison): tables.TextTable[] {
  return SIDES.flatMap(([side, name]) =>
    tables.ownCardTables(setUps[side]).map((table) => {
      const title = `${table.title}, in ${name}`;
      return { ...table, title, head: [title, ...table.head.slice(1)] };
    }),
  );
}

function titleOf({ game, players, deals }: Comparison): string {
  const table = players[0] === 1 ? 'solo' : `${listed(players.map(String))} players`;
  return `${tables.GAME_TITLES[game]}, ${table}: ${counted(deals, 'deal')}, each played by A and by B`;
}

function verdict(comparison: Comparison): string {
  const measure = MEASURES[comparison.measure];
  const interval = comparison.difference?.interval;
  if (!interval) return 'Too few deals finished to say anything.';
  const [, , difference, range] = cells(measure, comparison);
  const [low, high] = interval;
  const finding = low > 0 ? 'B is higher' : high < 0 ? 'B is lower' : 'no difference is shown';
  const unit = measure.isRate ? ' percentage points' : '';
  return `${measure.title}: ${finding}. B less A is ${difference}${unit} (95% interval ${range}).`;
}

function linesOf(comparison: Comparison): string[] {
  const { setUps, until } = comparison;
  const goal =
    until && `The interval ${until.reached ? 'is' : 'is not yet'} within ±${until.points}.`;
  return [
    ...SIDES.map(([side, name]) => `${name}: ${tables.settingsText(setUps[side])}`),
    verdict(comparison),
    ...(goal ? [until.reached ? goal : `${goal} Allow more games.`] : []),
  ];
}

export function comparisonText(comparison: Comparison): string {
  const all = [measuresTable(comparison), playersTable(comparison), ...ownCardTables(comparison)];
  return pageText([titleOf(comparison), ...linesOf(comparison)], all);
}

export function failedDeals({ setUps }: Comparison): string[] {
  return SIDES.flatMap(([side, name]) =>
    setUps[side].failures.map(({ number, seed, error }) =>
      printable(`Deal ${number} failed in ${name} (seed ${seed}). ${error}`),
    ),
  );
}

/** A comparison as a whole HTML page of charts and tables. */
export async function comparisonHtml(comparison: Comparison): Promise<string> {
  const { document, charts } = await loadCharts();
  const { setUps, byPlayers, course, players, difference } = comparison;
  const measure = MEASURES[comparison.measure];
  const label = `${measure.title}: B less A${measure.isRate ? ', in percentage points' : ''}`;
  const scaled = <Key>(key: Key, estimate: Estimate | null): Spread<Key>[] => {
    if (!estimate?.interval) return [];
    const [mean = 0, low = 0, high = 0] = [estimate.mean, ...estimate.interval].map(
      (value) => value * scaleOf(measure),
    );
    return [{ key, mean, low, high }];
  };
  const byTable = Object.entries(players.length > 1 ? byPlayers : {}).flatMap(([count, each]) =>
    scaled(`${count} players`, each.difference),
  );
  const spreads = [...scaled('All deals', difference), ...byTable];
  const points = course.flatMap((point) => scaled(point.deals, point));
  const warnings = SIDES.flatMap(([side, name]) =>
    (setUps[side].warnings ?? []).map((text) => `Warning, in ${name}: ${text}`),
  );
  const rows = points
    .filter((_, n) => (points.length - 1 - n) % ROW_EVERY === 0)
    .map(({ key, mean, low, high }) => [
      String(key),
      signed(mean),
      `${signed(low)} to ${signed(high)}`,
    ]);
  return pageHtml(
    titleOf(comparison),
    [...linesOf(comparison), ...warnings],
    [
      ...SIDES.map(([side, name]) => ({
        table: tables.failuresTable(setUps[side]),
        heading: `Failed games in ${name}`,
        layout: 'failed' as const,
      })),
      {
        table: measuresTable(comparison),
        heading: 'The difference',
        chart: () => (spreads.length > 0 ? charts.spreadsChart(document, label, spreads) : null),
      },
      { table: playersTable(comparison) },
      {
        table: { title: 'As the deals came in', head: ['Deals', ...HEAD.slice(2)], rows },
        note: 'Only the last interval is the result: of so many, some miss by chance.',
        chart: () => charts.courseChart(document, label, points),
      },
      ...ownCardTables(comparison).map((table) => ({ table })),
    ],
  );
}
