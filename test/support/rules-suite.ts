/** Seeded random games for any `Rules`, with all that must hold checked after every move. */
import { setImmediate as breathe } from 'node:timers/promises';
import { createChance, randomItem } from '../../src/engine/chance';
import { seatsOf } from '../../src/engine/state';
import { dealtClient } from './clients';
import { assertSame } from './difference';
import { mustApply, randomMove, randomPlay } from './random-play';

const MOST_MOVES = 20_000;
const MOVES_ON_A_SAMPLE = 6;
const BROKEN_TEXT = /^\s*$|undefined|NaN|\[object /;

function assert(holds, complaint) {
  if (!holds) throw new Error(complaint);
}

function checkView({ rules, state }, seat) {
  const view = rules.view(state, seat);
  const waiting = rules.waitingOn(state);
  assertSame(view, view, `The view of ${seat} is not plain JSON`);
  assertSame(view.waitingOn, waiting, `The view of ${seat} waits on other seats`);
  assert(view.seat === seat, `The view of ${seat} is for ${view.seat}.`);
  assert((view.prompt !== null) === waiting.includes(seat), `${seat} has the wrong prompt.`);
  for (const { text } of [{ text: view.hint }, ...view.events]) {
    assert(!BROKEN_TEXT.test(text), `A text is broken: "${text}"`);
  }
  return view;
}

/** An id belongs to one seat, lasts until that seat answers, and is never used again. */
function checkPromptId({ seats, ids }, seat, { id }) {
  const last = ids.get(seat) ?? { id: seats.length - 1, open: false };
  assert(id % seats.length === Number(seat), `Seat ${seat} has the prompt id ${id}.`);
  assert(last.open ? id === last.id : id > last.id, `Prompt ${id} follows prompt ${last.id}.`);
  ids.set(seat, { id, open: true });
}

function checkTakeBack({ rules, earlier }, seat, prompt, undone) {
  const tableOf = ({ asked, events, checkpoint, ...table }) => table;
  assertSame(tableOf(undone), tableOf(earlier.at(-1)), 'A take-back did not restore the table');
  const reopened = rules.view(undone, seat).prompt;
  assert(reopened?.id > prompt.id, 'A take-back did not reopen the prompt with a new id.');
}

function checkStage({ rules, state }, { kind, options }) {
  const { phase } = rules.flow(state);
  assert(rules.stages.phases[phase].includes(kind), `The phase ${phase} lacks the stage ${kind}.`);
  for (const { move } of options) {
    const listed = move === 'takeBack' || rules.stages.moves[kind].includes(move);
    assert(listed, `The stage ${kind} lacks the move ${move}.`);
  }
}

function checkOptions(game, seat) {
  const { prompt } = checkView(game, seat);
  checkPromptId(game, seat, prompt);
  checkStage(game, prompt);
  const labels = prompt.options.map(({ label }) => label);
  assert(new Set(labels).size === labels.length, `Two options read alike: ${labels.join(' | ')}`);
  assert(
    prompt.options.some(({ move }) => move !== 'takeBack'),
    `Seat ${seat} has no way forward.`,
  );
  for (const option of prompt.options) {
    assert(option.args.prompt === prompt.id, `${option.move} lacks the prompt's id.`);
    const next = mustApply(game.rules, game.state, seat, option);
    if (option.move === 'takeBack') checkTakeBack(game, seat, prompt, next);
  }
}

/** The client has played on one state in memory; `state` has been through JSON after every move. */
function checkClient({ rules, state, client }) {
  const { G, ctx } = client.store.getState();
  assertSame(state, G.state, 'The state does not survive JSON, or holds one object twice');
  const outcome = rules.outcome(state);
  if (outcome) {
    assertSame(ctx.gameover ?? null, outcome, 'ctx.gameover is not the outcome');
    assert(ctx.activePlayers === null, 'A seat is active after the end.');
    return;
  }
  const flow = rules.flow(state);
  const mirror = { phase: ctx.phase, current: ctx.currentPlayer, active: ctx.activePlayers };
  assertSame(mirror, flow, 'ctx does not mirror the rules');
  const kinds = rules.waitingOn(state).map((seat) => [seat, rules.view(state, seat).prompt.kind]);
  assertSame(flow.active, Object.fromEntries(kinds), 'The stages are not the prompts');
}

function checkSample({ rules, state, seed, moves }, seat) {
  const view = rules.view(state, seat);
  const before = JSON.stringify(view);
  const sample = rules.sample(view, `${seed} sample ${moves.length}`);
  assertSame(rules.view(sample, seat), view, `${seat} can tell a sample from the real state`);
  try {
    const playing = randomPlay(rules, sample, seed);
    for (let n = 0; n < MOVES_ON_A_SAMPLE; n++) playing.next();
  } catch (cause) {
    throw new Error(`A sample for ${seat} cannot be played on: ${cause.message}`, { cause });
  }
  assert(JSON.stringify(view) === before, 'Playing a sample changed the view that it came from.');
}

function checkSecrecy(game, redeal) {
  const { rules, state, seats, seed, moves } = game;
  const chance = createChance(`${seed} redeal ${moves.length}`);
  for (const seat of [...seats, null]) {
    const other = redeal(structuredClone(state), seat, chance, game);
    const [real, redealt] = [state, other].map((each) => ({
      view: rules.view(each, seat),
      flow: rules.flow(each),
    }));
    if (JSON.stringify(real) === JSON.stringify(redealt)) continue;
    assertSame(real, redealt, `${seat} notices a redeal of what it may not know`);
    throw new Error(`${seat} notices a redeal by the order of its view's fields.`);
  }
}

function checkState(game, { invariants, collect, redeal, sampleEvery = 11 }) {
  const { rules, state, seats, moves } = game;
  const waiting = rules.waitingOn(state);
  const over = rules.outcome(state) !== undefined;
  assert(over !== waiting.length > 0, 'Someone must be prompted or the game be over, not both.');
  checkClient(game);
  for (const seat of waiting) checkOptions(game, seat);
  const onlooker = seats[moves.length % (seats.length + 1)] ?? null;
  checkView(game, onlooker);
  if (moves.length % sampleEvery === 0 || over) checkSample(game, onlooker);
  if (redeal && !over) checkSecrecy(game, redeal);
  invariants?.(state, game);
  collect?.(rules.openEvents(state), game);
}

function store(game, state) {
  game.stored = JSON.stringify(state);
  game.state = JSON.parse(game.stored);
}

function makeMove(game, { steer, onMove }) {
  const { rules, state, chance, client, earlier, ids } = game;
  const seat = randomItem(chance, rules.waitingOn(state));
  const view = rules.view(state, seat);
  const { move, args } = steer?.(view, game) ?? randomMove(chance, view.prompt.options);
  game.moves.push({ seat, move, args });
  const next = mustApply(rules, state, seat, { move, args });
  onMove?.({ state, seat, move: { move, args }, next }, game);
  const repeated = rules.apply(next, seat, { move, args: { ...args, prompt: view.prompt.id } });
  assert(!repeated.ok, 'A move that was sent twice counted twice.');

  if (JSON.stringify(state) !== game.stored) {
    assertSame(JSON.parse(game.stored), state, 'The rules changed their input');
  }

  ids.get(seat).open = false;
  if (move === 'takeBack') earlier.pop();
  else earlier.push(state);
  store(game, next);
  if (client.playerID !== seat) client.updatePlayerID(seat);
  client.moves[move](args);
}

/** Plays one game with every check, and returns `{ state, moves, seed, table, ... }`. */
export function playCheckedGame({ rules, table, number = 0 }, hooks = {}) {
  const { seed } = table;
  const seats = seatsOf(table.players);
  const chance = createChance(`play ${seed}`);
  const game = {
    number,
    rules,
    table,
    seed,
    seats,
    chance,
    moves: [],
    earlier: [],
    ids: new Map(),
  };
  try {
    store(game, rules.setup(table));
    game.client = dealtClient(rules, table);
    checkState(game, hooks);
    while (!rules.outcome(game.state)) {
      assert(game.moves.length < MOST_MOVES, 'The game does not end.');
      makeMove(game, hooks);
      checkState(game, hooks);
    }
    hooks.finished?.(game.state, game);
    return game;
  } catch (cause) {
    const last = JSON.stringify(game.moves.at(-1) ?? 'the deal');
    const where = `Game ${number} ${JSON.stringify(table)}, move ${game.moves.length} ${last}`;
    const again = `Play it alone with FATHOM_FIRST=${number} FATHOM_GAMES=1.`;
    throw new Error(`${where}: ${cause.message}\n${again}`, { cause });
  } finally {
    game.client?.stop();
  }
}

/**
 * Plays `FATHOM_GAMES` games (else `games`), numbered from `FATHOM_FIRST`. Await it in a test whose
 * timeout is 0. A hook's last argument is the game: `{ number, rules, table, seed, state, moves,
 * chance }`. Only `deal` is needed.
 *
 * - `deal(number)`: `{ rules, table }`. The seed is `game-<number>` unless the table has one.
 * - `steer(view, game)`: an option or move for `view.seat`, or nothing for a random one.
 * - `invariants(state, game)`: throws if the game's own invariants fail.
 * - `collect(events, game)`: gets the open events of the deal and of each move.
 * - `onMove({ state, seat, move, next }, game)`: for checks that need both sides of a move.
 * - `redeal(copy, seat, chance, game)`: the state with all that `seat` (or `null`) may not know
 *   dealt anew. That seat's view and the flow must then be the same, byte for byte.
 * - `finished(state, game)`
 * - `sampleEvery`: how many moves lie between two checks of `sample`.
 */
export async function playRandomGames({ games = 10, deal, ...hooks }) {
  const first = Number(process.env.FATHOM_FIRST ?? 0);
  const count = Number(process.env.FATHOM_GAMES ?? games);
  assert(count >= 1 && first >= 0, 'FATHOM_GAMES and FATHOM_FIRST must be whole numbers.');
  let moves = 0;
  for (let number = first; number < first + count; number++) {
    const { rules, table } = deal(number);
    const seeded = { seed: `game-${number}`, ...table };
    moves += playCheckedGame({ rules, table: seeded, number }, hooks).moves.length;
    await breathe();
  }
  return { games: count, moves };
}
