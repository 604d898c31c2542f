import type { ReactElement } from 'react';
import type { StyleOptions } from './props';
import { Surface } from './surface';

/** Stands in the place of a board whose match cannot be opened, and says why. */
export function Unreadable({ reason, nonce }: StyleOptions & { reason: string }): ReactElement {
  return (
    <Surface className="fathom-board" nonce={nonce} step={null}>
      <div className="fathom-unreadable" role="alert">
        <h2>This match cannot be opened</h2>
        <p>{reason}</p>
      </div>
    </Surface>
  );
}
