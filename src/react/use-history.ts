import { useMemo } from 'react';
import { history } from '../boardgame/client';
import type { Outcome, View } from '../engine/contract';
import type { EventIn, PromptProps } from './props';
import { useStateFor } from './use-state-for';
import type { Wording } from './use-wording';

/** A seat's own forms of events, by the id of the state that their move was made in. */
type OwnForms<GameView extends View> = ReadonlyMap<number, readonly EventIn<GameView>[]>;

/**
 * Every event of the match, with the players' names. The log has only open forms; this seat's
 * private ones are kept as they pass through its view, and dropped when the seat changes.
 */
export function useHistory<GameView extends View, GameOutcome extends Outcome>(
  { G, log, matchID, _stateID }: PromptProps<GameView, GameOutcome>,
  { textOf }: Wording<EventIn<GameView>>,
): EventIn<GameView>[] {
  const [own, setOwn] = useStateFor<OwnForms<GameView>>(`${matchID} ${G.seat}`, new Map());
  const last = log?.findLast((entry) => entry.metadata?.events);
  const isCurrent = last && (_stateID === undefined || last._stateID === _stateID - 1);
  if (isCurrent) {
    const known = own.get(last._stateID) ?? history<GameView>([last]);
    if (known.length === G.events.length && JSON.stringify(known) !== JSON.stringify(G.events)) {
      setOwn(new Map(own).set(last._stateID, G.events));
    }
  } else if (!last && own.size > 0) {
    // The match was reset.
    setOwn(new Map());
  }

  const events = useMemo(
    () =>
      (log ?? []).flatMap((entry) => {
        const open = history<GameView>([entry]);
        return open.length > 0 ? (own.get(entry._stateID) ?? open) : [];
      }),
    [log, own],
  );
  const worded = useMemo(() => {
    const known = new WeakMap<EventIn<GameView>, EventIn<GameView>>();
    return (event: EventIn<GameView>) => {
      const named = known.get(event) ?? { ...event, text: textOf(event, event.text) };
      known.set(event, named);
      return named;
    };
  }, [textOf]);
  return useMemo(() => events.map(worded), [events, worded]);
}
