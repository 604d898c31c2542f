/** What the end of a match offers: to watch it again, to keep it, and to share it. */
import { useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { Text } from '../../text/phrase';
import { say } from '../messages';
import { CopyField, usePageToShare } from '../online/links';
import { Button, Problem, Sheet } from '../parts';
import { problemOf } from '../problems';
import { fetchRecord, replayLink, saveRecord, type Source } from './sources';

function ShareSheet({ source, close }: { source: Source; close(): void }): ReactElement {
  const t = useWords(say);
  const link = replayLink(source, usePageToShare());
  return (
    <Sheet title={t('replay.link')} close={close}>
      <CopyField kind="replay" link={link} />
      <p className="note">{t('replay.link.who')}</p>
    </Sheet>
  );
}

export function AfterGame(source: Source): ReactElement {
  const t = useWords(say);
  const [sharing, setSharing] = useState(false);
  const [problem, setProblem] = useState<Text>();

  async function save(): Promise<void> {
    try {
      const record = await fetchRecord(source);
      if (typeof record !== 'string') saveRecord(record);
      setProblem(typeof record === 'string' ? say(`replay.${record}`) : undefined);
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  return (
    <>
      <div className="notice after-game">
        <Button onClick={() => location.assign(replayLink(source))}>{t('replay.watch')}</Button>
        <Button onClick={() => void save()}>{t('replay.save')}</Button>
        {source.where !== 'local' && (
          <Button onClick={() => setSharing(true)}>{t('replay.link')}</Button>
        )}
      </div>
      <Problem>{problem}</Problem>
      {sharing && <ShareSheet source={source} close={() => setSharing(false)} />}
    </>
  );
}
