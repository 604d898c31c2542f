import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import * as base from '../unfathomable/table';

export { advance, lose, mythos } from '../unfathomable/table';
export const expansions = [fromTheAbyss];

export function withAbyss(table) {
  return Object.defineProperties(table, {
    abyss: { get: () => table.view.expansions.fromTheAbyss },
    horrors: {
      get: () =>
        Object.fromEntries(Object.entries(table.abyss.horrors).filter(([, space]) => space)),
    },
    allies: {
      get: () => Object.fromEntries(table.abyss.allies.map(({ ally, space }) => [ally, space])),
    },
    dials: { get: () => table.view.dials },
  });
}

/** The base game's helpers, with the expansion in play. */
export const tableAt = (spec = {}) => withAbyss(base.tableAt({ expansions, ...spec }));
export const resolve = (effects, spec = {}) =>
  withAbyss(base.resolve(effects, { expansions, ...spec }));
export const facing = (card, spec = {}) => withAbyss(base.facing(card, { expansions, ...spec }));

/** For a test that uses up its actions: the mythos step then waits for a choice. */
export const CALM = { mythos: ['M95'] };

export const wake = (horror) => ({ type: 'activateHorror', horror });
export const HORROR_ICON = { type: 'horrorIcon' };

/** A check that seat 0 starts, with these cards on top of the chaos deck. Everyone then adds what `adds` says. */
export function checking(chaos, { adds = [], decks, target = 5, ...spec } = {}) {
  const fail = [base.lose('food')];
  const table = resolve(
    [{ type: 'skillCheck', target, supporting: ['observation', 'strength'], pass: [], fail }],
    { decks: { chaos, ...decks }, ...spec },
  );
  for (const seat of [1, 2, 0])
    if (table[seat].prompt?.kind === 'contribute') table[seat].add(...(adds[seat] ?? []));
  return table;
}
