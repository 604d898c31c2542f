import common from '../../../locales/de/common.json';
import kit from '../../../locales/de/kit.json';
import refusals from '../../../locales/de/refusals.json';
import replay from '../../../locales/de/replay.json';
import type { LaterFiles } from '../../text/locale';

/** What every game needs in German. */
export const SHARED: readonly Record<string, string>[] = [common, kit, refusals, replay];

/** What a page fetches only when it opens a lesson or a guide. */
export const SHARED_LATER: LaterFiles = {
  lesson: () => import('../../../locales/de/lesson.json'),
  guide: () => import('../../../locales/de/guide.json'),
};
