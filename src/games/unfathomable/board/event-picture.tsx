import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import type { UnfathomableEvent } from '../types/view';
import { isRetold } from '../text/story';
import { artOf } from './added';
import { Figure } from './art/figures';
import { Icon } from './art/icons';
import { Pile } from './cards';
import { Pawn } from './crew';
import { say } from './messages';
import { useTable } from './table';

const ROUTINE: readonly UnfathomableEvent['type'][] = [
  'started',
  'reshuffled',
  'chaosBuilt',
  'chaosAdded',
  'burned',
];

/** Whether an event is worth a moment of the players' time. The history lists them all. */
export function isEventful(event: UnfathomableEvent, next: UnfathomableEvent | undefined): boolean {
  // The defeat before it has said as much.
  const carriedOff = event.type === 'moved' && event.to === 'sick-bay';
  return !ROUTINE.includes(event.type) && !carriedOff && !isRetold(event, next);
}

/** The eight-sided die. It shows a question mark until it is rolled. */
export function Die({ face }: { face: number | null }): ReactElement {
  const t = useWords(say);
  return (
    <svg
      key={face}
      className="uf-die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={face ? t('die.face', { face }) : t('die')}
    >
      <path d="M20 1l17 9.5v19L20 39 3 29.5v-19z" fill="#b9ab86" stroke="#2b2115" />
      <path d="M20 1l17 28.5H3z" fill="var(--paper)" stroke="#2b2115" />
      <text x="20" y="26.5" textAnchor="middle">
        {face ?? '?'}
      </text>
    </svg>
  );
}

export function EventPicture(): ReactElement | null {
  const { G, playback } = useTable();
  const event = playback.latest;
  if (!event) return null;
  const face = event.type === 'rolled' ? event.face : 'result' in event && event.result;
  if (face) return <Die key={playback.index} face={face} />;
  for (const art of artOf(G)) {
    const card = art.pieceOf(event);
    if (card) return <art.Miniature card={card} />;
  }
  switch (event.type) {
    case 'dialChanged':
      return <Icon name={event.resource} />;
    case 'trackMoved':
      return <Icon name={event.track} />;
    case 'activated':
      return <Figure name={event.icon} />;
    case 'monarchMoved':
      return <Figure name={event.monarch} />;
    case 'played':
      return <Pile cards={[event.card]} />;
    case 'damageDrawn':
    case 'roomDamaged':
      return <Icon name="damage" />;
    default: {
      if (event.type.startsWith('deepOnes')) return <Figure name="deepOnes" />;
      if (event.type.startsWith('passenger')) return <Figure name="passenger" />;
      const player = 'seat' in event ? G.players[Number(event.seat)] : undefined;
      return player ? <Pawn player={player} /> : null;
    }
  }
}
