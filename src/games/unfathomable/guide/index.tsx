/** Unfathomable's guide for players. A board fetches it when its link is pressed. */
import { useMemo, type ReactElement } from 'react';
import { keysOf } from '../../../engine/fields';
import { Guide, type GuideCard, type GuideOptions, type GuidePart } from '../../../react/guide';
import { inRow } from '../../../text/phrase';
import CSS from '../board/styles/index.css?inline';
import { ROOMS } from '../cards/board';
import { CHARACTER_IDS, DAMAGE_CARDS, TITLES } from '../cards/components';
import { SKILL_CARDS } from '../cards/skill-cards';
import type { CardRef, DescribeOptions } from '../text';
import { OUR_CARDS } from '../text/card-names';
import { partsText, refFace } from '../text/faces';
import { contextOf } from '../text/texts';
import type { UnfathomablePrompt } from '../types/view';
import { say } from './messages';
import { Card } from './pictures';
import { sectionFor } from './section-for';
import { SECTIONS } from './sections';

/** What `UnfathomableGuide` takes. `cards` are any home-made decks, to list in place of ours. */
export interface UnfathomableGuideProps
  extends GuideOptions<UnfathomablePrompt>, Pick<DescribeOptions, 'cards'> {}

function listOf(cards: DescribeOptions['cards'] = OUR_CARDS): GuideCard[] {
  const context = contextOf(cards);
  const { mythos, items, spells, waypoints } = context.cards;
  const refs = [
    ...CHARACTER_IDS.map((id) => ({ type: 'character', id }) as const),
    ...keysOf(SKILL_CARDS).map((id) => ({ type: 'skillCard', id }) as const),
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
  return refs.map((card) => {
    const { name, caption, parts } = refFace(card, context);
    return {
      group: say(`kind.${card.type}`),
      name,
      text: inRow([caption, partsText(parts)]),
      face: <Card card={card} cards={cards} />,
    };
  });
}

export function basePart({ cards }: UnfathomableGuideProps): GuidePart<UnfathomablePrompt> {
  return { files: ['unfathomable-guide'], sections: SECTIONS, cards: listOf(cards), sectionFor };
}

/** The rules in plain words and pictures, and a list of every card to search. */
export function UnfathomableGuide(props: UnfathomableGuideProps): ReactElement {
  const { cards } = props;
  const base = useMemo(() => basePart({ cards }), [cards]);
  return <Guide {...props} title={say('title')} base={base} kind="uf" css={CSS} />;
}
