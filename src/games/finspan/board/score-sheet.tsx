import type { ReactElement } from 'react';
import { sumOf } from '../../../engine/lists';
import { useWords } from '../../../react';
import type { Phrase, Text } from '../../../text/phrase';
import type { FinspanOutcome, NautomaScoreSheet, ScoreSheet as Sheet } from '../types/scores';
import { Icon, type IconName } from './art/icons';
import { say } from './messages';
import type { Table } from './table';

type AnySheet = Partial<Sheet & NautomaScoreSheet>;
type Line = readonly [
  name: Phrase,
  icon: IconName,
  points: (sheet: AnySheet) => number | undefined,
];

const baseLines = (): Line[] => [
  [say('line.goal', { week: 1 }), 'marker', ({ goals }) => goals?.[0]],
  [say('line.goal', { week: 2 }), 'marker', ({ goals }) => goals?.[1]],
  [say('line.goal', { week: 3 }), 'marker', ({ goals }) => goals?.[2]],
  [say('line.gameEnd'), 'gameEnd', ({ gameEnd }) => gameEnd],
  [say('line.fish'), 'fish', ({ fish }) => fish],
  [say('line.consumed'), 'consume', ({ consumed }) => consumed],
  [say('line.eggs'), 'egg', ({ eggs }) => eggs],
  [say('line.young'), 'young', ({ young }) => young],
  [say('line.schools'), 'school', ({ schools }) => schools],
];
const RAVEL: Line = [/* @__PURE__ */ say('line.ravel'), 'marker', ({ ravel }) => ravel];

/** Without an expansion's art, its points share one line. */
function addedLines({ G, expansions }: Table): Line[] {
  const lines = expansions
    .flatMap(({ art }) => art.scoreLines)
    .map(([name, icon, line]): Line => [name, icon, (sheet) => sheet[line]]);
  if (expansions.length === Object.keys(G.expansions ?? {}).length) return lines;
  const rest = (sheet: AnySheet): number =>
    (sheet.total ?? 0) -
    sumOf([...baseLines(), ...lines, RAVEL], ([, , points]) => points(sheet) ?? 0);
  return [...lines, [say('line.expansions'), 'marker', rest]];
}

interface Column {
  seat: string;
  name: Text;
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
      name: say('nautoma'),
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
  const t = useWords(say);
  const columns = columnsOf(table, outcome);
  return (
    <section className="fs-sheet" aria-label={t('sheet')}>
      <h2>{outcome ? table.state.status : t('sheet.now')}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map(({ seat, name, won }) => (
              <th key={seat} scope="col" data-seat={seat}>
                <Icon name="diver" />
                <span>{t.read(name)}</span>
                {won && <small>★ {t('sheet.winner')}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...baseLines(), ...addedLines(table), ...(table.G.nautoma?.ravel ? [RAVEL] : [])].map(
            ([name, icon, points], n) => (
              <tr key={n}>
                <th scope="row">
                  <Icon name={icon} /> {t.read(name)}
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
            <th scope="row">{t('sheet.total')}</th>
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
        {t('sheet.close')}
      </button>
    </section>
  );
}
