import type { ReactElement } from 'react';
import { BOLD, useWords } from '../../../react';
import { list } from '../../../text/parts';
import type { Phrase } from '../../../text/phrase';
import { NAUTOMA_CARDS } from '../cards/solo-cards';
import { siteText } from '../text/wording';
import { type Nautoma } from '../types/view';
import { FishArt } from './art/fish-art';
import { Icon, type IconName } from './art/icons';
import { say } from './messages';
import { Piece } from './piece';
import { fishText } from './space';
import { fishOf, type Table } from './table';

function TurnedCards({
  turned,
  turns,
}: {
  turned: Nautoma['turned'];
  turns: number;
}): ReactElement {
  const t = useWords(say);
  return (
    <ol className="fs-turned" aria-label={t('nautoma.cards')}>
      {Array.from({ length: turns }, (_, n) => {
        const card = NAUTOMA_CARDS.find(({ number }) => number === turned[n]);
        const label = card ? t('nautoma.card', card) : t('nautoma.faceDown');
        return (
          <li key={n} data-up={card ? '' : undefined} title={label}>
            {card && <Icon name={card.action === 'fish' ? 'fish' : 'diver'} />}
            <span className="fathom-unseen">{label}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** The solo opponent's place: its tokens, its action cards, its catch, and any Ravel card. */
export function NautomaPlace({ table, nautoma }: { table: Table; nautoma: Nautoma }): ReactElement {
  const t = useWords(say);
  const { level, fish, eggs, young, schools, markers, ravel } = nautoma;
  const stock: [IconName, number, Phrase][] = [
    ['fish', fish.length, say('stock.fish', { count: fish.length })],
    ['egg', eggs, say('stock.eggs', { count: eggs })],
    ['young', young, say('stock.young', { count: young })],
    ['school', schools, say('stock.schools', { count: schools })],
    ['marker', markers, say('stock.markers', { count: markers })],
    ...table.expansions.flatMap(({ art }) => art.nautomaStock(table.G)),
  ];
  return (
    <section className="fs-nautoma" data-seat="nautoma" aria-label={t('nautoma.place')}>
      <h2>
        {t('nautoma')} <small>{t('nautoma.level', { level })}</small>
        <span className="fs-score">
          <b>{nautoma.score.total}</b> <small>{t('points', { count: nautoma.score.total })}</small>
        </span>
      </h2>
      <ul className="fs-stock">
        {stock.map(([icon, count, name]) => (
          <li key={icon}>
            <Icon name={icon} /> <b>{count}</b> <small>{t.read(name)}</small>
          </li>
        ))}
      </ul>
      <TurnedCards turned={nautoma.turned} turns={table.G.divers} />
      <div className="fs-catch">
        {fish
          .flatMap((id) => fishOf(table.cards, id) ?? [])
          .map((card) => (
            <Piece
              key={card.id}
              className=""
              label={fishText(card, table)}
              target={undefined}
              tabIndex={-1}
              onInspect={(pointing) => table.inspect(pointing ? card.id : null)}
            >
              <FishArt fish={card} simple />
            </Piece>
          ))}
      </div>
      {ravel && (
        <p className="fathom-note">
          {t.rich(
            say('nautoma.ravel', {
              strength: ravel.strength,
              site: siteText(ravel.site),
              rows: list(ravel.rows.map(String)),
              points: nautoma.ravelNow,
            }),
            { ...BOLD, icon: () => <Icon name={ravel.site} /> },
          )}
        </p>
      )}
    </section>
  );
}
