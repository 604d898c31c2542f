/** Finds the sheets of a workbook that hold cards. */

import { quote, someOf } from '../cards/problems';
import { refuse } from './card-file-error';
import { keyword } from './columns';
import type { Entry } from './columns';
import { TableBudget } from './limits';
import { HEADER_HINT, entriesOf, hasHeader } from './table';
import type { TableRow } from './table';
import { unpack, walkXml } from './xlsx-parts';
import type { Attributes } from './xlsx-parts';
import { readSharedStrings, readSheet } from './xlsx-sheet';

const MAX_SHEETS = 1000;

interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly TableRow[];
}

function tagsOf(part: Uint8Array | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(part, {
    open(tag, attributes) {
      if (tag === wanted && found.push(attributes) > MAX_SHEETS) {
        refuse(`the workbook has more than the limit of ${MAX_SHEETS} sheets`);
      }
    },
  });
  return found;
}

function readSheets(zip: Uint8Array): Sheet[] {
  const parts = unpack(zip);
  if (!parts.has('xl/workbook.xml')) {
    refuse('this is a zip file, but not an xlsx workbook. Save the cards as .xlsx or CSV');
  }
  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const partOf = ({ Target = '' }: Attributes = {}): Uint8Array | undefined =>
    parts.get((Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`).toLowerCase());
  const budget = new TableBudget();
  const shared = partOf(links.find(({ Type }) => Type?.endsWith('/sharedStrings')));
  const strings = shared ? readSharedStrings(shared, budget) : [];
  const read = new Set<Uint8Array | undefined>();
  return tagsOf(parts.get('xl/workbook.xml'), 'sheet').flatMap((sheet) => {
    const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    const link = links.find(({ Id }) => Id === id);
    const part = partOf(link);
    // Reading each part once keeps the work within the limit on the unpacked size.
    if (read.has(part) || link?.Type?.endsWith('/chartsheet')) return [];
    read.add(part);
    const { name = '', state = 'visible' } = sheet;
    return { name, hidden: state !== 'visible', rows: readSheet(part, strings, budget) };
  });
}

/** The community's workbook keeps every card on the sheet Master. Others may split them up. */
function chosenOf(tables: readonly Sheet[]): readonly Sheet[] {
  const master = tables.filter(({ name }) => keyword(name) === 'master');
  const visible = tables.filter(({ hidden }) => !hidden);
  return [master, visible].find((sheets) => sheets.length > 0) ?? tables;
}

export function readWorkbook(zip: Uint8Array, warnings: string[]): Entry[] {
  const sheets = readSheets(zip);
  const tables = sheets.filter(({ rows }) => hasHeader(rows));
  if (tables.length === 0) refuse(`no sheet of the workbook has ${HEADER_HINT}`);
  const chosen = chosenOf(tables);
  const names = (some: readonly Sheet[]): string => someOf(some.map(({ name }) => `"${name}"`));
  const others = sheets.filter((sheet) => sheet.rows.length > 0 && !chosen.includes(sheet));
  if (others.length > 0)
    warnings.push(`Read the sheet ${names(chosen)}, and not ${names(others)}.`);
  return chosen.flatMap(({ name, rows }) =>
    entriesOf(rows, warnings, chosen.length > 1 ? quote(name) : undefined),
  );
}
