import fromTheAbyss from '../../../locales/de/from-the-abyss.json';
import unfathomable from '../../../locales/de/unfathomable.json';
import unfathomableBoard from '../../../locales/de/unfathomable-board.json';
import unfathomableCards from '../../../locales/de/unfathomable-cards.json';
import unfathomableHints from '../../../locales/de/unfathomable-hints.json';
import unfathomableTalk from '../../../locales/de/unfathomable-talk.json';
import { localeOf, type LaterFiles } from '../../text/locale';
import type { Locale } from '../../text/phrase';
import { SHARED, SHARED_LATER } from './de-shared';

export const LATER: LaterFiles = {
  ...SHARED_LATER,
  'unfathomable-lesson': () => import('../../../locales/de/unfathomable-lesson.json'),
  'from-the-abyss-lesson': () => import('../../../locales/de/from-the-abyss-lesson.json'),
  'from-the-abyss-guide': () => import('../../../locales/de/from-the-abyss-guide.json'),
  'unfathomable-guide': () => import('../../../locales/de/unfathomable-guide.json'),
};

/** German for Unfathomable alone. It is model-translated. */
export const de: Locale = /* @__PURE__ */ localeOf(
  'de',
  [
    ...SHARED,
    unfathomable,
    unfathomableBoard,
    unfathomableCards,
    unfathomableHints,
    unfathomableTalk,
    fromTheAbyss,
  ],
  LATER,
);
