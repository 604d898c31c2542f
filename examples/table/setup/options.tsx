import type { ReactElement } from 'react';
import { chosen, type Field, type Values } from './fields';

interface OptionsProps {
  fields: readonly Field[];
  values: Values;
  onChange(values: Values): void;
}

export function Options({ fields, values, onChange }: OptionsProps): ReactElement[] {
  return fields.map((field) => {
    const { path, label, choices, byTheRules } = field;
    const change = ({ target }: { target: { value: string } }): void =>
      onChange({ ...values, [path]: target.value });
    return (
      <label key={path} className="field">
        <span>{label}</span>
        {choices ? (
          <select name={path} value={String(chosen(field, values)?.value)} onChange={change}>
            {choices
              .slice()
              .sort(({ value: a }, { value: b }) =>
                typeof a === 'number' && typeof b === 'number' ? a - b : 0,
              )
              .map(({ value, label }) => (
                <option key={label} value={String(value)}>
                  {label}
                </option>
              ))}
          </select>
        ) : (
          <input
            name={path}
            inputMode="numeric"
            maxLength={6}
            placeholder={byTheRules}
            value={values[path] ?? ''}
            onChange={change}
          />
        )}
      </label>
    );
  });
}
