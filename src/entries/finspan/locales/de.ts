/** `bgio-fathom/finspan/locales/de` */
export { de } from '../../../catalog/locales/de-finspan';
