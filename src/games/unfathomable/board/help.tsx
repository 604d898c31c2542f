import type { ReactElement } from 'react';
import { Setting } from '../../../react';
import { HOW_TO_LOSE, HOW_TO_WIN, TABLE_TALK } from '../text/guidance';

/** How the game ends, what may be said, and the player's own settings. */
export function Help({
  confirm,
}: {
  confirm: Parameters<typeof Setting>[0]['value'];
}): ReactElement {
  return (
    <div className="uf-record" role="group" aria-label="Help" tabIndex={0}>
      <p>
        <b>Winning.</b> {HOW_TO_WIN}
      </p>
      <p>
        <b>Losing.</b> {HOW_TO_LOSE}
      </p>
      <p>
        <b>Table talk.</b> {TABLE_TALK}
      </p>
      <Setting value={confirm}>Confirm what cannot be taken back</Setting>
    </div>
  );
}
