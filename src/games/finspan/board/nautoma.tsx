import type { ReactElement } from 'react';
import { NAUTOMA_CARDS } from '../cards/solo-cards';
import { type Nautoma } from '../types/view';
import { FishArt } from './art/fish-art';
import { Icon, type IconName } from './art/icons';
import { Piece } from './piece';
import { fishText } from './space';
import { fishOf, type Table } from './table';

const ACTIONS = { fish: 'takes a fish', dive: 'dives', shortDive: 'makes a short dive' };

function TurnedCards({
  turned,
  turns,
}: {
  turned: Nautoma['turned'];
  turns: number;
}): ReactElement {
  return (
    <ol className="fs-turned" aria-label="Its action cards this week">
      {Array.from({ length: turns }, (_, n) => {
        const card = NAUTOMA_CARDS.find(({ number }) => number === turned[n]);
        const label = card ? `Card ${card.number}: it ${ACTIONS[card.action]}` : 'Face down';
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
  const { level, fish, eggs, young, schools, markers, ravel } = nautoma;
  const stock: [IconName, number, string][] = [
    ['fish', fish.length, 'fish'],
    ['egg', eggs, 'eggs'],
    ['young', young, 'young'],
    ['school', schools, 'schools'],
    ['marker', markers, 'markers'],
    ...table.expansions.flatMap(({ art }) => art.nautomaStock(table.G)),
  ];
  return (
    <section className="fs-nautoma" data-seat="nautoma" aria-label="The Nautoma">
      <h2>
        Nautoma <small>level {level}</small>
        <span className="fs-score">
          <b>{nautoma.score.total}</b> <small>points</small>
        </span>
      </h2>
      <ul className="fs-stock">
        {stock.map(([icon, count, name]) => (
          <li key={icon}>
            <Icon name={icon} /> <b>{count}</b> <small>{name}</small>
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
          <b>Ravel:</b> it gains {ravel.strength} for each of your fish in{' '}
          <Icon name={ravel.site} /> {ravel.site}, less 1 for each in rows{' '}
          {ravel.rows.join(' and ')}. This week: <b>{nautoma.ravelNow}</b>.
        </p>
      )}
    </section>
  );
}
