/** `bgio-fathom/locales/de` */
export { de } from '../../catalog/locales/de';
