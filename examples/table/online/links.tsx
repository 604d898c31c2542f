import { useRef, useState, type ReactElement } from 'react';
import { seatLink, tableLink } from '../../server/api-client';
import type { OnlineTable } from './use-table';

function CopyField({ label, link }: { label: string; link: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState('');

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      say('Copied.');
    } catch {
      // A page served over plain HTTP has no clipboard.
      say('It is selected: copy it from there.');
    }
  }

  return (
    <div className="copy">
      <label className="field">
        <span>{label}</span>
        <input ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <button type="button" className="button" onClick={() => void copy()}>
        Copy
      </button>
      <p className="note" role="status">
        {said}
      </p>
    </div>
  );
}

export function Links({ table: { info, key } }: { table: OnlineTable }): ReactElement {
  const [revealed, setRevealed] = useState(false);
  const loopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return (
    <>
      <CopyField label="Link to share" link={tableLink(info)} />
      {loopback && (
        <p className="note">
          This address works on this computer only. For others, serve with <code>--host</code> and
          open the page by its network address.
        </p>
      )}
      {key && (
        <details onToggle={({ currentTarget }) => setRevealed(currentTarget.open)}>
          <summary>Play on another device</summary>
          {revealed && (
            <CopyField label="Private link: whoever has it holds your seat" link={seatLink(key)} />
          )}
        </details>
      )}
    </>
  );
}
