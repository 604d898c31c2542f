/** Passing the device. Behind the curtain lies a spectator's board, so the page holds no secret. */
import { history, type Seat } from 'bgio-fathom';
import { cardsOf, describe, storyOf, type UnfathomableView } from 'bgio-fathom/unfathomable';
import type { LogEntry } from 'boardgame.io';
import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';

interface SitProps {
  nameOf(seat: Seat): string;
  sit(seat: Seat): void;
}

/** The second half of a double click on the board must not lift the curtain that the first let fall. */
const deliberate = (action: () => void) => (event: MouseEvent) => event.detail <= 1 && action();

interface CurtainProps extends SitProps {
  due: Seat;
  names: readonly string[];
  log: readonly LogEntry[];
  lift(): void;
}

/** What the table has seen from a seat's last move on: the curtain fell before it could. */
function Missed({ due, names, log }: CurtainProps): ReactElement {
  const byDue = log.map(({ action, metadata }) => !!metadata && action.payload.playerID === due);
  const events = history<UnfathomableView>(log.slice(Math.max(0, byDue.lastIndexOf(true))));
  const words = { names, cards: cardsOf(log) };
  return (
    <ol className="missed" aria-label={`Since ${names[Number(due)]} last moved`} tabIndex={0}>
      {storyOf(events).map((event, n) => (
        <li key={n}>{describe(event, words)}</li>
      ))}
    </ol>
  );
}

export function Curtain(props: CurtainProps): ReactElement {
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
        <Missed {...props} />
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
