/** Reads the rows of the community's table, from whichever form of file they came. */

import { counted } from '../../../text/english';
import type { FishCard } from '../cards/card';
import type { Problem } from '../cards/problems';
import { cardLabel, someOf } from '../cards/problems';
import type { CardChecker } from '../cards/schema';
import { cardChecker } from '../cards/schema';
import type { FinspanExpansion } from '../expansion';
import { CardFileError } from './card-file-error';
import type { NumberStyle } from './cells';
import { countOf, numberStyleOf } from './cells';
import type { Entry } from './columns';
import { keyword, UNPLAYED } from './columns';
import { recordOf, Row } from './community-card';
import { checkCardCount } from './limits';

type Kind = 'card' | 'unfilled' | 'note' | 'forage' | 'expansion';

const TOTAL = /^(grand |sub)?(totals?|sum|average|mean)\b/i;

function kindOf({ cells, problem }: Entry, row: Row, isGiven: boolean): Kind {
  // Its cells may be in the wrong columns, so none of them can excuse it.
  if (problem) return 'card';
  const hasAbility = row.word('ability') !== '' || row.word('abilityType') !== '';
  if (!isGiven && !['', 'base'].includes(row.word('expansion')) && !row.hasFault('expansion')) {
    return 'expansion';
  }
  if (hasAbility) return 'card';
  if (row.word('group') === 'forage') return 'forage';
  const filled = cells.filter(([, value]) => countOf(value) !== 0);
  const isText = (value: unknown): boolean => typeof countOf(value) === 'string';
  const isWordsAlone = filled.length > 0 && filled.every(([, value]) => isText(value));
  if (isWordsAlone && (filled.length === 1 || row.word('name') === '')) return 'note';
  if (filled.some(([, value]) => typeof value === 'string' && TOTAL.test(value))) return 'note';
  const unfilled = filled.every(([column]) => column === 'group' || UNPLAYED.includes(column));
  return unfilled ? 'unfilled' : 'card';
}

interface Sorted {
  readonly place: string;
  readonly row: Row;
  readonly kind: Kind;
  readonly expansion: FinspanExpansion | undefined;
}

function warningsOf(rows: readonly Sorted[], anyGiven: boolean): string[] {
  const of = (kind: Kind): Sorted[] => rows.filter((row) => row.kind === kind);
  const places = (some: Sorted[]): string => someOf(some.map(({ place }) => place));
  const [expansion, forage, notes] = [of('expansion'), of('forage'), of('note')];
  const sets = new Set(expansion.map(({ row }) => row.word('expansion')));
  const groupless = of('card').filter(({ row }) => row.word('group') === '');
  const warnings: [Sorted[], string][] = [
    [
      expansion,
      `Left out ${counted(expansion.length, 'expansion card')} (${someOf([...sets])}): ${anyGiven ? 'that expansion was not given' : 'only the base game is played'}.`,
    ],
    [forage, `Left out ${forage.length} forage fish: they are printed on the mat.`],
    [notes, `Skipped as a note or a total, not a card: ${places(notes)}.`],
    [groupless, `Read as main cards, as they have no group: ${places(groupless)}.`],
  ];
  return [
    ...warnings.flatMap(([some, text]) => (some.length > 0 ? [text] : [])),
    ...rows.flatMap(({ place, row }) => row.warnings.map((text) => `In ${place}, ${text}.`)),
  ];
}

/** The row's card, or its problems in the file's own words. */
function cardOf(
  { place, row, expansion }: Sorted,
  style: NumberStyle,
  check: CardChecker,
): FishCard | Problem[] {
  const record = recordOf(row, style, expansion);
  const checked = check({ place, record });
  if (!Array.isArray(checked) && row.problems.length === 0) return checked;
  const columns: Partial<Record<string, string>> = {
    lengthCm: 'length',
    ...expansion?.notation.columns,
  };
  const unnoted = (Array.isArray(checked) ? checked : [])
    .map((problem) => {
      const column = columns[problem.field?.split('.')[0] ?? ''];
      return column ? { ...problem, field: column } : problem;
    })
    .filter(({ field }) => !row.hasFault(field));
  // If the row is wrong as a whole, all else that is wrong with it follows from that.
  const whole = row.problems.find(({ field }) => field === undefined);
  const problems = whole ? [whole] : [...row.problems, ...unnoted];
  return problems.map((problem) => ({ place, ...cardLabel(record), ...problem }));
}

export function readCommunityCards(
  entries: readonly Entry[],
  warnings: string[],
  expansions: readonly FinspanExpansion[],
): FishCard[] {
  const rows = entries.map((entry): Sorted => {
    const row = new Row(entry);
    const expansion = expansions.find(({ name, notation }) =>
      [notation.code, keyword(name)].includes(row.word('expansion')),
    );
    return {
      place: entry.place,
      row,
      expansion,
      kind: kindOf(entry, row, expansion !== undefined),
    };
  });
  checkCardCount(rows.filter(({ kind }) => kind !== 'unfilled' && kind !== 'note').length);
  const style = numberStyleOf(entries);
  const check = cardChecker(expansions);
  const cards: FishCard[] = [];
  const problems: Problem[] = [];
  for (const row of rows.filter(({ kind }) => kind === 'card')) {
    const result = cardOf(row, style, check);
    if (Array.isArray(result)) problems.push(...result);
    else cards.push(result);
  }
  if (problems.length > 0) throw new CardFileError(problems);
  warnings.push(...warningsOf(rows, expansions.length > 0));
  return cards;
}
