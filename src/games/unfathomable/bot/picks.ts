/** Fills in an option's pick: which cards to draw or discard, and which spaces to name. */
import { must, sumOf } from '../../../engine/lists';
import { findFrame } from '../../../engine/steps';
import { ROOMS, SPACES, type SpaceId } from '../cards/board';
import { REPAIR_COSTS, type SkillCardId, type SkillType } from '../cards/components';
import type { Effect } from '../cards/effects';
import { cardSetOf } from '../rules/card-set';
import { cardsOfType, typeOf, valueOf } from '../rules/effects/hands';
import { isHuman } from '../rules/state';
import type { RawOptionOf, UnfathomablePromptFields } from '../types/moves';
import { type Viewpoint } from './viewpoint';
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
export function appetiteFor(
  viewpoint: Viewpoint,
  type: SkillType,
  drawn: readonly SkillType[] = [],
): number {
  if (type === 'treachery') return isHuman(viewpoint.me) && viewpoint.side === 1 ? -10 : 10;
  if (type === 'boon') return 5;
  const held =
    cardsOfType(viewpoint.me, type).length + drawn.filter((each) => each === type).length;
  const repairs = ROOMS.some((room) => {
    const damage = viewpoint.state.damage[room];
    return damage && REPAIR_COSTS[damage].skill === type;
  });
  return (type === 'strength' || type === 'will' ? 1.5 : 1) + (repairs ? 1 : 0) - held;
}

export function toDraw(viewpoint: Viewpoint, option: RawOptionOf<'draw'>): RawOptionOf<'draw'> {
  if (!option.pick) return option;
  const { from, min, max } = option.pick;
  const counts = Array.from({ length: max - min + 1 }, (_, n) => min + n);
  const count = bestOf(
    counts,
    (each) => viewpoint.side * feastWorth(viewpoint, viewpoint.me, each),
  );
  const skills: SkillType[] = [];
  const copies = (list: readonly string[], type: SkillType): number =>
    list.filter((each) => each === type).length;
  while (skills.length < count) {
    const left = cardSetOf(viewpoint.state).skillTypes.filter(
      (type) => copies(from, type) > copies(skills, type),
    );
    skills.push(bestOf(left, (type) => appetiteFor(viewpoint, type, skills)));
  }
  return { ...option, args: { skills } };
}

type Purpose = Extract<UnfathomablePromptFields, { kind: 'discard' }>['purpose'];

function cardsToDiscard(
  viewpoint: Viewpoint,
  { pick }: RawOptionOf<'discard'>,
  purpose: Purpose,
): SkillCardId[] {
  const cards = viewpoint.me.hand.filter((card) => pick.from.includes(card));
  cards.sort((a, b) => cardPrice(viewpoint, a) - cardPrice(viewpoint, b));
  switch (purpose) {
    case 'loss':
      return cards.slice(0, pick.min);
    case 'exchange':
      return cards.filter((card, n) => n < pick.min || valueOf(card) === 1).slice(0, pick.max);
    case 'treachery':
      return cards.filter((card) => typeOf(card) !== 'treachery' && valueOf(card) < 4);
    case 'roll': {
      const test = must(findFrame(viewpoint.state, 'roll'), 'the roll that a card is added to');
      return [
        bestOf(cards, (card) => viewpoint.side * testWorth(viewpoint, test, test.scope, card)),
      ];
    }
  }
}

export function toDiscard(
  viewpoint: Viewpoint,
  option: RawOptionOf<'discard'>,
  purpose: Purpose,
): RawOptionOf<'discard'> {
  if (option.pick.minTotal) return option;
  return { ...option, args: { cards: cardsToDiscard(viewpoint, option, purpose) } };
}

export function toName(
  viewpoint: Viewpoint,
  option: RawOptionOf<'chooseSpaces'>,
  { type }: Effect,
): RawOptionOf<'chooseSpaces'> {
  const { from, min, max } = option.pick;
  const gainIn = (space: SpaceId): number => {
    if (type === 'rescueAny') return viewpoint.side * perilIn(viewpoint, space);
    return (
      viewpoint.side *
      (type === 'spawnApart' ? -threatIn(viewpoint, space) : killWorth(viewpoint, space))
    );
  };
  const spaces = from.flatMap((id) => SPACES.filter((space) => space === id));
  spaces.sort((a, b) => gainIn(b) - gainIn(a));
  const wanted = sumOf(spaces, (space) => (gainIn(space) > 0 ? 1 : 0));
  return { ...option, args: { spaces: spaces.slice(0, Math.max(min, Math.min(max, wanted))) } };
}
