import type { ReactElement } from 'react';
import type { SecondThought, Timeline } from '../../client/timeline';
import type { Seat } from '../../engine/contract';
import { player } from '../../text/names';
import { BOLD, useWords } from '../words';
import { Chart } from './chart';
import { say } from './messages';
import type { ReviewState } from './use-review';

interface ReviewPanelProps {
  replay: Timeline;
  state: ReviewState;
  step: number;
  seek(step: number): void;
  /** Goes to a decision on the board, as its seat saw it. */
  show(step: number, seat: Seat): void;
  close(): void;
}

function Thought({
  replay,
  thought: { step, asked, played, better, why, gainText },
  show,
}: Pick<ReviewPanelProps, 'replay'> & { thought: SecondThought; show(): void }): ReactElement {
  const t = useWords(say);
  return (
    <li>
      <p>
        <b>{t.read(replay.when(step))}</b> {gainText && <small>{gainText}</small>}
      </p>
      <button type="button" className="fathom-button fathom-quiet" onClick={show}>
        {t('review.show')}
      </button>
      <p className="fathom-note">{asked}</p>
      <p>{t.rich(say('review.played', { move: played }), BOLD)}</p>
      <p>{t.rich(say('review.better', { move: better }), BOLD)}</p>
      <p className="fathom-note">{why}</p>
    </li>
  );
}

/** The charts, and each person's moves that the searching bot would have made otherwise. */
export function ReviewPanel(props: ReviewPanelProps): ReactElement {
  const { replay, step, seek, show, close } = props;
  const { review, failed, retry } = props.state;
  const t = useWords(say);
  return (
    <section
      className="fathom-replay-page fathom-review"
      aria-label={t('review')}
      tabIndex={0}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      {failed && (
        <p className="fathom-row fathom-refusal" role="alert">
          {t('review.failed')}
          <button type="button" className="fathom-button" onClick={retry}>
            {t('review.retry')}
          </button>
        </p>
      )}
      {!failed && review.progress < 1 && (
        <label className="fathom-note">
          {t('review.working')}
          <progress value={review.progress} />
        </label>
      )}
      {review.charts.map((chart) => (
        <Chart key={chart.title} {...{ chart, replay, step, seek }} />
      ))}
      {review.seats.map(({ seat, moves }) => (
        <section key={seat} data-reviewed={seat}>
          <h2>{t('review.seat', { player: player(seat) })}</h2>
          {moves.length === 0 && <p className="fathom-note">{t('review.agrees')}</p>}
          <ol>
            {moves.map((thought) => (
              <Thought
                key={thought.step}
                {...{ replay, thought }}
                show={() => show(thought.step, seat)}
              />
            ))}
          </ol>
        </section>
      ))}
      <p className="fathom-note">{t('review.how')}</p>
      <button type="button" className="fathom-button" onClick={close}>
        {t('review.close')}
      </button>
    </section>
  );
}
