import { de } from 'bgio-fathom/locales/de';
import app from '../../locales/de/app.json';

export { LATER } from '../catalog/locales/de';

export const GERMAN = [de.messages, app];
