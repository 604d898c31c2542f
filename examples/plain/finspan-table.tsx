import { cardsOf, describe, DIVE_SITES, FORAGE_FISH, goalText, ROWS } from 'bgio-fathom/finspan';
import type { CardsById, FinspanPlayer, FinspanView, Space } from 'bgio-fathom/finspan';
import type { ReactElement } from 'react';
import { Grid, listOf } from './grid';
import type { TableProps } from './match';

const SCORE_LINES = ['fish', 'consumed', 'eggs', 'young', 'schools', 'gameEnd', 'total'] as const;

function SpaceCell({ space, cards }: { space: Space; cards: CardsById }): ReactElement {
  const card = space.fish === null ? undefined : cards[space.fish];
  const fish = card ?? FORAGE_FISH.find(({ id }) => id === space.fish);
  return (
    <span title={card && describe(card)}>
      {listOf(
        fish && `${fish.name} (${fish.lengthCm} cm)`,
        space.consumed.length > 0 && `${space.consumed.length} consumed`,
        space.eggs > 0 && 'egg',
        space.young > 0 && `${space.young} young`,
        space.school && 'school',
      )}
    </span>
  );
}

function Side({ player, cards }: { player: FinspanPlayer; cards: CardsById }): ReactElement {
  const { seat, ocean, hand, discards, diversLeft } = player;
  return (
    <section>
      <h2>
        Player {seat}. Divers left: {diversLeft}. Discards: {discards.length}.
      </h2>
      <Grid
        head={['row', ...DIVE_SITES]}
        rows={ROWS.map((row) => [
          row,
          ...DIVE_SITES.map((site) => <SpaceCell space={ocean[`${site}${row}`]} cards={cards} />),
        ])}
      />
      <ul aria-label={`Hand of player ${seat}`}>
        {hand.map((id) => (
          <li key={id}>{cards[id] ? describe(cards[id]) : id}</li>
        ))}
      </ul>
    </section>
  );
}

export function FinspanTable({ G, log }: TableProps<FinspanView>): ReactElement {
  const cards = cardsOf(log);
  const ownFirst = G.players
    .slice()
    .sort((a, b) => Number(b.seat === G.seat) - Number(a.seat === G.seat));
  return (
    <>
      <h2>
        Week {G.week} of 4. Cards in the deck: {G.deckSize}.
      </h2>
      <Grid
        head={['points', 'goals', ...SCORE_LINES]}
        rows={G.players.map(({ seat, score }) => [
          `Player ${seat}`,
          score.goals.join('+'),
          ...SCORE_LINES.map((line) => score[line]),
        ])}
      />
      <ol aria-label="Goals by week">
        {G.goals.map((goal) => (
          <li key={goal.week}>
            {goalText(goal.id)}: {goal.each} each
          </li>
        ))}
      </ol>
      {ownFirst.map((player) => (
        <Side key={player.seat} player={player} cards={cards} />
      ))}
    </>
  );
}
