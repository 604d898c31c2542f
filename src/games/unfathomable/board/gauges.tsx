/** The dials, the two tracks and the voyage. */
import type { CSSProperties, ReactElement } from 'react';
import { BOLD, useWords } from '../../../react';
import { cardFace } from '../text';
import { RESOURCES, type Resource, type Track } from '../cards/components';
import {
  AWAKENING_DISTANCE,
  DIAL_MAX,
  TRACK_END,
  TRACKS,
  VOYAGE_DISTANCE,
} from '../cards/components';
import { signed } from '../../../text/parts';
import { nameText } from '../text/names';
import { artOf } from './added';
import { Icon } from './art/icons';
import { say } from './messages';
import { Piece } from './piece';
import { useShown } from './table';

const SWEEP_DEGREES = 240;
/** From here down a dial is drawn as a danger. */
const LOW = 3;

const angleOf = (value: number): number => (value / DIAL_MAX - 0.5) * SWEEP_DEGREES;
const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, n) => n);

function Dial({ resource }: { resource: Resource }): ReactElement {
  const t = useWords(say);
  const { G, playback } = useShown();
  const { event } = playback;
  const value = G.dials[resource];
  const change =
    event?.type === 'dialChanged' && event.resource === resource ? event.to - event.from : 0;
  return (
    <Piece
      spot={`dial:${resource}`}
      className="uf-dial"
      label={t('dial', { name: nameText(resource), value, most: DIAL_MAX })}
      note={t('dial.note', { name: nameText(resource), value })}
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
        <i>{t.read(nameText(resource))}</i>
      </span>
      {change !== 0 && <b className="uf-change">{signed(change)}</b>}
    </Piece>
  );
}

function TrackLine({ track }: { track: Track }): ReactElement {
  const t = useWords(say);
  const at = useShown().G.tracks[track];
  const name = t.read(nameText(track));
  const end = t(`track.end.${track}`);
  return (
    <Piece
      spot={`track:${track}`}
      className="uf-track"
      note={t(`track.note.${track}`, { distance: VOYAGE_DISTANCE })}
      label={t('track', { name, at, last: TRACK_END, end })}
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
      <small>{end}</small>
    </Piece>
  );
}

function Voyage(): ReactElement {
  const t = useWords(say);
  const { G, words } = useShown();
  const length = Math.max(VOYAGE_DISTANCE, G.distance);
  const share = (distance: number): string => `${(100 * distance) / length}%`;
  const awakening: CSSProperties = { left: share(AWAKENING_DISTANCE) };
  return (
    <div className="uf-voyage">
      <p>
        <span>
          {t.rich(say('voyage.distance', { distance: G.distance, needed: VOYAGE_DISTANCE }), BOLD)}
        </span>
        <small>
          {G.distance >= VOYAGE_DISTANCE
            ? t('voyage.last')
            : G.awakened
              ? t('voyage.awakened')
              : t('voyage.awakening', { distance: AWAKENING_DISTANCE })}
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
              label={t('voyage.waypoint', { name, caption })}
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
  const t = useWords(say);
  const { G } = useShown();
  return (
    <section className="uf-gauges" aria-label={t('gauges')}>
      <div className="uf-dials">
        {RESOURCES.map((resource) => (
          <Dial key={resource} resource={resource} />
        ))}
      </div>
      <div className="uf-tracks">
        {TRACKS.map((track) => (
          <TrackLine key={track} track={track} />
        ))}
        {artOf(G).map((art, n) => (
          <art.Track key={n} />
        ))}
      </div>
      <Voyage />
    </section>
  );
}
