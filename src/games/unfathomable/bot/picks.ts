/** Fills in an option's pick: which cards to draw or discard, and which spaces to name. */
import { must } from '../../../engine/lists';
import { findFrame } from '../../../engine/steps';
import { ROOMS, SPACES, type SpaceId } from '../cards/board';
import { REPAIR_COSTS, SKILL_TYPES, type SkillCardId, type SkillType } from '../cards/components';
import type { Effect } from '../cards/effects';
import { cardsOfType, typeOf, valueOf } from '../rules/effects/hands';
import type { ChoiceOf, UnfathomableTopic } from '../types/moves';
import { sumOf, type Mind } from './outlook';
import { cardPrice, killWorth, perilIn, threatIn } from './prices';
import { feastWorth } from './plain-worth';
import { testWorth } from './worth';

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let best = { item: must(items[0], 'something to choose from'), score: -Infinity };
  for (const item of items) {
    const scored = { item, score: score(item) };
    if (scored.score > best.score) best = scored;
  }
  return best.item;
}

/** A hand is the more useful the more kinds of check it can help, and strength drives the ship. */
export function appetiteFor(mind: Mind, type: SkillType, drawn: readonly SkillType[] = []): number {
  if (type === 'treachery') return 10;
  const held = cardsOfType(mind.me, type).length + drawn.filter((each) => each === type).length;
  const repairs = ROOMS.some((room) => {
    const damage = mind.state.damage[room];
    return damage && REPAIR_COSTS[damage].skill === type;
  });
  return (type === 'strength' || type === 'will' ? 1.5 : 1) + (repairs ? 1 : 0) - held;
}

export function toDraw(mind: Mind, choice: ChoiceOf<'draw'>): ChoiceOf<'draw'> {
  if (!choice.pick) return choice;
  const { from, min, max } = choice.pick;
  const counts = Array.from({ length: max - min + 1 }, (_, n) => min + n);
  const count = bestOf(counts, (each) => mind.side * feastWorth(mind, mind.me, each));
  const skills: SkillType[] = [];
  const copies = (list: readonly string[], type: SkillType): number =>
    list.filter((each) => each === type).length;
  while (skills.length < count) {
    const left = SKILL_TYPES.filter((type) => copies(from, type) > copies(skills, type));
    skills.push(bestOf(left, (type) => appetiteFor(mind, type, skills)));
  }
  return { ...choice, args: { skills } };
}

type Purpose = Extract<UnfathomableTopic, { kind: 'discard' }>['purpose'];

function cardsToDiscard(
  mind: Mind,
  { pick }: ChoiceOf<'discard'>,
  purpose: Purpose,
): SkillCardId[] {
  const cards = mind.me.hand.filter((card) => pick.from.includes(card));
  cards.sort((a, b) => cardPrice(mind, a) - cardPrice(mind, b));
  switch (purpose) {
    case 'loss':
      return cards.slice(0, pick.min);
    case 'exchange':
      return cards.filter((card, n) => n < pick.min || valueOf(card) === 1).slice(0, pick.max);
    case 'treachery':
      return cards.filter((card) => typeOf(card) !== 'treachery' && valueOf(card) < 4);
    case 'roll': {
      const test = must(findFrame(mind.state, 'roll'), 'the roll that a card is added to');
      return [bestOf(cards, (card) => mind.side * testWorth(mind, test, test.scope, card))];
    }
  }
}

export function toDiscard(
  mind: Mind,
  choice: ChoiceOf<'discard'>,
  purpose: Purpose,
): ChoiceOf<'discard'> {
  return { ...choice, args: { cards: cardsToDiscard(mind, choice, purpose) } };
}

export function toName(
  mind: Mind,
  choice: ChoiceOf<'chooseSpaces'>,
  { type }: Effect,
): ChoiceOf<'chooseSpaces'> {
  const { from, min, max } = choice.pick;
  const gainIn = (space: SpaceId): number => {
    if (type === 'rescueAny') return mind.side * perilIn(mind, space);
    return mind.side * (type === 'spawnApart' ? -threatIn(mind, space) : killWorth(mind, space));
  };
  const spaces = from.flatMap((id) => SPACES.filter((space) => space === id));
  spaces.sort((a, b) => gainIn(b) - gainIn(a));
  const wanted = sumOf(spaces, (space) => (gainIn(space) > 0 ? 1 : 0));
  return { ...choice, args: { spaces: spaces.slice(0, Math.max(min, Math.min(max, wanted))) } };
}
