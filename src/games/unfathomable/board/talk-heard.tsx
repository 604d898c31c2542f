/** What has been said: by the speaker, beside a check, and as a list. */
import type { CSSProperties, ReactElement } from 'react';
import { findLast } from '../../../engine/lists';
import { useStateFor, useTimeout, useWords } from '../../../react';
import type { UnfathomableTalk } from '../talk/remarks';
import { describe } from '../text';
import { say } from './messages';
import { useTable } from './table';
import type { TableTalk } from './use-talk';

const BUBBLE_MS = 4000;

const keyOf = ({ seat, at, says }: UnfathomableTalk): string => `${seat} ${at} ${says}`;

/** A remark, after its speaker's name. */
function Quote({ line }: { line: UnfathomableTalk }): ReactElement {
  const t = useWords(say);
  const { state, words } = useTable();
  return (
    <span className="uf-quote" data-seat={line.seat}>
      <b>{t('talk.speaker', { player: state.nameOf(line.seat) })}</b> {describe(line, words)}
    </span>
  );
}

/** A seat's last remark of this turn or the one before. */
export function useLastWord(seat: string): string | undefined {
  const { G, talk, words } = useTable();
  const line = findLast(talk.lines, (each) => each.seat === seat);
  return line && line.turn >= G.turn - 1 ? describe(line, words) : undefined;
}

/** The newest remark, for a moment: for a screen reader, and where the crew has no room for words. */
export function Bubble(): ReactElement {
  const { G, talk } = useTable();
  const line = talk.lines.at(-1);
  const key = line && keyOf(line);
  const [gone, setGone] = useStateFor(key, false);
  useTimeout(key, line ? BUBBLE_MS : null, () => setGone(true));
  const shown = !gone && line && line.turn >= G.turn - 1 ? line : undefined;
  const place: CSSProperties & { '--at': number } = {
    '--at': (Number(shown?.seat ?? 0) + 0.5) / G.players.length,
  };
  return (
    <div className="uf-bubble" style={place} aria-live="polite">
      {shown && <Quote line={shown} />}
    </div>
  );
}

/** Each seat's last promise, claim and plea about one check. */
export function Claims({ check }: { check: number }): ReactElement | null {
  const t = useWords(say);
  const { talk } = useTable();
  const about = talk.lines.filter((line) => 'check' in line && line.check === check);
  const lines = [...new Map(about.map((line) => [`${line.seat} ${line.says}`, line]))];
  if (lines.length === 0) return null;
  return (
    <ul className="uf-claims" aria-label={t('talk.claims')}>
      {lines.map(([key, line]) => (
        <li key={key}>
          <Quote line={line} />
        </li>
      ))}
    </ul>
  );
}

/** The newest first. */
export function Transcript({ lines }: Pick<TableTalk, 'lines'>): ReactElement | null {
  const t = useWords(say);
  if (lines.length === 0) return null;
  const items = lines.map((line, n) => (
    <li key={n}>
      <Quote line={line} />
      {line.turn !== lines[n + 1]?.turn && <small>{t('crew.turn', line)}</small>}
    </li>
  ));
  return (
    <ol className="uf-transcript" aria-label={t('talk.transcript')} reversed>
      {items.reverse()}
    </ol>
  );
}
