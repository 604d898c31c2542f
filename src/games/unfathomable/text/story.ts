/** For a history or a ticker: which events a later one tells again, and which cards each names. */
import { CHARACTER_IDS, type DeckName } from '../cards/components';
import { CHARACTERS } from '../cards/characters';
import type { RecordEntry, Knowledge } from '../types/memory';
import type { Reaction } from '../types/moves';
import type { UnfathomableEvent } from '../types/view';
import type { CardRef } from './faces';

/** An attack is declared, rolled and settled, and each of the three events tells those before it. */
export function isRetold(event: UnfathomableEvent, next: UnfathomableEvent | undefined): boolean {
  if (!next) return false;
  if (event.type === 'attacked') return next.type === 'rolled' && next.attacker !== undefined;
  // A modifier is worth its own line.
  const isPlain = event.type === 'rolled' && event.modifier === 0;
  return isPlain && next.type !== 'rolled' && 'result' in next;
}

/** A history with each attack on one line, as a person would tell it. */
export function storyOf(events: readonly UnfathomableEvent[]): UnfathomableEvent[] {
  return events.filter((event, n) => !isRetold(event, events[n + 1]));
}

const TYPES = { mythos: 'mythos', items: 'item', spells: 'spell', waypoints: 'waypoint' } as const;

export const refTo = (deck: DeckName, id: string): CardRef => ({ type: TYPES[deck], id });

function cardsOfReaction(reaction: Reaction): CardRef[] {
  if ('id' in reaction) {
    const decks: Partial<Record<string, DeckName>> = { barricade: 'mythos', revelation: 'spells' };
    return [refTo(decks[reaction.use] ?? 'items', reaction.id)];
  }
  const talents = CHARACTER_IDS.flatMap((id) =>
    (['ability', 'feat'] as const).flatMap((type) =>
      CHARACTERS[id][type].power === reaction.use ? { type, id } : [],
    ),
  );
  if (talents.length > 0 || !('card' in reaction)) return talents;
  return [{ type: 'skillCard', id: reaction.card }];
}

type Told = UnfathomableEvent | RecordEntry | Knowledge;

function ownCards(told: Told): CardRef[] {
  switch (told.type) {
    case 'mythosDrawn':
    case 'mythosPassedOver':
    case 'crisisSkipped':
    case 'crisisChosen':
    case 'crisis':
      return [refTo('mythos', told.card)];
    case 'spellCast':
      return [refTo('spells', told.card)];
    case 'waypointPlaced':
    case 'waypointRemoved':
      return [refTo('waypoints', told.card)];
    case 'cardKept':
    case 'keptCardLost':
    case 'deckCard':
      return [refTo(told.deck, told.card)];
    case 'looked':
      return (told.cards ?? []).map((id) => refTo(told.deck, id));
    case 'arranged':
      return [told.top ?? [], told.bottom ?? []].flat().map((id) => refTo(told.deck, id));
    case 'played':
      return [{ type: 'skillCard', id: told.card }];
    case 'reacted':
      return cardsOfReaction(told.reaction);
    case 'damageDrawn':
      return [{ type: 'damage', id: told.card }];
    case 'characterChosen':
      return [{ type: 'character', id: told.character }];
    case 'titlePassed':
      return [{ type: 'title', id: told.title }];
    default:
      return 'item' in told ? [refTo('items', told.item)] : [];
  }
}

/** The cards that an event, or an entry of `record` or `known`, names. `cardFace` takes each. */
export function cardsNamedIn(told: Told): CardRef[] {
  const source = 'source' in told ? told.source : 'cause' in told ? told.cause : undefined;
  return [...ownCards(told), ...(source && source.type !== 'rule' ? [source] : [])];
}
