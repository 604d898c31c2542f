import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../react/words';
import type { GameName } from '../../tables/api';
import { GAMES } from '../games';
import { LanguageSwitch } from '../language';
import { say } from '../messages';
import { Sheet } from '../parts';
import { settings, speedName } from '../settings';
import { useStored, type Stored } from '../stored';

export function Switch({
  setting,
  label,
}: {
  setting: Stored<boolean>;
  label: string;
}): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={useStored(setting)}
        onChange={({ target }) => setting.set(target.checked)}
      />
      {label}
    </label>
  );
}

interface MenuProps {
  game: GameName;
  close(): void;
  /** Further settings. */
  children?: ReactNode;
}

export function Menu({ game, close, children }: MenuProps): ReactElement {
  const t = useWords(say);
  const speed = useStored(settings.speed);
  return (
    <Sheet title={t('menu')} close={close}>
      <h3>{t('menu.how')}</h3>
      <ul className="tips">
        {GAMES[game].tips.map((tip, n) => (
          <li key={n}>{t.read(tip)}</li>
        ))}
        <li>{t('menu.hint')}</li>
      </ul>
      <h3>{t('menu.settings')}</h3>
      <LanguageSwitch />
      <label className="field">
        <span>{t('menu.speed')}</span>
        <select
          value={speed}
          onChange={({ target }) => settings.speed.set(speedName.parse(target.value))}
        >
          {speedName.options.map((name) => (
            <option key={name} value={name}>
              {t(`speed.${name}`)}
            </option>
          ))}
        </select>
      </label>
      <Switch setting={settings.sound} label={t('menu.chime')} />
      {children}
      <a className="button" href="#">
        {t('menu.leave')}
      </a>
      <p className="note">{t('menu.kept')}</p>
    </Sheet>
  );
}
