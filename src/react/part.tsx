import type { CSSProperties, ReactElement, ReactNode } from 'react';
import KIT_CSS from './kit.css?inline';
import type { StyleOptions } from './props';

/** What every exported part of a board takes. */
export interface PartOptions extends StyleOptions {
  className?: string;
  style?: CSSProperties;
}

interface PartProps extends PartOptions {
  /** The classes that theme and size it. They also name its style sheet. */
  kind: string;
  css: string;
  children: ReactNode;
}

/** The root of a board's part that stands alone. It is as wide as its container. */
export function Part({
  kind,
  css,
  nonce,
  className = '',
  style,
  children,
}: PartProps): ReactElement {
  // With these, React 19 keeps one sheet for a whole hand of cards. It would drop a nonce.
  const shared = nonce ? { nonce } : { href: kind.replaceAll(' ', '-'), precedence: 'fathom' };
  return (
    <div className={`fathom fathom-part ${kind} ${className}`} style={style}>
      <style {...shared} dangerouslySetInnerHTML={{ __html: KIT_CSS + css }} />
      {children}
    </div>
  );
}
