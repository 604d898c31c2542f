import { CardSets } from '../../../engine/card-sets';
import { must } from '../../../engine/lists';
import type { Cards, ItemCard, MythosCard, SpellCard, WaypointCard } from '../cards/cards';
import type { CharacterId, DeckName, PerSkill, SkillCardId, SkillType } from '../cards/components';
import type { Effect, Need } from '../cards/effects';
import type { Amendable, UnfathomableExpansion } from '../expansion';
import type { Occasion, ReactionWindow } from '../types/in-progress';
import type { Reaction } from '../types/moves';
import type { NeedRecord } from './effects/conditions';
import type { EffectRecord } from './effects/effect-rule';
import type { ReactionRule } from './powers/reaction-rule';
import type { State } from './state';

export const BASE_SET_ID = 'base-1';

/** The four decks of named cards that a match is played with. */
export interface CardSet {
  id: string;
  cards: Cards;
  /** The decks that are not ours. */
  custom: Partial<Cards>;
  /** Those in play. The same cards with other expansions are another set. */
  expansions: readonly UnfathomableExpansion[];
  characters: readonly CharacterId[];
  skillTypes: readonly SkillType[];
  /** Each skill deck, whole. */
  skillDecks: PerSkill<readonly SkillCardId[]>;
  /** The mythos cards that count as gone whenever they are not in play. */
  aside: readonly string[];
  needs: Readonly<Record<Need['type'], NeedRecord>>;
  reactions: Readonly<Record<Reaction['use'], ReactionRule>>;
  occasions: Readonly<Record<ReactionWindow, (state: State) => Occasion>>;
  /** By window and character, the few reactions that they could ever have there. It is filled as needed. */
  offers: Map<ReactionWindow, Partial<Record<string, readonly ReactionRule['offer'][]>>>;
  /** The effects that its cards are written in. An effect can so ask another, which it could not import. */
  effects: Readonly<Record<Effect['type'], EffectRecord>>;
  ids: Record<DeckName, readonly string[]>;
  mythos: ReadonlyMap<string, MythosCard>;
  items: ReadonlyMap<string, ItemCard>;
  spells: ReadonlyMap<string, SpellCard>;
  waypoints: ReadonlyMap<string, WaypointCard>;
}

const cardSets = /* @__PURE__ */ new CardSets<CardSet>();

/** Makes a set known to the steps by its id. */
export const keepCardSet = (set: CardSet): CardSet => cardSets.add(set);

export function findCardSet(id: string): CardSet | undefined {
  return cardSets.has(id) ? cardSets.get(id) : undefined;
}

interface HasCards {
  cardSet: string;
}

export const cardSetOf = ({ cardSet }: HasCards): CardSet => cardSets.get(cardSet);

export const mythosCard = (state: HasCards, id: string): MythosCard =>
  must(cardSetOf(state).mythos.get(id), 'a mythos card that is in play');
export const itemCard = (state: HasCards, id: string): ItemCard =>
  must(cardSetOf(state).items.get(id), 'an item that is in play');
export const spellCard = (state: HasCards, id: string): SpellCard =>
  must(cardSetOf(state).spells.get(id), 'a spell that is in play');
export const waypointCard = (state: HasCards, id: string): WaypointCard =>
  must(cardSetOf(state).waypoints.get(id), 'a waypoint that is in play');

/** The ids of all the cards of a deck, once for each copy. */
export function wholeDeck(state: HasCards, deck: DeckName): string[] {
  return cardSetOf(state).ids[deck].slice();
}

/** The base game's answer to a small question of the rules, as the expansions in play change it. */
export function amended<Name extends keyof Amendable>(
  state: State,
  name: Name,
  answer: Amendable[Name][0],
  about: Amendable[Name][1],
): Amendable[Name][0] {
  if (!state.expansions) return answer;
  for (const { amendments } of cardSetOf(state).expansions)
    answer = amendments[name]?.(state, answer, about) ?? answer;
  return answer;
}
