/** Checks of secrecy that make a move in a redealt twin too. */
import { klona } from 'klona/json';
import { createChance } from '../../src/engine/chance';
import { copyState } from '../../src/games/unfathomable/rules/copy';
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

/** A copy of just what `redeal` changes, which is several times quicker than one of all. */
function copyToRedeal(state) {
  const copy = Object.assign(copyState(state), { events: state.events });
  for (const player of copy.players) player.loyalty = [...player.loyalty];
  for (const [name, slots] of Object.entries(copy.decks))
    copy.decks[name] = slots.map(({ card, seenBy }) => ({ card, seenBy }));
  copy.contributions = state.contributions.map((each) => ({ ...each }));
  for (const key of ['burned', 'looking', 'loyaltyDeck', 'gifts', 'passengerFaces', 'expansions'])
    if (state[key]) copy[key] = klona(state[key]);
  return copy;
}

/** Whether two values make the same JSON. What they share is not looked into. */
function isSameJson(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a))
    return a.length === b.length && a.every((each, n) => isSameJson(each, b[n]));
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  if (keys.length !== others.length) return false;
  return keys.every((key, n) => key === others[n] && isSameJson(a[key], b[key]));
}

/** The suite's secrecy property, for long runs: no seat or spectator notices a redeal. */
export function checkNobodyNotices(state, game) {
  const { rules, seats, chance } = game;
  for (const seat of [...seats, null]) {
    const twin = redeal(copyToRedeal(state), seat, chance, game);
    const [real, redealt] = [state, twin].map((each) => ({
      view: rules.view(each, seat),
      flow: rules.flow(each),
    }));
    if (isSameJson(real, redealt)) continue;
    assertSame(real, redealt, `${game.seed}: ${seat} notices a redeal`);
    throw new Error(`${game.seed}: ${seat} notices a redeal by the order of its view's fields.`);
  }
}
