/** The little of a guide that a board carries: the link, and a dialog that fetches the rest. */
import { createContext, useContext, useEffect, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { say } from '../client/messages';
import { useWords } from './words';

/** Fetches the guide, opened at the part for the prompt of the moment. */
export type LoadGuide = () => Promise<ReactNode>;

const OpenGuide = /* @__PURE__ */ createContext<(() => void) | null>(null);

function GuideDialog({ load, close }: { load: LoadGuide; close(): void }): ReactElement {
  const t = useWords(say);
  const ref = useRef<HTMLDialogElement>(null);
  const [guide, setGuide] = useState<ReactNode>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!ref.current?.open) ref.current?.showModal();
    load().then(setGuide, () => setFailed(true));
  }, [load]);
  return (
    <dialog
      ref={ref}
      className="fathom-guide-dialog"
      aria-label={t('rules')}
      onClose={close}
      // Escape must not reach the board, which would put back the chosen card.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <button type="button" className="fathom-button" onClick={() => ref.current?.close()}>
        {t('rules.close')}
      </button>
      {guide ?? <p role="status">{t(failed ? 'rules.failed' : 'rules.loading')}</p>}
    </dialog>
  );
}

export function GuideHost({
  load,
  children,
}: {
  load: LoadGuide | undefined;
  children: ReactNode;
}): ReactElement {
  // As it was when the link was pressed, so that a new prompt does not turn the page.
  const [opened, setOpened] = useState<{ load: LoadGuide }>();
  return (
    <OpenGuide.Provider value={load ? () => setOpened({ load }) : null}>
      {children}
      {opened && <GuideDialog load={opened.load} close={() => setOpened(undefined)} />}
    </OpenGuide.Provider>
  );
}

/** Opens the board's guide, if it has one. It sits in the corner of the prompt. */
export function GuideLink(): ReactElement | null {
  const t = useWords(say);
  const open = useContext(OpenGuide);
  return (
    open && (
      <button type="button" className="fathom-guide-link" aria-haspopup="dialog" onClick={open}>
        {t('rules')}
      </button>
    )
  );
}
