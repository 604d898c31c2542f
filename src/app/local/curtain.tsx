/** Passing the device. Behind the curtain lies a spectator's board, so the page holds no secret. */
import { history, type Seat } from 'bgio-fathom';
import { cardsOf, describe, storyOf, type UnfathomableView } from 'bgio-fathom/unfathomable';
import type { LogEntry } from 'boardgame.io';
import { useEffect, useRef, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { VOYAGE_EXPANSIONS } from '../games';
import { say } from '../messages';
import { Button } from '../parts';

interface SitProps {
  nameOf(seat: Seat): string;
  sit(seat: Seat): void;
}

interface CurtainProps extends SitProps {
  due: Seat;
  names: readonly string[];
  log: readonly LogEntry[];
  lift(): void;
}

/** What the table has seen from a seat's last move on: the curtain fell before it could. */
function Missed({ due, names, nameOf, log }: CurtainProps): ReactElement {
  const t = useWords(say);
  const byDue = log.map(({ action, metadata }) => !!metadata && action.payload.playerID === due);
  const events = history<UnfathomableView>(log.slice(Math.max(0, byDue.lastIndexOf(true))));
  const started = history<UnfathomableView>(log).find((event) => event.type === 'started');
  const expansions = VOYAGE_EXPANSIONS.filter(({ name }) => started?.expansions?.includes(name));
  const words = { names, locale: t.reader.locale, cards: cardsOf(log), expansions };
  return (
    <ol className="missed" aria-label={t('curtain.missed', { player: nameOf(due) })} tabIndex={0}>
      {storyOf(events).map((event, n) => (
        <li key={n}>{describe(event, words)}</li>
      ))}
    </ol>
  );
}

export function Curtain(props: CurtainProps): ReactElement {
  const t = useWords(say);
  const { due, nameOf, sit, lift } = props;
  // The heading, not the button: a key that is still held down would press that.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [due]);
  return (
    <section className="curtain" aria-label={t('curtain')}>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {t.rich(say('curtain.pass', { player: nameOf(due) }), {
            small: (text) => <small>{text}</small>,
          })}
        </h2>
        <Missed {...props} />
        <p>{t('curtain.lookAway')}</p>
        <Button className="primary" onClick={() => sit(due)}>
          {t('curtain.sit', { player: nameOf(due) })}
        </Button>
        <Button className="quiet" onClick={lift}>
          {t('curtain.lift')}
        </Button>
      </div>
    </section>
  );
}

/** Over the open table: anyone may take the device, to decide or just to look at their cards. */
export function OpenTable(
  props: SitProps & { people: readonly Seat[]; due: Seat | undefined },
): ReactElement {
  const t = useWords(say);
  const { people, due, nameOf, sit } = props;
  return (
    <div className="notice">
      <span>{t('curtain.open')}</span>
      {people.map((seat) => (
        <Button key={seat} className={seat === due ? 'primary' : ''} onClick={() => sit(seat)}>
          {t('curtain.sit', { player: nameOf(seat) })}
        </Button>
      ))}
    </div>
  );
}
