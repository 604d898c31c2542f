import type { ReactElement } from 'react';
import { sumOf } from '../../../engine/lists';
import type { FinspanOutcome, NautomaScoreSheet, ScoreSheet as Sheet } from '../types/scores';
import { Icon, type IconName } from './art/icons';
import type { Table } from './table';

type AnySheet = Partial<Sheet & NautomaScoreSheet>;
type Line = readonly [
  name: string,
  icon: IconName,
  points: (sheet: AnySheet) => number | undefined,
];

const LINES: readonly Line[] = [
  ['Week 1 goal', 'marker', ({ goals }) => goals?.[0]],
  ['Week 2 goal', 'marker', ({ goals }) => goals?.[1]],
  ['Week 3 goal', 'marker', ({ goals }) => goals?.[2]],
  ['Game end', 'gameEnd', ({ gameEnd }) => gameEnd],
  ['Fish', 'fish', ({ fish }) => fish],
  ['Consumed', 'consume', ({ consumed }) => consumed],
  ['Eggs', 'egg', ({ eggs }) => eggs],
  ['Young', 'young', ({ young }) => young],
  ['Schools', 'school', ({ schools }) => schools],
];
const RAVEL: Line = ['Ravel', 'marker', ({ ravel }) => ravel];

/** Without an expansion's art, its points share one line. */
function addedLines({ G, expansions }: Table): Line[] {
  const lines = expansions
    .flatMap(({ art }) => art.scoreLines)
    .map(([name, icon, line]): Line => [name, icon, (sheet) => sheet[line]]);
  if (expansions.length === Object.keys(G.expansions ?? {}).length) return lines;
  const rest = (sheet: AnySheet): number =>
    (sheet.total ?? 0) - sumOf([...LINES, ...lines, RAVEL], ([, , points]) => points(sheet) ?? 0);
  return [...lines, ['Expansions', 'marker', rest]];
}

interface Column {
  seat: string;
  name: string;
  sheet: AnySheet;
  won: boolean;
}

function columnsOf({ G, state }: Table, outcome: FinspanOutcome | undefined): Column[] {
  const columns: Column[] = G.players.map(({ seat, score }) => ({
    seat,
    name: state.nameOf(seat),
    sheet: score,
    won: outcome?.winners.includes(seat) ?? false,
  }));
  if (!G.nautoma) return columns;
  return [
    ...columns,
    {
      seat: 'nautoma',
      name: 'Nautoma',
      sheet: G.nautoma.score,
      won: outcome?.reason === 'nautomaWon',
    },
  ];
}

interface ScoreSheetProps {
  table: Table;
  outcome: FinspanOutcome | undefined;
  close(): void;
}

/** The points line by line: as they stand, or as the game ended. */
export function ScoreSheet({ table, outcome, close }: ScoreSheetProps): ReactElement {
  const columns = columnsOf(table, outcome);
  return (
    <section className="fs-sheet" aria-label="Score sheet">
      <h2>{outcome ? table.state.status : 'If the game ended now'}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map(({ seat, name, won }) => (
              <th key={seat} scope="col" data-seat={seat}>
                <Icon name="diver" />
                <span>{name}</span>
                {won && <small>★ Winner</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...LINES, ...addedLines(table), ...(table.G.nautoma?.ravel ? [RAVEL] : [])].map(
            ([name, icon, points]) => (
              <tr key={name}>
                <th scope="row">
                  <Icon name={icon} /> {name}
                </th>
                {columns.map(({ seat, sheet }) => (
                  <td key={seat}>{points(sheet) ?? '–'}</td>
                ))}
              </tr>
            ),
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {columns.map(({ seat, sheet, won }) => (
              <td key={seat} data-won={won ? '' : undefined}>
                {sheet.total}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <button
        type="button"
        className="fathom-button fathom-primary"
        data-target="first"
        onClick={close}
      >
        Back to the ocean
      </button>
    </section>
  );
}
