import { createFinspanRules, finspanRules, GOAL_FACES } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { atGameEnd, finspanTable, forAll, icons, idleUntil, ifActivated } from './table';
import { seated, whenPlayed } from './table';

const solo = (rest, spec = {}) => finspanTable([spec], { solo: 2, ...rest });
const deal = (table) => seated(finspanRules, finspanRules.setup({ players: 1, ...table }));
/** The Nautoma after one turn of its own. */
const afterTurn = (nautoma, rest) => solo({ nautoma, ...rest })[0].idle().view.nautoma;

describe('setup and turns', () => {
  test('F91, F92: the player is dealt as usual, and the Nautoma has 2 eggs and a young', () => {
    const [player] = deal({ solo: true, side: 'B' });
    expect(player.me.hand).toHaveLength(5);
    expect(player.view).toMatchObject({ deckSize: 122, side: 'B', players: [{ seat: '0' }] });
    const start = { level: 2, fish: [], eggs: 2, young: 1, schools: 0, markers: 0, ravel: null };
    expect(player.view.nautoma).toMatchObject(start);
    expect(createFinspanRules({ solo: 3 })).toMatchObject({ minPlayers: 1, maxPlayers: 1 });
  });

  test('F93, F94: the two alternate, and each week it turns 6 of its 7 shuffled cards', () => {
    const table = deal({ solo: 3, seed: 'weeks' });
    idleUntil(table);
    const turns = table.events.filter(({ type }) => /^(turnStarted|nautomaTurned)$/.test(type));
    expect(turns.map(({ type }) => type[0]).join('')).toBe('tn'.repeat(24));
    const numbers = table[0].eventsOf('nautomaTurned').map(({ number }) => number);
    const weeks = [0, 6, 12, 18].map((from) => numbers.slice(from, from + 6));
    for (const week of weeks) expect(new Set(week).size).toBe(6);
    expect(new Set(weeks.map(String)).size).toBe(4);
  });

  test.each([
    [1, 3, 1, 0],
    [2, 3, 1, 0],
    [3, 2, 0, 0],
    [4, 1, 0, 1],
    [5, 3, 0, 1],
    [6, 1, 1, 0],
    [7, 1, 0, 1],
  ])('F94: action card %i', (card, markers, fish, schools) => {
    const nautoma = afterTurn({ next: [card], markers: 2, young: 3 }, { deck: ['plain'] });
    expect(nautoma).toMatchObject({ markers, schools, turned: [card] });
    expect(nautoma.fish).toHaveLength(fish);
    expect(nautoma.young).toBe(fish ? 3 : 5 - 3 * schools);
  });

  test('F95: markers stop at 0, are unused at level 1 and in week 4, and last one week', () => {
    expect(afterTurn({ next: [4] }).markers).toBe(0);
    expect(afterTurn({ next: [5] }, { solo: 1 }).markers).toBe(0);
    expect(afterTurn({ next: [5] }, { week: 4 }).markers).toBe(0);
    expect(afterTurn({ next: [5] }, { week: 3 }).markers).toBe(1);
    expect(afterTurn({ next: [5], markers: 2 }, { turn: 6 }).markers).toBe(0);
  });

  test('F96: a dive forms one school at most, hatches up to 4 eggs and lays 2', () => {
    const rich = { eggs: 3, young: 8, schools: 1 };
    expect(afterTurn({ next: [4], eggs: 5, young: 7 })).toMatchObject(rich);
    const poor = { eggs: 2, young: 3, schools: 0 };
    expect(afterTurn({ next: [4], eggs: 1, young: 2 })).toMatchObject(poor);
  });
});

describe('fish and abilities', () => {
  const fishing = (top, rest, spec) =>
    solo({ nautoma: { next: [1] }, deck: ['top'], fish: { top }, ...rest }, spec)[0]
      .dive({ site: 'purple' })
      .skip()
      .skip();

  test('F97: it takes the top card, which does nothing unless it is for all players', () => {
    const player = fishing(whenPlayed(icons('young')));
    expect([player.view.nautoma.fish, player.prompt.kind]).toEqual([['top'], 'turn']);
  });

  test.each([whenPlayed, ifActivated, atGameEnd])(
    'F97: the player may take an all-players benefit of any timing, once (%#)',
    (timing) => {
      const player = fishing(forAll(timing(icons('young'))));
      expect(player.prompt.source).toEqual({ type: 'nautoma', card: 'top' });
      expect(player.canTakeBack()).toBe(false);
      expect(player.addYoung({ space: 'blue0' }).prompt.kind).toBe('turn');
      expect([player.view.nautoma.eggs, player.canTakeBack()]).toEqual([2, false]);
    },
  );

  test('F97: its draw reshuffles as any other, and an empty deck gives it no fish', () => {
    expect(fishing({}, { deckSize: 1 }, { discards: ['a', 'b'] }).view.deckSize).toBe(2);
    const player = fishing({}, { deck: [], deckSize: 0 });
    expect(player.eventsOf('nautomaFished')).toMatchObject([{ card: null }]);
    expect(player.view.nautoma.fish).toEqual([]);
  });

  test('F98: the player’s all-players abilities give it 1 egg or 4, even if declined', () => {
    const gained = (player) => player.skipAll().eventsOf('nautomaGainedEggs');
    const gain = icons('young');
    const fish = {
      a: forAll(ifActivated(gain)),
      p: forAll(whenPlayed(gain)),
      own: ifActivated(gain),
    };
    const ocean = { purple0: { fish: 'a' }, purple1: { fish: 'own' } };
    expect(gained(solo({ fish }, { ocean })[0].idle())).toMatchObject([{ gained: 1, eggs: 3 }]);
    const [player] = solo({ fish }, { hand: ['p'] });
    expect(gained(player.play('p', 'blue0'))).toMatchObject([{ gained: 4, eggs: 6 }]);
    const last = { fish: { a: forAll(atGameEnd(gain)) }, step: 'gameEnd' };
    expect(gained(solo(last, { ocean })[0])).toMatchObject([{ gained: 4, eggs: 6 }]);
  });
});

describe('goals and scores', () => {
  const scored = (rest, spec) =>
    solo({ step: 'endOfWeek', ...rest }, spec)[0].eventsOf('goalScored')[0];

  test('F99: its count is the calm or stormy number plus its markers', () => {
    const points = (level) =>
      scored({ solo: level, week: 2, nautoma: { markers: 1 } }).nautoma.points;
    expect([2, 3, 4, 5].map(points)).toEqual([2, 2, 8, 8]);
    const counts = (level) =>
      GOAL_FACES.map(({ week, id }) => {
        const goals = [null, null, null].with(week - 1, id);
        return scored({ solo: level, week, goals }).nautoma.count;
      }).join('');
    expect(counts(3)).toBe('322000' + '013200' + '030134');
    expect(counts(4)).toBe('656422' + '356532' + '283376');
  });

  test('F100: at level 1 it scores no goal', () => {
    expect(scored({ solo: 1 }).nautoma).toEqual({ count: 0, points: 0, bonus: 0 });
  });

  test('F101: the bonus is in play at level 5 only, on either side, for either of the two', () => {
    const bonuses = (rest, young) => {
      const { players, nautoma } = scored(rest, { ocean: { blue0: { young, school: true } } });
      return [players[0].bonus, nautoma.bonus];
    };
    expect(bonuses({ solo: 5 }, 5)).toEqual([0, 3]);
    expect(bonuses({ solo: 5 }, 6)).toEqual([3, 3]);
    expect(bonuses({ solo: 5, goals: ['young', null, null] }, 7)).toEqual([3, 0]);
    expect(bonuses({ solo: 4, goals: ['young', null, null] }, 7)).toEqual([0, 0]);
  });

  test.each([
    [1, 6, 10],
    [2, 6, 10],
    [3, 8, 12],
    [4, 8, 12],
    [5, 8, 12],
  ])('F102: its score sheet at level %i', (level, fish, schools) => {
    const nautoma = { fish: ['a', 'b'], eggs: 5, young: 4, schools: 2, goalPoints: [0, 7] };
    const lines = { goals: [0, 7, 0], ravel: 0, fish, eggs: 2, young: 4, schools };
    const { outcome } = solo({ solo: level, step: 'gameEnd', nautoma });
    expect(outcome.nautoma).toEqual({ ...lines, total: 13 + fish + schools });
  });

  test('F103: the higher total wins, and the player wins a tie', () => {
    const against = (young) => solo({ step: 'gameEnd', nautoma: { eggs: 0, young } }).outcome;
    expect(against(3)).toMatchObject({ winners: ['0'], reason: 'beatNautoma' });
    expect(against(4)).toMatchObject({ winners: [], reason: 'nautomaWon' });
  });
});

describe('Ravel mode', () => {
  const ravelCard = { site: 'blue', rows: [3, 4] };
  const ocean = { blue0: { fish: 'a' }, green4: { fish: 'b' } };

  test('F104: each week it scores strength × the column, less the rows, but not below 0', () => {
    const points = (ravel, spec) =>
      solo({ ravel, step: 'endOfWeek', nautoma: { ravelCard } }, spec)[0].view.nautoma.ravelPoints;
    expect(points(4, { ocean })).toEqual([4 * 2 - 3]);
    expect(points(2, { ocean: { green4: ocean.green4 } })).toEqual([0]);
  });

  test('F104: it scores all 4 weeks, the last before game-end benefits, and wins no goal bonus', () => {
    const table = solo(
      { solo: 5, ravel: 4, nautoma: { ravelCard }, fish: { a: atGameEnd(icons('young')) } },
      { ocean: { ...ocean, green0: { young: 20, school: true } } },
    );
    idleUntil(table, ({ phase }) => phase === 'gameEnd');
    expect(table[0].view.nautoma).toMatchObject({
      ravelPoints: [5, 5, 5, 5],
      score: { ravel: 20 },
    });
    expect(table[0].view.goals[0].nautoma.bonus).toBe(0);
  });

  test('F104: any of the six cards may be drawn', () => {
    const drawn = Array.from({ length: 50 }, (_, n) => {
      const { site, rows } = deal({ solo: 1, ravel: 3, seed: `${n}` })[0].view.nautoma.ravel;
      return site + rows.join('');
    });
    expect([...new Set(drawn)].sort()).toEqual([
      'blue34',
      'blue45',
      'green01',
      'green12',
      'purple23',
      'purple34',
    ]);
  });
});
