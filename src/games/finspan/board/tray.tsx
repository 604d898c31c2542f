import { useEffect, useRef, type ReactElement } from 'react';
import { useStateFor, useWords } from '../../../react';
import { inRow } from '../../../text/phrase';
import type { CardId } from '../cards/card';
import { describe } from '../text/describe';
import type { FinspanPlayer } from '../types/view';
import { Icon } from './art/icons';
import { CardFace } from './card';
import { say } from './messages';
import { Piece } from './piece';
import { fishText } from './space';
import { fishOf, type Table } from './table';

const MARGIN = 12;
type Pile = 'hand' | 'discards';

/** Why this seat cannot play a card of its hand, while it is being asked to play one. */
export function whyUnplayable(
  { G, state, cards, expansions }: Table,
  card: CardId,
): string | undefined {
  const asked = state.prompt?.options.some(({ move }) => move === 'playFish' || move === 'dive');
  const problem = asked ? G.unplayable.find((each) => each.card === card) : undefined;
  return problem && describe(problem, { cards, expansions, locale: state.locale });
}

function TrayCard({ table, id }: { table: Table; id: CardId }): ReactElement {
  const fish = fishOf(table.cards, id);
  const target = table.targets.cards.get(id);
  const why = whyUnplayable(table, id);
  return (
    <Piece
      className="fs-held"
      data-card={id}
      data-unplayable={why ? '' : undefined}
      label={inRow([fish ? fishText(fish, table) : id, why])}
      target={target}
      first={target?.moves}
      readable
      // Else the spaces of the card chosen before would seem to be this one's.
      onClick={table.targets.putBack}
      onInspect={(pointing) => table.inspect(pointing ? id : null)}
    >
      {fish ? <CardFace fish={fish} /> : id}
      {why && <span className="fs-badge fs-barred">✕</span>}
    </Piece>
  );
}

/** A player's hand or discard pile, and the deck. */
export function Tray({ table, player }: { table: Table; player: FinspanPlayer }): ReactElement {
  const t = useWords(say);
  const { G, state, targets } = table;
  const hint = JSON.stringify(state.suggested);
  const wanted: Pile = targets.aim.tool === 'recover' ? 'discards' : 'hand';
  const [pile, setPile] = useStateFor<Pile>(
    `${state.key} ${player.seat} ${targets.aim.tool} ${hint}`,
    wanted,
  );
  // The card that is being paid for is already drawn in its space.
  const ids = player[pile].filter((id) => id !== G.playing?.card);
  const rack = useRef<HTMLDivElement>(null);
  // In a hand so large that it scrolls, a hint must be seen, and so must a card that comes ticked.
  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      rack.current?.querySelector<HTMLElement>(selector);
    const ticked = find('[data-hinted]') ?? find('[aria-pressed=true]');
    if (ticked) rack.current?.scrollTo(ticked.offsetLeft - MARGIN, ticked.offsetTop - MARGIN);
  }, [state.key, hint]);
  return (
    <section
      className="fs-tray"
      data-seat={player.seat}
      aria-label={t('tray', { player: state.nameOf(player.seat) })}
    >
      <div className="fs-piles">
        {player.seat !== G.seat && <b className="fs-owner">{state.nameOf(player.seat)}</b>}
        {(['hand', 'discards'] as const).map((each) => (
          <button
            key={each}
            type="button"
            className="fs-tab"
            aria-pressed={each === pile}
            onClick={() => setPile(each)}
          >
            {t(`tray.${each}`)} <b>{player[each].length}</b>
          </button>
        ))}
        <Piece
          className="fs-deck"
          label={say('tray.deckSize', { count: G.deckSize })}
          target={targets.deck}
          tabIndex={-1}
        >
          <Icon name="card" /> {t('tray.deck')} <b>{G.deckSize}</b>
        </Piece>
      </div>
      <div className="fs-cards" ref={rack}>
        {ids.map((id) => (
          <TrayCard key={id} table={table} id={id} />
        ))}
        {ids.length === 0 && (
          <p className="fathom-note">{t(G.phase === 'setup' ? 'tray.undealt' : 'tray.empty')}</p>
        )}
      </div>
    </section>
  );
}
