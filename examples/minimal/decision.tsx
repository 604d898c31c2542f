import type { View } from 'bgio-fathom';
import { usePrompt, type PromptProps } from 'bgio-fathom/react/kit';
import type { ReactElement } from 'react';

/** Asks the questions of either game. On one screen a countdown would hide nothing, so it is off. */
export function Decision(props: PromptProps<View>): ReactElement {
  const { status, prompt, choose, pick, refusal, history } = usePrompt({
    ...props,
    countdownMs: null,
  });
  const options = prompt?.options.filter((option) => option !== pick?.option) ?? [];
  return (
    <section aria-label="Decision">
      <h2>{status}</h2>
      <p>{prompt?.text}</p>
      {pick && (
        <fieldset>
          <legend>{pick.option.label}</legend>
          {pick.items.map(({ label, picked, order, toggle }, n) => (
            <label key={n}>
              <input type="checkbox" checked={picked} onChange={toggle} />
              {pick.ordered && picked ? `${order}. ${label}` : label}
            </label>
          ))}
          <button onClick={pick.confirm} disabled={pick.problem !== null}>
            Confirm
          </button>
        </fieldset>
      )}
      {options.map((option, n) => (
        <button key={n} onClick={() => choose(option)}>
          {option.label}
        </button>
      ))}
      <p role="alert">{(pick?.problem ?? refusal)?.message}</p>
      <ul>
        {history.slice(-8).map(({ text }, n) => (
          <li key={n}>{text}</li>
        ))}
      </ul>
    </section>
  );
}
