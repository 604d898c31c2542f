/** A row for each game, with the same columns for every game of a run. */
import { stringify } from 'csv-stringify/sync';
import type { Settings } from './job';
import type { GameResult, SeatResult } from './play-game';

type Cell = string | number | undefined;
type Table = Pick<Settings, 'game' | 'table'>;

const SEAT_COLUMNS: Record<Settings['game'], Record<string, (seat: SeatResult) => Cell>> = {
  finspan: { score: ({ score }) => score?.total, turnOrder: ({ turnOrder }) => turnOrder },
  unfathomable: { character: ({ character }) => character, loyalty: ({ loyalty }) => loyalty },
};

function cellsOf({ game, table }: Table, result?: GameResult): Record<string, Cell> {
  const finished = result && !('error' in result) ? result : undefined;
  const cells: Record<string, Cell> = {
    game: result?.number,
    seed: result?.seed,
    ending: finished?.ending,
    turns: finished?.turns,
    moves: finished?.moves,
  };
  for (let n = 0; n < table.players; n++) {
    const seat = finished?.seats[n];
    cells[`bot${n}`] = seat?.bot;
    cells[`win${n}`] = seat?.win;
    for (const [name, read] of Object.entries(SEAT_COLUMNS[game])) {
      cells[`${name}${n}`] = seat && read(seat);
    }
  }
  if ('solo' in table) cells.nautomaScore = finished?.nautomaScore;
  return { ...cells, error: result && 'error' in result ? result.error : undefined };
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
const line = (cells: Cell[]): string => stringify([cells], { escape_formulas: true });

export const csvHead = (table: Table): string => line(Object.keys(cellsOf(table)));

export function csvRow(table: Table, result: GameResult): string {
  return line(Object.values(cellsOf(table, result)));
}
