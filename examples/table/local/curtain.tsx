/** Passing the device. Behind the curtain lies a spectator's board, so the page holds no secret. */
import type { Seat } from 'bgio-fathom';
import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';

interface SitProps {
  nameOf(seat: Seat): string;
  sit(seat: Seat): void;
}

/** The second half of a double click on the board must not lift the curtain that the first let fall. */
const deliberate = (action: () => void) => (event: MouseEvent) => event.detail <= 1 && action();

export function Curtain(props: SitProps & { due: Seat; lift(): void }): ReactElement {
  const { due, nameOf, sit, lift } = props;
  // The heading, not the button: a key that is still held down would press that.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [due]);
  return (
    <section className="curtain" aria-label="Curtain">
      <div>
        <h2 ref={heading} tabIndex={-1}>
          <small>Pass the device to</small> {nameOf(due)}
        </h2>
        <p>Everyone else, look away.</p>
        <button type="button" className="button primary" onClick={deliberate(() => sit(due))}>
          I am {nameOf(due)}
        </button>
        <button type="button" className="button quiet" onClick={deliberate(lift)}>
          Look at the open table first
        </button>
      </div>
    </section>
  );
}

/** Over the open table: anyone may take the device, to decide or just to look at their cards. */
export function OpenTable(
  props: SitProps & { people: readonly Seat[]; due: Seat | undefined },
): ReactElement {
  const { people, due, nameOf, sit } = props;
  return (
    <div className="notice">
      <span>Everyone may look. To see your own cards:</span>
      {people.map((seat) => (
        <button
          key={seat}
          type="button"
          className={seat === due ? 'button primary' : 'button'}
          onClick={deliberate(() => sit(seat))}
        >
          I am {nameOf(seat)}
        </button>
      ))}
    </div>
  );
}
