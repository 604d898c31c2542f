/** A report's charts, drawn by Observable Plot into any document. */
import * as Plot from '@observablehq/plot';
import type { Interval } from './intervals';
import type { Report } from './report';
import { cardsByWorth, percent } from './tables';

export interface Rate {
  key: string;
  rate: number;
  interval: Interval;
}

type Chart = ReturnType<typeof Plot.plot>;

const WIDTH = 560;
const INK = 'var(--ink)';
const SERIES = ['#3b82c4', '#e08214', '#3ca951', '#d6604d', '#a463f2', '#9498a0'];

function plot(document: Document, ariaLabel: string, options: Plot.PlotOptions): Chart {
  return Plot.plot({ document, ariaLabel, width: WIDTH, style: { fontSize: '12px' }, ...options });
}

/** Room for the longest label, within reason. */
function marginFor(labels: string[]): number {
  return Math.min(180, 20 + 8 * Math.max(...labels.map(({ length }) => length)));
}

export function ratesChart(document: Document, label: string, rates: Rate[]): Chart {
  const keys = rates.map(({ key }) => key);
  const title = ({ key, rate }: Rate): string => `${key}: ${percent(rate)}`;
  return plot(document, label, {
    height: 66 + rates.length * 26,
    marginLeft: marginFor(keys),
    marginBottom: 40,
    x: { domain: [0, 1], tickFormat: '.0%', grid: true, label, labelArrow: false },
    y: { type: 'band', domain: keys, label: null, padding: 0.3 },
    marks: [
      Plot.barX(rates, { y: 'key', x: 'rate', fill: INK, title }),
      Plot.ruleY(rates, {
        y: 'key',
        x1: (it) => it.interval[0],
        x2: (it) => it.interval[1],
        strokeWidth: 2,
      }),
    ],
  });
}

/** Whole numbers go into bins of a whole width, as else some bins would span more of them. */
function binned(values: number[]): { interval: number } {
  return { interval: Math.max(1, Math.ceil((Math.max(...values) - Math.min(...values)) / 30)) };
}

export function scoresChart(document: Document, { scores }: Report): Chart {
  const bots = Object.keys(scores);
  const data = Object.entries(scores).flatMap(([bot, { seatsByTotal }]) =>
    Object.entries(seatsByTotal).map(([total, seats]) => ({ bot, total: Number(total), seats })),
  );
  const bars = Plot.binX<Plot.RectYOptions>(
    { y: 'proportion-facet' },
    { x: 'total', y: 'seats', fy: 'bot', fill: 'bot', ...binned(data.map(({ total }) => total)) },
  );
  return plot(document, 'Final scores by bot', {
    height: 70 + bots.length * 110,
    marginRight: marginFor(bots),
    marginBottom: 40,
    marginTop: 30,
    x: { label: 'Final score', labelArrow: false },
    y: { label: 'Share of its seats', tickFormat: '.0%', ticks: 3, grid: true, labelArrow: false },
    fy: { label: null, padding: 0.2 },
    color: { type: 'categorical', range: SERIES },
    marks: [Plot.rectY(data, bars), Plot.ruleY([0])],
  });
}

export function lengthChart(document: Document, { length }: Report): Chart {
  const data = Object.entries(length.gamesByTurns).map(([n, games]) => ({
    turns: Number(n),
    games,
  }));
  const bars = Plot.binX<Plot.RectYOptions>(
    { y: 'sum' },
    { x: 'turns', y: 'games', fill: INK, ...binned(data.map(({ turns }) => turns)) },
  );
  return plot(document, 'Games by their number of turns', {
    height: 220,
    marginBottom: 40,
    marginTop: 30,
    x: { label: 'Turns', labelArrow: false },
    y: { label: 'Games', grid: true, labelArrow: false },
    marks: [Plot.rectY(data, bars), Plot.ruleY([0])],
  });
}

export function cardsChart(document: Document, report: Report): Chart {
  const cards = cardsByWorth(report).flatMap(({ name, playRate, worthInHand: worth }) =>
    worth && playRate !== null ? [{ name, playRate, worth: worth.mean }] : [],
  );
  const named = [cards.slice(0, 1), cards.slice(1).slice(-1)].flat();
  const at = { x: 'playRate', y: 'worth' };
  return plot(document, 'Each card by how often it is played and what it is worth', {
    width: WIDTH * 2,
    height: 420,
    marginBottom: 40,
    marginTop: 30,
    inset: 24,
    x: {
      domain: [0, 1],
      tickFormat: '.0%',
      label: 'Played, of the times gained',
      labelArrow: false,
    },
    y: { label: 'Worth in hand, in points', labelArrow: false },
    grid: true,
    marks: [
      Plot.ruleY([0]),
      Plot.dot(cards, { ...at, r: 5, fill: INK, fillOpacity: 0.7, title: 'name' }),
      Plot.text(named, { ...at, text: 'name', dy: -13 }),
    ],
  });
}

/** A difference, with the ends of its interval. */
export interface Spread<Key> {
  key: Key;
  mean: number;
  low: number;
  high: number;
}

export function spreadsChart(document: Document, label: string, spreads: Spread<string>[]): Chart {
  const keys = spreads.map(({ key }) => key);
  return plot(document, label, {
    height: 76 + spreads.length * 30,
    marginLeft: marginFor(keys),
    marginBottom: 40,
    x: { grid: true, nice: true, inset: 8, label, labelArrow: false },
    y: { type: 'point', domain: keys, label: null },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(spreads, { y: 'key', x1: 'low', x2: 'high', stroke: INK, strokeWidth: 3 }),
      Plot.dot(spreads, { y: 'key', x: 'mean', r: 5, fill: 'currentColor' }),
    ],
  });
}

export function courseChart(document: Document, label: string, course: Spread<number>[]): Chart {
  return plot(document, `${label}, by the number of deals`, {
    height: 280,
    marginBottom: 40,
    marginTop: 30,
    x: { label: 'Deals', labelArrow: false },
    y: { label, grid: true, nice: true, labelArrow: false },
    marks: [
      Plot.areaY(course, { x: 'key', y1: 'low', y2: 'high', fill: INK, fillOpacity: 0.35 }),
      Plot.ruleY([0]),
      Plot.lineY(course, { x: 'key', y: 'mean', stroke: INK, strokeWidth: 2 }),
    ],
  });
}
