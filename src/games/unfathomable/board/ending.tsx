/** The end screen: who won, who was what, and who put which card into each check. */
import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { describe } from '../text';
import { worthIn } from '../rules/checks/skill-check';
import type { CheckRecord } from '../types/memory';
import type { SkillCardId } from '../cards/components';
import type { UnfathomableOutcome } from '../types/outcome';
import type { PlayerView as UnfathomablePlayer, UnfathomableView } from '../types/view';

import { Seascape } from './art/figures';
import { Portrait } from './art/portrait';
import { Pile } from './cards';
import { lateCards, Verdict } from './check';
import { Pawn } from './crew';
import { LoyaltyFace } from './loyalty';
import { say } from './messages';
import { useTable } from './table';

interface Ended {
  outcome: UnfathomableOutcome;
}

const checksOf = (G: UnfathomableView): CheckRecord[] =>
  G.record.filter((entry) => entry.type === 'check');

function addedBy(G: UnfathomableView, seat: string, check: CheckRecord): SkillCardId[] {
  return [
    ...(G.contributions ?? []).flatMap((each) =>
      each.seat === seat && each.check === check.check ? each.cards : [],
    ),
    ...lateCards(check).flatMap((each) => (each.seat === seat ? each.card : [])),
  ];
}

function Unmasked({ player, outcome }: Ended & { player: UnfathomablePlayer }): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const { seat, character } = player;
  const loyalty = outcome.loyalties[Number(seat)]?.loyalty ?? 'human';
  const worths = checksOf(G).flatMap((check) =>
    addedBy(G, seat, check).map((card) => worthIn(check, card)),
  );
  const sumOf = (sign: number): number =>
    worths.reduce((sum, worth) => sum + Math.max(0, worth * sign), 0);
  const won = outcome.winners.includes(seat);
  return (
    <li data-seat={seat} data-won={won ? '' : undefined}>
      <Portrait character={character} turned={loyalty !== 'human'} />
      <strong>{state.nameOf(seat)}</strong>
      <LoyaltyFace card={loyalty} />
      <b>{t('end.result', { won })}</b>
      <small>
        {t('end.helped', { amount: sumOf(1) })}
        <br />
        {t('end.hurt', { amount: sumOf(-1) })}
      </small>
    </li>
  );
}

function Ledger(): ReactElement {
  const t = useWords(say);
  const { G, state, words } = useTable();
  return (
    <table className="uf-ledger">
      <caption>{t('end.ledger')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('end.check')}</th>
          {G.players.map((player) => (
            <th key={player.seat} scope="col">
              <Pawn player={player} /> <i>{state.nameOf(player.seat)}</i>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {checksOf(G).map((check) => (
          <tr key={check.check}>
            <th scope="row">
              {describe(check.source, words)} <Verdict check={check} />
            </th>
            {G.players.map(({ seat }) => (
              <td key={seat}>
                <Pile cards={addedBy(G, seat, check)} check={check} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Ending({ outcome, close }: Ended & { close(): void }): ReactElement {
  const t = useWords(say);
  const { G, state, words } = useTable();
  const arrived = outcome.reason === 'arrival';
  const deeds = G.record.filter(({ type }) => type !== 'check');
  return (
    <section className="uf-ending" aria-label={t('end')} tabIndex={0}>
      <header>
        <Seascape monster={arrived ? undefined : 'dagon'} />
        <h2>{t('end.heading', { arrived })}</h2>
        <p>{state.status}</p>
        <button type="button" className="fathom-button" data-target="first" onClick={close}>
          {t('end.close')}
        </button>
      </header>
      <ul className="uf-unmasked">
        {G.players.map((player) => (
          <Unmasked key={player.seat} player={player} outcome={outcome} />
        ))}
      </ul>
      {checksOf(G).length > 0 && <Ledger />}
      <ol className="uf-deeds">
        {deeds.map((entry, n) => (
          <li key={n}>{describe(entry, words)}</li>
        ))}
      </ol>
    </section>
  );
}
