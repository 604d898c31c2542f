import type { ReactElement } from 'react';
import { Setting, useWords } from '../../../react';
import { VOYAGE_DISTANCE } from '../cards/components';
import { say } from './messages';

/** How the game ends, what may be said, and the player's own settings. */
export function Help({
  confirm,
}: {
  confirm: Parameters<typeof Setting>[0]['value'];
}): ReactElement {
  const t = useWords(say);
  return (
    <div className="uf-record" role="group" aria-label={t('tab.help')} tabIndex={0}>
      <p>
        <b>{t('help.winning')}</b> {t('help.win', { distance: VOYAGE_DISTANCE })}
      </p>
      <p>
        <b>{t('help.losing')}</b> {t('help.lose')}
      </p>
      <p>
        <b>{t('help.talking')}</b> {t('help.talk')}
      </p>
      <Setting value={confirm}>{t('setting.confirm')}</Setting>
    </div>
  );
}
