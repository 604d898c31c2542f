import type { ButtonHTMLAttributes, ReactElement } from 'react';
import type { CardRef } from '../text';
import { HintMark, pressToAnswer, useWords } from '../../../react';
import { say } from './messages';
import { useShown } from './table';
import type { Spot, Target } from './targets';

interface PieceProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  spot?: Spot | undefined;
  /** What it is, in words. Without it, its text says so. */
  label?: string;
  /** What a player who points at it gets to read. */
  cards?: readonly CardRef[];
  note?: string;
  /** A button of the prompt does the same, so a screen with no room may leave this out. */
  spare?: boolean;
}

export function clickOf(target: Target | undefined): ReturnType<typeof pressToAnswer> | undefined {
  return target?.answers ? pressToAnswer(target.act, target.hold) : target?.act;
}

/** A thing on the table. It can be pointed at to read it, and it lights up when it is a target. */
export function Piece({
  spot,
  label,
  cards = [],
  note,
  spare = false,
  className,
  children,
  ...rest
}: PieceProps): ReactElement {
  const t = useWords(say);
  const { state, targets, read } = useShown();
  const target = spot && targets.at(spot);
  const show = (): void =>
    read(cards.length > 0 || note ? { cards, note, how: target ? 'aside' : 'pointed' } : null);
  const selected = target?.selected ?? 0;
  return (
    <button
      type="button"
      {...rest}
      className={`uf-piece ${className}`}
      aria-pressed={target?.selected === undefined ? undefined : selected > 0}
      // While a prompt is open Tab goes from answer to answer, and the arrow keys reach the rest.
      tabIndex={state.prompt && (!target || spare) ? -1 : undefined}
      data-spot={spot}
      data-target={target && !spare ? '' : undefined}
      onClick={(event) => {
        show();
        clickOf(target)?.(event);
      }}
      onFocus={show}
      onBlur={() => read(null)}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show()}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && read(null)}
    >
      {label && (
        <span className="fathom-unseen">
          {target ? t('labelled', { first: target.label, second: label }) : label}
        </span>
      )}
      <span className="uf-looks" aria-hidden={label ? true : undefined}>
        {children}
      </span>
      {target && (
        <span className="uf-mark" aria-hidden="true">
          {selected > 0 && `✓${selected > 1 ? selected : ''}`}
        </span>
      )}
      {target?.hinted && <HintMark />}
    </button>
  );
}
