/** The page's language: the browser's, until the player chooses. Each is loaded when it is needed. */
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { ReaderProvider, useWords } from '../react/words';
import type { Locale } from '../text/phrase';
import { say } from './messages';
import { api, useAbout } from './online/server';
import { settings } from './settings';
import { useStored } from './stored';

const OURS = ['en', 'de'];

/** Ours, and those that the server was given. */
const useTags = (): string[] => [...new Set([...OURS, ...(useAbout()?.locales ?? [])])];

function bestOf(tags: readonly string[], chosen: string | null): string {
  const wanted = [chosen ?? [], navigator.languages].flat();
  const match = (each: string): string | undefined =>
    tags.find((tag) => tag === each) ??
    tags.find((tag) => tag.split('-')[0] === each.split('-')[0]);
  return wanted.map(match).find(Boolean) ?? 'en';
}

async function load(tag: string, served: boolean): Promise<Locale | undefined> {
  const ours = tag.split('-')[0] === 'de' ? await import('./german') : undefined;
  const files = [...(ours?.GERMAN ?? []), ...(served ? [await api.locale(tag)] : [])];
  if (files.length === 0) return undefined;
  return (await import('../text/locale')).localeOf(tag, files, ours?.LATER);
}

export function InLanguage({ children }: { children: ReactNode }): ReactElement | null {
  const tag = bestOf(useTags(), useStored(settings.language));
  const served = useAbout()?.locales.includes(tag) ?? false;
  // Only English can be drawn at once. Later, the last language stays until the next has come.
  const [shown, setShown] = useState<{ locale?: Locale | undefined } | null>(
    tag === 'en' ? {} : null,
  );
  useEffect(() => {
    let wanted = true;
    const show = (locale?: Locale): void => {
      if (!wanted) return;
      document.documentElement.lang = locale?.tag ?? 'en';
      setShown({ locale });
    };
    load(tag, served).then(show, () => show());
    return () => void (wanted = false);
  }, [tag, served]);
  const locale = shown?.locale;
  return shown && <ReaderProvider locale={locale}>{children}</ReaderProvider>;
}

export function LanguageSwitch(): ReactElement {
  const t = useWords(say);
  return (
    <label className="field language">
      <span>{t('language')}</span>
      <select
        name="language"
        value={t.reader.locale?.tag ?? 'en'}
        onChange={({ target }) => settings.language.set(target.value)}
      >
        {useTags().map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {new Intl.DisplayNames(tag, { type: 'language' }).of(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
