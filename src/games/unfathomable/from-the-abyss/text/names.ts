/** What the expansion's pieces and cards are called. */
import { title } from '../../../../text/parts';
import { asName, type Phrase } from '../../../../text/phrase';
import { fixedName } from '../../text/card-names';
import { ALLIES } from '../cards/allies';
import { HORROR_CARDS, PRELUDES } from '../cards/components';
import { say } from './messages';

/** As a heading it is bare, and inside a sentence a title. */
const named = (name: string): Phrase =>
  asName((reader, form) =>
    (form === 'name' ? fixedName(name) : title(fixedName(name)))(reader, form),
  );

const WORDS = [
  ...HORROR_CARDS,
  'boon',
  'passenger',
  'horrors',
  'allies',
  'structural-minor',
  'false-alarm',
] as const;

export const ABYSS_NAMES: Readonly<Record<string, Phrase>> = Object.fromEntries([
  ...WORDS.map((id) => [id, say(`name.${id}`)]),
  ...[...Object.values(ALLIES), ...PRELUDES].map(({ id, name }) => [id, named(name)]),
]);
