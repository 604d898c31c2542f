import type { ReactElement } from 'react';
import { repeat } from '../../../engine/lists';
import { inRow, type Phrase } from '../../../text/phrase';
import { type MatSpace } from '../cards/mat';
import { cardText } from '../text/card-text';
import { fishName } from '../text/describe';
import { addedWordsOf, amountText, spaceText } from '../text/wording';
import { type FinspanPlayer, type Space } from '../types/view';
import { Icon, type IconName } from './art/icons';
import { CardFace } from './card';
import { say } from './messages';
import { Piece } from './piece';
import { fishOf, isCard, spacesOf, type Fish, type MatTable } from './table';

/** More young than this are shown as one, with a number. */
const YOUNG_IN_A_ROW = 2;

export function tokensIn({ eggs, young, school }: Space): IconName[] {
  return [
    ...repeat<IconName>('egg', eggs),
    ...repeat<IconName>('young', young),
    ...repeat<IconName>('school', Number(school)),
  ];
}

export function fishText(fish: Fish, table: Pick<MatTable, 'expansions'>): Phrase {
  const name = fishName(fish, table.expansions);
  return isCard(fish)
    ? cardText(fish, name, addedWordsOf(table))
    : say('forage.named', { name, cm: fish.lengthCm });
}

function spaceLabel(at: MatSpace, space: Space, fish: Phrase | undefined): Phrase {
  const contents = [
    spaceText(at.id),
    space.eggs > 0 && say('space.egg'),
    space.young > 0 && amountText(space.young, 'young'),
    space.school && say('space.school'),
    space.consumed.length > 0 && say('space.consumed', { count: space.consumed.length }),
  ];
  return say('space', { contents: inRow(contents, ', '), fish: fish ?? say('space.empty') });
}

function Tokens({ space }: { space: Space }): ReactElement {
  const many = space.young > YOUNG_IN_A_ROW;
  const tokens = tokensIn(many ? { ...space, young: 1 } : space);
  return (
    <span className="fs-tokens">
      {tokens.map((token, n) => (
        // Keyed by kind, so that only a new token drops in.
        <span key={`${token}${n - tokens.indexOf(token)}`} data-token={token}>
          <Icon name={token} />
          {many && token === 'young' && <b>{space.young}</b>}
        </span>
      ))}
    </span>
  );
}

interface SpaceProps {
  table: MatTable;
  player: FinspanPlayer;
  at: MatSpace;
}

export function OceanSpace({ table, player, at }: SpaceProps): ReactElement {
  const { G, cards, targets, playback } = table;
  const space = player.ocean[at.id];
  const fish = fishOf(cards, space.fish);
  const arriving =
    G.playing?.seat === player.seat && G.playing.space === at.id
      ? fishOf(cards, G.playing.card)
      : undefined;
  const target = targets.spaces.get(at.id);
  const aimed = target?.icon === 'playFish' && fishOf(cards, targets.aim.card);
  return (
    <Piece
      className="fs-space"
      data-space={at.id}
      style={{ gridArea: `row${at.row} / ${at.site}` }}
      label={spaceLabel(at, space, fish && fishText(fish, table))}
      target={target && aimed && fish ? { ...target, icon: 'consume' } : target}
      first={target?.moves}
      readable={fish !== undefined}
      // Tab visits the targets and one way in. The arrow keys reach the rest.
      tabIndex={target || at.index === 0 ? 0 : -1}
      onInspect={(pointing) => table.inspect(pointing ? space.fish : null)}
    >
      {space.consumed.length > 0 && <span className="fs-under" />}
      {fish && <CardFace key={fish.id} fish={fish} placed />}
      {arriving && (
        <span className="fs-arriving">
          <CardFace fish={arriving} placed />
        </span>
      )}
      {aimed && (
        <span className="fs-preview">
          <CardFace fish={aimed} placed />
        </span>
      )}
      <Tokens space={space} />
      {space.consumed.length > 0 && (
        <span className="fs-consumed">
          <Icon name="consume" />
          {space.consumed.length}
        </span>
      )}
      {spacesOf(playback.event, player.seat).includes(at.id) && (
        <span key={playback.index} className="fs-ripple" />
      )}
    </Piece>
  );
}
