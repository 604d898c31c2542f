import type { ReactElement } from 'react';
import { gameName, type GameName } from '../../server/api';
import { GAMES } from '../games';
import { Cover } from './covers';

interface GameChoiceProps {
  game: GameName;
  onChange(game: GameName): void;
}

export function GameChoice({ game, onChange }: GameChoiceProps): ReactElement {
  return (
    <fieldset className="games">
      <legend className="unseen">Game</legend>
      {gameName.options.map((name) => {
        const { title, pitch, seats } = GAMES[name];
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
              <small>
                {seats.fewest} to {seats.most} players
              </small>
            </span>
            <span className="note">{pitch}</span>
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
