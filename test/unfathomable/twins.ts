/** Checks of secrecy that make a move in a redealt twin too. */
import { createChance } from '../../src/engine/chance';
import { assertSame } from '../support/difference';
import { redeal } from './redeal';

/** The same move by the same seat, with as many other cards if it no longer holds those. */
function moveInTwin(rules, twin, seat, { move, args }) {
  const same = rules.apply(twin, seat, { move, args });
  if (same.ok) return same.state;
  const { pick, args: usual } =
    rules.view(twin, seat).prompt.options.find((each) => each.move === move) ?? {};
  const ids = pick?.from.slice(0, args[pick.key]?.length).map(({ id }) => id);
  return (
    usual &&
    rules.apply(twin, seat, { move, args: pick ? { ...usual, [pick.key]: ids } : usual }).state
  );
}

/** Whether the move itself showed the onlooker something that differs: a card, a roll, an answer. */
function showsADifference(real, twin) {
  const texts = [real, twin].map(({ events }) => events.map((event) => JSON.stringify(event)));
  const [fewer, more] = texts.sort((a, b) => a.length - b.length);
  return fewer.some((text, n) => text !== more[n]) || more[fewer.length]?.includes('"reacted"');
}

/** Makes the move in a redealt twin too, where all that follows from it must look the same. */
export function checkWhoIsAskedNext({ state, seat, move, next }, game) {
  const { rules, seats, seed, moves } = game;
  if (move.move === 'takeBack' || rules.outcome(next)) return;
  const chance = createChance(`${seed} twin ${moves.length}`);
  for (const onlooker of [...seats, null]) {
    const twin = {
      ...redeal(structuredClone(state), onlooker, chance, game),
      chance: state.chance,
    };
    const after = moveInTwin(rules, twin, seat, move);
    if (!after || rules.outcome(after)) continue;
    const [real, redealt] = [next, after].map((each) => rules.view(each, onlooker));
    if (showsADifference(real, redealt)) continue;
    assertSame(rules.flow(next), rules.flow(after), `${onlooker} learns from who is asked`);
    assertSame(real, redealt, `${onlooker} learns from what follows`);
    game.compared = (game.compared ?? 0) + 1;
  }
}

/** A move that can be taken back proves nothing, so any hand that fits the open facts could make it. */
export function checkTakeBackIsFree({ state, seat, move, next }, game) {
  const { rules, seed, moves } = game;
  if (!next.reversible || move.move === 'takeBack') return;
  const chance = createChance(`${seed} free ${moves.length}`);
  for (let n = 0; n < 12; n++) {
    const twin = redeal(structuredClone(state), null, chance, game);
    if (!rules.apply(twin, seat, move).ok)
      throw new Error(`Taking back ${move.move} proves a secret.`);
  }
}
