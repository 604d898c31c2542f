import { createFinspan, history } from 'bgio-fathom';
import { PromptPanel } from 'bgio-fathom/react';
import {
  boardProps,
  finspanPosition,
  finspanRulesFor,
  unfathomablePosition,
  unfathomableRulesFor,
} from 'bgio-fathom/testing';
import { Local } from 'boardgame.io/multiplayer';
import { Client } from 'boardgame.io/react';
import { act } from 'react';
import { describe, expect, test } from 'vitest';
import { fish } from '../browser/finspan-games';
import { elapse, show } from './dom';

/** A panel at a position, whose moves go nowhere but into `sent`. */
async function panelAt(state, seat, more) {
  const props = boardProps(state, seat);
  const sent = [];
  const record = (move) => [move, ({ prompt: _, ...args }) => sent.push({ move, ...args })];
  const moves = Object.fromEntries(Object.keys(props.moves).map(record));
  return { ...(await show(PromptPanel, { ...props, moves, ...more })), sent };
}

function after(rules, state, seat, move, args = {}) {
  const result = rules.apply(state, seat, { move, args });
  expect(result.message).toBeUndefined();
  return result.state;
}

const turn = finspanPosition({
  extraCards: [fish('pike', { cost: { cards: 2 } }), fish('dab'), fish('ide'), fish('cod')],
  players: [{ hand: ['pike', 'dab', 'ide', 'cod'] }, {}],
});
const paying = after(finspanRulesFor(turn), turn, '0', 'playFish', {
  card: 'pike',
  space: 'blue0',
});
const PICKED = '.fathom-item[aria-pressed=true]';

/** A panel on a real client of a match of Finspan. Each call of `sit` is a new page. */
function match() {
  let props;
  const Board = (given) => <PromptPanel {...(props = given)} names={['Ada', 'Bruno']} />;
  const game = createFinspan({ from: finspanPosition({ players: 2 }) });
  const Seated = Client({ game, board: Board, multiplayer: Local(), debug: false });
  return { sit: (playerID) => show(Seated, { playerID }), props: () => props };
}

describe('picks', () => {
  test('start with a legal selection, which one click sends', async () => {
    const panel = await panelAt(paying, '0');
    const picked = panel.texts(PICKED);
    await panel.click('Confirm');
    expect(picked).toHaveLength(2);
    expect(panel.sent).toEqual([{ move: 'payCards', cards: expect.arrayContaining(picked) }]);
  });

  test('say what is wrong with a selection, and do not send it', async () => {
    const panel = await panelAt(paying, '0');
    await panel.click(panel.texts(PICKED)[0]);
    await panel.click('Confirm');
    expect(panel.texts('.fathom-note')).toEqual(['Pick exactly 2; you picked 1.']);
    expect(panel.sent).toEqual([]);
  });

  test('drop the oldest item when one too many is picked', async () => {
    const panel = await panelAt(paying, '0');
    for (const label of panel.texts(PICKED)) await panel.click(label);
    for (const label of ['ide', 'cod', 'dab', 'Confirm']) await panel.click(label);
    expect(panel.sent).toEqual([{ move: 'payCards', cards: ['cod', 'dab'] }]);
  });

  test('start from a suggestion, and show its reason', async () => {
    for (const cards of [
      ['dab', 'ide'],
      ['ide', 'cod'],
    ]) {
      const suggestion = { option: { move: 'payCards', args: { cards } }, why: 'They are cheap.' };
      const panel = await panelAt(paying, '0', { suggestion });
      expect(panel.texts(PICKED).sort()).toEqual(cards.toSorted());
      expect(panel.texts('.fathom-note')[0]).toContain('They are cheap.');
    }
  });
});

describe('a move on its way', () => {
  test('is shown, and holds back another until its prompt closes', async () => {
    const panel = await panelAt(turn, '0');
    await panel.click('Dive blue');
    await panel.click('Dive green');
    expect(panel.sent).toEqual([{ move: 'dive', site: 'blue' }]);
    expect(panel.texts('[role=status]')[0]).toContain('Sending your move');

    await panel.update({ G: boardProps(paying, '0').G });
    expect(panel.texts('[role=status]')).toEqual(['Player 0, your decision']);
  });

  test('may be sent again if no answer comes', async () => {
    const panel = await panelAt(turn, '0');
    await panel.click('Dive blue');
    await elapse(8000);
    expect(panel.texts('[role=alert]')).toEqual(['No answer came to that move. Try again.']);
    await panel.click('Dive blue');
    expect(panel.sent).toHaveLength(2);
    expect(panel.texts('[role=alert]')).toEqual([]);
  });

  test('is never the second half of a double click', async () => {
    const panel = await panelAt(turn, '0');
    await panel.click('Dive blue', 2);
    expect(panel.sent).toEqual([]);
  });

  test('ends with a refusal, which is shown', async () => {
    const panel = await panelAt(turn, '0');
    await panel.click('Dive blue');
    await panel.update({ plugins: { refusal: { data: { code: 'notOffered', message: 'No.' } } } });
    expect(panel.texts('[role=alert]')).toEqual(['No.']);
    await panel.click('Dive green');
    expect(panel.sent).toHaveLength(2);
  });
});

describe('a lost link', () => {
  test('is shown, and no move is sent until it is back', async () => {
    const panel = await panelAt(turn, '0', { isMultiplayer: true });
    await panel.click('Dive blue');
    await panel.update({ isConnected: false });
    await panel.click('Dive purple');
    expect(panel.texts('[role=status] span')).toEqual(['Connection lost. Reconnecting…']);

    await panel.update({ isConnected: true });
    await panel.click('Dive green');
    expect(panel.sent.map(({ site }) => site)).toEqual(['blue', 'green']);
  });

  test('is not claimed of the single-player client, which has none', async () => {
    const panel = await panelAt(turn, '0', { isConnected: false });
    expect(panel.texts('[role=status] span')).toEqual([]);
  });
});

describe('on a real client', () => {
  test('a refusal is shown until the next move', async () => {
    const { sit, props } = match();
    const page = await sit('0');
    await page.click('Deal');
    await act(async () => props().moves.playFish({ card: 'no-such-fish', space: 'blue0' }));
    expect(props().plugins.refusal.data.code).toBe('notInHand');
    expect(page.texts('[role=alert]')).toEqual([props().plugins.refusal.data.message]);
    await page.click('Dive purple');
    expect(page.texts('[role=alert]')).toEqual([]);
  });

  test('the whole history is there after a reload, with the players’ names', async () => {
    const { sit, props } = match();
    const page = await sit('0');
    for (const label of ['Deal', 'Dive blue', 'Draw']) await page.click(label);
    const told = page.texts('.fathom-history li');
    expect(told).toHaveLength(history(props().log).length);
    expect(told).toContainEqual(expect.stringMatching(/^Ada dives/));
    expect(told.join()).not.toContain('Player');

    expect((await sit('0')).texts('.fathom-history li')).toEqual(told);
    expect((await sit(undefined)).texts('.fathom-history li')).toEqual(told);
  });
});

test('names come from `names`, then from the lobby', async () => {
  const matchData = [{ id: 0, name: 'Lobby Ada' }, { id: 1 }];
  const panel = await panelAt(turn, null, { matchData });
  expect(panel.texts('[role=status]')).toEqual(['Waiting for Lobby Ada']);
  await panel.update({ names: ['$& Player 1'] });
  expect(panel.texts('[role=status]')).toEqual(['Waiting for $& Player 1']);
});

describe('a reaction window', () => {
  /** Seat 0 attacks, and seat 1 holds this hand. O3 is Keen Insight, which changes a roll. */
  function windowWith(hand) {
    const state = unfathomablePosition({
      players: [{ space: 'deck-1', hand: ['O1'] }, { hand }, { hand: ['O1'] }],
      deepOnes: { 'deck-1': 1 },
    });
    const rules = unfathomableRulesFor(state);
    const attack = rules.view(state, '0').prompt.options.find(({ move }) => move === 'attack');
    return after(rules, state, '0', attack.move, attack.args);
  }
  const holding = windowWith(['O3']);
  const PASS = { move: 'react', use: 'pass' };
  const keenInsight = boardProps(holding, '1').G.prompt.options[1].label;

  test.each([
    ['with a card to play', holding, 3],
    ['with none', windowWith(['O1']), 1],
  ])('counts down four seconds and then passes, %s', async (_, state, options) => {
    const panel = await panelAt(state, '1');
    expect(panel.texts('[data-move=react]')).toHaveLength(options);
    expect(panel.texts('[role=timer]')).toEqual([
      expect.stringMatching(/^When the time is up: Pass/),
    ]);
    await panel.click('Pass');
    await elapse(3999);
    expect(panel.sent).toEqual([]);
    await elapse(1);
    expect(panel.sent).toEqual([PASS]);
  });

  test('sends a chosen card no sooner than a pass', async () => {
    const panel = await panelAt(holding, '1');
    await panel.click(keenInsight);
    await elapse(3999);
    expect(panel.sent).toEqual([]);
    await elapse(1);
    expect(panel.sent).toEqual([expect.objectContaining({ use: 'keenInsight', card: 'O3' })]);
  });

  test('waits for as long as the player asks', async () => {
    const panel = await panelAt(holding, '1');
    await panel.click('Wait');
    await elapse(60_000);
    expect(panel.sent).toEqual([]);
    await panel.click('Pass');
    await elapse(0);
    expect(panel.sent).toEqual([PASS]);
  });

  test('keeps its time when another seat answers, and names nobody', async () => {
    const panel = await panelAt(holding, '1');
    const watcher = await panelAt(holding, null);
    await elapse(3000);
    const answered = after(unfathomableRulesFor(holding), holding, '2', 'react', { use: 'pass' });
    const { G, ctx } = boardProps(answered, '1');
    await panel.update({ G, ctx });
    await elapse(1000);
    expect(panel.sent).toEqual([PASS]);
    expect(watcher.texts('[role=status]')).toEqual(['A reaction window is open']);
  });

  test('sends its answer when a lost link is back', async () => {
    const panel = await panelAt(holding, '1', { isMultiplayer: true, isConnected: false });
    await elapse(5000);
    expect(panel.sent).toEqual([]);
    await panel.update({ isConnected: true });
    await elapse(0);
    expect(panel.sent).toEqual([PASS]);
  });

  test('with `countdownMs: null` waits for an answer, and sends it at once', async () => {
    const panel = await panelAt(holding, '1', { countdownMs: null });
    await elapse(60_000);
    expect(panel.sent).toEqual([]);
    await panel.click('Pass');
    expect(panel.sent).toEqual([PASS]);
  });
});
