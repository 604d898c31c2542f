/** Unfathomable's guide for players. A board fetches it when its link is pressed. */
import { useMemo, type ReactElement } from 'react';
import { keysOf } from '../../../engine/fields';
import { Guide, type GuideCard, type GuideOptions, type GuidePart } from '../../../react/guide';
import { inRow, type Text } from '../../../text/phrase';
import { artOf, keepArt } from '../board/added';
import CSS from '../board/styles/index.css?inline';
import { ROOMS } from '../cards/board';
import { CHARACTER_IDS, DAMAGE_CARDS, TITLES } from '../cards/components';
import { SKILL_CARDS } from '../cards/skill-cards';
import type { CardRef, DescribeOptions } from '../text';
import { partsText, refFace } from '../text/faces';
import { contextOf } from '../text/texts';
import type { UnfathomablePrompt } from '../types/view';
import { say } from './messages';
import { Card } from './pictures';
import { sectionFor } from './section-for';
import { SECTIONS } from './sections';

/** What `UnfathomableGuide` takes. `cards` are any home-made decks, to list in place of ours. */
export interface UnfathomableGuideProps
  extends GuideOptions<UnfathomablePrompt>, Pick<DescribeOptions, 'cards' | 'expansions'> {}

type Decks = Pick<DescribeOptions, 'cards' | 'expansions'>;

export function guideCard(card: CardRef, group: Text, decks: Decks): GuideCard {
  const { name, caption, parts } = refFace(card, contextOf(decks.cards ?? {}, decks.expansions));
  return {
    group,
    name,
    text: inRow([caption, partsText(parts)]),
    face: <Card card={card} {...decks} />,
  };
}

function listOf(decks: Decks): GuideCard[] {
  const { cards = {}, expansions = [] } = decks;
  const context = contextOf(cards, expansions);
  const characters = [
    ...CHARACTER_IDS,
    ...expansions.flatMap((each) => each.characters.map(({ id }) => id)),
  ];
  const skillCards = [
    ...keysOf(SKILL_CARDS),
    ...expansions.flatMap((each) => each.skillCards.map(({ id }) => id)),
  ];
  const { mythos, items, spells, waypoints } = context.cards;
  const refs = [
    ...characters.map((id) => ({ type: 'character', id }) as const),
    ...skillCards.map((id) => ({ type: 'skillCard', id }) as const),
    ...mythos.map(({ id }) => ({ type: 'mythos', id }) as const),
    ...items.map(({ id }) => ({ type: 'item', id }) as const),
    ...spells.map(({ id }) => ({ type: 'spell', id }) as const),
    ...waypoints.map(({ id }) => ({ type: 'waypoint', id }) as const),
    ...DAMAGE_CARDS.map((id) => ({ type: 'damage', id }) as const),
    ...TITLES.map((id) => ({ type: 'title', id }) as const),
    ...[...ROOMS, 'chapel-retreat' as const, 'sick-bay' as const, 'brig' as const].map(
      (id) => ({ type: 'space', id }) as const,
    ),
  ] satisfies CardRef[];
  return refs.map((card) => guideCard(card, say(`kind.${card.type}`), decks));
}

export function basePart({
  cards,
  expansions,
}: UnfathomableGuideProps): GuidePart<UnfathomablePrompt> {
  return {
    files: ['unfathomable-guide'],
    sections: SECTIONS,
    cards: listOf({ cards, expansions }),
    sectionFor,
  };
}

/** The rules in plain words and pictures, and a list of every card to search. */
export function UnfathomableGuide(props: UnfathomableGuideProps): ReactElement {
  const { cards, expansions, added = [] } = props;
  const css = CSS + keepArt(expansions);
  const parts = artOf({
    expansions: Object.fromEntries((expansions ?? []).map(({ name }) => [name, undefined])),
  }).map((art) => art.guide);
  const base = useMemo(() => basePart({ cards, expansions }), [cards, expansions]);
  return (
    <Guide
      {...props}
      title={say('title')}
      base={base}
      added={[...parts, ...added]}
      kind="uf"
      css={css}
    />
  );
}
