/** What the expansion adds to Finspan's guide. Its cards are listed with the rest of the deck. */
import type { GuidePart, GuideSection } from '../../../../react/guide';
import { Cards, icon, Mat } from '../../guide/pictures';
import type { FinspanPositionSpec } from '../../position/spec';
import type { FinspanPrompt } from '../../types/view';
import { sharksAndReefs } from '../index';
import type { ReefPrompt } from '../types';
import { say } from './messages';

const WITH_CORAL: FinspanPositionSpec = {
  expansions: [sharksAndReefs],
  players: [{ reefs: { blue: 2, purple: 6, green: 1 } }, {}],
};

const SECTIONS: readonly GuideSection[] = [
  {
    id: 'reefs',
    title: say('reefs'),
    blocks: [
      say('reefs.1'),
      {
        list: [
          [icon('blueCoral'), say('reefs.2')],
          [icon('purpleCoral'), say('reefs.3')],
          [icon('greenCoral'), say('reefs.4')],
        ],
      },
      { picture: <Mat spec={WITH_CORAL} />, caption: say('reefs.5') },
      say('reefs.6'),
    ],
  },
  {
    id: 'reefBenefits',
    title: say('reefBenefits'),
    blocks: [
      {
        list: [
          [icon('anyCoral'), say('reefBenefits.1')],
          [icon('scatter'), say('reefBenefits.2')],
          [icon('anyConsume'), say('reefBenefits.3')],
        ],
      },
      {
        picture: <Cards ids={['trumpetfish', 'swallowtail-seaperch']} />,
        caption: say('reefBenefits.4'),
      },
      say('reefBenefits.5'),
    ],
  },
  { id: 'reefPlays', title: say('reefPlays'), blocks: [say('reefPlays.1'), say('reefPlays.2')] },
];

const BY_KIND: Partial<Record<FinspanPrompt['kind'], string>> = {
  reef: 'reefs',
  extraPlay: 'reefPlays',
} satisfies Record<ReefPrompt['kind'], string>;

export const REEF_GUIDE: GuidePart<FinspanPrompt> = {
  files: ['sharks-and-reefs-guide'],
  sections: SECTIONS,
  sectionFor(prompt) {
    const isOurs = 'icons' in prompt && prompt.icons.some((each) => each in sharksAndReefs.icons);
    return isOurs ? 'reefBenefits' : BY_KIND[prompt.kind];
  },
};
