/** A seat's loyalty is in the page only while its card is held down. */
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { describe } from '../text';
import { type Loyalty } from '../cards/components';
import { nameText } from '../text/names';
import { type UnfathomableView } from '../types/view';
import { VOYAGE_DISTANCE } from '../cards/components';
import { singleClick, useStateFor, useWords } from '../../../react';
import { Figure } from './art/figures';
import { Icon } from './art/icons';
import { say } from './messages';
import { useTable, type LoyaltyNews } from './table';

/** An event as the other seats saw it, if it names a loyalty card. */
export function withoutLoyalty<Event extends { type: string }>(event: Event): Event {
  if (event.type === 'loyaltyDealt') return { ...event, card: undefined };
  const names = event.type === 'loyaltyGiven' || event.type === 'loyaltySeen';
  return names ? { ...event, cards: undefined } : event;
}

export function LoyaltyFace({ card }: { card: Loyalty }): ReactElement {
  const t = useWords(say);
  return (
    <span className="uf-loyalty-face" data-loyalty={card}>
      {card === 'hybrid' ? (
        <Figure name="deepOnes" />
      ) : (
        <Icon name={card === 'human' ? 'captain' : 'ritual'} />
      )}
      {t.read(nameText(card))}
    </span>
  );
}

function Secrets({ loyalty }: { loyalty: Loyalty }): ReactElement {
  const t = useWords(say);
  const { G, words } = useTable();
  if (G.loyaltyCards.length === 0 && !G.players[Number(G.seat)]?.revealed) {
    return <div className="uf-secrets">{t('loyalty.none')}</div>;
  }
  const known = G.known.filter(({ type }) => type === 'loyalty' || type === 'gift');
  return (
    <div className="uf-secrets">
      <div>
        {G.loyaltyCards.map((card, n) => (
          <LoyaltyFace key={n} card={card} />
        ))}
      </div>
      <strong>{t('loyalty.yours', { loyalty: nameText(loyalty) })}</strong>
      <p>{t(`loyalty.aim.${loyalty}`, { distance: VOYAGE_DISTANCE })}</p>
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
  const t = useWords(say);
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
        <strong>{t('loyalty')}</strong> <small>{t('loyalty.hold')}</small>
        {loyalty.isNew && <em>{t('loyalty.new')}</em>}
      </button>
      <div aria-live="polite">{held && G.loyalty && <Secrets loyalty={G.loyalty} />}</div>
    </div>
  );
}

/** The step before revealing oneself. It looks the same whatever the seat's cards are. */
export function RevealButtons(): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const [lacking, setLacking] = useState(false);
  const reveal = (card: Loyalty): void => {
    const option = state.prompt?.options.find(
      (each) => each.move === 'reveal' && each.args.card === card,
    );
    if (option) state.send(option);
    else setLacking(true);
  };
  const inPlay = (['hybrid', 'cultist'] as const).filter(
    (card) => G.settings.loyaltyDeck[card] > 0,
  );
  return (
    <>
      {inPlay.map((card) => (
        <button
          key={card}
          type="button"
          className="fathom-button"
          data-reveal={card}
          onClick={singleClick(() => reveal(card))}
        >
          {t('reveal.show', { loyalty: nameText(card) })}
        </button>
      ))}
      {lacking && (
        <span className="fathom-refusal" role="alert">
          {t('reveal.lacking')}
        </span>
      )}
    </>
  );
}
