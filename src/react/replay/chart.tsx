import type { MouseEvent, ReactElement } from 'react';
import type { ReviewChart, Timeline } from '../../client/timeline';
import { lastIndexWhere } from '../../engine/lists';
import { useWords } from '../words';
import { say } from './messages';

interface ChartProps {
  chart: ReviewChart;
  replay: Timeline;
  step: number;
  seek(step: number): void;
}

/** So that lines can be told apart without their colours. */
const DASHES = ['', '7 3', '2 3', '10 3 2 3', '4 5', '1 6'];

/**
 * Lines over the game, with a mark at the step that is shown. The legend gives the values there, so
 * the slider reads the chart for a keyboard or a screen reader.
 */
export function Chart({ chart, replay, step, seek }: ChartProps): ReactElement {
  const t = useWords(say);
  const { title, steps, lines, percent = false } = chart;
  const values = lines.flatMap((line) => line.values);
  const low = Math.min(0, ...values);
  const high = percent ? 100 : Math.max(1, ...values);
  const [x, y] = [
    (at: number): number => (100 * at) / Math.max(1, replay.last),
    (value: number): number => (100 * (high - value)) / (high - low),
  ];
  const now = lastIndexWhere(steps, (at) => at <= step);
  const valueText = (value: number): string => t('chart.value', { value, percent });
  const styleOf = (n: number): { stroke: string; strokeDasharray: string | undefined } => ({
    stroke: `var(--line-${lines[n]?.seat ?? n})`,
    strokeDasharray: DASHES[n],
  });
  function pointAt({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = ((clientX - left) / width) * replay.last;
    seek(steps.reduce((a, b) => (Math.abs(b - at) < Math.abs(a - at) ? b : a)));
  }

  return (
    <figure className="fathom-chart">
      <figcaption>{title}</figcaption>
      <div aria-hidden="true">
        {[...new Set([high, 0, low])].map((value) => (
          <small key={value} style={{ top: `${y(value)}%` }}>
            {valueText(value)}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" onClick={pointAt}>
          {replay.stops('chapter', null).map((at) => (
            <path key={at} className="fathom-chart-grid" d={`M${x(at)} 0v100`} />
          ))}
          <path className="fathom-chart-zero" d={`M0 ${y(0)}h100`} />
          {lines.map((line, n) => (
            <polyline
              key={n}
              style={styleOf(n)}
              points={line.values.map((value, at) => `${x(steps[at] ?? 0)},${y(value)}`).join(' ')}
            />
          ))}
          <path className="fathom-chart-now" d={`M${x(step)} 0v100`} />
        </svg>
      </div>
      <ul>
        {lines.map((line, n) => (
          <li key={n}>
            <svg viewBox="0 0 24 4" aria-hidden="true">
              <polyline style={styleOf(n)} points="0,2 24,2" />
            </svg>
            {line.name} <b>{valueText(line.values[now] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
