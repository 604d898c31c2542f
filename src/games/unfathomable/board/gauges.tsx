/** The dials, the two tracks and the voyage. */
import type { CSSProperties, ReactElement } from 'react';
import { cardFace, displayName } from '../text';
import { RESOURCES, type Resource, type Track } from '../cards/components';
import {
  AWAKENING_DISTANCE,
  DIAL_MAX,
  TRACK_END,
  TRACKS,
  VOYAGE_DISTANCE,
} from '../cards/components';
import { signed } from '../text/grammar';
import { Icon } from './art/icons';
import { Piece } from './piece';
import { useShown } from './table';

const SWEEP_DEGREES = 240;
/** From here down a dial is drawn as a danger. */
const LOW = 3;
const TRACK_ENDS = { travel: 'Arrive', ritual: 'Cast' };

const TRACK_NOTES = {
  travel: `At Arrive the Captain picks a waypoint, which adds to the distance. From a distance of ${VOYAGE_DISTANCE}, the next Arrive wins the game for the humans.`,
  ritual:
    'At Cast the monsters in the water and on deck are banished, and every character and passenger on deck is defeated.',
};

const angleOf = (value: number): number => (value / DIAL_MAX - 0.5) * SWEEP_DEGREES;
const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, n) => n);

function Dial({ resource }: { resource: Resource }): ReactElement {
  const { G, playback } = useShown();
  const { event } = playback;
  const value = G.dials[resource];
  const change =
    event?.type === 'dialChanged' && event.resource === resource ? event.to - event.from : 0;
  return (
    <Piece
      spot={`dial:${resource}`}
      className="uf-dial"
      label={`${displayName(resource)}: ${value} of ${DIAL_MAX}`}
      note={`${displayName(resource)}: ${value}. The ship is lost when any dial reaches 0.`}
      data-low={value <= LOW ? '' : undefined}
    >
      <svg className="uf-gauge" viewBox="-32 -32 64 64" aria-hidden="true">
        <circle r="30" fill="var(--paper)" stroke="#5a4218" strokeWidth="4" />
        <circle r="29" fill="none" stroke="var(--brass)" strokeWidth="3.5" />
        <path d="M-19.9 11.5A23 23 0 01-17.1-15.4" fill="none" stroke="#c8402f" strokeWidth="6" />
        {upTo(DIAL_MAX).map((tick) => (
          <path
            key={tick}
            d="M0-26v6"
            stroke="#2b2115"
            strokeWidth="1.4"
            transform={`rotate(${angleOf(tick)})`}
          />
        ))}
        <path
          className="uf-needle"
          d="M-2.6 2L0-24 2.6 2z"
          fill="#8f1d14"
          style={{ rotate: `${angleOf(value)}deg` }}
        />
        <circle r="3.4" fill="#5a4218" />
        <text y="23" textAnchor="middle">
          {value}
        </text>
      </svg>
      <span className="uf-dial-name">
        <Icon name={resource} />
        <i>{displayName(resource)}</i>
      </span>
      {change !== 0 && <b className="uf-change">{signed(change)}</b>}
    </Piece>
  );
}

function TrackLine({ track }: { track: Track }): ReactElement {
  const at = useShown().G.tracks[track];
  const name = displayName(track);
  return (
    <Piece
      spot={`track:${track}`}
      className="uf-track"
      note={TRACK_NOTES[track]}
      label={`${name} track: ${at} of ${TRACK_END}, where it is ${TRACK_ENDS[track]}`}
    >
      <i>{name}</i>
      <span className="uf-steps">
        {upTo(TRACK_END).map((step) => (
          <span key={step} data-passed={step <= at ? '' : undefined} />
        ))}
        <b style={{ left: `${(100 * at) / TRACK_END}%` }}>
          <Icon name={track} />
        </b>
      </span>
      <small>{TRACK_ENDS[track]}</small>
    </Piece>
  );
}

function Voyage(): ReactElement {
  const { G, words } = useShown();
  const length = Math.max(VOYAGE_DISTANCE, G.distance);
  const share = (distance: number): string => `${(100 * distance) / length}%`;
  const awakening: CSSProperties = { left: share(AWAKENING_DISTANCE) };
  return (
    <div className="uf-voyage">
      <p>
        <span>
          Distance <b>{G.distance}</b> of {VOYAGE_DISTANCE}
        </span>
        <small>
          {G.distance >= VOYAGE_DISTANCE
            ? 'Arrive once more'
            : G.awakened
              ? 'Awakened'
              : `Awakening at ${AWAKENING_DISTANCE}`}
        </small>
      </p>
      <div className="uf-route">
        {G.waypoints.map((id, n) => {
          const card = { type: 'waypoint', id } as const;
          const { name, caption } = cardFace(card, words);
          const distance = words.cards.waypoints.find((each) => each.id === id)?.distance ?? 0;
          return (
            <Piece
              key={n}
              className="uf-leg"
              style={{ width: share(distance) }}
              label={`Waypoint ${name}. ${caption}`}
              cards={[card]}
            >
              <Icon name="waypoint" />
              {distance}
            </Piece>
          );
        })}
        {!G.awakened && (
          <span className="uf-awakening" style={awakening}>
            <Icon name="observation" />
          </span>
        )}
      </div>
    </div>
  );
}

export function Gauges(): ReactElement {
  return (
    <section className="uf-gauges" aria-label="Dials and tracks">
      <div className="uf-dials">
        {RESOURCES.map((resource) => (
          <Dial key={resource} resource={resource} />
        ))}
      </div>
      <div className="uf-tracks">
        {TRACKS.map((track) => (
          <TrackLine key={track} track={track} />
        ))}
      </div>
      <Voyage />
    </section>
  );
}
