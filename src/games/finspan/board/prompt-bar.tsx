import type { ReactElement } from 'react';
import { repeat } from '../../../engine/lists';
import {
  ConfirmButtons,
  HintMark,
  Notices,
  OptionButton,
  PickButtons,
  StatusLine,
} from '../../../react';
import type { FinspanPrompt } from '../types/view';
import { Icon, Icons, type IconName } from './art/icons';
import type { Table } from './table';
import { placingOf, type Aim } from './targets';

interface PromptBarProps {
  table: Table;
  setAim(aim: Aim): void;
  /** The board is answering by itself. */
  taking: boolean;
  /** Leads back from another player's ocean. */
  goHome: (() => void) | null;
}

/** So that a phone has room for a prompt's buttons in one row. */
const SHORT_LABELS: Partial<Record<string, string>> = { draw: 'Draw', takeBack: 'Take back' };

function confirmText(prompt: FinspanPrompt | null, count: number): string {
  if (prompt?.kind === 'pay') return prompt.cost === 'cards' ? `Discard ${count}` : `Pay ${count}`;
  return prompt?.kind === 'eggOnEach' ? `Lay ${count}` : `Confirm ${count}`;
}

/** What the player has left to spend, where no tool buttons show it. */
function iconsLeft({ state: { prompt }, targets }: Table): readonly IconName[] {
  if (prompt?.kind === 'turn') return repeat('diver', prompt.diversLeft);
  return prompt?.kind === 'benefit' && targets.tools.size <= 1 ? prompt.icons : [];
}

function ToolButtons({
  table: { state, targets },
  setAim,
}: Pick<PromptBarProps, 'table' | 'setAim'>): ReactElement[] {
  return (targets.tools.size > 1 && !state.pick ? [...targets.tools] : []).map(
    ([tool, { icon, name }]) => (
      <button
        key={tool}
        type="button"
        className="fathom-button"
        data-tool={tool}
        aria-pressed={tool === targets.aim.tool}
        onClick={() => setAim({ tool })}
      >
        <Icon name={icon} />
        {name}
        {tool !== targets.aim.tool && tool === state.suggested?.option.move && <HintMark />}
      </button>
    ),
  );
}

/** The question, what to click, and a button for each answer that has no thing on the table. */
export function PromptBar({ table, setAim, taking, goHome }: PromptBarProps): ReactElement {
  const { state, targets } = table;
  const { prompt, pick, pending } = state;
  const art = table.expansions.map((each) => each.art);
  const buttons = (prompt?.options ?? []).filter(
    (each) => each !== pick?.option && !pick?.cancel && !placingOf(each, art),
  );
  return (
    <section
      className="fs-prompt"
      aria-label="Your decision"
      data-prompt={prompt?.kind}
      data-prompt-id={prompt?.id}
      aria-busy={taking}
    >
      <StatusLine state={state} />
      <div aria-live="polite">
        <p className="fathom-question">{pick?.cancel ? `${pick.option.label}.` : prompt?.text}</p>{' '}
        <p className="fathom-note">
          {taking && prompt?.kind !== 'endTurn' ? 'Taking it for you…' : targets.guide}
        </p>
      </div>
      {goHome && (
        <button type="button" className="fathom-button fathom-primary" onClick={goHome}>
          Go to my ocean
        </button>
      )}
      {pending && !goHome && (
        <div className="fathom-row">
          <ConfirmButtons state={state} />
        </div>
      )}
      {!taking && !goHome && !pending && (
        <div className="fathom-row">
          <span className="fs-left" data-seat={table.G.seat}>
            <Icons names={iconsLeft(table)} />
          </span>
          <ToolButtons table={table} setAim={setAim} />
          <PickButtons state={state} first>
            {confirmText(prompt, pick?.ids.length ?? 0)}
          </PickButtons>
          {(targets.aim.card ?? targets.aim.from) && (
            <button type="button" className="fathom-button fathom-quiet" onClick={targets.putBack}>
              Put it back
            </button>
          )}
          {buttons.map((option) => (
            <OptionButton
              key={`${option.move} ${JSON.stringify(option.args)}`}
              state={state}
              option={option}
            >
              {option.move === 'draw' && <Icon name="draw" />}
              {SHORT_LABELS[option.move] ?? option.label}
            </OptionButton>
          ))}
        </div>
      )}
      <Notices state={state} />
    </section>
  );
}
