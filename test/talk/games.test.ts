/** Talk over whole games, and on its way between clients. */
import { createUnfathomable } from 'bgio-fathom';
import { createBot, replay, seatBot } from 'bgio-fathom/bots';
import { Local } from 'bgio-fathom/client';
import { simulate } from 'bgio-fathom/simulator';
import { unfathomablePosition } from 'bgio-fathom/testing';
import { talkIn, worthIn } from 'bgio-fathom/unfathomable';
import { Local as StockLocal } from 'boardgame.io/multiplayer';
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { startClient } from '../support/clients';

const bot = createBot({ game: 'unfathomable' });

/** The same seat with Human cards alone. */
const asHuman = (view) => ({
  ...view,
  loyalty: 'human',
  loyaltyCards: view.loyaltyCards.map(() => 'human'),
  known: view.known.filter(({ type }) => type !== 'gift'),
});

async function recordsOf(options) {
  const records = [];
  const table = { game: 'unfathomable', table: { reactions: 'fast' }, seed: 'talk', workers: 1 };
  const onGame = ({ record }) => void records.push(record);
  const { failures } = await simulate({ ...table, ...options, record: true, onGame });
  return { records, failures };
}

describe('in simulated games', () => {
  let games;
  beforeAll(async () => {
    const { records } = await recordsOf({ players: 5, games: 3 });
    games = records.map((record) => ({ talk: record.talk, steps: [...replay(record)] }));
  });

  test('the table says about two things a turn', () => {
    const lines = games.flatMap(({ talk }) => talk).length;
    const turns = games.reduce((sum, { steps }) => sum + steps.at(-1).view(null).turn, 0);
    expect(lines / turns).toBeGreaterThan(1);
    expect(lines / turns).toBeLessThan(3);
  });

  test('a loyal bot’s claims are true', () => {
    const truths = games.flatMap(({ talk, steps }) =>
      talk.flatMap(({ says, seat, at, amount }) => {
        const { loyalty, check, known } = steps[at - 1].view(seat);
        if (says !== 'help' || loyalty !== 'human') return [];
        const { cards } = known.findLast(({ type }) => type === 'contribution');
        const total = cards.reduce((sum, card) => sum + worthIn(check, card), 0);
        return total > 0 && total > 2 * cards.length === (amount === 'lot');
      }),
    );
    expect(new Set(truths)).toEqual(new Set([true]));
  });

  test('had it been loyal, a traitor would have spoken at the same moments, as much, but not the same', () => {
    let differences = 0;
    for (const { talk, steps } of games) {
      steps.forEach((step, n) => {
        const heard = talk.filter(({ at }) => at <= n);
        for (const { seat } of step.events.length > 0 ? step.view(null).players : []) {
          const view = step.view(seat);
          if (view.loyalty !== 'hybrid') continue;
          const [traitor, loyal] = [view, asHuman(view)].map((each) =>
            bot.speak(each, `${n}`, undefined, heard),
          );
          expect(traitor.map(({ says }) => says)).toEqual(loyal.map(({ says }) => says));
          if (JSON.stringify(traitor) !== JSON.stringify(loyal)) differences += 1;
        }
      });
    }
    expect(differences).toBeGreaterThan(0);
  });

  test('silent bots leave no talk, and a bot that says nonsense fails its game', async () => {
    const quiet = await recordsOf({ games: 1, bots: ['heuristic:silent'] });
    expect([quiet.failures, quiet.records[0].talk]).toEqual([[], undefined]);
    const babbler = Object.assign((...args) => bot(...args), { speak: () => [{ says: 'hello' }] });
    const { failures } = await recordsOf({ games: 1, bots: [{ name: 'babbler', bot: babbler }] });
    expect(failures[0].error).toMatch(/said {"says":"hello"}, which is no remark/);
  });
});

describe('between clients', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());
  const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
  const newGame = () => createUnfathomable({ from: unfathomablePosition() });
  const heard = (client) => talkIn(client.chatMessages).map(({ seat, says }) => `${seat} ${says}`);

  function accuse(client, of) {
    const { G, _stateID } = client.getState();
    client.sendChatMessage({ says: 'suspect', of, turn: G.turn, at: _stateID });
  }

  async function dealt(match) {
    const ann = startClient({ numPlayers: 3, ...match, playerID: '0' });
    ann.moves.start();
    await wait(10);
    return ann;
  }

  test('a seated bot answers out of turn, on boardgame.io’s own transport', async () => {
    const match = { game: newGame(), numPlayers: 3, multiplayer: StockLocal() };
    const ann = await dealt(match);
    const seated = seatBot({ ...match, playerID: '1', bot });
    await wait(10);
    ann.sendChatMessage('Hello');
    accuse(ann, '1');
    await wait(10);
    expect(heard(ann)).toEqual(['0 suspect', '1 deny']);
    seated.stop();
  });

  test('a bot that hears something while it waits to move thinks again', async () => {
    const match = { game: newGame(), numPlayers: 3, multiplayer: StockLocal() };
    const ben = startClient({ ...match, playerID: '1' });
    const own = (view, _seed, _cards, talk) => ({ option: view.prompt.options[talk.length] });
    const chosen = [];
    const onDecision = ({ option }, view) => chosen.push(view.prompt.options.indexOf(option));
    const seated = seatBot({ ...match, playerID: '0', bot: own, pace: 700, onDecision });
    await wait(900);
    accuse(ben, '0');
    await wait(600);
    expect(chosen).toEqual([0, 1]);
    seated.stop();
  });

  test('our Local keeps talk, but no other chat, over a reload; its bots do not repeat themselves', async () => {
    const kept = new Map();
    const open = () => ({
      game: newGame(),
      multiplayer: Local({ bots: { 1: bot }, persist: kept }),
    });
    const ann = await dealt(open());
    ann.sendChatMessage('Hello');
    accuse(ann, '1');
    await wait(10);
    ann.stop();

    const again = startClient({ ...open(), numPlayers: 3, playerID: '0' });
    await wait(10);
    expect(heard(again)).toEqual(['0 suspect', '1 deny']);
    expect(again.chatMessages).toHaveLength(2);
    again.stop();
  });
});
