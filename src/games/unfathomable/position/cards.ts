/** Lays out the cards of a position of Unfathomable: those that it names first, then the rest. */
import { shuffle } from '../../../engine/chance';
import { without } from '../../../engine/lists';
import { CHARACTERS } from '../cards/characters';
import { DECK_NAMES, SKILLS, type SkillType } from '../cards/components';
import type { DeckName, SkillCardId } from '../cards/components';
import { amended, cardSetOf, itemCard, mythosCard, spellCard } from '../rules/card-set';
import { faceDown } from '../rules/effects/decks';
import { toDiscardPiles, typeOf } from '../rules/effects/hands';
import { isHuman, ofType, perSkill, type Player, type State } from '../rules/state';
import { claim, impossible } from './spec';
import type { UnfathomablePlayerSpec, UnfathomablePositionSpec } from './spec';

const CHAOS_OF_EACH_SKILL = 2;

export type Seated = readonly (readonly [Player, UnfathomablePlayerSpec])[];

/** Puts the named cards on top, and returns the cards that a given size leaves over. */
export function stack<Card>(
  deck: Card[],
  top: readonly Card[],
  name: string,
  size?: number,
): Card[] {
  deck.push(...[...top].reverse());
  if (size === undefined) return [];
  if (size < top.length || size > deck.length) {
    impossible(`the ${name} deck can hold ${top.length} to ${deck.length} cards, not ${size}.`);
  }
  return deck.splice(0, deck.length - size);
}

export function layOutSkillCards(
  state: State,
  { decks = {}, deckSizes = {} }: UnfathomablePositionSpec,
  seated: Seated,
  dealt: number,
): void {
  const { skillTypes } = cardSetOf(state);
  const deckOf = (type: SkillType): SkillCardId[] => ofType(state.skillDecks, type);
  const countsOf = (cards: readonly SkillCardId[]): Player['mayHold'] =>
    perSkill((type) => cards.filter((card) => typeOf(card) === type).length, skillTypes);
  const take = (cards: readonly SkillCardId[] = []): SkillCardId[] =>
    cards.flatMap((card) => claim(deckOf(typeOf(card)), [card]));
  const tops = perSkill((type) => claim(deckOf(type), decks[type]), skillTypes);
  const chaosTop = take(decks.chaos);
  for (const [player, { hand }] of seated) player.hand = take(hand);

  for (const [player, { hand }] of seated) {
    const skills = hand ? [] : CHARACTERS[player.character].skills.slice(0, dealt);
    player.hand = [...player.hand, ...skills.flatMap((type) => deckOf(type).splice(-1))].sort();
    player.mayHold = countsOf(player.hand);
    if (!state.expansions && isHuman(player) && player.mayHold.treachery > 0) {
      impossible(`seat ${player.seat} has not revealed, so it holds no treachery (U136).`);
    }
  }
  const named = countsOf(chaosTop);
  const chaos = amended(state, 'chaosTypes', SKILLS, null).flatMap((type) =>
    deckOf(type).splice(0, CHAOS_OF_EACH_SKILL - ofType(named, type)),
  );
  state.chaos = shuffle(state.chance, chaos);
  toDiscardPiles(state, stack(state.chaos, chaosTop, 'chaos', deckSizes.chaos));
  state.chaosMayHold = countsOf(state.chaos);
  for (const type of skillTypes) {
    toDiscardPiles(state, stack(deckOf(type), ofType(tops, type), type, deckSizes[type]));
  }
}

function checkKept(state: State, player: Player): void {
  const loose = [
    ...player.mythos.filter((card) => !mythosCard(state, card).kept),
    ...player.spells.filter((card) => !spellCard(state, card).power),
  ];
  if (loose.length > 0) impossible(`${loose.join(', ')} cannot stay in a play area.`);
  if (!isHuman(player) && player.mythos.length > 0) {
    impossible(`seat ${player.seat} has revealed, so it keeps no mythos card (U128).`);
  }
}

export function layOutNamedCards(
  state: State,
  spec: UnfathomablePositionSpec,
  seated: Seated,
): void {
  const cardsOf = (deck: DeckName): string[] => state.decks[deck].map(({ card }) => card);
  const left = {
    mythos: cardsOf('mythos'),
    items: cardsOf('items'),
    spells: cardsOf('spells'),
    waypoints: cardsOf('waypoints'),
  };
  for (const deck of DECK_NAMES) claim(left[deck], spec.decks?.[deck]);
  state.waypoints = claim(left.waypoints, spec.waypoints);
  for (const [player, named] of seated) {
    player.items = claim(left.items, named.items);
    const aside = named.mythos?.filter((card) => state.gone.mythos.includes(card)) ?? [];
    state.gone = { ...state.gone, mythos: without(state.gone.mythos, aside) };
    left.mythos.push(...aside);
    player.mythos = claim(left.mythos, named.mythos);
    player.spells = claim(left.spells, named.spells);
    checkKept(state, player);
  }
  for (const [player, { items }] of seated) {
    const { item } = CHARACTERS[player.character];
    if (!items && left.items.includes(item)) player.items = claim(left.items, [item]);
    player.improvement = player.items.find((id) => itemCard(state, id).improves) ?? null;
  }
  for (const deck of DECK_NAMES) {
    const over = stack(left[deck], spec.decks?.[deck] ?? [], deck, spec.deckSizes?.[deck]);
    state.decks[deck] = left[deck].map(faceDown);
    if (deck === 'mythos') state.mythosDiscards = over;
    else state.burned = { ...state.burned, [deck]: over.map(faceDown) };
  }
}

/** U31, U32, U112. Seats that name no loyalty share the cards that are still to be dealt. */
export function layOutLoyalty(state: State, spec: UnfathomablePositionSpec, seated: Seated): void {
  const left = [...state.loyaltyDeck];
  const top = claim(left, spec.decks?.loyalty);
  for (const [player, { loyalty, revealed }] of seated) {
    player.loyalty = claim(left, loyalty);
    if (revealed) claim(left, [revealed]);
  }
  const count = seated.length;
  const held = 2 * count - left.length - top.length;
  const undealt = state.settings.setup === 'learning' && state.turn <= count && held === 0;
  const due = state.awakened ? 2 * count : undealt ? 0 : count;
  const open = seated.filter(([player, { loyalty }]) => !loyalty && isHuman(player));
  if (held > due || (held < due && open.length === 0) || due - held > left.length) {
    impossible(`the players hold ${due} loyalty cards at this distance; it names ${held}.`);
  }
  left.splice(0, due - held).forEach((card, n) => open[n % open.length]?.[0].loyalty.push(card));
  for (const [player] of seated) {
    player.loyalty.sort();
    if (due > 0 && isHuman(player) && player.loyalty.length === 0) {
      impossible(`seat ${player.seat} has no loyalty card.`);
    }
  }
  stack(left, top, 'loyalty');
  state.loyaltyDeck = left;
}
