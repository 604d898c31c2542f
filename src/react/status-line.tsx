import type { ReactElement } from 'react';
import { say } from '../client/messages';
import type { PromptState } from '../client/prompt-state';
import { useWords } from './words';

type Status = Pick<PromptState, 'status' | 'sending' | 'linkLost' | 'prompt'>;

/** Whose decision it is, that a move is on its way, and that the link is lost. */
export function StatusLine({ state }: { state: Status }): ReactElement {
  const t = useWords(say);
  return (
    <p className="fathom-status" role="status" data-asked={state.prompt ? '' : undefined}>
      <strong>{state.status}</strong>
      {state.sending && <span className="fathom-sending">{t('status.sending')}</span>}
      {state.linkLost && <span className="fathom-lost">{t('status.lost')}</span>}
    </p>
  );
}
