/** A skill check: what it needs, who added how many cards, and how it came out. */
import type { ReactElement } from 'react';
import { sumOf } from '../../../engine/lists';
import { BOLD, useWords } from '../../../react';
import { describe } from '../text';
import { readParts, stakeParts } from '../text/faces';
import type { CheckRecord } from '../types/memory';
import type { SkillCardId } from '../cards/components';
import type { UnfathomableView } from '../types/view';
import { signed } from '../../../text/parts';
import { Icon } from './art/icons';
import { Parts, Pile, SkillTag } from './cards';
import { Pawn } from './crew';
import { say } from './messages';
import { useTable } from './table';
import { CheckTalk } from './talk';
import { Claims } from './talk-heard';

type LiveCheck = NonNullable<UnfathomableView['check']>;
type AnyCheck = LiveCheck | CheckRecord;

export const numberOf = (check: AnyCheck): number =>
  'check' in check ? check.check : check.number;

/** Whether a seat named its outcome, so that no cards were added. */
export const isNamed = (check: AnyCheck): boolean =>
  'check' in check && check.namedBy !== undefined;

export function Terms({
  target,
  supporting,
}: Pick<CheckRecord, 'target'> & {
  supporting: readonly CheckRecord['supporting'][number][];
}): ReactElement {
  const t = useWords(say);
  return (
    <span className="uf-terms">
      <b>
        <span className="fathom-unseen">{t('check.target')} </span>
        {target}
      </b>
      {supporting.map((skill) => (
        <SkillTag key={skill} skill={skill} />
      ))}
    </span>
  );
}

export function Verdict({ check }: { check: AnyCheck }): ReactElement {
  const t = useWords(say);
  const { state } = useTable();
  const { outcome, total, target } = check;
  const namedBy = 'check' in check ? check.namedBy : undefined;
  return (
    <span className="uf-verdict" data-outcome={outcome ?? undefined}>
      {t('check.verdict', { outcome: outcome ?? 'none' })}{' '}
      {namedBy === undefined ? (
        t.rich(say('check.score', { total: String(total).replace('-', '−'), target }), BOLD)
      ) : (
        <small>{t('check.named', { player: state.nameOf(namedBy) })}</small>
      )}
    </span>
  );
}

/** The cards that abilities added once the pile was shown. They stand last among the open ones. */
export function lateCards({
  open = [],
  cards,
  added,
  chaos,
  treachery = 0,
}: AnyCheck): LiveCheck['open'] {
  const fromSeats = sumOf(added, (count) => count ?? 0);
  const fromDecks = chaos + treachery + open.filter(({ seat }) => seat === null).length;
  const late = cards ? cards.length - fromSeats - fromDecks : 0;
  return late > 0 ? open.filter(({ seat }) => seat !== null).slice(-late) : [];
}

/** How many cards came from each seat, and from the decks. */
export function Shares({ check }: { check: AnyCheck }): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const live = !('check' in check) && !check.cards;
  const fromDecks = check.chaos + (check.treachery ?? 0);
  return (
    <ul className="uf-shares" aria-label={t('check.shares')}>
      {G.players.map((player, n) => {
        const count = check.added[n] ?? null;
        const next = live && count === null && state.deciding.includes(player.seat);
        return (
          <li key={n} data-next={next ? '' : undefined}>
            <Pawn player={player} />
            <i>{state.nameOf(player.seat)}</i>{' '}
            <b data-none={count ? undefined : ''}>{count ?? (next ? '?' : '–')}</b>
          </li>
        );
      })}
      <li>
        <span className="uf-pawn">
          <Icon name="chaos" />
        </span>
        <i>{t('check.chaos')}</i> <b data-none={fromDecks ? undefined : ''}>{fromDecks}</b>
      </li>
    </ul>
  );
}

/** The cards whose owner this seat knows: its own, those that went in face up, and in the end all. */
export function KnownCards({ check }: { check: AnyCheck }): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const byOwner = new Map<string | null, SkillCardId[]>();
  for (const { seat, card } of check.open ?? [])
    byOwner.set(seat, [...(byOwner.get(seat) ?? []), card]);
  const own = G.known.flatMap((entry) =>
    entry.type === 'contribution' ? { ...entry, seat: G.seat } : [],
  );
  for (const entry of G.contributions ?? own) {
    if (entry.check === numberOf(check) && entry.cards.length > 0) {
      const late = lateCards(check).flatMap(({ seat, card }) => (seat === entry.seat ? card : []));
      byOwner.set(entry.seat, [...entry.cards, ...late]);
    }
  }
  return (
    <div className="uf-knowns">
      {[...byOwner].map(([seat, cards]) => (
        <p key={seat} className="uf-known">
          {t.rich(
            say('check.added', {
              who: seat === null ? 'decks' : seat === G.seat ? 'you' : 'other',
              player: seat ? state.nameOf(seat) : '',
            }),
            { pile: () => <Pile cards={cards} check={check} /> },
          )}
        </p>
      ))}
      {'changes' in check &&
        check.changes?.map(({ seat, amount }, n) => (
          <p key={n} className="uf-known">
            {t('check.changed', { player: state.nameOf(seat), amount: signed(amount) })}
          </p>
        ))}
    </div>
  );
}

function Stakes({ check }: { check: LiveCheck }): ReactElement {
  const { words } = useTable();
  return <Parts parts={readParts(stakeParts(check, words), words)} />;
}

/** A check that no mythos card on the stage states, such as an accusation. */
export function CheckCard({ check }: { check: AnyCheck }): ReactElement {
  const t = useWords(say);
  const { state, words } = useTable();
  const { source, you } =
    'scope' in check ? check.scope : { source: check.source, you: check.seat };
  return (
    <div className="uf-face" data-kind="space">
      <span className="uf-heading">
        <Icon name="hand" />
        <strong>{describe(source, words)}</strong>
        <small>{t('check.about', { player: state.nameOf(you) })}</small>
      </span>
      <Terms {...check} />
      {'scope' in check && <Stakes check={check} />}
    </div>
  );
}

export function CheckTable({ check }: { check: AnyCheck }): ReactElement {
  const t = useWords(say);
  const live = 'scope' in check ? check : null;
  const notes = [
    live?.faceUp && t('check.faceUp'),
    live?.noChaos && t('check.noChaos'),
    live?.modifier && !isNamed(check) && t('check.modifier', { amount: signed(live.modifier) }),
  ].filter(Boolean);
  return (
    <div className="uf-check" role="group" aria-label={t('check')}>
      {!isNamed(check) && <Shares check={check} />}
      {check.cards && (
        <div className="uf-reveal">
          <Pile cards={check.cards} check={check} />
          <Verdict check={check} />
        </div>
      )}
      <KnownCards check={check} />
      <Claims check={numberOf(check)} />
      <CheckTalk />
      {notes.length > 0 && <p className="uf-known">{notes.join(' ')}</p>}
    </div>
  );
}
