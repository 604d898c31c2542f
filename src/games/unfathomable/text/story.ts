/** For a history or a ticker: which events a later one tells again, and which cards each names. */
import { isOneOf } from '../../../engine/lists';
import type { DeckName } from '../cards/components';
import { CHARACTERS } from '../cards/characters';
import { KNOWN_EXPANSIONS, knownCharacters } from '../cards/known';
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
    const isSpell =
      reaction.use === 'revelation' ||
      KNOWN_EXPANSIONS.some(({ powers }) => isOneOf(powers.spells, reaction.use));
    return [
      refTo(reaction.use === 'barricade' ? 'mythos' : isSpell ? 'spells' : 'items', reaction.id),
    ];
  }
  const talents = knownCharacters().flatMap(({ id }) =>
    (['ability', 'feat'] as const).flatMap((type) =>
      CHARACTERS[id][type].power === reaction.use ? { type, id } : [],
    ),
  );
  if (talents.length > 0 || !('card' in reaction)) return talents;
  return [{ type: 'skillCard', id: reaction.card }];
}

type Entry = UnfathomableEvent | RecordEntry | Knowledge;

function ownCards(entry: Entry): CardRef[] {
  switch (entry.type) {
    case 'mythosDrawn':
    case 'mythosPassedOver':
    case 'crisisSkipped':
    case 'crisisChosen':
    case 'crisis':
      return [refTo('mythos', entry.card)];
    case 'spellCast':
      return [refTo('spells', entry.card)];
    case 'waypointPlaced':
    case 'waypointRemoved':
      return [refTo('waypoints', entry.card)];
    case 'cardKept':
    case 'keptCardLost':
    case 'deckCard':
      return [refTo(entry.deck, entry.card)];
    case 'looked':
      return (entry.cards ?? []).map((id) => refTo(entry.deck, id));
    case 'arranged':
      return [entry.top ?? [], entry.bottom ?? []].flat().map((id) => refTo(entry.deck, id));
    case 'played':
      return [{ type: 'skillCard', id: entry.card }];
    case 'reacted':
      return cardsOfReaction(entry.reaction);
    case 'damageDrawn':
      return [{ type: 'damage', id: entry.card }];
    case 'characterChosen':
      return [{ type: 'character', id: entry.character }];
    case 'titlePassed':
      return [{ type: 'title', id: entry.title }];
    default:
      if ('ally' in entry) return [{ type: 'ally', id: entry.ally }];
      return 'item' in entry ? [refTo('items', entry.item)] : [];
  }
}

/** The cards that an event, or an entry of `record` or `known`, names. `cardFace` takes each. */
export function cardsNamedIn(entry: Entry): CardRef[] {
  const source = 'source' in entry ? entry.source : 'cause' in entry ? entry.cause : undefined;
  return [...ownCards(entry), ...(source && source.type !== 'rule' ? [source] : [])];
}
