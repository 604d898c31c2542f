/** Small pieces that several screens share. */
import { BOT_LEVELS } from 'bgio-fathom/bots';
import {
  useEffect,
  useRef,
  type ButtonHTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import { singleClick } from '../react/press';
import { useWords } from '../react/words';
import type { Text } from '../text/phrase';
import { say } from './messages';

export function LevelOptions(): ReactElement[] {
  const t = useWords(say);
  return BOT_LEVELS.map((level) => (
    <option key={level} value={level}>
      {t(`level.${level}`)}
    </option>
  ));
}

/** A button that has just appeared must not take the second half of a double click. */
export function Button({
  onClick,
  className = '',
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement> & { onClick(): void }): ReactElement {
  const act = rest['aria-disabled'] ? undefined : singleClick(onClick);
  return <button type="button" {...rest} className={`button ${className}`} onClick={act} />;
}

export const CODE = { code: (text: string): ReactElement => <code>{text}</code> };

/** A whole screen that says one thing, with the way back to the start. */
export function Message({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactElement {
  const t = useWords(say);
  return (
    <main className="message">
      <h1>{title}</h1>
      {children}
      <a className="button" href="#">
        {t('home')}
      </a>
    </main>
  );
}

export function Problem({ children }: { children: Text | undefined }): ReactElement | null {
  const t = useWords(say);
  return children ? (
    <p className="problem" role="alert">
      {t.read(children)}
    </p>
  ) : null;
}

interface SheetProps {
  title: string;
  close(): void;
  children: ReactNode;
}

/** A modal dialog. The browser keeps the focus in it, and Escape or a click outside closes it. */
export function Sheet({ title, close, children }: SheetProps): ReactElement {
  const t = useWords(say);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-label={title}
      onClose={close}
      onClick={({ target }) => target === dialog.current && dialog.current.close()}
    >
      <div>
        <form method="dialog" className="heading">
          <h2>{title}</h2>
          <button className="button quiet">{t('close')}</button>
        </form>
        {children}
      </div>
    </dialog>
  );
}
