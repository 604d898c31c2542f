/** What the things in the box are called. */
import { cached } from '../../../engine/cached';
import { counted, listed } from '../../../engine/english';
import { nameOf, type Names } from '../../../engine/names';
import { isDeck, isWater, type SpaceId } from '../cards/board';
import { CHARACTERS } from '../cards/characters';
import type {
  DamageId,
  DeckName,
  Loyalty,
  MonsterIcon,
  Resource,
  SkillCardId,
  SkillType,
  Title,
  Track,
} from '../cards/components';
import type { Cards } from '../cards/cards';
import { SKILL_CARDS } from '../cards/skill-cards';
import type { Figure, Source } from '../types/in-progress';
import { capital } from './grammar';

/** What a text needs to know beyond the thing that it describes. */
export interface Context {
  cards: Cards;
  names?: Names | undefined;
}

/** Where a piece can be. */
export type Place = SpaceId | 'deep' | 'supply';

/** Everything that has a fixed id and a name. */
export type Named = Place | SkillType | Resource | Track | Title | MonsterIcon | Loyalty | DamageId;

const IRREGULAR: Readonly<Partial<Record<Named, string>>> = {
  'captains-cabin': 'Captain’s Cabin',
  keeper: 'Keeper of the Tome',
  dagon: 'Father Dagon',
  hydra: 'Mother Hydra',
  deepOnes: 'Deep Ones',
};

function isCharacter(id: string): id is keyof typeof CHARACTERS {
  return Object.hasOwn(CHARACTERS, id);
}

/** The name of a space, skill, dial, track, title, monster, loyalty, damage card or character. */
export function displayName(id: Named | keyof typeof CHARACTERS): string {
  if (isCharacter(id)) return CHARACTERS[id].name;
  if (id.startsWith('structural-')) return `Structural Damage (${id.slice('structural-'.length)})`;
  return IRREGULAR[id] ?? id.split('-').map(capital).join(' ');
}

/** "the Galley", "Deck 3". */
export function placeName(place: Place): string {
  if (place === 'supply') return 'the supply';
  return isWater(place) || isDeck(place) ? displayName(place) : `the ${displayName(place)}`;
}

/** "in the Galley", "on Deck 3". */
export function inPlace(place: Place): string {
  return `${isDeck(place) || place === 'bridge' ? 'on' : 'in'} ${placeName(place)}`;
}

/** "2 fuel", "1 soul". */
export function amountOf(resource: Resource, amount: number): string {
  return resource === 'souls' ? counted(amount, 'soul') : `${amount} ${resource}`;
}

/** "lore 3". */
export function skillValue(id: SkillCardId): string {
  return `${SKILL_CARDS[id].type} ${SKILL_CARDS[id].value}`;
}

export function skillValues(ids: readonly SkillCardId[]): string {
  return listed(ids.map(skillValue));
}

/** "Rampage (strength 3)". */
export function skillCardName(id: SkillCardId): string {
  return `${SKILL_CARDS[id].name} (${skillValue(id)})`;
}

export function figureName(figure: Figure, { names }: Context): string {
  return figure === 'deepOne' ? 'a Deep One' : nameOf(figure, names);
}

/** What one card of each deck is called. */
export const DECK_NOUNS: Readonly<Record<DeckName, string>> = {
  mythos: 'mythos card',
  items: 'item',
  spells: 'spell',
  waypoints: 'waypoint',
};

/** "the item deck". */
export function deckName(deck: DeckName): string {
  return `the ${deck === 'mythos' ? deck : DECK_NOUNS[deck]} deck`;
}

const indexOf = /* @__PURE__ */ cached(
  (deck: readonly { id: string }[]) => new Map(deck.map((card, n) => [card.id, n])),
);

export function findCard<Card extends { id: string }>(
  deck: readonly Card[],
  id: string,
): Card | undefined {
  return deck[indexOf(deck).get(id) ?? deck.length];
}

/** The id stands in for a home-made card whose deck the caller did not pass. */
export function cardName(deck: DeckName, id: string, { cards }: Context): string {
  return findCard<{ id: string; name: string }>(cards[deck], id)?.name ?? id;
}

export function cardNames(deck: DeckName, ids: readonly string[], context: Context): string {
  return listed(ids.map((id) => cardName(deck, id, context)));
}

const RULE_NAMES: Readonly<Record<Extract<Source, { type: 'rule' }>['id'], string>> = {
  setup: 'Setup',
  receiveSkills: 'Receive skills',
  action: 'Action',
  handLimit: 'Hand limit',
  reveal: 'Reveal',
  arrive: 'Arrive',
  banishment: 'Banishment',
};

/** A source in the middle of a sentence: "the Chapel", "Coordinated Effort". */
export function causeName(source: Source, context: Context): string {
  return `${source.type === 'space' ? 'the ' : ''}${sourceName(source, context)}`;
}

/** " (Storm)", or nothing for a plain action, and where an old log has no cause. */
export function becauseOf(source: Source | undefined, context: Context): string {
  return !source || source.id === 'action' ? '' : ` (${sourceName(source, context)})`;
}

/** "A Deep One attacks Ada". */
export function attackText(attacker: Figure, target: Figure, context: Context): string {
  return `${attacker === 'deepOne' ? 'A Deep One' : nameOf(attacker, context.names)} attacks ${figureName(target, context)}`;
}

export function sourceName(source: Source, context: Context): string {
  switch (source.type) {
    case 'mythos':
      return cardName('mythos', source.id, context);
    case 'item':
    case 'spell':
    case 'waypoint':
      return cardName(`${source.type}s`, source.id, context);
    case 'skillCard':
      return SKILL_CARDS[source.id].name;
    case 'ability':
    case 'feat':
      return CHARACTERS[source.id][source.type].name;
    case 'revealEffect':
      return CHARACTERS[source.id].reveal.name;
    case 'space':
      return displayName(source.id === 'chapel-retreat' ? 'chapel' : source.id);
    case 'title':
      return displayName(source.id);
    case 'rule':
      return RULE_NAMES[source.id];
  }
}
