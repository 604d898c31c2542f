/** Skill cards on their way between decks, hands and discard piles, and the open count of them. */
import { shuffle } from '../../../../engine/chance';
import { insertSorted, removeOne } from '../../../../engine/lists';
import { emit, emitSecret, makeFinal, type PickRule } from '../../../../engine/state';
import { CHARACTERS } from '../../cards/characters';
import { type Skill, type SkillCardId, type SkillType } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { itemCard } from '../card-set';
import { inBrig, type Player, type State } from '../state';

export const typeOf = (card: SkillCardId): SkillType => SKILL_CARDS[card].type;
export const valueOf = (card: SkillCardId): number => SKILL_CARDS[card].value;

/** How many cards a deck can still give, counting its discards. */
export function cardsLeft(state: State, type: SkillType): number {
  return state.skillDecks[type].length + state.skillDiscards[type].length;
}

function refillIfEmpty(state: State, type: SkillType): void {
  if (state.skillDecks[type].length > 0 || state.skillDiscards[type].length === 0) return;
  state.skillDecks[type] = shuffle(state.chance, state.skillDiscards[type]);
  state.skillDiscards[type] = [];
  emit(state, { type: 'reshuffled', deck: type });
}

/** The top card of a skill deck, if there is any (U138, U139). */
export function takeSkillCard(state: State, type: SkillType): SkillCardId | undefined {
  makeFinal(state);
  refillIfEmpty(state, type);
  const card = state.skillDecks[type].pop();
  refillIfEmpty(state, type);
  return card;
}

/** Returns how many cards there were to draw. */
export function drawCards(state: State, player: Player, wanted: readonly SkillType[]): number {
  const cards: SkillCardId[] = [];
  for (const type of wanted) {
    const card = takeSkillCard(state, type);
    if (!card) continue;
    cards.push(card);
    insertSorted(player.hand, card);
    player.mayHold[type] += 1;
  }
  if (cards.length === 0) return 0;
  const { seat } = player;
  const skills = cards.map(typeOf);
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
    if (face === 'up') mayHold[typeOf(card)] -= 1;
  }
  const most = hand.length;
  // Written out: a loop over the types is several times slower.
  mayHold.influence = Math.min(mayHold.influence, most);
  mayHold.lore = Math.min(mayHold.lore, most);
  mayHold.observation = Math.min(mayHold.observation, most);
  mayHold.strength = Math.min(mayHold.strength, most);
  mayHold.will = Math.min(mayHold.will, most);
  mayHold.treachery = Math.min(mayHold.treachery, most);
}

export function toDiscardPiles(state: State, cards: readonly SkillCardId[]): void {
  for (const card of cards) state.skillDiscards[typeOf(card)].push(card);
}

export function discardCards(state: State, player: Player, cards: readonly SkillCardId[]): void {
  if (cards.length === 0) return;
  const shown = [...cards];
  takeFromHand(state, player, shown, 'up');
  toDiscardPiles(state, shown);
  emit(state, { type: 'discarded', seat: player.seat, cards: shown });
}

/** U36, U122: a character's skills, with that of a working improvement. */
export function skillSetOf(state: State, player: Player): Skill[] {
  const { skills } = CHARACTERS[player.character];
  const extra =
    player.improvement && !inBrig(player) && itemCard(state, player.improvement).improves;
  return extra ? [...skills, extra] : [...skills];
}

export function cardsOfType(player: Player, type: SkillType): SkillCardId[] {
  return player.hand.filter((card) => typeOf(card) === type);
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
