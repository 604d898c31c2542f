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
    parts.push(
      text.slice(plain, at),
      <button key={at} type="button" className="fathom-link" onClick={() => link.open()}>
        {link.name}
      </button>,
    );
    plain = at + link.name.length;
    at = plain - 1;
  }
  return (
    <>
      {parts}
      {text.slice(plain)}
    </>
  );
}
