import type { ReactElement, ReactNode } from 'react';

/** A name in a text, and what opens its card. */
export interface Link {
  name: string;
  open(): void;
}

/** A text in which each linked name is a button. The longer of two names at one place wins. */
export function LinkedText({
  text,
  links,
}: {
  text: string;
  links: readonly Link[];
}): ReactElement {
  const longestFirst = links
    .filter(({ name }) => name)
    .sort((a, b) => b.name.length - a.name.length);
  const parts: ReactNode[] = [];
  let plain = 0;
  for (let at = 0; at < text.length; at++) {
    const link = longestFirst.find(({ name }) => text.startsWith(name, at));
    if (!link) continue;
    const end = at + link.name.length;
    // A line may break after any button, which would leave a full stop alone on the next.
    const stop = /^[.,;:!?)]+/.exec(text.slice(end))?.[0] ?? '';
    parts.push(
      text.slice(plain, at),
      <span key={at} className="fathom-unbroken">
        <button type="button" className="fathom-link" onClick={() => link.open()}>
          {link.name}
        </button>
        {stop}
      </span>,
    );
    plain = end + stop.length;
    at = plain - 1;
  }
  return (
    <>
      {parts}
      {text.slice(plain)}
    </>
  );
}
