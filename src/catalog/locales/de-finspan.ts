import finspan from '../../../locales/de/finspan.json';
import finspanBoard from '../../../locales/de/finspan-board.json';
import finspanCards from '../../../locales/de/finspan-cards.json';
import finspanHints from '../../../locales/de/finspan-hints.json';
import sharksAndReefs from '../../../locales/de/sharks-and-reefs.json';
import { localeOf, type LaterFiles } from '../../text/locale';
import type { Locale } from '../../text/phrase';
import { SHARED, SHARED_LATER } from './de-shared';

export const LATER: LaterFiles = {
  ...SHARED_LATER,
  'finspan-lesson': () => import('../../../locales/de/finspan-lesson.json'),
  'finspan-guide': () => import('../../../locales/de/finspan-guide.json'),
  'sharks-and-reefs-lesson': () => import('../../../locales/de/sharks-and-reefs-lesson.json'),
  'sharks-and-reefs-guide': () => import('../../../locales/de/sharks-and-reefs-guide.json'),
};

/** German for Finspan alone. It is model-translated. */
export const de: Locale = /* @__PURE__ */ localeOf(
  'de',
  [...SHARED, finspan, finspanBoard, finspanCards, finspanHints, sharksAndReefs],
  LATER,
);
