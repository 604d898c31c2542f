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

/** The path of a link's target, which may be absolute, or climb out of its part's folder. */
function resolve(from: string, target: string): string {
  const folders = target.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const step of target.toLowerCase().split(/[/\\]/)) {
    if (step === '..') folders.pop();
    else if (step !== '' && step !== '.') folders.push(step);
  }
  return folders.join('/');
}

/** The package names its workbook, which need not be `xl/workbook.xml`. */
function workbookPath(parts: ReadonlyMap<string, Uint8Array>): string {
  const root = parts.get('_rels/.rels');
  const main =
    root && tagsOf(root, 'Relationship').find(({ Type }) => Type?.endsWith('/officeDocument'));
  const path = resolve('', main?.Target ?? 'xl/workbook.xml');
  if (!parts.has(path) || tagsOf(parts.get(path), 'workbook').length === 0) {
    refuse('this is a zip file, but not an xlsx workbook. Save the cards as .xlsx or CSV');
  }
  return path;
}

function readSheets(zip: Uint8Array): Sheet[] {
  const parts = unpack(zip);
  const path = workbookPath(parts);
  const workbook = parts.get(path);
  const links = tagsOf(parts.get(path.replace(/[^/]+$/, '_rels/$&.rels')), 'Relationship');
  const partOf = ({ Target = '' }: Attributes = {}): Uint8Array | undefined =>
    parts.get(resolve(path, Target));
  const stale = tagsOf(workbook, 'calcPr').some(({ fullCalcOnLoad = '' }) =>
    ['1', 'true'].includes(fullCalcOnLoad),
  );
  const budget = new TableBudget();
  const shared = partOf(links.find(({ Type }) => Type?.endsWith('/sharedStrings')));
  const strings = shared ? readSharedStrings(shared, budget) : [];
  const read = new Set<Uint8Array | undefined>();
  return tagsOf(workbook, 'sheet').flatMap((sheet) => {
    const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    const link = links.find(({ Id }) => Id === id);
    const part = partOf(link);
    // Reading each part once keeps the work within the limit on the unpacked size.
    if (read.has(part) || link?.Type?.endsWith('/chartsheet')) return [];
    read.add(part);
    const { name = '', state = 'visible' } = sheet;
    return { name, hidden: state !== 'visible', rows: readSheet(part, { strings, stale }, budget) };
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
