/** The open prompt as buttons, to stand beside the Debug Panel. */
import { sharedStart } from '../client/labels';
import { watchPrompt, type WatchedClient, type WatchedPrompt } from '../client/watch-prompt';
import type { Option, Seat, View } from '../engine/contract';
import css from './debug-pane.css?inline';

export interface PaneClient extends WatchedClient<View> {
  playerID?: Seat | null;
  matchData?: readonly { id: number; name?: string; data?: { bot?: boolean } }[];
}

const EVENTS_SHOWN = 6;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

/** The second half of a double click would land on the next prompt. */
const button = (
  label: string,
  act: () => void,
  fields: Partial<HTMLButtonElement> = {},
): HTMLElement =>
  element('button', { ...fields, onclick: ({ detail }) => detail <= 1 && act() }, label);

const checkbox = (label: string, checked: boolean, onchange: () => void): HTMLElement =>
  element('label', {}, element('input', { type: 'checkbox', checked, onchange }), label);

/** Such as all the spaces for one card. */
function familyOf({ move, args }: Option): string {
  const fields = Object.entries(args).filter(([name]) => name !== 'prompt');
  return JSON.stringify([move, fields.length > 1 && fields[0]]);
}

function answersOf({ prompt, pick, choose }: WatchedPrompt): HTMLElement[] {
  const plain = (prompt?.options ?? []).filter((option) => option !== pick?.option);
  const options = [...new Set(plain.map(familyOf))].map((family) => {
    const members = plain.filter((option) => familyOf(option) === family);
    const start = sharedStart(members.map(({ label }) => label));
    const buttons = members.map((option) =>
      button(option.label.slice(start.length), () => choose(option), { ariaLabel: option.label }),
    );
    return element('div', {}, start, ...buttons);
  });
  if (!pick) return options;
  const items = pick.items.map(({ label, picked, order, toggle }) =>
    checkbox(pick.ordered && picked ? `${order}. ${label}` : label, picked, toggle),
  );
  return [
    ...items,
    button(pick.option.label, pick.confirm, { disabled: pick.problem !== null }),
    ...options,
  ];
}

/** Draws the pane into `target`. `sit` gives the client another seat. Returns a way to remove it. */
export function showPane(
  target: HTMLElement,
  client: PaneClient,
  sit: (seat: Seat) => void,
): () => void {
  const pane = element('section', { className: 'fathom-pane', ariaLabel: 'Prompt' });
  const style = element('style', {}, css);
  const watcher = watchPrompt(client, { countdownMs: null });
  // A client that was given a seat may have no right to another.
  let follows = typeof client.playerID !== 'string';
  let followed: string | undefined;

  function draw(state: WatchedPrompt | null): void {
    if (!state) return;
    const { G, prompt, pick, refusal, status, history } = state;
    const isBot = (seat: Seat): boolean => client.matchData?.[Number(seat)]?.data?.bot === true;
    const due = prompt ? [] : G.waitingOn.filter((seat) => !isBot(seat));
    // Once for each move, so that the panel's own seat buttons still work.
    const moment = `${client.matchID} ${client.getState()?._stateID}`;
    const isNew = moment !== followed;
    followed = moment;
    if (follows && isNew && due[0] !== undefined) return sit(due[0]);

    pane.replaceChildren(
      element('strong', {}, status),
      element('p', {}, prompt?.text ?? ''),
      element(
        'div',
        { className: 'fathom-pane-options' },
        ...answersOf(state),
        ...due.map((seat) => button(`Take seat ${seat}`, () => sit(seat))),
      ),
      element('p', { role: 'alert' }, (pick?.problem ?? refusal)?.message ?? ''),
      checkbox('Follow whoever must decide', follows, () => (follows = !follows)),
      element('ul', {}, ...history.slice(-EVENTS_SHOWN).map(({ text }) => element('li', {}, text))),
    );
  }

  target.append(style, pane);
  // Later, as the client that opens the panel is still starting.
  void Promise.resolve().then(() => pane.isConnected && watcher.subscribe(draw));
  return () => {
    watcher.stop();
    style.remove();
    pane.remove();
  };
}
