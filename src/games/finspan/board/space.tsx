import type { ReactElement } from 'react';
import { repeat } from '../../../engine/lists';
import { type MatSpace } from '../cards/mat';
import { describe } from '../text/describe';
import { type FinspanPlayer, type Space } from '../types/view';
import { Icon, type IconName } from './art/icons';
import { CardFace } from './card';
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

export function fishText(fish: Fish, { expansions }: Pick<MatTable, 'expansions'>): string {
  return isCard(fish)
    ? describe(fish, { expansions })
    : `${fish.name}: a forage fish of ${fish.lengthCm} cm.`;
}

function spaceText({ site, row }: MatSpace, space: Space, fish: string | undefined): string {
  const contents = [
    space.eggs > 0 && 'an egg',
    space.young > 0 && `${space.young} young`,
    space.school && 'a school',
    space.consumed.length > 0 && `${space.consumed.length} consumed`,
  ].filter(Boolean);
  return `${[`${site} ${row}`, ...contents].join(', ')}. ${fish ?? 'No fish.'}`;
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
      label={spaceText(at, space, fish && fishText(fish, table))}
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
