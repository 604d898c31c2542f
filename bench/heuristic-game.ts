import { createBot, type GameName } from 'bgio-fathom/bots';
import { moveOf, promptOf } from '../src/bots/bot';
import type { ViewByGame } from '../src/catalog/create-bot';
import type { Rules, Table } from '../src/engine/contract';
import { must } from '../src/engine/lists';

/** Lets `heuristic` bots play a game. Yields each view that is answered, and then the last. */
export function* heuristicGame<Name extends GameName, State, GameTable extends Table>(
  game: Name,
  rules: Rules<State, ViewByGame[Name], GameTable>,
  table: GameTable,
): Generator<ViewByGame[Name]> {
  const bot = createBot({ game });
  let state = rules.setup(table);
  for (let n = 0; !rules.outcome(state); n++) {
    const seat = must(rules.waitingOn(state)[0], 'a seat to wait on');
    const view = rules.view(state, seat);
    yield view;
    const result = rules.apply(
      state,
      seat,
      moveOf(promptOf(view), bot(view, `${table.seed} ${n}`)),
    );
    if (!result.ok) throw new Error(result.message);
    state = result.state;
  }
  yield rules.view(state, '0');
}
