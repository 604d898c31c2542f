/** `bgio-fathom/unfathomable/locales/de` */
export { de } from '../../../catalog/locales/de-unfathomable';
