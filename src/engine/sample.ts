import { klona } from 'klona/json';
import type { Definition, Types } from './definition';
import { randomOption } from './playout';
import { allPrompts, type Runner } from './run';
import { createCore, type Unions } from './state';
import type { FullView } from './view';

/** Rebuilds the core from a view, and lets the game deal all that the view hides. */
export function sampleState<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
  runner: Runner<U, T['state']>,
  view: FullView<U, T>,
  seed: string,
): T['state'] {
  const { resume } = view;
  if (!resume) throw new Error('This view has no game to sample: the cards are not dealt.');
  if (!game.cardSets.includes(resume.cardSet)) {
    throw new Error(`This view uses the card set ${resume.cardSet}, which these rules lack.`);
  }
  const state = game.sample(view, resume.game, {
    ...createCore<U>(resume.asked.length, resume.cardSet, seed, resume.revision),
    stack: klona(resume.stack),
    asked: [...resume.asked],
    waiting: [...view.waitingOn],
    events: view.events.map((event) => ({ open: event })),
    reversible: resume.reversible,
    outcome: resume.outcome,
  });
  state.sealed = resume.answered.map((seat) => {
    if (seat === view.seat && resume.answer) return { seat, choice: resume.answer };
    const prompt = allPrompts(runner, state).find((each) => each.seat === seat);
    if (!prompt) throw new Error(`A sample no longer asks seat ${seat}, which has answered.`);
    return { seat, choice: randomOption(state.chance, prompt.options) };
  });
  return state;
}
