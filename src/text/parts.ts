/** The small parts that every game's messages take as parameters. */
import { listed } from './english';
import { say } from './messages';
import { asName, read, type ListKind, type Phrase, type Text } from './phrase';

/** "a, b and c", as the language of the message round it joins a list. */
export function list(items: readonly Text[], kind: ListKind = 'and'): Phrase {
  if (items.length === 0) return say('nothing');
  return (reader, form) =>
    (reader.join ?? listed)(
      items.map((item) => read(item, reader, form)),
      kind,
    );
}

/** A card's name inside a sentence, which some languages put in quotation marks. */
export const title = (name: Text): Phrase => asName(say('title', { name }));

/** "+2", "−2". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
