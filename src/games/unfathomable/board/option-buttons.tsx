import type { ReactElement } from 'react';
import { sharedStart } from '../../../client/labels';
import type { Text } from '../../../text/phrase';
import { nameText } from '../text/names';
import { type UnfathomableOption } from '../types/view';
import { OptionButton, useWords } from '../../../react';
import { say } from './messages';
import { useTable } from './table';

const familyOf = (option: UnfathomableOption): string =>
  option.move === 'react' ? `react ${option.args.use}` : option.move;

/** A button's own words, where the table says the rest. */
function shortLabel(option: UnfathomableOption, inCrisis: boolean): Text {
  if (option.move === 'takeBack') return say('short.takeBack');
  if (option.move === 'chooseCharacter')
    return say('short.character', { character: nameText(option.args.character) });
  if (option.move !== 'chooseOption' || !inCrisis) return '';
  return say('short.side', { first: option.args.option === 0 });
}

function Family({ options }: { options: readonly UnfathomableOption[] }): ReactElement {
  const t = useWords(say);
  const { state, aim } = useTable();
  const labels = options.map(({ label }) => label);
  const start =
    options[0]?.move === 'use' || options[0]?.move === 'useAlly' ? '' : sharedStart(labels);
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
            t.read(shortLabel(option, state.prompt?.kind === 'crisis')) || undefined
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
