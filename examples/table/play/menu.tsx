import type { ReactElement, ReactNode } from 'react';
import type { GameName } from '../../server/api';
import { GAMES } from '../games';
import { Sheet } from '../parts';
import { settings, speedName, SPEEDS } from '../settings';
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
  const speed = useStored(settings.speed);
  return (
    <Sheet title="Menu" close={close}>
      <h3>How to play here</h3>
      <ul className="tips">
        {GAMES[game].tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
        <li>Hint marks what a bot would do in your seat, and says why.</li>
      </ul>
      <h3>Settings</h3>
      <label className="field">
        <span>Speed of play</span>
        <select
          value={speed}
          onChange={({ target }) => settings.speed.set(speedName.parse(target.value))}
        >
          {speedName.options.map((name) => (
            <option key={name} value={name}>
              {SPEEDS[name].label}
            </option>
          ))}
        </select>
      </label>
      <Switch setting={settings.sound} label="Chime when a hidden tab needs me" />
      {children}
      <a className="button" href="#">
        Leave the table
      </a>
      <p className="note">The match is kept. You can resume it from the start page.</p>
    </Sheet>
  );
}
