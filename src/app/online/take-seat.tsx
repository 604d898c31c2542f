import { useState, type FormEvent, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { say } from '../messages';
import { MAX_NAME_LENGTH, settings } from '../settings';
import { holdKey } from './keys';
import { api } from './server';
import type { OnlineTable } from './use-table';

export function NameField({
  name,
  onChange,
}: {
  name: string;
  onChange(name: string): void;
}): ReactElement {
  const t = useWords(say);
  return (
    <label className="field">
      <span>{t('room.name')}</span>
      <input
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export function TakeSeat({ table: { info, attempt } }: { table: OnlineTable }): ReactElement {
  const t = useWords(say);
  const [name, setName] = useState(settings.name.get);
  const [sending, setSending] = useState(false);
  const playerName = name.trim();
  const taken = !sending && info.seats.some((seat) => seat.name === playerName);

  async function take(event: FormEvent): Promise<void> {
    event.preventDefault();
    // A second request would take a second seat.
    if (sending || taken) return;
    setSending(true);
    settings.name.set(playerName);
    await attempt(async () => holdKey(await api.takeSeat(info, playerName)));
    setSending(false);
  }

  return (
    <form className="copy" onSubmit={(event) => void take(event)}>
      <NameField name={name} onChange={setName} />
      <button className="button primary" aria-disabled={sending || taken}>
        {t('room.sit')}
      </button>
      <p className="note" role="status">
        {t(taken ? 'room.nameTaken' : 'room.watch')}
      </p>
    </form>
  );
}
