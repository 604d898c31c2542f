/** A seat's loyalty is in the page only while its card is held down. */
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { describe, displayName } from '../text';
import { type Loyalty } from '../cards/components';
import { type UnfathomableEvent, type UnfathomableView } from '../types/view';
import { VOYAGE_DISTANCE } from '../cards/components';
import { singleClick, useStateFor } from '../../../react';
import { Figure } from './art/figures';
import { Icon } from './art/icons';
import { useTable, type LoyaltyNews } from './table';

const AIMS: Readonly<Record<Loyalty, string>> = {
  human: 'You win if the ship arrives.',
  hybrid: 'You win if the ship never arrives.',
  cultist: `You win if the ship is lost at a distance of ${VOYAGE_DISTANCE} or more.`,
};

/** An event as the other seats saw it, if it names a loyalty card. */
export function withoutLoyalty(event: UnfathomableEvent): UnfathomableEvent {
  if (event.type === 'loyaltyDealt') {
    const { card, ...open } = event;
    return open;
  }
  if (event.type === 'loyaltyGiven' || event.type === 'loyaltySeen') {
    const { cards, ...open } = event;
    return open;
  }
  return event;
}

export function LoyaltyFace({ card }: { card: Loyalty }): ReactElement {
  return (
    <span className="uf-loyalty-face" data-loyalty={card}>
      {card === 'hybrid' ? (
        <Figure name="deepOnes" />
      ) : (
        <Icon name={card === 'human' ? 'captain' : 'ritual'} />
      )}
      {displayName(card)}
    </span>
  );
}

function Secrets({ loyalty }: { loyalty: Loyalty }): ReactElement {
  const { G, words } = useTable();
  if (G.loyaltyCards.length === 0 && !G.players[Number(G.seat)]?.revealed) {
    return (
      <div className="uf-secrets">
        No loyalty card is dealt yet. Until then, keep the ship afloat.
      </div>
    );
  }
  const known = G.known.filter(({ type }) => type === 'loyalty' || type === 'gift');
  return (
    <div className="uf-secrets">
      <div>
        {G.loyaltyCards.map((card, n) => (
          <LoyaltyFace key={n} card={card} />
        ))}
      </div>
      <strong>Your loyalty: {displayName(loyalty)}</strong>
      <p>{AIMS[loyalty]}</p>
      {known.map((entry, n) => (
        <p key={n}>{describe(entry, words)}</p>
      ))}
    </div>
  );
}

/**
 * Remembers how many loyalty cards each seat at this screen has seen. The number is open, so a
 * reminder that goes by it tells nothing. After a reload it reminds once more.
 */
export function useLoyaltyNews(G: UnfathomableView, matchID: string): LoyaltyNews {
  const [seen, setSeen] = useStateFor<Record<string, number>>(matchID, {});
  const [seat, count] = [String(G.seat), G.loyaltyCards.length];
  return {
    isNew: count > (seen[seat] ?? 0) && G.waitingOn.length > 0,
    markSeen: () => setSeen((before) => ({ ...before, [seat]: count })),
  };
}

export function LoyaltyCard(): ReactElement {
  const { G, loyalty } = useTable();
  const [held, setHeld] = useState(false);
  const release = (): void => {
    // Not before, or the page would shift under the finger as the reminder goes.
    if (held) loyalty.markSeen();
    setHeld(false);
  };
  const onKey = ({ key, type }: KeyboardEvent): void => {
    if (key !== ' ' && key !== 'Enter') return;
    if (type === 'keydown') setHeld(true);
    else release();
  };
  return (
    <div className="uf-loyalty">
      <button
        type="button"
        onPointerDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onBlur={release}
        onKeyDown={onKey}
        onKeyUp={onKey}
        // A long touch would open the browser's menu, and end the hold.
        onContextMenu={(event) => event.preventDefault()}
      >
        <Icon name="loyalty" />
        <strong>Loyalty</strong> <small>Hold to see</small>
        {loyalty.isNew && <em>New</em>}
      </button>
      <div aria-live="polite">{held && G.loyalty && <Secrets loyalty={G.loyalty} />}</div>
    </div>
  );
}

/** The step before revealing oneself. It looks the same whatever the seat's cards are. */
export function RevealButtons(): ReactElement {
  const { state } = useTable();
  const [lacking, setLacking] = useState(false);
  const reveal = (card: Loyalty): void => {
    const option = state.prompt?.options.find(
      (each) => each.move === 'reveal' && each.args.card === card,
    );
    if (option) state.send(option);
    else setLacking(true);
  };
  return (
    <>
      {(['hybrid', 'cultist'] as const).map((card) => (
        <button
          key={card}
          type="button"
          className="fathom-button"
          data-reveal={card}
          onClick={singleClick(() => reveal(card))}
        >
          Show a {displayName(card)} card
        </button>
      ))}
      {lacking && (
        <span className="fathom-refusal" role="alert">
          You hold no such card.
        </span>
      )}
    </>
  );
}
