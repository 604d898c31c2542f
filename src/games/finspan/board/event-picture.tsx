import type { ReactElement } from 'react';
import { firstFound } from '../../../engine/lists';
import type { FinspanEvent } from '../types/view';
import { FishArt } from './art/fish-art';
import { Icon, type IconName } from './art/icons';
import { cardOf, fishOf, type Table } from './table';

const ICONS: Partial<Record<FinspanEvent['type'], IconName>> = {
  dived: 'diver',
  eggsLaid: 'egg',
  hatched: 'hatch',
  youngAdded: 'young',
  moved: 'move',
  schoolFormed: 'school',
  goalScored: 'marker',
  nautomaDived: 'diver',
  nautomaGainedEggs: 'egg',
  gameEndStarted: 'gameEnd',
  gameEnded: 'gameEnd',
};

const UNEVENTFUL: readonly FinspanEvent['type'][] = [
  'gameStarted',
  'dealt',
  'turnStarted',
  'skipped',
];

/** The history has every event; only these are played out. */
export const isEventful = ({ type }: FinspanEvent): boolean => !UNEVENTFUL.includes(type);

/** The fish or the token that the latest event is about. */
export function EventPicture({
  table: { playback, cards, expansions },
}: {
  table: Table;
}): ReactElement | null {
  const event = playback.latest;
  if (!event) return null;
  const fish = fishOf(cards, cardOf(event));
  const icon =
    event.type === 'bonusEarned'
      ? event.icon
      : (ICONS[event.type] ?? firstFound(expansions, ({ art }) => art.iconOf(event)));
  return (
    <span className="fs-event" data-seat={'seat' in event ? event.seat : 'nautoma'}>
      {fish ? <FishArt fish={fish} /> : <Icon name={icon ?? 'sunlight'} />}
    </span>
  );
}
