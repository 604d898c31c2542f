/** What became of Unfathomable's cards and characters in one game, read from its open events. */
import { isOneOf } from '../engine/lists';
import { CHARACTERS } from '../games/unfathomable/cards/characters';
import { DECK_NAMES, type CharacterId } from '../games/unfathomable/cards/components';
import { cardsNamedIn } from '../games/unfathomable/text/story';
import type { UnfathomableEvent } from '../games/unfathomable/types/view';

export const PILES = [...DECK_NAMES, 'characters'] as const;
/** One of Unfathomable's decks, or its characters. */
export type Pile = (typeof PILES)[number];

/** A card or a character that came into one game. */
export interface CardMet {
  pile: Pile;
  id: string;
  times: number;
  /** How often each thing happened to it, such as `failed` or `used`. */
  results: Record<string, number>;
}

/** A result of `null` is the card's coming into play. */
type Fact = [pile: Pile, id: string | undefined, result: string | null];

/** What the events so far have said, and a later one leaves out. */
interface Context {
  characters: Record<string, CharacterId>;
  /** The mythos card whose check is open. */
  checked: string | undefined;
  drawn: string | undefined;
  /** The spell whose roll was the last thing to happen. */
  rolledFor: string | undefined;
}

const CHECK_RESULTS = { pass: 'passed', partial: 'partial', fail: 'failed' };
const TALENTS = ['ability', 'feat'] as const;
const SIDES = ['either', 'or'];

function factOf(event: UnfathomableEvent, context: Context): Fact | undefined {
  const { characters } = context;
  switch (event.type) {
    case 'mythosDrawn':
      context.drawn = event.card;
      return ['mythos', event.card, null];
    case 'checkStarted':
      context.checked = event.source.type === 'mythos' ? event.source.id : undefined;
      return undefined;
    case 'checkEnded':
      return ['mythos', context.checked, CHECK_RESULTS[event.outcome]];
    case 'crisisChosen':
      return ['mythos', event.card, SIDES[event.option ?? SIDES.length] ?? 'replaced'];
    case 'crisisSkipped':
      return ['mythos', event.card, 'skipped'];
    case 'cardKept':
      return [event.deck, event.card, 'kept'];
    case 'itemGained':
      return ['items', event.item, event.from === null ? null : 'passedOn'];
    case 'itemLost':
      return ['items', event.item, 'lost'];
    case 'spellCast':
      return ['spells', event.card, null];
    case 'dialChanged':
      return event.to < event.from ? ['spells', context.rolledFor, 'backfired'] : undefined;
    case 'keptCardLost':
      return [event.deck, event.card, 'spent'];
    case 'waypointPlaced':
      return ['waypoints', event.card, null];
    case 'waypointRemoved':
      return ['waypoints', event.card, 'removed'];
    case 'characterChosen':
      characters[event.seat] = event.character;
      return ['characters', event.character, null];
    case 'revealed':
    case 'jailed':
    case 'defeated':
      return ['characters', characters[event.seat], event.type];
    case 'used': {
      const { type, id } = event.source;
      if (type === 'item') return ['items', id, 'used'];
      if (type === 'mythos') return ['mythos', id, 'used'];
      return isOneOf(TALENTS, type) ? ['characters', id, type] : undefined;
    }
    case 'reacted':
      return reactionFact(event, context);
    default:
      return undefined;
  }
}

function reactionFact(
  event: Extract<UnfathomableEvent, { type: 'reacted' }>,
  { characters }: Context,
): Fact | undefined {
  const { seat, reaction } = event;
  const character = characters[seat];
  const talent = TALENTS.find(
    (each) => character && CHARACTERS[character][each].power === reaction.use,
  );
  if (talent) return ['characters', character, talent];
  const [card] = cardsNamedIn(event);
  return card?.type === 'item' ? ['items', card.id, 'used'] : undefined;
}

export function cardsMet(events: readonly UnfathomableEvent[]): CardMet[] {
  const context: Context = {
    characters: {},
    checked: undefined,
    drawn: undefined,
    rolledFor: undefined,
  };
  const met = new Map<string, CardMet>();
  function note(fact: Fact | undefined): void {
    const [pile, id, result] = fact ?? [];
    if (!pile || id === undefined) return;
    const card = met.get(`${pile} ${id}`) ?? { pile, id, times: 0, results: {} };
    met.set(`${pile} ${id}`, card);
    if (result) card.results[result] = (card.results[result] ?? 0) + 1;
    else card.times += 1;
  }

  for (const event of events) {
    note(factOf(event, context));
    if (event.type === 'reacted' && event.reaction.use === 'uncannyFortune')
      note(['mythos', context.drawn, 'cancelled']);
    if (event.type !== 'reacted' && event.type !== 'discarded') {
      context.rolledFor =
        event.type === 'rolled' && event.cause?.type === 'spell' ? event.cause.id : undefined;
    }
  }
  return [...met.values()];
}
