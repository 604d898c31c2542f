import { useEffect, useRef, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import { useWords } from '../../react/words';
import { seatLink, tableLink } from '../../tables/links';
import { say } from '../messages';
import { Button, CODE } from '../parts';
import { useAbout } from './server';
import type { OnlineTable } from './use-table';

export function CopyField({
  kind,
  link,
}: {
  kind: 'share' | 'private' | 'replay';
  link: string;
}): ReactElement {
  const t = useWords(say);
  const field = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState<'copied' | 'selected'>();

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setDone('copied');
    } catch {
      // A page served over plain HTTP has no clipboard, but may still have the old command.
      setDone(document.execCommand('copy') ? 'copied' : 'selected');
    }
  }

  return (
    <div className="copy" data-kind={kind}>
      <label className="field">
        <span>{t(`link.${kind}`)}</span>
        <input ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <Button onClick={() => void copy()}>{t(`link.${kind}.copy`)}</Button>
      <p className="note" role="status">
        {done && t(`link.${done}`)}
      </p>
    </div>
  );
}

function QrCode({ link }: { link: string }): ReactElement {
  const t = useWords(say);
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr"
      role="img"
      aria-label={t('link.qr')}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}

const isLoopback = (page: string): boolean =>
  ['localhost', '127.0.0.1', '[::1]'].includes(new URL(page).hostname);

/** The host's own tab is often on loopback, which is of no use to a friend. */
export function usePageToShare(): string {
  const [network] = useAbout()?.addresses ?? [];
  return (isLoopback(location.href) && network) || location.href;
}

export function Links({ table: { info, key } }: { table: OnlineTable }): ReactElement {
  const t = useWords(say);
  const [revealed, setRevealed] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(
    () => void (revealed && details.current?.scrollIntoView({ block: 'nearest' })),
    [revealed],
  );
  const page = usePageToShare();
  return (
    <>
      {!revealed && <CopyField kind="share" link={tableLink(info, page)} />}
      {isLoopback(page) ? (
        <p className="note">{t.rich(say('link.loopback', { flag: '--host 0.0.0.0' }), CODE)}</p>
      ) : (
        !revealed && !info.dealt && <QrCode link={tableLink(info, page)} />
      )}
      {key && (
        <details onToggle={({ currentTarget }) => setRevealed(currentTarget.open)} ref={details}>
          <summary>{t('link.device')}</summary>
          {revealed && <CopyField kind="private" link={seatLink(key, page)} />}
        </details>
      )}
    </>
  );
}
