import type { HTMLAttributes, ReactElement } from 'react';
import type { Reader } from '../text/phrase';
import { GuideHost, type LoadGuide } from './guide-host';
import KIT_CSS from './kit.css?inline';
import { watchTouch } from './touch';
import { useInSight } from './use-in-sight';
import { useKeyboard } from './use-keyboard';
import { useRoom } from './use-room';
import { ReaderProvider } from './words';

interface SurfaceProps extends HTMLAttributes<HTMLDivElement> {
  /** A board's own style sheet: a constant, never a user's text. */
  css?: string;
  /** Changes whenever there is something new to answer, and so moves a keyboard player's focus. */
  step: unknown;
  reader: Pick<Reader, 'names' | 'locale'>;
  /** What a `GuideLink` opens. */
  guide?: LoadGuide;
}

/**
 * The root of a board or a panel: theme, styles and keyboard. With the class `fathom-board` it
 * fills its container, or else the viewport, and holds the CSS container `board`.
 */
export function Surface({
  css = '',
  step,
  reader: { names, locale },
  guide,
  nonce,
  className = '',
  children,
  ...rest
}: SurfaceProps): ReactElement {
  const ref = useKeyboard(step);
  const room = useInSight(step);
  useRoom(ref);
  return (
    <div
      tabIndex={-1}
      lang={locale?.tag}
      {...rest}
      {...watchTouch}
      ref={ref}
      className={`fathom ${className}`}
    >
      {/* As a child, React 18 would escape the sheet's quotes when it renders on a server. */}
      <style nonce={nonce} dangerouslySetInnerHTML={{ __html: KIT_CSS + css }} />
      <ReaderProvider names={names} locale={locale}>
        {className.includes('fathom-board') ? (
          <GuideHost load={guide}>
            <div className="fathom-room" ref={room}>
              {children}
            </div>
          </GuideHost>
        ) : (
          children
        )}
      </ReaderProvider>
    </div>
  );
}
