import { useEffect, useState } from 'react';
import { TableApi, type About } from '../../server/api-client';

/** Beside the page, where static files answer too: see `public/about`. */
export const api = new TableApi(new URL('.', location.href).href.replace(/\/$/, ''));

/** What the table server offers, if the page has one behind it. */
export function useAbout(): About | undefined {
  const [about, setAbout] = useState<About>();
  useEffect(() => void api.about().then(setAbout, () => setAbout(undefined)), []);
  return about;
}
