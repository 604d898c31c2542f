/** The start page's way into a saved game, or into one of the simulator's. */
import { readRecords, type GameRecord } from 'bgio-fathom/replay';
import { useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import { GAMES } from '../games';
import { say } from '../messages';
import { Button, CODE, Problem, Sheet } from '../parts';
import { messageOf } from '../problems';
import { watchRecord } from './sources';

function Choice({ records }: { records: GameRecord[] }): ReactElement {
  const t = useWords(say);
  const [chosen, choose] = useState(0);
  const record = records[chosen];
  return (
    <>
      <label className="field">
        <span>{t('replay.choose.among', { count: records.length })}</span>
        <select value={chosen} onChange={({ target }) => choose(Number(target.value))}>
          {records.map(({ game, table, moves }, n) => (
            <option key={n} value={n}>
              {t('replay.choose.game', {
                number: n + 1,
                game: GAMES[game].title,
                players: table.players,
                moves: moves.length,
              })}
            </option>
          ))}
        </select>
      </label>
      <Button className="primary" onClick={() => void (record && watchRecord(record))}>
        {t('replay.choose.watch')}
      </Button>
    </>
  );
}

function FilePicker(): ReactElement {
  const t = useWords(say);
  const [reading, setReading] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [several, setSeveral] = useState<GameRecord[]>();

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setProblem(undefined);
    setSeveral(undefined);
    setReading(true);
    try {
      const records = await readRecords(file, t.reader);
      if (records.length > 1) setSeveral(records);
      else await watchRecord(records[0]);
    } catch (error) {
      setProblem(t('replay.refused', { file: file.name, reason: messageOf(error) }));
    }
    setReading(false);
    // So that the same file can be picked again.
    input.value = '';
  }

  return (
    <>
      <p className="note">{t.rich(say('replay.open.what', { flag: '--record' }), CODE)}</p>
      <label className={several ? 'button' : 'button primary'}>
        {t(reading ? 'replay.loading' : 'replay.open.file')}
        <input
          className="unseen"
          type="file"
          disabled={reading}
          onChange={({ target }) => void read(target)}
        />
      </label>
      <Problem>{problem}</Problem>
      {several && <Choice records={several} />}
    </>
  );
}

export function OpenRecord(): ReactElement {
  const t = useWords(say);
  const [open, setOpen] = useState(false);
  return (
    <div className="open-record">
      <Button className="quiet" onClick={() => setOpen(true)}>
        {t('replay.open')}
      </Button>
      {open && (
        <Sheet title={t('replay.open')} close={() => setOpen(false)}>
          <FilePicker />
        </Sheet>
      )}
    </div>
  );
}
