/** Whole games, with every prompt and event checked as a newcomer would meet it. */
import { createBot } from 'bgio-fathom/bots';
import * as finspan from 'bgio-fathom/finspan';
import * as unfathomable from 'bgio-fathom/unfathomable';
import { describe, expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { mustApply, randomPlay } from '../support/random-play';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];

function* walk(rules, tables) {
  for (const [n, table] of tables.entries()) {
    const seed = `newcomer ${n}`;
    for (const step of randomPlay(rules, rules.setup({ ...table, seed }), seed)) {
      yield {
        ...step,
        view: rules.view(step.state, step.seat),
        events: rules.openEvents(step.next),
      };
    }
  }
}

const canTakeBack = (rules, state, seat) =>
  rules.view(state, seat).prompt?.options.some(({ move }) => move === 'takeBack') ?? false;

const FINSPAN_TABLES = [
  { players: 2 },
  { players: 3, confirmTurns: true },
  { players: 1, solo: 3 },
];
const SHIPS = [3, 4, 5, 6].flatMap((players) =>
  ['fast', 'discreet'].map((reactions) => ({ players, reactions, difficulty: 'easier' })),
);

test.each([
  ['Finspan', finspan, finspan.finspanRules, FINSPAN_TABLES],
  ['Unfathomable', unfathomable, unfathomable.unfathomableRules, SHIPS.slice(0, 3)],
])('%s: a move that isFinal lets through can be taken back', (_, game, rules, tables) => {
  const counts = { final: 0, open: 0, needless: 0 };
  for (const { view, seat, next, move } of walk(rules, tables)) {
    const [final, open] = [game.isFinal(move, view), canTakeBack(rules, next, seat)];
    expect(final || open, `${view.prompt.text} ${move.move}`).toBe(true);
    counts[final ? (open ? 'needless' : 'final') : 'open']++;
  }
  expect(counts.open).toBeGreaterThan(20);
  expect(counts.needless).toBeLessThanOrEqual(counts.open / 10);
});

describe('Finspan', () => {
  const rules = finspan.finspanRules;

  test('with confirmTurns, only a draw or another seat’s share closes a take-back before endTurn', () => {
    let ended = 0;
    for (const { seat, next, move, view } of walk(rules, [{ players: 2, confirmTurns: true }])) {
      ended += Number(move.move === 'endTurn');
      const isOwn = view.currentPlayer === seat && rules.waitingOn(next)[0] === seat;
      if (view.phase === 'gameEnd' || ['draw', 'endTurn'].includes(move.move)) continue;
      expect(rules.view(next, null).currentPlayer).toBe(view.currentPlayer);
      if (isOwn) expect(canTakeBack(rules, next, seat)).toBe(true);
    }
    expect(ended).toBe(48);
  });

  test('a bonus or an ability is always asked about, or said to have no use', () => {
    let unused = 0;
    for (const { events, next } of walk(rules, FINSPAN_TABLES)) {
      for (const [n, { type }] of events.entries()) {
        if (type !== 'bonusEarned' && type !== 'abilityTriggered') continue;
        if (!events[n + 1])
          expect(rules.view(next, rules.waitingOn(next)[0]).prompt).toHaveProperty('source');
        else expect(events[n + 1].text).toMatch(/ cannot .+: no .+\.$/);
        unused += Number(n + 1 < events.length);
      }
    }
    expect(unused).toBeGreaterThan(5);
  });

  test('every hint has a reason in a player’s words', () => {
    const bot = createBot({ game: 'finspan' });
    const reasons = [...walk(rules, [{ players: 2 }])].map(({ view }) => bot(view, 'hint').why);
    expect(
      reasons.filter((why) => !/^[A-Z].*\.$/.test(why) || /sampled|gains nothing/.test(why)),
    ).toEqual([]);
    for (const topic of [/this week's goal/, /school/, /When played|If activated/]) {
      expect(reasons.some((why) => topic.test(why))).toBe(true);
    }
  });
});

describe('Unfathomable', () => {
  const rules = unfathomable.unfathomableRules;
  const { cardFace, cardsNamedIn, storyOf } = unfathomable;
  const say = (thing) => unfathomable.describe(thing, { names: NAMES });
  const figure = (id) => (id === 'deepOne' ? /[Aa] Deep One/ : NAMES[id]);
  const steps = [...walk(rules, SHIPS)];
  const events = steps.flatMap((step) => step.events);

  test('every prompt says who, and because of what', () => {
    const windows = new Set();
    for (const { view } of steps) {
      const { prompt, roll, defeat, check, acting, current, players, seat } = view;
      const text = say(prompt);
      const names = (source) => expect(text).toContain(say(source));
      if (prompt.source) names(prompt.source);
      if (prompt.cause && prompt.cause.id !== 'action' && !prompt.attacker) names(prompt.cause);
      if (prompt.kind === 'action' && acting.seat !== current) names(prompt.cause);
      if (prompt.kind === 'action') expect(/Brig/.test(text)).toBe(players[seat].space === 'brig');
      if (prompt.source?.id === 'receiveSkills')
        expect(/Sick Bay/.test(text)).toBe(players[seat].space === 'sick-bay');
      if (prompt.kind !== 'react') continue;
      windows.add(prompt.window);
      if (/Roll$/.test(prompt.window)) {
        expect(text).toMatch(figure(roll.reason.attacker ?? roll.scope.you));
        if (roll.reason.target) expect(text).toMatch(figure(roll.reason.target));
        else names(roll.scope.source);
      } else if (/Defeat$/.test(prompt.window)) {
        expect(text).toMatch(/ by \S| \(.+\)/);
        if (defeat.seat) expect(text).toContain(NAMES[defeat.seat]);
      } else if (/check/i.test(prompt.window)) names(check.scope.source);
    }
    expect(windows.size).toBeGreaterThanOrEqual(6);
  });

  test('every roll names its roller, and every defeat what brought it about', () => {
    const told = (type) => events.filter((event) => event.type === type).map(say);
    expect(
      told('rolled').filter((text) => !/^(A Deep One|Ada|Ben|Cy|Di|Ed|Flo) /.test(text)),
    ).toEqual([]);
    const defeats = ['defeated', 'passengerDefeated', 'deepOnesDefeated'].flatMap(told);
    expect(defeats.length).toBeGreaterThan(50);
    expect(defeats.filter((text) => !/ attacks | by \S| \(.+\)/.test(text))).toEqual([]);
  });

  test('an attack that nobody answers is one line of the story', () => {
    const fight = events.findIndex(
      ({ type }, n) =>
        type === 'attacked' && events[n + 1].modifier === 0 && events[n + 2].type === 'defeated',
    );
    const [{ attacker, target }, { face }] = events.slice(fight);
    expect(attacker).toBe('deepOne');
    expect(storyOf(events.slice(fight, fight + 3)).map(say)).toEqual([
      `A Deep One attacks ${NAMES[target]}: ${face}, and ${NAMES[target]} is defeated.`,
    ]);
  });

  test('each mythos card, item, spell and waypoint that an event names can be opened', () => {
    const { MYTHOS, ITEMS, SPELLS, WAYPOINTS } = unfathomable;
    const all = [MYTHOS, ITEMS, SPELLS, WAYPOINTS].flat().map(({ name }) => name);
    for (const event of events) {
      const linked = cardsNamedIn(event).map((card) => cardFace(card).name);
      const rest = linked.reduce((text, name) => text.replaceAll(name, ''), say(event));
      expect(
        all.filter((name) => rest.includes(name)),
        rest,
      ).toEqual([]);
    }
  });

  test('every check that ends is in the record', () => {
    for (const { state, next, events: told } of steps) {
      const checks = (each) =>
        rules.view(each, null).record.filter(({ type }) => type === 'check').length;
      expect(checks(next) - checks(state)).toBe(
        told.filter(({ type }) => type === 'checkEnded').length,
      );
    }
  });

  test.each([
    { handLimit: 0, startingCards: 0 },
    { handLimit: 30, startingCards: 5, dials: { fuel: 1, food: 1, sanity: 1, souls: 1 } },
    { handLimit: 1, dials: { fuel: 10, food: 10, sanity: 10, souls: 10 } },
  ])('bots play at the ends of the options: %j', (options) => {
    for (const [players, level] of [
      [3, 'search'],
      [6, 'heuristic'],
      [4, 'heuristic'],
    ]) {
      const bot = createBot({ game: 'unfathomable', level, iterations: 2 });
      expect(botsPlay(rules, { ...options, players, reactions: 'fast' }, bot)).toHaveProperty(
        'winners',
      );
    }
  });
});

test.each([
  { players: 5, startersDealt: 0, cardsDealt: 0, divers: 1 },
  { players: 2, startersDealt: 5, cardsDealt: 20, divers: 12, confirmTurns: true },
  { players: 1, solo: 5, ravel: 4, startersDealt: 10, divers: 1 },
])('Finspan’s bots play at the ends of the options: %j', (table) => {
  const bot = createBot({ game: 'finspan' });
  expect(botsPlay(finspan.finspanRules, table, bot)).toHaveProperty('winners');
});

function botsPlay(rules, table, bot) {
  let state = rules.setup({ ...table, seed: 'ends' });
  while (!rules.outcome(state)) {
    const view = rules.view(state, rules.waitingOn(state)[0]);
    state = mustApply(rules, state, view.seat, moveOf(view.prompt, bot(view, `${view.prompt.id}`)));
  }
  return rules.outcome(state);
}
