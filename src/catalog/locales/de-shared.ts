import common from '../../../locales/de/common.json';
import kit from '../../../locales/de/kit.json';
import refusals from '../../../locales/de/refusals.json';
import replay from '../../../locales/de/replay.json';

/** What every game needs in German. */
export const SHARED: readonly Record<string, string>[] = [common, kit, refusals, replay];
