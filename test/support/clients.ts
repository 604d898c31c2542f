import { Client } from 'boardgame.io/client';
import { vi } from 'vitest';
import { toGame } from '../../src/boardgame';

export function startClient(options) {
  const client = Client({ debug: false, ...options });
  client.start();
  return client;
}

/** A single-player client on which `start` has dealt just what `rules.setup(table)` deals. */
export function dealtClient(rules, table) {
  // This client takes no setupData, so the table's options go in as the rules' defaults.
  const game = toGame({ ...rules, readTable: () => rules.readTable(table) }, { seed: table.seed });
  const client = startClient({ game, numPlayers: table.players, playerID: '0' });
  client.moves.start();
  return client;
}

/** boardgame.io prints each refusal. Call `mockRestore` on the result afterwards. */
export function quietErrors() {
  return vi.spyOn(console, 'error').mockImplementation(() => undefined);
}
