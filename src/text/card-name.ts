import { dequal } from 'dequal/lite';
import { named } from './catalogue';
import { asName, read, type Phrase } from './phrase';

/** A card of ours has a name in each language. One from a user's file keeps its own, whatever its id. */
export function cardName(
  catalogue: string,
  card: { id: string; name: string },
  findOurs: (id: string) => object | undefined,
): Phrase {
  return asName((reader, form) => {
    const isOurs = reader.locale && dequal(card, findOurs(card.id));
    return read(isOurs ? named(`${catalogue}.${card.id}`, card.name) : card.name, reader, form);
  });
}
