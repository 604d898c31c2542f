import finspan from '../../../locales/de/finspan.json';
import finspanBoard from '../../../locales/de/finspan-board.json';
import finspanCards from '../../../locales/de/finspan-cards.json';
import finspanHints from '../../../locales/de/finspan-hints.json';
import sharksAndReefs from '../../../locales/de/sharks-and-reefs.json';
import { localeOf } from '../../text/locale';
import type { Locale } from '../../text/phrase';
import { SHARED } from './de-shared';

/** German for Finspan alone. It is model-translated. */
export const de: Locale = /* @__PURE__ */ localeOf('de', [
  ...SHARED,
  finspan,
  finspanBoard,
  finspanCards,
  finspanHints,
  sharksAndReefs,
]);
