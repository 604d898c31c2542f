/** Finspan against a bot, on a mat to click, with no React. */
import { Local, watchPrompt, type WatchedPrompt } from 'bgio-fathom/client';
import { cardsOf, describe, DIVE_SITES, Finspan, SPACES } from 'bgio-fathom/finspan';
import type { FinspanView } from 'bgio-fathom/finspan';
import { createBot } from 'bgio-fathom/finspan/bots';
import { Client } from 'boardgame.io/client';

const multiplayer = Local({ bots: { 1: createBot() } });
const client = Client({ game: Finspan, multiplayer, playerID: '0', debug: false });
const watcher = watchPrompt<FinspanView>(client, { names: ['Ada', 'Bot'] });

/** The card that was clicked first, of a card and a space. */
let held: string | undefined;

function button(text: string, onclick?: () => void, pressed = false): HTMLElement {
  const fields = { textContent: text, onclick, disabled: !onclick, ariaPressed: `${pressed}` };
  return Object.assign(document.createElement('button'), fields);
}

function fill(id: string, ...children: (Node | string)[]): void {
  document.getElementById(id)?.replaceChildren(...children);
}

function hold(card: string): void {
  held = card;
  draw(watcher.getState());
}

function draw(state: WatchedPrompt<FinspanView> | null): void {
  const me = state?.G.players[0];
  if (!state || !me) return;
  const { prompt, pick, choose } = state;
  const cards = cardsOf(client.log ?? []);
  const options = prompt?.options.filter((option) => option !== pick?.option) ?? [];

  // A thing has the same id in the view, in an option's `args` and in a pick.
  function thing(id: string, text: string): HTMLElement {
    if (pick?.items.some((item) => item.id === id)) {
      return button(text, () => pick.toggle(id), pick.ids.includes(id));
    }
    if (options.some(({ move, args }) => move === 'playFish' && args.card === id)) {
      return button(text, () => hold(id), id === held);
    }
    const option = options.find(({ move, args }) =>
      move === 'playFish'
        ? args.space === id && args.card === held
        : (move === 'dive' && args.site === id) || (move === 'layEgg' && args.space === id),
    );
    return button(text, option && (() => choose(option)));
  }

  const spaces = SPACES.map(({ id }) => {
    const { fish, eggs, young, school } = me.ocean[id];
    const tokens = [eggs && 'egg', young && `${young} young`, school && 'school'];
    const name = fish ? (cards[fish]?.name ?? 'forage fish') : id;
    return thing(id, [name, ...tokens].filter(Boolean).join(', '));
  });
  const hand = me.hand.flatMap((id) => cards[id] ?? []);
  // Whatever has no place on the table gets a button.
  const others = options.filter(({ move }) => !['playFish', 'dive', 'layEgg'].includes(move));

  fill('status', `Week ${state.G.week}. ${state.status}`);
  fill('mat', ...DIVE_SITES.map((site) => thing(site, `Dive ${site}`)), ...spaces);
  fill('hand', ...hand.map((card) => thing(card.id, describe(card))));
  fill('question', prompt?.text ?? '');
  fill(
    'answers',
    ...(pick ? [button('Confirm', pick.problem ? undefined : pick.confirm)] : []),
    ...others.map((option) => button(option.label, () => choose(option))),
  );
  fill('problem', (pick?.problem ?? state.refusal)?.message ?? '');
  fill('history', ...state.history.slice(-6).map(({ text }) => `${text} `));
}

watcher.subscribe(draw);
client.start();
