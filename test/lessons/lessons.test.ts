/** Every lesson against today's rules: that it can be played, and that what it says is so. */
import { finspanRules } from 'bgio-fathom/finspan';
import { de } from 'bgio-fathom/locales/de';
import { checkLesson, finspanPosition } from 'bgio-fathom/testing';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  advance,
  attempt,
  dueMove,
  isAwaited,
  nextStep,
  startOf,
} from '../../src/react/lesson/run';
import { read } from '../../src/text/phrase';
import { latinIn, pseudo } from '../text/pseudo';
import { LESSONS } from './lessons';

/** An option with its ready-made selection, and with every other of up to three things. */
function* answersOf(option) {
  yield option;
  if (!option.pick || option.pick.from.length > 6) return;
  const { key, from } = option.pick;
  for (let bits = 0; bits < 2 ** from.length; bits++) {
    const ids = from.filter((_, n) => bits & (1 << n)).map(({ id }) => id);
    if (ids.length <= 3) yield { ...option, args: { ...option.args, [key]: ids } };
  }
}

/** Plays a lesson as a learner who tries everything. `choose` picks among what is accepted. */
function* tryEverything(lesson, choose = () => 0) {
  for (let at = startOf(lesson, 0); at.step < lesson.steps.length - 1;) {
    const due = dueMove(lesson, at);
    if (!isAwaited(due)) {
      at = due ? advance(lesson, at) : nextStep(lesson, at);
      continue;
    }
    const results = lesson.rules
      .view(at.state, '0')
      .prompt.options.filter(({ move }) => move !== 'takeBack')
      .flatMap((option) => [...answersOf(option)])
      .filter((move) => lesson.rules.apply(at.state, '0', move).ok)
      .map((move) => attempt(lesson, at, move));
    yield { at, due, words: results.flatMap(({ why }) => why ?? []) };
    const accepted = results.flatMap(({ next }) => next ?? []);
    at = accepted[choose(accepted.length)];
  }
}

const textsOf = ({ title, names, steps }) => [
  title,
  ...names,
  ...steps.flatMap(({ topic, text, why, moves = [], mistakes = [] }) =>
    [topic, text, why, ...[...moves, ...mistakes].map((each) => each.why)].filter(Boolean),
  ),
];

const isActedIn = ({ press, moves }) => press ?? moves?.some(isAwaited);

/** A move that ends on the table, and not on a button, takes one more tap to confirm. */
const tapsFor = ({ point = [] }) =>
  point.length + (/^\[data-(move|confirm)/.test(point.at(-1)) ? 0 : 1);

/** A lesson's figures in docs/lessons.md, by the method stated there. */
function lengthOf({ steps }) {
  const words = steps.flatMap(({ text }) => read(text).split(' ')).length;
  const taps = steps
    .map(({ moves = [] }) => moves.filter(isAwaited).reduce((sum, move) => sum + tapsFor(move), 0))
    .reduce((sum, each) => sum + Math.max(each, 1), 0);
  const onlyRead = steps.filter((step) => !isActedIn(step)).length;
  return [steps.length, onlyRead, words, taps, Math.round(words / 180 + (taps * 5) / 60)];
}

test('Unfathomable’s first lesson has at most four steps that are only read', () => {
  const onlyRead = LESSONS.unfathomable.steps.filter((step) => !isActedIn(step));
  expect(onlyRead.length).toBeLessThanOrEqual(4);
});

describe.each(Object.entries(LESSONS))('%s', (_, lesson) => {
  test('can be played to its end, whichever answer is given where it accepts several', () => {
    expect(checkLesson(lesson)).toHaveLength(lesson.steps.length);
    for (const seed of [1, 2, 3]) {
      let n = seed;
      const asked = [...tryEverything(lesson, (count) => (n = (n * 31 + 7) % 1009) % count)];
      expect(asked).toHaveLength(
        lesson.steps.flatMap(({ moves = [] }) => moves).filter(isAwaited).length,
      );
    }
  });

  test('has a word of its own for every wrong move, and none for a move that cannot be made', () => {
    const said = [...tryEverything(lesson)].flatMap(({ words }) => words);
    expect(said.length).toBeGreaterThan(20);
    expect(said.filter((why) => !textsOf(lesson).includes(why)).map((why) => read(why))).toEqual(
      [],
    );
    const mistakes = lesson.steps
      .flatMap(({ mistakes = [] }) => mistakes)
      .filter(({ move }) => move);
    expect(mistakes.filter(({ why }) => !said.includes(why))).toEqual([]);
  });

  test('has the learner act at two steps in three, and says little at each', async () => {
    await de.load();
    const acts = lesson.steps.filter(isActedIn);
    expect(acts.length / lesson.steps.length).toBeGreaterThanOrEqual(2 / 3);
    const texts = [undefined, de].flatMap((locale) =>
      textsOf(lesson).map((text) => read(text, { locale }).replace(/<\/?b>/g, '')),
    );
    expect(texts.filter((text) => text.length > 220)).toEqual([]);
  });

  test('is as long as the docs say, and no longer than a quarter of an hour', () => {
    const docs = readFileSync(new URL('../../docs/lessons.md', import.meta.url), 'utf8');
    const figures = lengthOf(lesson);
    const name = `| ${read(lesson.title)} |`;
    const row = docs.split('\n').find((line) => line.startsWith(name));
    expect(row).toBe(`${name} ${figures.join(' | ')} |`);
    expect(figures.at(-1)).toBeLessThanOrEqual(15);
  });

  test('has no text that is not a message', () => {
    const texts = textsOf(lesson).map((text) => read(text, { locale: pseudo }));
    expect(texts.flatMap(latinIn)).toEqual([]);
  });
});

/** The view as the step begins whose text holds these words. */
function viewsOf(lesson) {
  const views = checkLesson(lesson);
  return (words) => views[lesson.steps.findIndex(({ text }) => read(text).includes(words))];
}

describe('what the lessons say is so', () => {
  test('in Finspan', () => {
    const when = viewsOf(LESSONS.finspan);
    const ada = (words) => when(words).players[0];
    expect(when('The egg on green 1 is ticked').prompt.options[0].args.spaces).toEqual(['green1']);
    expect(ada('and 2 points!').score.fish).toBe(2);
    expect(ada('It gives two eggs').discards).toHaveLength(2);
    expect(ada('Two young now share').ocean.purple2.young).toBe(2);
    expect(ada('recover').score.consumed).toBe(1);
    expect(when('The diver passes your').prompt.source.card).toBe('pajama-cardinalfish');
    expect(when('earns the bottom bonus').prompt.source.stop).toBe('bottom');
    expect(ada('Three young in one space').score.schools).toBe(6);
    expect(when('Who is ahead?')).toMatchObject({ week: 2, firstPlayer: '1' });
    const totals = (words) => when(words).players.map(({ score }) => score.total);
    expect([totals('Bruno is just ahead'), totals('That school won')]).toEqual([
      [60, 63],
      [65, 63],
    ]);
  });

  test('in Sharks & Reefs', () => {
    const when = viewsOf(LESSONS['sharks-and-reefs']);
    expect(when('None of yours has so many').unplayable).toMatchObject([{ code: 'needsCoral' }]);
    expect(when('has 2 coral now').expansions.sharksAndReefs.reefs[0].blue).toBe(2);
    expect(when('one school can become two').players[0].score.schools).toBe(12);
    expect(when('lines of their own').players[0].score).toMatchObject({ fullReefs: 8, fish: 13 });
  });

  test('in Unfathomable', () => {
    const when = viewsOf(LESSONS.unfathomable);
    expect(when('You are human').loyalty).toBe('human');
    expect(when('A 2 misses').roll.result).toBe(2);
    expect(when('A 7: it is defeated').spaces['deck-4'].deepOnes).toBe(0);
    const { record, players } = when('6 against 9');
    expect(record[0]).toMatchObject({ total: 6, target: 9, chaos: 2, added: [2, 0, 2, 2] });
    expect(record[0].cards.filter((card) => card.startsWith('W'))).toHaveLength(3);
    expect(players.map(({ skillSet }) => skillSet.includes('will'))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(when('the decks are clear')).toMatchObject({
      monarchs: { dagon: 'deep', hydra: 'deep' },
      supply: { deepOnes: 20 },
    });
    expect(when('Still human')).toMatchObject({
      awakened: true,
      loyalty: 'human',
      titles: { captain: '0', keeper: '1' },
    });
    expect(when('Chen is in the').players[2].space).toBe('brig');
    expect(when('Land!').resume.outcome).toMatchObject({
      reason: 'arrival',
      winners: ['0', '1', '3'],
    });
  });

  test('as the traitor', () => {
    const when = viewsOf(LESSONS.traitor);
    expect(when('You are a <b>hybrid')).toMatchObject({ loyalty: 'hybrid', dials: { food: 7 } });
    expect(when('Three souls are lost').dials.souls).toBe(8 - 3);
    expect(when('give away').players[3].space).toBe('sick-bay');
    const { record, dials } = when('Without your card they would have passed');
    expect([record[0].total + 5, dials.food]).toEqual([record[0].target, 1]);
    expect(when('The ship is lost, and you win').resume.outcome.winners).toEqual(['0']);
  });
});

describe('a lesson of one’s own', () => {
  const position = finspanPosition({ players: 2 });
  const lessonOf = (...steps) => ({ title: 'Mine', rules: finspanRules, steps });
  const dive = (site) => ({ move: 'dive', args: { site } });

  test.each([
    [lessonOf(), 'Step 1 of the lesson "Mine" does not exist.'],
    [lessonOf({ text: 'Hello.' }), 'Step 1 of the lesson "Mine" needs a position.'],
    [
      lessonOf({ position, text: '' }, { text: '', moves: [{ move: 'hatch' }] }),
      'Step 2 of the lesson "Mine" needs seat 0 to hatch {}, but seat 0 can dive, playFish.',
    ],
    // Blue, the first dive, is followed by a draw. The others are not.
    [
      lessonOf({ position, text: '', moves: [{ move: 'dive' }, { move: 'draw' }] }),
      'needs seat 0 to draw {}, but seat 0 can layEgg',
    ],
  ])('that would stick is refused by name: %#', (lesson, message) => {
    expect(() => checkLesson(lesson)).toThrow(message);
  });

  test('gets our kind word where it has none, and the rules’ own for a move that they refuse', () => {
    const lesson = lessonOf({ position, text: '', moves: [dive('blue')] }, { text: '' });
    const at = startOf(lesson, 0);
    expect(read(attempt(lesson, at, dive('green')).why)).toMatch(/^The rules allow that/);
    expect(read(attempt(lesson, at, { move: 'hatch', args: {} }).why)).toMatch(/^You cannot hatch/);
    expect(attempt(lesson, at, dive('blue')).next.step).toBe(1);
  });
});
