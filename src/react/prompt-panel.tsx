import type { ReactElement } from 'react';
import type { PromptProps } from '../client/options';
import type { Outcome, View } from '../engine/contract';
import { PromptControls } from './controls';
import { HistoryList } from './history-list';
import type { StyleOptions } from './props';
import { StatusLine } from './status-line';
import { Surface } from './surface';
import { usePrompt } from './use-prompt';

/** All that it takes to play either game: the status, the prompt with its options, and the history. */
export function PromptPanel<GameView extends View, GameOutcome extends Outcome = Outcome>(
  props: PromptProps<GameView, GameOutcome> & StyleOptions,
): ReactElement {
  const state = usePrompt(props);
  return (
    <Surface
      className="fathom-panel"
      nonce={props.nonce}
      reader={state}
      step={JSON.stringify([state.key, state.pick?.option.label, !state.pending])}
    >
      <StatusLine state={state} />
      <PromptControls state={state} />
      <HistoryList history={state.history} />
    </Surface>
  );
}
