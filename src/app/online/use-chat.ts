/** What this player has typed, sent and read. It outlasts the chat's panel, and the deal. */
import { useState } from 'react';
import { MAX_CHAT_LENGTH, type ChatLine } from '../../tables/api-client';
import { recall, recent, remember } from '../recent';
import { useStored } from '../stored';
import { api } from './server';
import type { OnlineTable } from './use-table';

export interface ChatState {
  draft: string;
  setDraft(text: string): void;
  /** By how many characters the draft is too long. */
  over: number;
  /** Lines that the server has yet to confirm. */
  inFlight: readonly { text: string }[];
  send(): Promise<void>;
  unread: ChatLine[];
  markRead(): void;
}

export function useChat({ info, key, attempt }: OnlineTable): ChatState {
  const { game, matchID, chat } = info;
  const [draft, setDraft] = useState('');
  const [sent, setSent] = useState<readonly { text: string; after: number }[]>([]);
  useStored(recent);
  const read = recall(matchID)?.chatRead ?? 0;
  const latest = chat.at(-1)?.id ?? 0;
  const text = draft.trim();
  const over = Math.max(0, text.length - MAX_CHAT_LENGTH);

  async function send(): Promise<void> {
    if (!key || text === '' || over > 0) return;
    const line = { text, after: latest };
    setDraft('');
    setSent((lines) => [...lines, line]);
    // A message that did not go comes back, before whatever has been typed since.
    if (!(await attempt(() => api.say(key, text)))) setDraft((now) => `${text} ${now}`.trim());
    setSent((lines) => lines.filter((each) => each !== line));
  }

  // The socket may bring a line before its request has been answered.
  const hasCome = (line: (typeof sent)[number]): boolean =>
    chat.some(
      (each) => each.id > line.after && each.seat === key?.playerID && each.text === line.text,
    );
  return {
    draft,
    setDraft,
    over,
    inFlight: sent.filter((line) => !hasCome(line)),
    send,
    unread: chat.filter(({ id, seat }) => id > read && seat !== key?.playerID),
    markRead() {
      if (latest > read) remember({ where: 'online', game, matchID, chatRead: latest });
    },
  };
}
