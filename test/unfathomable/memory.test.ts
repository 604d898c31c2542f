import { describe } from 'bgio-fathom/unfathomable';
import { unfathomableRulesFor } from 'bgio-fathom/testing';
import { expect, test } from 'vitest';
import { advance, facing, resolve, tableAt } from './table';

/** Seat 2 leaves the Reef on top, and then the Captain, seat 0, looks at the top two. */
function scouted() {
  const effects = [{ type: 'scout', deck: 'waypoints', count: 2 }, advance('travel')];
  const table = resolve(effects, {
    current: '2',
    tracks: { travel: 3 },
    decks: { waypoints: ['reef', 'two-a', 'two-b'] },
  });
  table[2].arrange({ top: 'reef', bottom: ['two-a'] });
  return table;
}

test('a seat follows a card that it placed, when another seat takes the card beside it', () => {
  const table = scouted();
  table[0].takeCard({ card: 'two-b' });
  const depth = table.view.decks.waypoints - 1;
  expect(table[2].view.known).toContainEqual({
    type: 'deckCard',
    deck: 'waypoints',
    card: 'reef',
    depth,
  });
  expect(table[1].view.known).toEqual([]);
});

test('a sample has that card among those being looked at', () => {
  const { state, 2: scout } = scouted();
  for (const seed of 'abc') {
    expect(unfathomableRulesFor(state).sample(scout.view, seed).looking.cards[0]).toBe('reef');
  }
});

test('of two like spells, the one that is cast may be the one that a seat knew', () => {
  const table = tableAt({
    players: [{ character: 'william', hand: ['I1'] }],
    titles: { keeper: '1' },
    decks: { spells: ['greater-banishment', 'greater-banishment'] },
  });
  table[0].take('use ability william').arrange({ top: 'greater-banishment', bottom: [] });
  table[0].playCard({ card: 'I1' }).chooseSeat({ seat: '1' });
  table[1].take('use title keeper').take('takeCard');
  expect(table[0].view.known).toEqual([]);
});

test('the record of a check accounts for each card and each point', () => {
  const table = facing('M11', {
    players: [{ character: 'keilani', hand: ['W1', 'W2', 'W3'] }, { mythos: ['M68'] }],
    decks: { chaos: ['O1', 'O2'], treachery: ['T1'] },
  });
  table[0].add('W1').react({ use: 'experienced', card: 'W2' });
  table[0].react({ use: 'determination', card: 'W3', amount: -2 });
  const [check] = table.view.record;
  expect(check).toMatchObject({ added: [1, 0, 0], chaos: 2, treachery: 1, total: 3 });
  expect(describe(check)).toMatch(
    /1 from the treachery deck.*Face up: will 2 from Player 0.*Player 0 changed the total by .2/,
  );
});

test('the record says who named an outcome, and claims no total', () => {
  const table = facing('M11', { players: [{}, { character: 'arjun', feat: true }] });
  table[1].react({ use: 'selfSacrifice', outcome: 'fail' });
  for (const entry of [table.view.record[0], table.eventsOf('checkEnded')[0]]) {
    expect(describe(entry)).toMatch(/fails by the will of Player 1\.$/);
  }
});

test('in fast mode, a move that shows what another hand lacks cannot be taken back', () => {
  const throwAt = (hand) => {
    const players = [{ items: ['jam-tin-grenade'] }, { space: 'deck-5', hand }];
    return tableAt({ players })[0]
      .take('use item jam-tin-grenade')
      .chooseSpace({ space: 'deck-5' });
  };
  expect([throwAt(['S1']).canTakeBack(), throwAt(['I1']).canTakeBack()]).toEqual([false, true]);
});

test('U41: the table remembers an unused action, and a second move running', () => {
  const wasted = (play, player = {}) => {
    const [ann, ben] = tableAt({ players: [player] });
    play(ann);
    return ben.view.wasted;
  };
  const once = [{ type: 'wasted', turn: expect.any(Number), seat: '0' }];
  expect(wasted((ann) => ann.endActions())).toEqual(once);
  expect(wasted((ann) => ann.move({ to: 'deck-1' }).move({ to: 'deck-2' }))).toEqual(once);
  expect(wasted((ann) => ann.move({ to: 'deck-1' }))).toEqual([]);
  expect(wasted((ann) => ann.endActions(), { space: 'brig' })).toEqual([]);
});
