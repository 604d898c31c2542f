import { createBot } from 'bgio-fathom/bots';
import { createFinspanRules } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { moveOf } from '../../src/bots/bot';

/** A game that bots have played until the view of the seat that must decide passes `until`. */
export function playedUntil({ players, seed, ...table }, until) {
  const rules = createFinspanRules({ ...table, offers: [sharksAndReefs] });
  const bot = createBot({ game: 'finspan' });
  let state = rules.setup({ players, seed });
  for (let n = 0; !rules.outcome(state); n++) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    if (until(view)) return { options: { from: state }, players, seat };
    state = rules.apply(state, seat, moveOf(view.prompt, bot(view, `${seed} ${n}`))).state;
  }
  throw new Error('The game ended first.');
}

/** A made-up card: free, at home anywhere, and with a draw when played, unless told otherwise. */
export function fish(
  id,
  { when = 'whenPlayed', gain = { type: 'icons', icons: ['draw'] }, ...rest } = {},
) {
  const zones = ['sunlight', 'twilight', 'midnight'];
  return {
    id,
    name: id,
    cost: {},
    zones,
    points: 1,
    lengthCm: 50,
    tags: [],
    ability: { when, gain },
    ...rest,
  };
}

const turnIn = (week, diversLeft) => (view) =>
  view.prompt.kind === 'turn' && view.week === week && view.prompt.diversLeft === diversLeft;

const props = { names: ['Ada', 'Bruno', 'Chidi'], eventMs: 0 };
const midGame = (more) => ({
  ...playedUntil({ players: 3, seed: 'kelp', ...more }, turnIn(3, 3)),
  props,
});
const chooseCard = (page) => page.locator('.fs-held[data-target]').first().click();

/** For screenshots.ts. */
export const SCREENSHOTS = [
  { name: 'finspan', setup: midGame, pose: chooseCard },
  { name: 'sharks-and-reefs', setup: () => midGame({ expansions: ['sharksAndReefs'] }) },
  { name: 'finspan-phone', phone: true, setup: midGame, pose: chooseCard },
];
