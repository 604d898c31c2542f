import type { ReactElement } from 'react';
import { sharedStart } from '../../../client/labels';
import { displayName } from '../text';
import { type UnfathomableOption } from '../types/view';
import { OptionButton } from '../../../react';
import { useTable } from './table';

const familyOf = (option: UnfathomableOption): string =>
  option.move === 'react' ? `react ${option.args.use}` : option.move;

/** A button's own words, where the table says the rest. */
function shortLabel(option: UnfathomableOption, inCrisis: boolean): string | undefined {
  if (option.move === 'takeBack') return 'Take back';
  if (option.move === 'chooseCharacter') return `Play as ${displayName(option.args.character)}`;
  if (option.move !== 'chooseOption' || !inCrisis) return undefined;
  return option.args.option === 0 ? 'The first option' : 'The second option';
}

function Family({ options }: { options: readonly UnfathomableOption[] }): ReactElement {
  const { state, aim } = useTable();
  const labels = options.map(({ label }) => label);
  const start = options[0]?.move === 'use' ? '' : sharedStart(labels);
  return (
    <>
      {start && <span aria-hidden="true">{start}</span>}
      {options.map((option) => (
        <OptionButton
          key={JSON.stringify(option.args)}
          state={state}
          option={option}
          confirms={aim !== null}
        >
          {start ? (
            <>
              <span className="fathom-unseen">{start}</span>
              {option.label.slice(start.length)}
            </>
          ) : (
            shortLabel(option, state.prompt?.kind === 'crisis')
          )}
        </OptionButton>
      ))}
    </>
  );
}

export function OptionButtons({
  options,
}: {
  options: readonly UnfathomableOption[];
}): ReactElement[] {
  return [...new Set(options.map(familyOf))].map((family) => (
    <Family key={family} options={options.filter((option) => familyOf(option) === family)} />
  ));
}
