/** The reader's language and the players' names, for every component under a board or a part. */
import {
  createContext,
  Fragment,
  useContext,
  useMemo,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ArgsOf, Say } from '../text/catalogue';
import { IN_ENGLISH, read, readerOf, type Reader, type Text } from '../text/phrase';

const ReaderContext = /* @__PURE__ */ createContext(IN_ENGLISH);

export function ReaderProvider({
  names,
  locale,
  children,
}: Pick<Reader, 'names' | 'locale'> & { children: ReactNode }): ReactElement {
  const reader = useMemo(() => readerOf({ names, locale }), [names, locale]);
  return <ReaderContext.Provider value={reader}>{children}</ReaderContext.Provider>;
}

type Tags = Readonly<Record<string, (inner: string) => ReactNode>>;

export const BOLD: Tags = { b: (text) => <b>{text}</b> };

export interface Words<Messages> {
  <Id extends keyof Messages & string>(id: Id, ...params: ArgsOf<Messages, Id>): string;
  reader: Reader;
  read(text: Text): string;
  /** A message with tags, such as `<b>…</b>`, each drawn by its function. */
  rich(text: Text, tags: Tags): ReactNode;
}

/** A noncharacter, which stands for "<" in a user's text while the message's own tags are found. */
const NOT_A_TAG = '\ufdd0';
const hideTags = (text: string): string => text.replaceAll('<', NOT_A_TAG);

function rich(text: Text, tags: Tags, reader: Reader): ReactNode {
  const pieces = read(text, { ...reader, escape: hideTags })
    .split(/<(\w+)>(.*?)<\/\1>/)
    .map((piece) => piece.replaceAll(NOT_A_TAG, '<'));
  // The pieces come in threes: plain text, a tag's name, and what that tag holds.
  return pieces.map((piece, n) => {
    if (n % 3 === 1) return null;
    const name = n % 3 === 2 ? pieces[n - 1] : undefined;
    const tag = name !== undefined && Object.hasOwn(tags, name) ? tags[name] : undefined;
    return <Fragment key={n}>{tag ? tag(piece) : piece}</Fragment>;
  });
}

export function wordsFor<Messages>(say: Say<Messages>, reader: Reader): Words<Messages> {
  const t = <Id extends keyof Messages & string>(id: Id, ...params: ArgsOf<Messages, Id>): string =>
    read(say(id, ...params), reader);
  return Object.assign(t, {
    reader,
    read: (text: Text) => read(text, reader),
    rich: (text: Text, tags: Tags) => rich(text, tags, reader),
  });
}

export const useReader = (): Reader => useContext(ReaderContext);

/** `const t = useWords(say)`, and then `t('back')` is that message for this reader. */
export function useWords<Messages>(say: Say<Messages>): Words<Messages> {
  const reader = useReader();
  return useMemo(() => wordsFor(say, reader), [say, reader]);
}
