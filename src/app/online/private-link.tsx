/** A private link may be somebody else's, so it opens no seat until the player says that it is theirs. */
import { useEffect, useState, type ReactElement } from 'react';
import { useWords } from '../../react/words';
import type { SeatKey } from '../../tables/links';
import { say } from '../messages';
import { Button, Message } from '../parts';
import { holdKey, setOffer } from './keys';
import { api } from './server';
import type { OnlineTable } from './use-table';

export function PrivateLink({
  table,
  offered,
}: {
  table: OnlineTable;
  offered: SeatKey | undefined;
}): ReactElement | null {
  const t = useWords(say);
  const [fits, setFits] = useState(false);
  const { report } = table;
  useEffect(() => {
    const refuse = (id: 'link.noKey' | 'link.refused'): void => {
      report(say(id));
      setOffer(undefined);
    };
    if (!offered) return refuse('link.noKey');
    // If the server cannot say, the seat's own connection will.
    void api
      .checkSeat(offered)
      .catch(() => true)
      .then((ok) => (ok ? setFits(true) : refuse('link.refused')));
  }, [offered, report]);
  if (!offered || !fits) return null;

  const player = table.info.seats.find(({ id }) => id === offered.playerID)?.name ?? '';
  const answer = (mine: boolean): void => {
    if (mine) holdKey(offered);
    setOffer(undefined);
  };
  return (
    <Message title={t('link.ask', { player })}>
      <p>{t('link.ask.why')}</p>
      <Button className="primary" onClick={() => answer(true)}>
        {t('curtain.sit', { player })}
      </Button>
      <Button onClick={() => answer(false)}>{t('link.ask.no', { seated: !!table.key })}</Button>
    </Message>
  );
}
