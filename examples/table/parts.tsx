/** Small pieces that several screens share. */
import { BOT_LEVELS, type BotLevel } from 'bgio-fathom/bots';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

export const LEVEL_LABELS: Record<BotLevel, string> = {
  random: 'Random bot',
  heuristic: 'Sensible bot',
  search: 'Searching bot',
};

export function LevelOptions(): ReactElement[] {
  return BOT_LEVELS.map((level) => (
    <option key={level} value={level}>
      {LEVEL_LABELS[level]}
    </option>
  ));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A whole screen that says one thing, with the way back to the start. */
export function Message({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <main className="message">
      <h1>{title}</h1>
      {children}
      <a className="button" href="#">
        Back to the start
      </a>
    </main>
  );
}

export function Problem({ children }: { children: string | undefined }): ReactElement | null {
  return children ? (
    <p className="problem" role="alert">
      {children}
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
          <button className="button quiet">Close</button>
        </form>
        {children}
      </div>
    </dialog>
  );
}
