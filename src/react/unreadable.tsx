import type { ReactElement } from 'react';
import { say } from '../client/messages';
import { read, type Locale } from '../text/phrase';
import type { StyleOptions } from './props';
import { Surface } from './surface';

/** Stands in the place of a board whose match cannot be opened, and says why. */
export function Unreadable({
  reason,
  nonce,
  locale,
}: StyleOptions & { reason: string; locale: Locale | undefined }): ReactElement {
  return (
    <Surface className="fathom-board" nonce={nonce} reader={{ locale }} step={null}>
      <div className="fathom-unreadable" role="alert">
        <h2>{read(say('unreadable'), { locale })}</h2>
        <p>{reason}</p>
      </div>
    </Surface>
  );
}
