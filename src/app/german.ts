import { de } from 'bgio-fathom/locales/de';
import app from '../../locales/de/app.json';

export const GERMAN = [de.messages, app];
