import type { FishCard } from '../cards/card';
import type { FinspanExpansion } from '../expansion';
import { readExpansions } from '../rules/given-expansions';
import { refuse } from './card-file-error';
import { readCommunityCards } from './community';
import { readCsv, separatorOf } from './csv';
import { decode } from './decode';
import { parseJson, readJson } from './json';
import { HEADER_HINT, entriesOf } from './table';
import { readWorkbook } from './xlsx';

/** What a card file holds. */
export interface ParsedFinspanCards {
  /** Ready for `createFinspan({ cards })`. */
  readonly cards: FishCard[];
  /** Sentences that say what was left out or assumed. Show them to the user. */
  readonly warnings: string[];
}

/** What `parseFinspanCards` takes besides the file. */
export interface ParseOptions {
  /** The expansions whose cards to read. Those of any other are left out. */
  expansions?: readonly FinspanExpansion[];
}

function readText(
  text: string,
  warnings: string[],
  expansions: readonly FinspanExpansion[],
): FishCard[] {
  if (text.trim() === '') refuse('the file is empty');
  // A table's title may start with a bracket too: "[Draft] Our cards".
  if (/^\s*(\{\s*["'}]|\[\s*[{\]])/.test(text))
    return readJson(parseJson(text), warnings, expansions);
  const separator = separatorOf(text);
  if (separator) {
    return readCommunityCards(
      entriesOf(readCsv(text, separator, warnings), warnings),
      warnings,
      expansions,
    );
  }
  if (/^[^\n]{1,500}\.(json|csv|tsv|xlsx)$/i.test(text)) {
    refuse("this is a file's name. Read the file, and pass its text or bytes");
  }
  if (/^\s*([[{]|\/[/*])/.test(text)) return readJson(parseJson(text), warnings, expansions);
  return refuse(`the file is neither JSON nor a table with ${HEADER_HINT}`);
}

/**
 * Reads a Finspan card file from its text or bytes: the community's table as JSON, CSV, TSV or
 * xlsx, or our own JSON format. Throws a `CardFileError` that lists every problem.
 */
export function parseFinspanCards(
  file: string | ArrayBuffer | ArrayBufferView,
  options: ParseOptions = {},
): ParsedFinspanCards {
  const expansions = readExpansions('expansions', options.expansions);
  const warnings: string[] = [];
  const content = decode(file, warnings);
  const cards =
    'text' in content
      ? readText(content.text, warnings, expansions)
      : readCommunityCards(readWorkbook(content.workbook, warnings), warnings, expansions);
  if (cards.length === 0) {
    const why = warnings.length > 0 ? ` (${warnings.join(' ')})` : '';
    refuse(`the file holds no card to play with${why}`);
  }
  return { cards, warnings: [...new Set(warnings)] };
}
