/** A made-up language with no Latin letter, so that any letter left on a page is English that was missed. */
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { createLocale } from 'bgio-fathom/locales';
import { englishFiles } from '../../src/catalog/locales/english';

const cyrillic = (letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32));

function disguise(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = element.value.replace(/[a-z]/gi, cyrillic);
    disguise(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) disguise(value);
  }
  return elements;
}

export const ENGLISH = Object.assign({}, ...Object.values(englishFiles()));

export const PSEUDO_MESSAGES = Object.fromEntries(
  Object.entries(ENGLISH).map(([id, message]) => [id, printAST(disguise(parse(message)))]),
);

export const pseudo = createLocale('bg', PSEUDO_MESSAGES);

/** Runs of Latin letters. A single one is the side of Finspan's goal board. */
export const latinIn = (text) => text.match(/[a-z]{2,}/gi) ?? [];
