import { cardFace, cardsOf, describe, displayName, SPACES } from 'bgio-fathom/unfathomable';
import type { CardRef, Cards, UnfathomableView } from 'bgio-fathom/unfathomable';
import type { ReactElement } from 'react';
import { Grid, listOf } from './grid';
import type { TableProps } from './match';

interface Props {
  G: UnfathomableView;
  cards: Cards;
}

const counted = (counts: object): string =>
  listOf(...Object.entries(counts).map(([name, count]) => `${name} ${count}`));

function Underway({ G: { mythos, check }, cards }: Props): ReactElement {
  const card = cards.mythos.find(({ id }) => id === mythos);
  return (
    <>
      {card && <p>{`${card.name}. ${describe(card, { cards })}`}</p>}
      {check && (
        <p>
          {listOf(
            `Skill check: ${check.target} in ${check.supporting.join(' and ')}`,
            `added by seat: ${check.added.map((count) => count ?? '?').join(' ')}`,
            check.cards && `shown: ${check.cards.join(' ')}, total ${check.total}`,
          )}
        </p>
      )}
    </>
  );
}

function Crew({ G, cards }: Props): ReactElement {
  const nameOf = (card: CardRef): string => cardFace(card, { cards }).name;
  return (
    <Grid
      head={['seat', 'character', 'space', 'cards', 'play area']}
      rows={G.players.map((player) => [
        `Player ${player.seat}`,
        listOf(
          player.character && displayName(player.character),
          G.titles.captain === player.seat && 'Captain',
          G.titles.keeper === player.seat && 'Keeper',
          player.revealed,
        ),
        player.space && displayName(player.space),
        `${player.handSize} skill, ${player.loyaltyCount} loyalty`,
        listOf(
          player.feat && 'feat',
          ...player.items.map((id) => nameOf({ type: 'item', id })),
          ...player.mythos.map((id) => nameOf({ type: 'mythos', id })),
          ...player.spells.map((id) => nameOf({ type: 'spell', id })),
        ),
      ])}
    />
  );
}

function Ship({ G: { spaces, monarchs } }: Pick<Props, 'G'>): ReactElement {
  const rows = SPACES.map((space) => [
    displayName(space),
    listOf(
      spaces[space].deepOnes > 0 && `${spaces[space].deepOnes} Deep Ones`,
      spaces[space].passengers > 0 && `${spaces[space].passengers} passengers`,
      spaces[space].damage && displayName(spaces[space].damage),
      monarchs.dagon === space && displayName('dagon'),
      monarchs.hydra === space && displayName('hydra'),
    ),
  ]);
  return <Grid head={['space', 'holds']} rows={rows.filter(([, holds]) => holds)} />;
}

export function UnfathomableTable({ G, log }: TableProps<UnfathomableView>): ReactElement {
  const cards = cardsOf(log);
  return (
    <>
      <h2>{listOf(counted(G.dials), counted(G.tracks), `distance ${G.distance}`)}</h2>
      <Underway G={G} cards={cards} />
      {G.seat !== null && (
        <p>
          Your skill cards: {G.hand.join(' ') || 'none'}. Your loyalty cards:{' '}
          {G.loyaltyCards.join(', ') || 'none'}.
        </p>
      )}
      <Crew G={G} cards={cards} />
      <Ship G={G} />
      <p>
        Deep Ones in the Deep: {G.deepOnesInDeep}. In the supply: {G.supply.deepOnes} Deep Ones,{' '}
        {G.supply.passengers} passengers.
      </p>
      <ul aria-label="What is remembered">
        {[...G.record, ...G.known].map((entry, n) => (
          <li key={n}>{describe(entry, { cards })}</li>
        ))}
      </ul>
    </>
  );
}
