/** The names on cards, which stand in their records and not among the English messages. */
import { dequal } from 'dequal/lite';
import { cached } from '../../../engine/cached';
import { cardName as ownOrTranslated } from '../../../text/card-name';
import { named } from '../../../text/catalogue';
import { list, title } from '../../../text/parts';
import { asName, type Phrase, type Text } from '../../../text/phrase';
import type { Cards } from '../cards/cards';
import type { DeckName } from '../cards/components';
import { OUR_CARDS } from '../cards/decks';
import { KNOWN_EXPANSIONS } from '../cards/known';
import type { AddedWords } from './added-words';

/** What a text needs to know beyond the thing that it describes. */
export interface Context {
  cards: Cards;
  added: readonly AddedWords[];
}

export const CARD_CATALOGUE = 'unfathomable-cards';
export { OUR_CARDS };

const indexOf = /* @__PURE__ */ cached(
  (deck: readonly { id: string }[]) => new Map(deck.map((card, n) => [card.id, n])),
);

export function findCard<Card extends { id: string }>(
  deck: readonly Card[],
  id: string,
): Card | undefined {
  return deck[indexOf(deck).get(id) ?? deck.length];
}

type NamedCard = { id: string; name: string };

export const recordName = (deck: DeckName, card: NamedCard): Phrase =>
  ownOrTranslated(CARD_CATALOGUE, card, (id) =>
    [OUR_CARDS, ...KNOWN_EXPANSIONS.map(({ cards }) => cards)]
      .map((ours) => findCard<NamedCard>(ours[deck], id))
      .find((ours) => dequal(ours, card)),
  );

/** The id stands in for a home-made card whose deck the caller did not pass. */
export function cardName(deck: DeckName, id: string, { cards }: Context): Text {
  const card = findCard<NamedCard>(cards[deck], id);
  return card ? recordName(deck, card) : id;
}

/** A card's name inside a sentence. */
export const cardTitle = (deck: DeckName, id: string, context: Context): Phrase =>
  title(cardName(deck, id, context));

export const cardTitles = (deck: DeckName, ids: readonly string[], context: Context): Phrase =>
  list(ids.map((id) => cardTitle(deck, id, context)));

export const fixedNameId = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

/** A name on a skill card or a character sheet, which no card file can change. */
export const fixedName = (name: string): Phrase =>
  asName((reader, form) =>
    named(reader.locale ? `${CARD_CATALOGUE}.${fixedNameId(name)}` : '', name)(reader, form),
  );
