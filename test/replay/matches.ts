/** Whole matches through boardgame.io, and all that was stored and seen of them. */
import { Local } from 'bgio-fathom/client';
import { createChance, randomInt, randomItem } from '../../src/engine/chance';
import { seatsOf } from '../../src/engine/state';
import { startClient } from '../support/clients';
import { randomMove } from '../support/random-play';

/** As a database would give it back. */
export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** One move in five is taken back where it can be, and one in five is made with `choose`. */
function move(chance, client) {
  const { options } = client.getState().G.prompt;
  if (options.at(-1).move === 'takeBack' && randomInt(chance, 5) === 0) {
    return client.moves.takeBack();
  }
  const { move, args } = randomMove(chance, options);
  const key = (option) =>
    JSON.stringify({
      ...option.args,
      ...(option.pick && { [option.pick.key]: args[option.pick.key] }),
    });
  const n = options.findIndex((each) => each.move === move && key(each) === JSON.stringify(args));
  if (randomInt(chance, 5) > 0) return client.moves[move](args);
  return client.moves.choose(n, options[n].pick && args[options[n].pick.key]);
}

/**
 * Plays at random, to the end or for `moves` moves. `seen[n]` has what each seat, and last a
 * spectator, had as `G` after move `n`, where the deal is move 0.
 */
export function playMatch(game, numPlayers, seed, { moves = Infinity, after } = {}) {
  const chance = createChance(`match ${seed}`);
  let stored;
  const multiplayer = Local({ persist: { get: () => undefined, set: (_, now) => (stored = now) } });
  const clients = [...seatsOf(numPlayers), undefined].map((playerID) =>
    startClient({ game, numPlayers, multiplayer, playerID }),
  );
  const seen = [];
  const look = () => seen.push(clients.map((client) => client.getState().G));
  if (randomInt(chance, 5) > 0) clients[0].moves.start();
  else clients[0].moves.choose(0);
  look();
  while (!stored.state.ctx.gameover && seen.length <= moves) {
    const client = clients[randomItem(chance, clients[0].getState().G.waitingOn)];
    move(chance, client);
    look();
    after?.(client, seen.length - 1);
  }
  const client = { state: clients[0].getState(), log: clients[0].log };
  for (const each of clients) each.stop();
  return { stored: asJson(stored), seen, client };
}
