import { localeOf, type LaterFiles } from '../../text/locale';
import type { Locale } from '../../text/phrase';
import { de as finspan, LATER as FINSPAN_LATER } from './de-finspan';
import { de as unfathomable, LATER as UNFATHOMABLE_LATER } from './de-unfathomable';

export const LATER: LaterFiles = { ...FINSPAN_LATER, ...UNFATHOMABLE_LATER };

/** German for every game and expansion. It is model-translated. */
export const de: Locale = /* @__PURE__ */ localeOf(
  'de',
  [finspan.messages, unfathomable.messages],
  LATER,
);
