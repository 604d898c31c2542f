/** Renders React into a DOM in Node, with a clock that the test moves. */
import { parseHTML } from 'linkedom';
import { act, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { afterEach, beforeEach, vi } from 'vitest';

const roots = [];

beforeEach(() => {
  const { window, document } = parseHTML('<!doctype html><html><body></body></html>');
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', document);
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(async () => {
  await act(async () => roots.splice(0).forEach((root) => root.unmount()));
  vi.useRealTimers();
});

export async function elapse(ms) {
  await act(async () => vi.advanceTimersByTime(ms));
  // What a timer's render sets off for at once.
  await act(async () => vi.advanceTimersByTime(0));
}

/** Shows a component. `update` lays more props over those that it has. */
export async function show(Component, first) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  roots.push(root);
  let props = {};
  async function update(more) {
    props = { ...props, ...more };
    await act(async () =>
      root.render(
        <StrictMode>
          <Component {...props} />
        </StrictMode>,
      ),
    );
  }
  const all = (selector) => [...container.querySelectorAll(selector)];
  /** A `detail` of 2 is the second half of a double click. */
  async function click(label, detail = 1) {
    const button = all('button').find(({ textContent }) => textContent.startsWith(label));
    if (!button) throw new Error(`No button says ${label}: ${container.textContent.slice(-600)}`);
    const event = Object.assign(new window.Event('click', { bubbles: true }), { detail });
    await act(async () => button.dispatchEvent(event));
  }
  await update(first);
  return { update, click, texts: (selector) => all(selector).map((each) => each.textContent) };
}
