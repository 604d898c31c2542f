import type { Move, Rules, View } from './contract';

/**
 * The prompt at which a move could be taken back, or `null` if it could not. It makes the move in
 * a sample of the view, so that no rule is written twice.
 */
export function promptForTakeBack<State, GameView extends View>(
  rules: Rules<State, GameView>,
  view: GameView,
  move: Move,
): GameView['prompt'] {
  if (view.seat === null || view.resume === null) return null;
  const result = rules.apply(rules.sample(view, 'take-back'), view.seat, move);
  const prompt = result.ok ? rules.view(result.state, view.seat).prompt : null;
  return prompt?.options.some((option) => option.move === 'takeBack') ? prompt : null;
}
