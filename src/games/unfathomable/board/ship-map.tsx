import type { CSSProperties, ReactElement } from 'react';
import { useWords } from '../../../react';
import { ROOMS, SPACES } from '../cards/board';
import type { CardRef } from '../text';
import { nameText } from '../text/names';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import { MONARCHS, REPAIR_COSTS } from '../cards/components';
import { SHIP_LAYOUT, type Place } from '../cards/chart';
import { artOf } from './added';
import { Figure, type FigureName } from './art/figures';
import { Icon } from './art/icons';
import { Ship } from './art/ship';
import { Pawn } from './crew';
import { say } from './messages';
import { clickOf, Piece } from './piece';
import { useShown } from './table';

const PLACES: readonly Place[] = [...SPACES, 'deep'];
/** More figures than this are left to the number beside them. */
const MOST_DRAWN = 3;

/** Words that a narrow screen leaves out. */
export const WIDE = { wide: (text: string): ReactElement => <i>{text}</i> };

/** Where an event happens. */
function placeOf(event: UnfathomableEvent | null): string | undefined {
  if (!event) return undefined;
  if ('space' in event) return event.space;
  if ('room' in event) return event.room;
  if ('place' in event) return event.place;
  if (
    event.type === 'horrorMoved' ||
    event.type === 'allyMoved' ||
    event.type === 'passengersMoved'
  )
    return event.to ?? undefined;
  const moved =
    event.type === 'moved' || event.type === 'deepOnesMoved' || event.type === 'monarchMoved';
  return moved ? event.to : undefined;
}

function boxOf(place: Place): CSSProperties {
  const [x, y, width, height] = SHIP_LAYOUT.places[place].box;
  const across = (length: number): string => `${(100 * length) / SHIP_LAYOUT.width}%`;
  const down = (length: number): string => `${(100 * length) / SHIP_LAYOUT.height}%`;
  return { left: across(x), top: down(y), width: across(width), height: down(height) };
}

function contentsOf(G: UnfathomableView, place: Place): UnfathomableView['spaces']['brig'] {
  return place === 'deep'
    ? { deepOnes: G.deepOnesInDeep, passengers: 0, damage: null }
    : G.spaces[place];
}

function textsOf(place: Place): CardRef[] {
  if (place === 'deep') return [];
  const second = place === 'chapel' ? [{ type: 'space', id: 'chapel-retreat' } as const] : [];
  return [{ type: 'space', id: place }, ...second];
}

function Crowd({ name, count }: { name: FigureName; count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <span className="uf-crowd">
      {Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, n) => (
        <Figure key={n} name={name} />
      ))}
      {count > 1 && <b>{count}</b>}
    </span>
  );
}

function Space({ place }: { place: Place }): ReactElement {
  const t = useWords(say);
  const { G, state } = useShown();
  const added = artOf(G).flatMap((art) => art.piecesIn(G, place).map((card) => ({ card, art })));
  const { deepOnes, passengers, damage } = contentsOf(G, place);
  const monarchs = MONARCHS.filter((monarch) => G.monarchs[monarch] === place);
  const players = G.players.filter(({ space }) => space === place);
  const name = place === 'deep' ? t('map.deep') : t.read(nameText(place));
  const here = [
    ...players.map(({ seat }) => state.nameOf(seat)),
    ...monarchs.map((monarch) => t.read(nameText(monarch))),
    ...added.map(({ card }) => t.read(nameText(card.id))),
    ...(deepOnes > 0 ? [t('map.deepOnes', { count: deepOnes })] : []),
    ...(passengers > 0 ? [t('map.passengers', { count: passengers })] : []),
    ...(damage ? [t.read(nameText(damage))] : []),
  ];
  const label = t('map.space', { name, empty: here.length === 0, contents: here.join(', ') });
  const pieces =
    players.length +
    monarchs.length +
    added.length +
    Math.min(deepOnes, 2) +
    Math.min(passengers, 2) +
    (damage ? 1 : 0);
  return (
    <Piece
      spot={`space:${place}`}
      className="uf-space"
      style={boxOf(place)}
      label={label}
      note={label}
      cards={[
        ...added.map(({ card }) => card),
        ...(damage ? [{ type: 'damage', id: damage } as const] : []),
        ...textsOf(place),
      ]}
      data-crowded={pieces > 3 ? '' : undefined}
    >
      <span className="uf-place">{name}</span>
      <span className="uf-figures">
        {damage && (
          <span className="uf-damage">
            <Icon name="damage" />
            <Icon name={REPAIR_COSTS[damage].skill ?? 'hand'} />
          </span>
        )}
        {monarchs.map((monarch) => (
          <Figure key={monarch} name={monarch} />
        ))}
        {players.map((player) => (
          <Pawn key={player.seat} player={player} />
        ))}
        {added.map(({ card, art }) => (
          <art.Miniature key={card.id} card={card} />
        ))}
        <Crowd name="deepOnes" count={deepOnes} />
        <Crowd name="passenger" count={passengers} />
      </span>
    </Piece>
  );
}

/** The whole outline of a place takes the clicks of its button, and shows what happens there. */
function Outlines(): ReactElement {
  const { G, targets, playback, read } = useShown();
  const astir = placeOf(playback.event);
  return (
    <svg
      className="uf-chart uf-outlines"
      viewBox={`0 0 ${SHIP_LAYOUT.width} ${SHIP_LAYOUT.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {PLACES.map((place) => {
        const target = targets.at(`space:${place}`);
        return (
          <path
            key={place}
            d={SHIP_LAYOUT.places[place].outline}
            transform={SHIP_LAYOUT.places[place].transform}
            data-lit={target && ''}
            data-damaged={contentsOf(G, place).damage ? '' : undefined}
            data-astir={place === astir ? '' : undefined}
            onClick={(event) => {
              read({
                cards: [...artOf(G).flatMap((art) => art.piecesIn(G, place)), ...textsOf(place)],
                note: undefined,
                how: target ? 'aside' : 'pointed',
              });
              clickOf(target)?.(event);
            }}
          />
        );
      })}
    </svg>
  );
}

export function ShipMap(): ReactElement {
  const t = useWords(say);
  const { G } = useShown();
  const damaged = ROOMS.filter((room) => G.spaces[room].damage).length;
  return (
    <section
      className="uf-map"
      aria-label={t('map')}
      data-walking={G.prompt?.kind === 'action' ? '' : undefined}
    >
      <div className="uf-sea">
        <Ship />
        <Outlines />
        {PLACES.map((place) => (
          <Space key={place} place={place} />
        ))}
      </div>
      <p className="uf-supply">
        <span>
          <Figure name="deepOnes" />{' '}
          {t.rich(say('supply.deepOnes', { count: G.supply.deepOnes }), WIDE)}
        </span>
        <span>
          <Figure name="passenger" />{' '}
          {t.rich(say('supply.passengers', { count: G.supply.passengers }), WIDE)}
        </span>
        <span>
          <Icon name="damage" />{' '}
          {t.rich(say('supply.damaged', { count: damaged, rooms: ROOMS.length }), WIDE)}
        </span>
        {artOf(G).map(({ Supply }, n) => (
          <Supply key={n} />
        ))}
        {G.barricaded && <strong>{t('supply.barricaded')}</strong>}
      </p>
    </section>
  );
}
