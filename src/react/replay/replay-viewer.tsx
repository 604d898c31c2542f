import { Component, useMemo, useState } from 'react';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Timeline, Watcher } from '../../client/timeline';
import type { Seat } from '../../engine/contract';
import { player } from '../../text/names';
import { inRow, type Locale, type Names } from '../../text/phrase';
import KIT_CSS from '../kit.css?inline';
import { Jumped } from '../later';
import type { StyleOptions } from '../props';
import { useStateFor } from '../use-state-for';
import { useTimeout } from '../use-timeout';
import { ReaderProvider, useWords } from '../words';
import { say } from './messages';
import REPLAY_CSS from './replay.css?inline';
import { ReviewPanel } from './review-panel';
import { Story } from './story';
import { stopAfter, Transport } from './transport';
import { useRehearsal } from './use-rehearsal';
import { useReview, type Reviewer } from './use-review';

/** What `ReplayViewer` takes. */
export interface ReplayViewerProps<Position = object> extends StyleOptions {
  /** From `openReplay`. Keep it the same from one render to the next. */
  replay: Timeline<object, Position>;
  /** The board of the record's game: ours, or your own. Without one, the game is told in words. */
  board?: ComponentType<never> | undefined;
  /** By seat, in place of the record's. */
  names?: Names | undefined;
  locale?: Locale | undefined;
  /** The seat to watch as at first. By default everything is open. */
  seat?: Seat | undefined;
  /** Starts a worker that has called `serveReviews`. Without it there is no review. */
  reviewer?: Reviewer | undefined;
  /** Offers "Play on from here". `seat` is the one that is watched, if any is. */
  onPlayOn?: ((position: Position, seat: Seat | null) => void) | undefined;
  /** The app's own controls, before and after the viewer's in its bar. */
  before?: ReactNode;
  after?: ReactNode;
}

const EVENT_MS = 700;
/** The most events of one move that playing waits for. The board hurries through more. */
const MOST_AWAITED = 5;
const SPECTATOR = 'spectator';

/** `stepped` says that the move to this step was just made, so the board plays it out. */
interface Place {
  step: number;
  stepped: boolean;
}

interface GuardProps {
  replay: unknown;
  children: ReactNode;
  instead(problem: string): ReactNode;
}

/** A record from a file may hold what no board can draw. */
class Guard extends Component<GuardProps, { problem?: string | undefined }> {
  override state: { problem?: string | undefined } = {};

  override componentDidUpdate(before: GuardProps): void {
    if (before.replay !== this.props.replay) this.setState({ problem: undefined });
  }

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    return problem === undefined ? this.props.children : this.props.instead(problem);
  }
}

interface TableProps extends Pick<ReplayViewerProps, 'replay' | 'names' | 'locale' | 'nonce'> {
  board: ComponentType<never>;
  place: Place;
  watcher: Watcher;
}

function Table({ replay, board, place, watcher, ...options }: TableProps): ReactElement {
  const { ref, rehearsed } = useRehearsal(replay);
  const { step, stepped } = rehearsed === undefined ? place : { step: rehearsed, stepped: false };
  const props = useMemo(() => replay.boardProps(step, watcher), [replay, step, watcher]);
  // A board that turns to another seat would linger on the last one while it plays events out.
  const plays = stepped && replay.boardProps(step - 1, watcher).G.seat === props.G.seat;
  // Only the caller knows that this board is of the record's game.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  const Board = board as ComponentType<object>;
  return (
    <div ref={ref} data-jumped={plays ? undefined : ''}>
      <Jumped.Provider value={!plays && rehearsed === undefined && step !== 0}>
        <Board {...props} {...options} {...{ eventMs: plays ? EVENT_MS : 0 }} />
      </Jumped.Provider>
    </div>
  );
}

function WatchAs({
  watchers,
  watcher,
  watch,
}: Pick<Timeline, 'watchers'> & { watcher: Watcher; watch(next: Watcher): void }): ReactElement {
  const t = useWords(say);
  const labelOf = (each: Watcher): string => {
    if (each === 'open') return t('watch.open', { hidden: watchers.includes(null) });
    return each === null ? t('watch.spectator') : t('watch.seat', { player: player(each) });
  };
  return (
    <select
      aria-label={t('watch')}
      value={watcher ?? SPECTATOR}
      onChange={({ target: { value } }) => watch(value === SPECTATOR ? null : value)}
    >
      {watchers.map((each) => (
        <option key={each} value={each ?? SPECTATOR}>
          {labelOf(each)}
        </option>
      ))}
    </select>
  );
}

function Viewer<Position extends object>(props: ReplayViewerProps<Position>): ReactElement {
  const { replay, board, names, locale, nonce, seat, reviewer, onPlayOn } = props;
  const t = useWords(say);
  const [place, setPlace] = useStateFor<Place>(replay, { step: 0, stepped: false });
  const first = seat !== undefined && replay.watchers.includes(seat) ? seat : 'open';
  const [watcher, watch] = useStateFor<Watcher>(replay, first);
  const [playing, setPlaying] = useStateFor(replay, false);
  const [reviewing, setReviewing] = useStateFor(replay, false);
  const [asked, setAsked] = useState<unknown>();
  const review = useReview(replay, asked === replay ? reviewer : undefined, t.reader);

  const { step } = place;
  const told = replay.told(step, watcher);
  const next = stopAfter(replay.stops('move', watcher), step);
  const goTo = (to: number): void => setPlace({ step: to, stepped: to === next });
  function seek(to: number): void {
    setPlaying(false);
    goTo(to);
  }
  const wait = EVENT_MS * (1 + Math.min(told.length, MOST_AWAITED));
  useTimeout(step, playing ? wait : null, () =>
    next === undefined ? setPlaying(false) : goTo(next),
  );
  function play(): void {
    if (!playing) goTo(next ?? 0);
    setPlaying(!playing);
  }

  const position = onPlayOn && replay.position(step);
  const story = (problem: string | null): ReactElement => (
    <Story {...{ replay, watcher, step, problem }} />
  );
  return (
    <>
      <div className="fathom-replay-bar">
        {props.before}
        {replay.watchers.length > 1 && <WatchAs {...{ watcher, watch }} {...replay} />}
        {reviewer && replay.problem === null && (
          <button
            type="button"
            className="fathom-button"
            aria-expanded={reviewing}
            onClick={() => {
              setAsked(replay);
              setReviewing(!reviewing);
            }}
          >
            {t('review')}
          </button>
        )}
        {props.after}
      </div>
      <div className="fathom-replay-stage">
        {!reviewing &&
          (board && replay.problem === null ? (
            <Guard replay={replay} instead={story}>
              <Table {...{ replay, board, place, watcher, names, locale, nonce }} />
            </Guard>
          ) : (
            story(replay.problem)
          ))}
        {reviewing && (
          <ReviewPanel
            {...{ replay, step, seek }}
            state={review}
            close={() => setReviewing(false)}
            show={(to, as) => {
              seek(to);
              watch(as);
              setReviewing(false);
            }}
          />
        )}
      </div>
      <div className="fathom-replay-desk">
        <p
          key={step}
          className="fathom-replay-caption"
          role="group"
          aria-label={t('caption')}
          tabIndex={0}
        >
          <b>{t.read(replay.when(step))}</b> {t.read(inRow(told))}
        </p>
        {onPlayOn && replay.problem === null && (
          <button
            type="button"
            className="fathom-button fathom-replay-on"
            aria-disabled={!position}
            onClick={() => position && onPlayOn(position, watcher === 'open' ? null : watcher)}
          >
            {t('playOn')}
          </button>
        )}
        <Transport {...{ replay, watcher, step, seek, play, playing }} />
      </div>
    </>
  );
}

/**
 * Steps and scrubs through a recorded game on a board, as any seat saw it or with everything open.
 * It fills the box that it is given, or else the viewport.
 */
export function ReplayViewer<Position extends object>(
  props: ReplayViewerProps<Position>,
): ReactElement {
  const { replay, locale, nonce, names = replay.names } = props;
  return (
    <div className="fathom fathom-replay" lang={locale?.tag}>
      <style nonce={nonce} dangerouslySetInnerHTML={{ __html: KIT_CSS + REPLAY_CSS }} />
      <ReaderProvider names={names} locale={locale}>
        <Viewer {...props} names={names} />
      </ReaderProvider>
    </div>
  );
}
