import type { ReactElement } from 'react';
import { useWords } from '../../react/words';
import { gameName, type GameName } from '../../tables/api';
import { GAMES } from '../games';
import { say } from '../messages';
import { Cover } from './covers';

interface GameChoiceProps {
  game: GameName;
  onChange(game: GameName): void;
}

export function GameChoice({ game, onChange }: GameChoiceProps): ReactElement {
  const t = useWords(say);
  return (
    <fieldset className="games">
      <legend className="unseen">{t('setup.game')}</legend>
      {gameName.options.map((name) => {
        const { title, seats } = GAMES[name];
        return (
          <label key={name}>
            <Cover game={name} />
            <span>
              <input
                type="radio"
                name="game"
                checked={name === game}
                onChange={() => onChange(name)}
              />
              <strong>{title}</strong>
              <small>{t('setup.seats', seats)}</small>
            </span>
            <span className="note">{t(`${name}.pitch`)}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

interface SegmentsProps<Value> {
  legend: string;
  choices: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: Value): void;
}

/** A row of radio buttons that look like one switch. */
export function Segments<Value>(props: SegmentsProps<Value>): ReactElement {
  const { legend, choices, value, onChange } = props;
  return (
    <div className="segments" role="radiogroup" aria-label={legend}>
      <span aria-hidden="true">{legend}</span>
      {choices.map(([each, label]) => (
        <label key={label}>
          <input
            type="radio"
            name={legend}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
