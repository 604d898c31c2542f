/** What the expansion adds to Unfathomable's guide. */
import type { GuidePart, GuideSection } from '../../../../react/guide';
import { Cards, figure, icon, Ship } from '../../guide/pictures';
import { guideCard } from '../../guide';
import { say as sayBase } from '../../guide/messages';
import type { UnfathomablePositionSpec } from '../../position/spec';
import type { UnfathomablePrompt } from '../../types/view';
import { Miniature } from '../board/miniatures';
import { ALLY_IDS } from '../cards/allies';
import { ABYSS_DAMAGE, HORROR_CARDS, HORRORS, isHorror, PRELUDES } from '../cards/components';
import { fromTheAbyss } from '../index';
import { say } from './messages';

const expansions = [fromTheAbyss];

const BESET: UnfathomablePositionSpec = {
  expansions,
  characters: ['avery', 'sardaana', 'mui-choo'],
  deepOnes: { 'water-1': 1 },
  passengers: { 'water-6': 1, 'deck-3': 1 },
  horrors: { tendril: 'water-4', spirit: 'cargo-hold', shoggoth: 'deck-7' },
  allies: { soldier: 'bridge', mechanic: 'galley' },
};

const SECTIONS: readonly GuideSection[] = [
  {
    id: 'horrors',
    title: say('horrors'),
    blocks: [
      say('horrors.1'),
      {
        list: HORRORS.map((id) => [
          <Miniature key={id} card={{ type: 'horror', id }} />,
          say(`horrors.${id}`),
        ]),
      },
      { picture: <Ship spec={BESET} />, caption: say('horrors.2') },
      say('horrors.3'),
    ],
  },
  {
    id: 'allies',
    title: say('allies'),
    blocks: [
      say('allies.1'),
      {
        picture: <Cards cards={[{ type: 'ally', id: 'soldier' }]} expansions={expansions} />,
        caption: say('allies.2'),
      },
      say('allies.3'),
    ],
  },
  {
    id: 'overboard',
    title: say('overboard'),
    blocks: [
      {
        list: [
          [figure('passenger'), say('overboard.1')],
          [icon('travel'), say('overboard.2')],
          [icon('ritual'), say('overboard.3')],
        ],
      },
    ],
  },
  {
    id: 'boons',
    title: say('boons'),
    blocks: [
      {
        list: [
          [icon('boon'), say('boons.1')],
          [icon('treachery'), say('boons.2')],
          [icon('chaos'), say('boons.3')],
        ],
      },
      say('boons.4'),
    ],
  },
  {
    id: 'crises',
    title: say('crises'),
    blocks: [say('crises.1'), say('crises.2'), say('crises.3')],
  },
];

const CARDS = [
  ...HORROR_CARDS.map((id) => ({ type: 'horror', id }) as const),
  ...ALLY_IDS.map((id) => ({ type: 'ally', id }) as const),
  ...PRELUDES.map(({ id }) => ({ type: 'prelude', id }) as const),
];

function sectionOf(prompt: UnfathomablePrompt): string | undefined {
  if (prompt.kind === 'ally' || (prompt.kind === 'action' && prompt.left === 0)) return 'allies';
  if (
    prompt.kind === 'horror' ||
    prompt.kind === 'prey' ||
    (prompt.kind === 'moveFigure' && isHorror(prompt.figure))
  )
    return 'horrors';
  if (!('source' in prompt)) return undefined;
  const bySource: Partial<Record<string, string>> = {
    ally: 'allies',
    horror: 'horrors',
    prelude: 'crises',
  };
  return bySource[prompt.source.type] ?? (prompt.kind === 'cards' ? 'boons' : undefined);
}

export const ABYSS_GUIDE: GuidePart<UnfathomablePrompt> = {
  files: ['from-the-abyss-guide'],
  sections: SECTIONS,
  cards: [
    ...CARDS.map((card) => guideCard(card, say(`kind.${card.type}`), { expansions })),
    ...ABYSS_DAMAGE.map((id) =>
      guideCard({ type: 'damage', id }, sayBase('kind.damage'), { expansions }),
    ),
  ],
  sectionFor: sectionOf,
};
