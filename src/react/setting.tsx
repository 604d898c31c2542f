import type { ReactElement } from 'react';

/** A checkbox for what `useSetting` gives. */
export function Setting({
  value: [on, set],
  children,
}: {
  value: readonly [boolean, (on: boolean) => void];
  children: string;
}): ReactElement {
  return (
    <label className="fathom-setting">
      <input type="checkbox" checked={on} onChange={({ target }) => set(target.checked)} />
      {children}
    </label>
  );
}
