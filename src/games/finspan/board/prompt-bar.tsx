import type { ReactElement } from 'react';
import { repeat } from '../../../engine/lists';
import {
  ConfirmButtons,
  GuideLink,
  HintMark,
  Notices,
  OptionButton,
  PickButtons,
  StatusLine,
  useWords,
} from '../../../react';
import type { Text } from '../../../text/phrase';
import type { FinspanOption, FinspanPrompt } from '../types/view';
import { Icon, Icons, type IconName } from './art/icons';
import { say } from './messages';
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
const shortLabel = ({ move, label }: FinspanOption): Text =>
  move === 'draw' || move === 'takeBack' ? say(`short.${move}`) : label;

function confirmText(prompt: FinspanPrompt | null, count: number): Text {
  if (prompt?.kind === 'pay')
    return say(prompt.cost === 'cards' ? 'confirm.discard' : 'confirm.pay', { count });
  return say(prompt?.kind === 'eggOnEach' ? 'confirm.lay' : 'confirm.other', { count });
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
  const t = useWords(say);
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
        {t.read(name)}
        {tool !== targets.aim.tool && tool === state.suggested?.option.move && <HintMark />}
      </button>
    ),
  );
}

/** The question, what to click, and a button for each answer that has no thing on the table. */
export function PromptBar({ table, setAim, taking, goHome }: PromptBarProps): ReactElement {
  const t = useWords(say);
  const { state, targets } = table;
  const { prompt, pick, pending } = state;
  const art = table.expansions.map((each) => each.art);
  const buttons = (prompt?.options ?? []).filter(
    (each) => each !== pick?.option && !pick?.cancel && !placingOf(each, art),
  );
  return (
    <section
      className="fs-prompt"
      aria-label={t('decision')}
      data-prompt={prompt?.kind}
      data-prompt-id={prompt?.id}
      aria-busy={taking}
    >
      <StatusLine state={state} />
      <div aria-live="polite">
        <p className="fathom-question">
          {pick?.cancel ? t('sentence', { text: pick.option.label }) : prompt?.text}
        </p>{' '}
        <p className="fathom-note">
          {taking && prompt?.kind !== 'endTurn' ? t('taking') : t.read(targets.guide)}
        </p>
      </div>
      {goHome && (
        <button type="button" className="fathom-button fathom-primary" onClick={goHome}>
          {t('goHome')}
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
            {t.read(confirmText(prompt, pick?.ids.length ?? 0))}
          </PickButtons>
          {(targets.aim.card ?? targets.aim.from) && (
            <button type="button" className="fathom-button fathom-quiet" onClick={targets.putBack}>
              {t('putBack')}
            </button>
          )}
          {buttons.map((option) => (
            <OptionButton
              key={`${option.move} ${JSON.stringify(option.args)}`}
              state={state}
              option={option}
            >
              {option.move === 'draw' && <Icon name="draw" />}
              {t.read(shortLabel(option))}
            </OptionButton>
          ))}
        </div>
      )}
      <Notices state={state} />
      <GuideLink />
    </section>
  );
}
