/** What is at stake: the mythos card and the skill check, or the last ones until the next begin. */
import type { ReactElement } from 'react';
import { findLast } from '../../../engine/lists';
import { BOLD, useWords } from '../../../react';
import { cardFace } from '../text';
import { VOYAGE_DISTANCE } from '../cards/components';
import type { CardPart } from '../text';
import { nameText } from '../text/names';
import type { CheckRecord } from '../types/memory';
import type { MythosCard } from '../cards/cards';
import type { UnfathomableView } from '../types/view';
import { artOf } from './added';
import { Figure, Seascape } from './art/figures';
import { Icon } from './art/icons';
import { Parts } from './cards';
import { CheckCard, CheckTable, numberOf, Terms } from './check';
import { say } from './messages';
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
  const t = useWords(say);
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
      {fresh && option.option === side && (
        <em>{t('stage.chosen', { player: state.nameOf(option.seat) })}</em>
      )}
    </div>
  );
}

function Mythos({ card, check }: { card: MythosCard; check: Check }): ReactElement {
  const t = useWords(say);
  const { G, words } = useTable();
  const { name, caption, parts } = cardFace(card, words);
  const first = parts.filter(({ role }) => FIRST_SIDE.includes(role));
  const or = parts.filter(({ role }) => role === 'or');
  const kept = parts.filter(
    ({ role }) => role === 'action' || role === 'power' || role === 'effect',
  );
  // An ability may have changed the terms that the card states.
  const terms = first[0]?.role === 'check' ? (check ?? statedCheck(card)) : undefined;
  const { activate, advance } = card;
  return (
    <article
      className="uf-mythos"
      aria-label={t('stage.mythos')}
      data-past={G.mythos === card.id ? undefined : ''}
    >
      <header>
        <Seascape monster={activate} />
        <h3>{name}</h3>
        <small>{G.mythos === card.id ? caption : t('stage.past')}</small>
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
      <footer hidden={card.personal}>
        <span>
          {t.rich(say('stage.then', { monster: nameText(activate) }), {
            figure: () => <Figure name={activate} />,
          })}
        </span>
        <span>
          {advance !== 'ritual' && <Icon name="travel" />}
          {advance !== 'travel' && <Icon name="ritual" />}
          {advance === 'either' ? t('stage.either') : t.read(nameText(advance))} +1
        </span>
        {artOf(G).map(({ Icons }, n) => (
          <Icons key={n} card={card} />
        ))}
      </footer>
    </article>
  );
}

function Briefing(): ReactElement {
  const t = useWords(say);
  const { human, hybrid, cultist } = useTable().G.settings.loyaltyDeck;
  return (
    <article className="uf-mythos" aria-label={t('voyage')}>
      <header>
        <Seascape />
        <h3>{t('voyage.begins')}</h3>
        <small>{t('voyage.noMythos')}</small>
      </header>
      <div className="uf-side">
        <span className="uf-part">
          {t('help.win', { distance: VOYAGE_DISTANCE })} {t('help.lose')}
        </span>
        <span className="uf-part">
          <b>{t('voyage.talk')}</b> {t('help.talk')}
        </span>
        <span className="uf-part">
          {t.rich(say('voyage.loyalty', { human, hybrid, cultist }), BOLD)}
        </span>
      </div>
    </article>
  );
}

export function Stage(): ReactElement {
  const t = useWords(say);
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
    <section className="uf-stage" aria-label={t('stage')} tabIndex={0}>
      {card && (!check || onCard || G.mythos) && (
        <Mythos key={card.id} card={card} check={onCard ? check : null} />
      )}
      {check && !onCard && <CheckCard check={check} />}
      {check && <CheckTable key={numberOf(check)} check={check} />}
      {!card && !check && <Briefing />}
    </section>
  );
}
