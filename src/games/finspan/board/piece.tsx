import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { HintMark, pressToAnswer, useWords } from '../../../react';
import type { Text } from '../../../text/phrase';
import { Icon } from './art/icons';
import { say } from './messages';
import type { Target } from './targets';

interface PieceProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** What it is, in words. */
  label: Text;
  target: Target | undefined;
  /** Whether a keyboard player should be taken here before other targets. */
  first?: boolean;
  /** It shows a fish, so a first tap is taken as a wish to read it. */
  readable?: boolean;
  /** Called with whether the player is pointing at it. */
  onInspect?: (pointing: boolean) => void;
}

function Badge({ target: { selected = 0, icon } }: { target: Target }): ReactElement | null {
  if (selected > 0) return <span className="fs-badge fs-tick">✓{selected > 1 && selected}</span>;
  return icon ? (
    <span className="fs-badge">
      <Icon name={icon} />
    </span>
  ) : null;
}

/** A thing on the table, which lights up when it is a target. `onClick` is for when it is not. */
export function Piece({
  label,
  target,
  first,
  readable,
  onInspect,
  onClick,
  className,
  children,
  ...rest
}: PieceProps): ReactElement {
  const t = useWords(say);
  const act = target?.moves
    ? pressToAnswer(target.act, readable ? target.hold : undefined)
    : (target?.act ?? onClick);
  return (
    <button
      type="button"
      {...rest}
      className={`fs-piece ${className}`}
      aria-pressed={target?.selected === undefined ? undefined : target.selected > 0}
      data-target={target && (first ? 'first' : '')}
      data-hinted={target?.hinted ? '' : undefined}
      onClick={(event) => {
        onInspect?.(true);
        act?.(event);
      }}
      onFocus={() => onInspect?.(true)}
      onBlur={() => onInspect?.(false)}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onInspect?.(true)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onInspect?.(false)}
    >
      <span className="fathom-unseen">
        {target
          ? t('target', { action: target.label, hinted: target.hinted, thing: label })
          : t.read(label)}
      </span>
      <span className="fs-looks" aria-hidden="true">
        {children}
        {target && <Badge target={target} />}
        {target?.hinted && <HintMark />}
      </span>
    </button>
  );
}
