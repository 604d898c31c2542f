import { FinspanBoard, ReplayViewer, UnfathomableBoard } from 'bgio-fathom/react';
import { openReplay, type Replay } from 'bgio-fathom/replay';
import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { tableLink } from '../../tables/links';
import type { Text } from '../../text/phrase';
import { EXPANSIONS, GAMES, VOYAGE_EXPANSIONS } from '../games';
import { localLink } from '../local/saves';
import { say } from '../messages';
import { Button, Message, Problem } from '../parts';
import { problemOf } from '../problems';
import { PlayOn, type Offer } from './play-on';
import { fetchRecord, saveRecord, type Source } from './sources';

const BOARDS = {
  finspan: (props: ComponentProps<typeof FinspanBoard>) => (
    <FinspanBoard {...props} expansions={EXPANSIONS} />
  ),
  unfathomable: (props: Parameters<typeof UnfathomableBoard>[0]) => (
    <UnfathomableBoard {...props} expansions={VOYAGE_EXPANSIONS} />
  ),
};

const reviewer = (): Worker =>
  new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });

function matchLink({ where, id }: Source): string {
  if (where === 'file') return '#';
  return where === 'local' ? localLink(id) : tableLink({ game: where, matchID: id });
}

function Watching({ replay }: { replay: Replay }): ReactElement {
  const t = useWords(say);
  const { record } = replay;
  const [offer, setOffer] = useState<Offer>();
  const title = t('replay.title', { game: GAMES[record.game].title });
  useEffect(() => void (document.title = title), [title]);
  return (
    <main className="replay">
      <h1 className="unseen">{title}</h1>
      <ReplayViewer
        {...{ replay, reviewer }}
        board={BOARDS[record.game]}
        // The simulator's seats go by their bots.
        names={record.names ?? record.bots}
        locale={t.reader.locale}
        onPlayOn={(from, seat) => setOffer({ from, seat })}
        before={
          <a className="fathom-button fathom-quiet" href="#" aria-label={t('home')}>
            ‹
          </a>
        }
        after={
          <button
            type="button"
            className="fathom-button fathom-quiet"
            onClick={() => saveRecord(record)}
          >
            {t('replay.save.short')}
          </button>
        }
      />
      {offer && <PlayOn {...offer} replay={replay} close={() => setOffer(undefined)} />}
    </main>
  );
}

type Opening = { replay: Replay } | { failed: Text } | 'loading' | 'missing' | 'notOver';

export function ReplayScreen({ where, id }: Source): ReactElement {
  const t = useWords(say);
  const [opening, setOpening] = useState<Opening>('loading');
  useEffect(() => {
    let wanted = true;
    fetchRecord({ where, id })
      .then(
        (got) => wanted && setOpening(typeof got === 'string' ? got : { replay: openReplay(got) }),
      )
      .catch((error: unknown) => setOpening({ failed: problemOf(error) }));
    return () => void (wanted = false);
  }, [where, id]);

  if (opening === 'loading') return <Message title={t('replay.loading')} />;
  if (opening === 'missing') {
    return (
      <Message title={t('replay.missing')}>
        <p>{t('replay.missing.why', { where })}</p>
      </Message>
    );
  }
  if (opening === 'notOver') {
    return (
      <Message title={t('replay.notOver')}>
        <p>{t('replay.notOver.why')}</p>
        <a className="button primary" href={matchLink({ where, id })}>
          {t('replay.toMatch')}
        </a>
      </Message>
    );
  }
  if ('replay' in opening) return <Watching replay={opening.replay} />;
  return (
    <Message title={t('replay.failed')}>
      <Problem>{opening.failed}</Problem>
      <Button className="primary" onClick={() => location.reload()}>
        {t('replay.retry')}
      </Button>
    </Message>
  );
}
