/** The open prompt of any game. It knows no rule: all that may be done is in the options. */
import { checkPick, play } from 'bgio-fathom';
import type { Option, OptionPick, Refusal, View } from 'bgio-fathom';
import { useState, type ReactElement } from 'react';

interface PickProps {
  option: Option;
  pick: OptionPick;
  moves: object;
}

/** Which boxes the option's ready-made selection ticks. An id may stand twice, so they go by place. */
function ticksOf({ args }: Option, { key, from }: OptionPick): boolean[] {
  const left = Object.entries(args).flatMap(([name, ids]) => (name === key ? ids : []));
  return from.map(({ id }) => left.includes(id) && left.splice(left.indexOf(id), 1).length > 0);
}

function PickOption({ option, pick, moves }: PickProps): ReactElement {
  const [ticks, setTicks] = useState(() => ticksOf(option, pick));
  const ids = pick.from.filter((_, n) => ticks[n]).map(({ id }) => id);
  const problem = checkPick(pick, ids);
  return (
    <fieldset>
      {pick.from.map(({ label }, n) => (
        <label key={n}>
          <input
            type="checkbox"
            checked={ticks[n]}
            onChange={() => setTicks(ticks.map((tick, at) => (at === n ? !tick : tick)))}
          />{' '}
          {label}
        </label>
      ))}
      <button disabled={problem !== null} onClick={() => play(moves, option, ids)}>
        {option.label}
      </button>{' '}
      <span role="status">{problem?.message}</span>
    </fieldset>
  );
}

interface Props {
  view: View;
  moves: object;
  refusal: Refusal | null;
}

export function Decision({ view: { prompt, hint }, moves, refusal }: Props): ReactElement {
  return (
    <section aria-label="Decision">
      <h2>{prompt?.text ?? hint}</h2>
      {refusal && <p role="alert">{refusal.message}</p>}
      <div className="options" key={prompt?.id}>
        {prompt?.options.map((option, n) =>
          option.pick ? (
            <PickOption key={n} option={option} pick={option.pick} moves={moves} />
          ) : (
            <button key={n} onClick={() => play(moves, option)}>
              {option.label}
            </button>
          ),
        )}
      </div>
    </section>
  );
}
