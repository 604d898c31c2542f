import type { ReactElement } from 'react';
import { useWords } from '../../react/words';
import { say } from '../messages';
import { chosen, type Field, type Values } from './fields';

interface OptionsProps {
  fields: readonly Field[];
  values: Values;
  onChange(values: Values): void;
}

export function Options({ fields, values, onChange }: OptionsProps): ReactElement[] {
  const t = useWords(say);
  return fields.map((field) => {
    const { path, label, choices, byTheRules } = field;
    const change = ({ target }: { target: { value: string } }): void =>
      onChange({ ...values, [path]: target.value });
    return (
      <label key={path} className="field">
        <span>{t.read(label)}</span>
        {choices ? (
          <select name={path} value={String(chosen(field, values)?.value)} onChange={change}>
            {choices
              .slice()
              .sort(({ value: a }, { value: b }) =>
                typeof a === 'number' && typeof b === 'number' ? a - b : 0,
              )
              .map(({ value, label }) => (
                <option key={String(value)} value={String(value)}>
                  {t.read(label)}
                </option>
              ))}
          </select>
        ) : (
          <input
            name={path}
            inputMode="numeric"
            maxLength={6}
            placeholder={t.read(byTheRules ?? '')}
            value={values[path] ?? ''}
            onChange={change}
          />
        )}
      </label>
    );
  });
}
