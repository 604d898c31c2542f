import { createBot } from 'bgio-fathom/bots';
import { createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { moveOf } from '../../src/bots/bot';

export const NAMES = ['Ada', 'Bruno', 'Chen', 'Dara', 'Emeka', 'Freya'];

/** Each decision of a game that bots play: the state, the view of the seat, and its answer. */
export function* decisions({ players, seed, ...table }, bot = createBot({ game: 'unfathomable' })) {
  const rules = createUnfathomableRules(table);
  let state = rules.setup({ players, seed });
  for (let n = 0; !rules.outcome(state); n++) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    const decision = bot(view, `${seed} ${n}`);
    const after = rules.apply(state, seat, moveOf(view.prompt, decision)).state;
    yield { state, seat, view, decision, after, outcome: rules.outcome(after) };
    state = after;
  }
}

/** The setup of a page at the first decision of a game that passes `until`. */
export function playedUntil(game, until) {
  for (const step of decisions(game)) {
    if (until(step.view, step)) {
      const { state, seat, decision } = step;
      return { options: { from: state }, players: game.players, seat, decision };
    }
  }
  throw new Error('The game ended first.');
}
