import { useEffect, useState } from 'react';
import type { Locale } from '../text/phrase';

/** Whether a locale has fetched these late files. If it cannot, English stands in. */
export function useFiles(locale: Locale | undefined, files: readonly string[]): boolean {
  const names = files.join();
  const [loaded, setLoaded] = useState<{ locale: Locale; names: string }>();
  useEffect(() => {
    let wanted = true;
    void locale
      ?.load?.(names.split(','))
      .catch((error: unknown) => console.warn(`The messages ${names} did not load:`, error))
      .then(() => wanted && setLoaded({ locale, names }));
    return () => {
      wanted = false;
    };
  }, [locale, names]);
  return !locale?.load || (loaded?.locale === locale && loaded.names === names);
}
