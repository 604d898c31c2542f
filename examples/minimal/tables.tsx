import { cardsOf, describe, SPACES, type FinspanBoardProps } from 'bgio-fathom/finspan';
import { SKILL_CARDS, type UnfathomableBoardProps } from 'bgio-fathom/unfathomable';
import type { ReactElement } from 'react';

export function FinspanTable({ G, log }: FinspanBoardProps): ReactElement {
  const cards = cardsOf(log);
  const player = G.players[Number(G.seat ?? G.currentPlayer)];
  const hand = player?.hand.flatMap((id) => cards[id] ?? []) ?? [];
  return (
    <section aria-label="Table">
      <h2>
        Week {G.week}, scores {G.players.map(({ score }) => score.total).join(' : ')}
      </h2>
      <div className="grid">
        {player &&
          SPACES.map(({ id }) => {
            const { fish, eggs, young, school } = player.ocean[id];
            const tokens = '🥚'.repeat(eggs) + '🐟'.repeat(young) + (school ? '🐠' : '');
            return (
              <p key={id}>{[id, fish && (cards[fish]?.name ?? 'forage fish'), tokens].join(' ')}</p>
            );
          })}
      </div>
      <ul>
        {hand.map((card) => (
          <li key={card.id}>{describe(card)}</li>
        ))}
      </ul>
    </section>
  );
}

export function UnfathomableTable({ G }: UnfathomableBoardProps): ReactElement {
  const numbers = Object.entries({ ...G.dials, ...G.tracks, distance: G.distance });
  return (
    <section aria-label="Table">
      <h2>{numbers.map((entry) => entry.join(' ')).join(', ')}</h2>
      <div className="grid">
        {Object.entries(G.spaces).map(([id, { deepOnes, passengers, damage }]) => {
          const seats = G.players.filter(({ space }) => space === id).map(({ seat }) => `P${seat}`);
          const figures = '🐸'.repeat(deepOnes) + '🧳'.repeat(passengers) + (damage ? '💥' : '');
          return <p key={id}>{[id, ...seats, figures].join(' ')}</p>;
        })}
      </div>
      <p>
        Loyalty: {G.loyalty}. Hand:{' '}
        {G.hand
          .map((id) => SKILL_CARDS[id])
          .map(({ name, value }) => `${name} ${value}`)
          .join(', ')}
      </p>
    </section>
  );
}
