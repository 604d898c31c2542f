/** What is at stake: the mythos card and the skill check, or the last ones until the next begin. */
import type { ReactElement } from 'react';
import { findLast } from '../../../engine/lists';
import { cardFace, displayName } from '../text';
import { HOW_TO_LOSE, HOW_TO_WIN, TABLE_TALK } from '../text/guidance';
import type { CardPart } from '../text';
import type { CheckRecord } from '../types/memory';
import type { MythosCard } from '../cards/cards';
import type { UnfathomableView } from '../types/view';
import { Figure, Seascape } from './art/figures';
import { Icon } from './art/icons';
import { Parts } from './cards';
import { CheckCard, CheckTable, numberOf, Terms } from './check';
import { Piece } from './piece';
import { useTable, type Table } from './table';

type Check = UnfathomableView['check'] | CheckRecord;

const FIRST_SIDE: readonly CardPart['role'][] = ['check', 'pass', 'partial', 'fail', 'either'];

function sceneOf({ G, state }: Table): { mythos: string | null; check: Check } {
  if (G.check) return { mythos: G.mythos, check: G.check };
  const drawn = findLast(state.history, (event) => event.type === 'mythosDrawn');
  const last = findLast(
    state.history,
    ({ type }) => type === 'mythosDrawn' || type === 'checkEnded',
  );
  const check =
    last?.type === 'checkEnded' ? findLast(G.record, (entry) => entry.type === 'check') : null;
  return { mythos: G.mythos ?? drawn?.card ?? G.discards.mythos, check: check ?? null };
}

/** The check that a card states, alone or as its first side. */
function statedCheck({ crisis }: MythosCard): Parameters<typeof Terms>[0] | undefined {
  const first = crisis.type === 'skillCheck' ? crisis : crisis.either.effects[0];
  return first?.type === 'skillCheck' ? first : undefined;
}

interface SideProps {
  card: MythosCard;
  side: number;
  children: ReactElement;
}

function Side({ card, side, children }: SideProps): ReactElement {
  const { G, state, targets } = useTable();
  const option = findLast(G.record, (entry) => entry.type === 'crisis');
  // A card can come round again, and then an old choice says nothing.
  const fresh = option?.card === card.id && (G.mythos === null || option.turn === G.turn);
  return targets.at(`side:${side}`) ? (
    <Piece spot={`side:${side}`} className="uf-side">
      {children}
    </Piece>
  ) : (
    <div className="uf-side">
      {children}
      {fresh && option.option === side && <em>✓ {state.nameOf(option.seat)} chose this</em>}
    </div>
  );
}

function Mythos({ card, check }: { card: MythosCard; check: Check }): ReactElement {
  const { G, words } = useTable();
  const { name, caption, parts } = cardFace(card, words);
  const first = parts.filter(({ role }) => FIRST_SIDE.includes(role));
  const or = parts.filter(({ role }) => role === 'or');
  const kept = parts.filter(({ role }) => role === 'action' || role === 'power');
  // An ability may have changed the terms that the card states.
  const terms = first[0]?.role === 'check' ? (check ?? statedCheck(card)) : undefined;
  const { activate, advance } = card;
  return (
    <article
      className="uf-mythos"
      aria-label="Mythos card"
      data-past={G.mythos === card.id ? undefined : ''}
    >
      <header>
        <Seascape monster={activate} />
        <h3>{name}</h3>
        <small>{G.mythos === card.id ? caption : 'The last mythos card'}</small>
      </header>
      <Side card={card} side={0}>
        <>
          {terms && <Terms target={terms.target} supporting={terms.supporting} />}
          <Parts parts={terms ? first.slice(1) : first} />
        </>
      </Side>
      {or.length > 0 && !(terms && check) && (
        <Side card={card} side={1}>
          <Parts parts={or} />
        </Side>
      )}
      <Parts parts={kept} />
      <footer>
        <span>
          Then <Figure name={activate} /> {displayName(activate)}
        </span>
        <span>
          {advance !== 'ritual' && <Icon name="travel" />}
          {advance !== 'travel' && <Icon name="ritual" />}
          {advance === 'either' ? 'Either track' : displayName(advance)} +1
        </span>
      </footer>
    </article>
  );
}

function Briefing(): ReactElement {
  const { human, hybrid, cultist } = useTable().G.settings.loyaltyDeck;
  return (
    <article className="uf-mythos" aria-label="The voyage">
      <header>
        <Seascape />
        <h3>The voyage begins</h3>
        <small>No mythos card yet</small>
      </header>
      <div className="uf-side">
        <span className="uf-part">
          {HOW_TO_WIN} {HOW_TO_LOSE}
        </span>
        <span className="uf-part">
          <b>Table talk</b> {TABLE_TALK}
        </span>
        <span className="uf-part">
          <b>Loyalty deck</b> {human} human, {hybrid} hybrid{cultist > 0 && `, ${cultist} cultist`}
        </span>
      </div>
    </article>
  );
}

export function Stage(): ReactElement {
  const table = useTable();
  const { G, words } = table;
  const { mythos, check } = sceneOf(table);
  const card = words.cards.mythos.find(({ id }) => id === mythos);
  const source = check && ('scope' in check ? check.scope.source : check.source);
  const onCard =
    card &&
    source?.type === 'mythos' &&
    source.id === card.id &&
    cardFace(card, words).parts[0]?.role === 'check';
  return (
    // It scrolls when a card is long, so the keyboard must reach it.
    <section className="uf-stage" aria-label="Mythos card and skill check" tabIndex={0}>
      {card && (!check || onCard || G.mythos) && (
        <Mythos key={card.id} card={card} check={onCard ? check : null} />
      )}
      {check && !onCard && <CheckCard check={check} />}
      {check && <CheckTable key={numberOf(check)} check={check} />}
      {!card && !check && <Briefing />}
    </section>
  );
}
