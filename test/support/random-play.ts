import { createChance, randomItem } from '../../src/engine/chance';
import { randomOption } from '../../src/engine/playout';

/** One of these options but `takeBack`, with any legal selection for its pick. */
export function randomMove(chance, options) {
  const option = randomItem(
    chance,
    options.filter(({ move }) => move !== 'takeBack'),
  );
  const pick = option.pick && {
    ...option.pick,
    from: option.pick.from.map(({ id }) => id),
    values: option.pick.from.map(({ value }) => value ?? 0),
  };
  const { move, args } = randomOption(chance, [{ ...option, pick }]);
  return { move, args };
}

export function mustApply(rules, state, seat, { move, args }) {
  const result = rules.apply(state, seat, { move, args });
  if (result.ok) return result.state;
  const sent = `${move} ${JSON.stringify(args)} by seat ${seat}`;
  throw new Error(`${sent} was refused (${result.code}): ${result.message}`);
}

/** Plays on at random, unchecked, and yields `{ state, seat, move, next }` for each move. */
export function* randomPlay(rules, from, seed) {
  const chance = createChance(`play ${seed}`);
  for (let state = from; !rules.outcome(state);) {
    const seat = randomItem(chance, rules.waitingOn(state));
    const move = randomMove(chance, rules.view(state, seat).prompt.options);
    const next = mustApply(rules, state, seat, move);
    yield { state, seat, move, next };
    state = next;
  }
}
