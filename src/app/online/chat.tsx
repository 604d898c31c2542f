import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { MAX_CHAT_LENGTH } from '../../tables/api-client';
import { say } from '../messages';
import { Button, Problem } from '../parts';
import type { ChatState } from './use-chat';
import type { OnlineTable } from './use-table';

/** A reader who is this near the end wants to follow it. */
const NEAR_PX = 24;

export function Chat({
  table: { info, key },
  chat,
}: {
  table: OnlineTable;
  chat: ChatState;
}): ReactElement {
  const t = useWords(say);
  const list = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);
  const last = info.chat.at(-1)?.id;
  const { inFlight, over } = chat;
  useLayoutEffect(() => {
    if (following) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [following, last, inFlight.length]);
  useEffect(() => void (following && chat.markRead()));
  const times = new Intl.DateTimeFormat(t.reader.locale?.tag, { timeStyle: 'short' });

  return (
    <div className="chat">
      <div
        ref={list}
        role="log"
        aria-label={t('chat')}
        tabIndex={0}
        onScroll={({ currentTarget: box }) =>
          setFollowing(box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_PX)
        }
      >
        {last === undefined && inFlight.length === 0 && <p className="note">{t('chat.empty')}</p>}
        {info.chat.map(({ id, name, text, at }) => (
          <p key={id}>
            <time>{times.format(at)}</time>
            <strong>{name}</strong> {text}
          </p>
        ))}
        {inFlight.map(({ text }, n) => (
          <p key={`sent ${n}`} className="note" data-in-flight="">
            <time>{t('chat.sending')}</time>
            {text}
          </p>
        ))}
      </div>
      {!following && chat.unread.length > 0 && (
        <Button className="newer" onClick={() => setFollowing(true)}>
          {t('chat.newer')}
        </Button>
      )}
      <Problem>
        {over > 0 ? say('chat.tooLong', { most: MAX_CHAT_LENGTH, over }) : undefined}
      </Problem>
      {key ? (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            setFollowing(true);
            void chat.send();
          }}
        >
          <input
            aria-label={t('chat.message')}
            aria-invalid={over > 0}
            autoComplete="off"
            placeholder={t('chat.placeholder')}
            value={chat.draft}
            onChange={({ target }) => chat.setDraft(target.value)}
          />
          <button className="button" aria-disabled={over > 0}>
            {t('chat.send')}
          </button>
        </form>
      ) : (
        <p className="note">{t('chat.watchers')}</p>
      )}
    </div>
  );
}
