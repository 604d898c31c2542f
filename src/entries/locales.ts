/** `bgio-fathom/locales`: for a language of your own. It holds no messages. */
export { createLocale, type MessageId, type Messages } from '../catalog/locales/create-locale';
export type { Locale } from '../text/phrase';
