import type { ReactElement } from 'react';
import { useWords } from '../../react/words';
import { say } from '../messages';
import { CODE } from '../parts';
import { useAbout } from './server';

export function StoreWarning(): ReactElement | null {
  const t = useWords(say);
  const store = useAbout()?.store;
  if (!store?.inMemory) return null;
  const warning = say('setup.inMemory', { mendable: !!store.remedy, command: store.remedy ?? '' });
  return <p className="warning">{t.rich(warning, CODE)}</p>;
}
