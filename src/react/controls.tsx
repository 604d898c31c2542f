/** The parts that answer a prompt. A board uses those for which it has nothing to click on. */
import type { ReactElement, ReactNode } from 'react';
import { isWayOut } from '../client/draft';
import { say } from '../client/messages';
import type { OptionIn } from '../client/options';
import type { Countdown, OpenPick, PromptState } from '../client/prompt-state';
import { isOption } from '../client/selection';
import type { View } from '../engine/contract';
import { list } from '../text/parts';
import type { Phrase, Text } from '../text/phrase';
import { singleClick } from './press';
import { useWords } from './words';

interface WithState<GameView extends View> {
  state: PromptState<GameView>;
}

interface OptionButtonProps<GameView extends View> extends WithState<GameView> {
  option: OptionIn<GameView>;
  /** The player has already chosen the thing, so this press is the confirmation. */
  confirms?: boolean;
  children?: ReactNode;
}

export function OptionButton<GameView extends View>({
  state,
  option,
  confirms = false,
  children,
}: OptionButtonProps<GameView>): ReactElement {
  const t = useWords(say);
  const { countdown, pending, suggested } = state;
  const chosen = pending?.option ?? countdown?.answer;
  const hinted = suggested !== null && isOption(suggested.option, option);
  return (
    <button
      type="button"
      className={`fathom-button${isWayOut(option) ? ' fathom-quiet' : ''}`}
      data-target={isWayOut(option) ? 'last' : ''}
      data-move={option.move}
      data-args={JSON.stringify(option.args)}
      aria-pressed={countdown || pending ? !!chosen && isOption(chosen, option) : undefined}
      // Not `disabled`, which would drop the focus.
      aria-disabled={state.sending || state.linkLost}
      onClick={singleClick(() => (confirms && !option.pick ? state.send : state.choose)(option))}
    >
      {children ?? (option.pick ? t('pick.open', { option: option.label }) : option.label)}
      {hinted && <HintMark />}
    </button>
  );
}

export function HintMark(): ReactElement {
  const t = useWords(say);
  return <span className="fathom-hint-mark">{t('hint')}</span>;
}

export function PickItems({ pick }: { pick: OpenPick }): ReactElement {
  const t = useWords(say);
  return (
    <div className="fathom-row" role="group" aria-label={pick.option.label}>
      {pick.items.map(({ label, picked, order, toggle }, n) => (
        <button
          key={n}
          type="button"
          className="fathom-button fathom-item"
          data-target=""
          aria-pressed={picked}
          onClick={toggle}
        >
          {pick.ordered && picked ? t('pick.nth', { order, item: label }) : label}
        </button>
      ))}
    </div>
  );
}

/** Confirm and back, for an open pick. `children` words Confirm, and `first` gives it the focus. */
export function PickButtons<GameView extends View>({
  state: { pick, sending, linkLost },
  first = false,
  children,
}: WithState<GameView> & { first?: boolean; children?: ReactNode }): ReactElement | null {
  const t = useWords(say);
  if (!pick) return null;
  return (
    <>
      <button
        type="button"
        className="fathom-button fathom-primary"
        data-target={first ? 'first' : ''}
        data-confirm=""
        aria-disabled={pick.problem !== null || sending || linkLost}
        onClick={singleClick(pick.confirm)}
      >
        {children ??
          (pick.ordered ? t('pick.confirmOrder') : t('pick.confirm', { count: pick.ids.length }))}
      </button>
      {pick.cancel && (
        <button type="button" className="fathom-button fathom-quiet" onClick={pick.cancel}>
          {t('back')}
        </button>
      )}
    </>
  );
}

/** Confirm and cancel, for a move that waits to be confirmed. */
export function ConfirmButtons<GameView extends View>({
  state: { pending, sending, linkLost },
}: WithState<GameView>): ReactElement | null {
  const t = useWords(say);
  if (!pending) return null;
  return (
    <>
      <button
        type="button"
        className="fathom-button fathom-primary"
        data-target="first"
        data-confirm="pending"
        aria-disabled={sending || linkLost}
        onClick={singleClick(pending.confirm)}
      >
        {t('confirm', { option: pending.option.label })}
      </button>
      <button
        type="button"
        className="fathom-button fathom-quiet"
        data-cancel=""
        onClick={pending.cancel}
      >
        {t('cancel')}
      </button>
    </>
  );
}

function countdownText({ answer, ended }: Countdown): Text {
  if (!answer) return say('countdown.waiting');
  return ended ? answer.label : say('countdown.running', { option: answer.label });
}

export function CountdownBar({ countdown }: { countdown: Countdown }): ReactElement {
  const t = useWords(say);
  return (
    <div className="fathom-countdown" role="timer">
      <span>{t.read(countdownText(countdown))}</span>
      <button
        type="button"
        className="fathom-button"
        data-target="first"
        aria-pressed={countdown.answer === null}
        onClick={countdown.wait}
      >
        {t('countdown.wait')}
      </button>
      <i style={{ animationDuration: `${countdown.ms}ms` }} />
    </div>
  );
}

/** The move that a hint stands for, with what it picks. */
function hintText({ option, ids }: NonNullable<PromptState['suggested']>): Phrase {
  if (!option.pick) return say('hint.option', { option: option.label });
  const labels = ids.map((id) => option.pick?.from.find((item) => item.id === id)?.label ?? id);
  return say('hint.pick', { option: option.label, items: list(labels) });
}

/** What is wrong with the selection, why a move was refused, and the reason for a hint. */
export function Notices<GameView extends View>({ state }: WithState<GameView>): ReactElement {
  const t = useWords(say);
  const { pick, refusal, suggested } = state;
  return (
    <>
      {refusal && (
        <p className="fathom-refusal" role="alert">
          {refusal.message}
        </p>
      )}
      {pick?.problem && <p className="fathom-note">{pick.problem.message}</p>}
      {suggested && (
        <p className="fathom-note">
          <HintMark /> <b>{t.read(hintText(suggested))}</b> {suggested.why}
        </p>
      )}
    </>
  );
}

interface ControlsProps<GameView extends View> extends WithState<GameView> {
  /** The options that the board itself takes clicks for, and that so need no button. */
  onBoard?: (option: OptionIn<GameView>) => boolean;
  /** Whether the board itself takes the clicks for the open pick's items. */
  pickOnBoard?: boolean;
}

/** The prompt's text, and all that answers it. */
export function PromptControls<GameView extends View>({
  state,
  onBoard = () => false,
  pickOnBoard = false,
}: ControlsProps<GameView>): ReactElement {
  const { prompt, pick, countdown } = state;
  const options: readonly OptionIn<GameView>[] = pick?.cancel ? [] : (prompt?.options ?? []);
  const buttons = options.filter((option) => option !== pick?.option && !onBoard(option));
  return (
    <div className="fathom-prompt" data-prompt={prompt?.kind} data-prompt-id={prompt?.id}>
      <p className="fathom-question" aria-live="polite">
        {pick?.cancel ? pick.option.label : prompt?.text}
      </p>
      {countdown && <CountdownBar key={state.key} countdown={countdown} />}
      {pick && !pickOnBoard && <PickItems pick={pick} />}
      <div className="fathom-row">
        <PickButtons state={state} />
        {buttons.map((option, n) => (
          <OptionButton key={`${state.key} ${n}`} state={state} option={option} />
        ))}
      </div>
      <div className="fathom-row">
        <ConfirmButtons state={state} />
      </div>
      <Notices state={state} />
    </div>
  );
}
