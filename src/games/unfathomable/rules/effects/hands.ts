/** Skill cards on their way between decks, hands and discard piles, and the open count of them. */
import { shuffle } from '../../../../engine/chance';
import { insertSorted, removeOne } from '../../../../engine/lists';
import { emit, emitSecret, makeFinal, type PickRule } from '../../../../engine/state';
import { CHARACTERS } from '../../cards/characters';
import type { SkillCardId, SkillType } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { amended, itemCard } from '../card-set';
import { addCount, inBrig, ofType, type Player, type SkillCounts, type State } from '../state';

export const typeOf = (card: SkillCardId): SkillType => SKILL_CARDS[card].type;
export const valueOf = (card: SkillCardId): number => SKILL_CARDS[card].value;

/** Whether a card can pay a cost that names a type. */
export const paysAs = (card: SkillCardId, type: SkillType): boolean =>
  typeOf(card) === type || SKILL_CARDS[card].wild === true;

/** The most such cards that a hand can contain, by open information. Any boon may be wild. */
export const mayPayWith = ({ mayHold }: Player, type: SkillType): number =>
  ofType(mayHold, type) + (mayHold.boon ?? 0);

/** How many cards a deck can still give, counting its discards. */
export function cardsLeft(state: State, type: SkillType): number {
  return ofType(state.skillDecks, type).length + ofType(state.skillDiscards, type).length;
}

function refillIfEmpty(state: State, type: SkillType): void {
  if (ofType(state.skillDecks, type).length > 0 || cardsLeft(state, type) === 0) return;
  state.skillDecks[type] = shuffle(state.chance, ofType(state.skillDiscards, type));
  state.skillDiscards[type] = [];
  emit(state, { type: 'reshuffled', deck: type });
}

/** The top card of a skill deck, if there is any (U138, U139). `counts` are those of where it goes. */
export function takeSkillCard(
  state: State,
  type: SkillType,
  counts?: SkillCounts,
): SkillCardId | undefined {
  makeFinal(state);
  refillIfEmpty(state, type);
  const card = ofType(state.skillDecks, type).pop();
  if (!card) return undefined;
  if (counts) addCount(counts, type, 1);
  amended(state, 'drawn', counts, type);
  refillIfEmpty(state, type);
  return card;
}

/** Returns how many cards there were to draw. */
export function drawCards(state: State, player: Player, wanted: readonly SkillType[]): number {
  const cards: SkillCardId[] = [];
  const skills: SkillType[] = [];
  for (const type of wanted) {
    const card = takeSkillCard(state, type, player.mayHold);
    if (!card) continue;
    cards.push(card);
    skills.push(type);
    insertSorted(player.hand, card);
  }
  if (cards.length === 0) return 0;
  const { seat } = player;
  emitSecret(state, [seat], { type: 'drew', seat, skills, cards }, { type: 'drew', seat, skills });
  return cards.length;
}

/** Takes cards out of a hand, and keeps its "may hold" counts. */
export function takeFromHand(
  state: State,
  { hand, mayHold }: Player,
  cards: readonly SkillCardId[],
  face: 'up' | 'down',
): void {
  makeFinal(state);
  for (const card of cards) {
    removeOne(hand, card);
    if (face === 'up') addCount(mayHold, typeOf(card), -1);
  }
  const most = hand.length;
  // Written out: a loop over the types is several times slower.
  mayHold.influence = Math.min(mayHold.influence, most);
  mayHold.lore = Math.min(mayHold.lore, most);
  mayHold.observation = Math.min(mayHold.observation, most);
  mayHold.strength = Math.min(mayHold.strength, most);
  mayHold.will = Math.min(mayHold.will, most);
  mayHold.treachery = Math.min(mayHold.treachery, most);
  if (mayHold.boon) mayHold.boon = Math.min(mayHold.boon, most);
}

export function toDiscardPiles(state: State, cards: readonly SkillCardId[]): void {
  for (const card of cards) ofType(state.skillDiscards, typeOf(card)).push(card);
}

export function discardCards(state: State, player: Player, cards: readonly SkillCardId[]): void {
  if (cards.length === 0) return;
  const shown = [...cards];
  takeFromHand(state, player, shown, 'up');
  toDiscardPiles(state, shown);
  emit(state, { type: 'discarded', seat: player.seat, cards: shown });
}

/** U36, U122: a character's skills, with that of a working improvement. */
export function skillSetOf(state: State, player: Player): SkillType[] {
  const { skills } = CHARACTERS[player.character];
  const extra =
    player.improvement && !inBrig(player) && itemCard(state, player.improvement).improves;
  return amended(state, 'skillSet', extra ? [...skills, extra] : [...skills], player);
}

export function cardsOfType(player: Player, type: SkillType): SkillCardId[] {
  return player.hand.filter((card) => paysAs(card, type));
}

export function lowestFirst(cards: readonly SkillCardId[]): SkillCardId[] {
  return cards.slice().sort((a, b) => valueOf(a) - valueOf(b));
}

export function cardPick(cards: readonly SkillCardId[], min: number, max: number): PickRule {
  return { key: 'cards', from: [...cards], values: cards.map(valueOf), min, max };
}

/** A cost in card values, which may be overpaid (U51). `undefined` if the cards fall short. */
export function payment(
  from: readonly SkillCardId[],
  minTotal: number,
): { args: { cards: SkillCardId[] }; pick: PickRule } | undefined {
  const cards: SkillCardId[] = [];
  if (minTotal === 0) return { args: { cards }, pick: cardPick([], 0, 0) };
  let total = 0;
  for (const card of lowestFirst(from)) {
    if (total >= minTotal) break;
    cards.push(card);
    total += valueOf(card);
  }
  if (total < minTotal) return undefined;
  // The last card may have made some of the low ones needless.
  for (const card of [...cards].reverse()) {
    if (total - valueOf(card) < minTotal) continue;
    removeOne(cards, card);
    total -= valueOf(card);
  }
  return { args: { cards }, pick: { ...cardPick(from, 1, from.length), minTotal } };
}
