/** Finspan's guide for players. A board fetches it when its link is pressed. */
import { useMemo, type ReactElement } from 'react';
import { useWords } from '../../../react';
import { Guide, type GuideCard, type GuideOptions, type GuidePart } from '../../../react/guide';
import { inRow } from '../../../text/phrase';
import { cssOf, Expansions, kindOf, NO_EXPANSIONS, type ExpansionOptions } from '../board/added';
import { fishText } from '../board/space';
import CSS from '../board/styles/index.css?inline';
import type { FishCard } from '../cards/card';
import { FINSPAN_CARDS } from '../cards/deck';
import { fishName, type DescribeOptions } from '../text/describe';
import { timingText } from '../text/wording';
import type { BasePrompt } from '../types/moves';
import type { FinspanPrompt } from '../types/view';
import { say } from './messages';
import { Card } from './pictures';
import { SECTIONS } from './sections';

/** What `FinspanGuide` takes. `cards` are those to list: by default ours, and the expansions'. */
export interface FinspanGuideProps
  extends GuideOptions<FinspanPrompt>, ExpansionOptions, Pick<DescribeOptions, 'cards'> {}

const BY_KIND: Partial<Record<FinspanPrompt['kind'], string>> = {
  start: 'goal',
  turn: 'turn',
  endTurn: 'turn',
  pay: 'pay',
  benefit: 'benefits',
  draw: 'benefits',
  eggOnEach: 'benefits',
  playAnother: 'benefits',
  gameEnd: 'end',
} satisfies Record<BasePrompt['kind'] | 'start', string>;

function Entry({ card, text }: { card: FishCard } & Pick<GuideCard, 'text'>): ReactElement {
  const t = useWords(say);
  return (
    <>
      <Card card={card} />
      <p>{t.read(text)}</p>
    </>
  );
}

export function basePart({ cards, expansions = [] }: FinspanGuideProps): GuidePart<FinspanPrompt> {
  const ours = [...FINSPAN_CARDS, ...expansions.flatMap((each) => each.cards)];
  const listed = Object.values<FishCard>({ ...(cards ?? ours) }).map((card): GuideCard => {
    const text = fishText(card, { expansions });
    return {
      group: timingText(card.ability.when),
      name: fishName(card, expansions),
      text: inRow([text, card.latin]),
      face: <Entry card={card} text={text} />,
    };
  });
  return {
    files: ['finspan-guide'],
    sections: SECTIONS,
    cards: listed,
    sectionFor: ({ kind }) => BY_KIND[kind],
  };
}

/** The rules in plain words and pictures, and a list of every card to search. */
export function FinspanGuide(props: FinspanGuideProps): ReactElement {
  const { cards, expansions = NO_EXPANSIONS, added = [] } = props;
  const base = useMemo(() => basePart({ cards, expansions }), [cards, expansions]);
  return (
    <Expansions.Provider value={expansions}>
      <Guide
        {...props}
        title={say('title')}
        base={base}
        added={[...expansions.map(({ art }) => art.guide), ...added]}
        kind={kindOf('fs', expansions)}
        css={CSS + cssOf(expansions)}
      />
    </Expansions.Provider>
  );
}
