import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Locale, Names } from '../text/phrase';
import KIT_CSS from './kit.css?inline';
import type { StyleOptions } from './props';
import { ReaderProvider } from './words';

/** What every exported part of a board takes. */
export interface PartOptions extends StyleOptions {
  /** The reader's language; English by default. */
  locale?: Locale | undefined;
  className?: string;
  style?: CSSProperties;
}

interface PartProps extends PartOptions {
  /** The classes that theme and size it. They also name its style sheet. */
  kind: string;
  css: string;
  names?: Names | undefined;
  children: ReactNode;
}

/** The root of a board's part that stands alone. It is as wide as its container. */
export function Part({
  kind,
  css,
  nonce,
  names,
  locale,
  className = '',
  style,
  children,
}: PartProps): ReactElement {
  // With these, React 19 keeps one sheet for a whole hand of cards. It would drop a nonce.
  const shared = nonce ? { nonce } : { href: kind.replaceAll(' ', '-'), precedence: 'fathom' };
  return (
    <div className={`fathom fathom-part ${kind} ${className}`} style={style} lang={locale?.tag}>
      <style {...shared} dangerouslySetInnerHTML={{ __html: KIT_CSS + css }} />
      <ReaderProvider names={names} locale={locale}>
        {children}
      </ReaderProvider>
    </div>
  );
}
