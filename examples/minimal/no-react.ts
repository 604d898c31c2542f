import { checkPick, createFinspan, history, play, type Option as Answer } from 'bgio-fathom';
import { Client } from 'boardgame.io/client';

const client = Client({ game: createFinspan({ hotseat: true }), numPlayers: 2, debug: false });

function element<Tag extends 'p' | 'button' | 'select'>(
  tag: Tag,
  text = '',
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function controlsFor(option: Answer): HTMLElement[] {
  const button = element('button', option.label);
  const { pick } = option;
  if (!pick) {
    button.onclick = () => play(client.moves, option);
    return [button];
  }
  const list = Object.assign(element('select'), { multiple: true, ariaLabel: option.label });
  list.append(...pick.from.map(({ id, label }) => new Option(label, id)));
  const problem = element('p');
  button.onclick = () => {
    const ids = [...list.selectedOptions].map(({ value }) => value);
    problem.textContent = checkPick(pick, ids)?.message ?? '';
    if (!problem.textContent) play(client.moves, option, ids);
  };
  return [list, button, problem];
}

client.subscribe((state) => {
  if (!state) return;
  const { G, log, plugins } = state;
  document.body.replaceChildren(
    element('p', G.prompt?.text ?? G.hint),
    ...(G.prompt?.options.flatMap(controlsFor) ?? []),
    element('p', plugins.refusal?.data?.message),
    ...history(log)
      .slice(-8)
      .map(({ text }) => element('p', text)),
  );
});
client.start();
