import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { MAX_CHAT_LENGTH } from '../../server/api-client';
import { api } from './server';
import type { OnlineTable } from './use-table';

const TIMES = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export function Chat({ table: { info, key, attempt } }: { table: OnlineTable }): ReactElement {
  const [text, setText] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const last = info.chat.at(-1)?.id;
  useEffect(() => void list.current?.scrollTo({ top: list.current.scrollHeight }), [last]);

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!key || text.trim() === '') return;
    setText('');
    // A message that did not go comes back, before whatever has been typed since.
    if (!(await attempt(() => api.say(key, text)))) setText((now) => `${text} ${now}`.trim());
  }

  return (
    <div className="chat">
      <div ref={list} role="log" aria-label="Chat" tabIndex={0}>
        {info.chat.length === 0 && <p className="note">Nobody has said anything yet.</p>}
        {info.chat.map(({ id, name, text, at }) => (
          <p key={id}>
            <time>{TIMES.format(at)}</time>
            <strong>{name}</strong> {text}
          </p>
        ))}
      </div>
      {key ? (
        <form className="row" onSubmit={(event) => void send(event)}>
          <input
            aria-label="Message"
            autoComplete="off"
            maxLength={MAX_CHAT_LENGTH}
            placeholder="Say something"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button className="button">Send</button>
        </form>
      ) : (
        <p className="note">Only those who hold a seat can write.</p>
      )}
    </div>
  );
}
