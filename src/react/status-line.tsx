import type { ReactElement } from 'react';
import type { PromptState } from '../client/prompt-state';

type Status = Pick<PromptState, 'status' | 'sending' | 'linkLost' | 'prompt'>;

/** Whose decision it is, that a move is on its way, and that the link is lost. */
export function StatusLine({ state }: { state: Status }): ReactElement {
  return (
    <p className="fathom-status" role="status" data-asked={state.prompt ? '' : undefined}>
      <strong>{state.status}</strong>
      {state.sending && <span className="fathom-sending">Sending your move…</span>}
      {state.linkLost && <span className="fathom-lost">Connection lost. Reconnecting…</span>}
    </p>
  );
}
