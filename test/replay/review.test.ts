import { createBot } from 'bgio-fathom/bots';
import { de } from 'bgio-fathom/locales/de';
import { replay, review, serveReviews } from 'bgio-fathom/replay';
import {
  finspanPosition,
  finspanRulesFor,
  unfathomablePosition,
  unfathomableRulesFor,
} from 'bgio-fathom/testing';
import { describe, expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { mustApply } from '../support/random-play';
import { asJson } from './matches';

const RULES = { finspan: finspanRulesFor, unfathomable: unfathomableRulesFor };

/** A record of the first moves from a position. The heuristic makes those that `own` leaves to it. */
function recordFrom(from, length, own) {
  const { game } = from;
  const [rules, bot] = [RULES[game](from), createBot({ game })];
  const moves = [];
  for (let state = from; moves.length < length && !rules.outcome(state);) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    const move = own(view, moves.length) ?? moveOf(view.prompt, bot(view, `${moves.length}`));
    state = mustApply(rules, state, seat, move);
    moves.push({ seat, move: move.move, args: move.args, events: rules.openEvents(state) });
  }
  const bots = from.seats.map((seat) => (seat === '0' ? '' : 'heuristic'));
  const table = { players: bots.length };
  return asJson({
    format: 1,
    game,
    table,
    from,
    bots,
    events: rules.openEvents(from),
    moves,
    outcome: null,
  });
}

const whole = (record, options) => [...review(record, { iterations: 8, ...options })].at(-1);

describe('in Finspan', () => {
  const skipped = [];
  const record = recordFrom(finspanPosition({ week: 4 }), 60, ({ seat, prompt }, step) => {
    const skip = seat === '0' && prompt.options.find(({ move }) => move === 'skip');
    return skip ? (skipped.push(step), skip) : undefined;
  });

  test('a person who declines every benefit is shown the three that cost most', () => {
    const all = [...review(record, { iterations: 8, names: ['Ada', 'Hal'] })];
    const progress = all.map((each) => each.progress);
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);

    const [{ seat, moves }, ...others] = all.at(-1).seats;
    expect([seat, others, moves.length]).toEqual(['0', [], 3]);
    expect(moves.map(({ gain }) => gain)).toEqual(
      moves.map(({ gain }) => gain).sort((a, b) => b - a),
    );
    for (const { step, played, better, why, gainText } of moves) {
      expect(skipped).toContain(step);
      expect(better).not.toBe(played);
      expect(`${why} ${gainText}`).toMatch(/\w\. about \d+ points? more$/);
    }
  });

  test('the chart has the lead by the scores that the seats saw', () => {
    const [{ steps, lines }] = review(record).next().value.charts;
    const game = [...replay(record)];
    const leads = steps
      .map((n) => game[n].view(null).players)
      .map(([a, b]) => a.score.total - b.score.total);
    expect(new Set(leads).size).toBeGreaterThan(2);
    expect(lines.map(({ values }) => values)).toEqual([leads, leads.map((lead) => 0 - lead)]);
  });

  test('a move that was taken back is not held against anyone', () => {
    const undone = recordFrom(finspanPosition({ week: 4 }), 2, ({ prompt }, step) =>
      prompt.options.find(({ move, args }) =>
        step === 0 ? args.site === 'purple' : move === 'takeBack',
      ),
    );
    const stepsIn = (moves) => whole({ ...undone, moves }).seats[0].moves.map(({ step }) => step);
    expect(undone.moves.map(({ move }) => move)).toEqual(['dive', 'takeBack']);
    expect([stepsIn(undone.moves.slice(0, 1)), stepsIn(undone.moves)]).toEqual([[0], []]);
  });

  test('a worker answers in the language that it is sent, or says what failed', () => {
    const answers = [];
    let ask;
    serveReviews({
      addEventListener: (_, listener) => (ask = listener),
      postMessage: (answer) => answers.push(answer),
    });
    const language = { tag: de.tag, messages: de.messages };
    ask({ data: { record: { ...record, moves: record.moves.slice(0, 4) }, names: [], language } });
    expect(answers.at(-1).review).toMatchObject({
      progress: 1,
      charts: [{ title: expect.stringContaining('Vorsprung') }],
    });
    ask({ data: { record: { ...record, eventsOnly: true }, names: [] } });
    expect(answers.at(-1).error).toContain('only the events');
  });
});

describe('in Unfathomable', () => {
  const position = (loyalties) =>
    unfathomablePosition({ players: loyalties.map((card) => ({ loyalty: [card] })) });
  const idle = ({ seat, prompt }) =>
    seat === '0' && prompt.kind === 'action'
      ? prompt.options.find(({ move }) => move === 'endActions')
      : undefined;

  test('the verdict on a seat does not depend on what it could not see', () => {
    const [one, other] = [
      ['human', 'hybrid', 'human'],
      ['human', 'human', 'hybrid'],
    ].map((loyalties) => whole(recordFrom(position(loyalties), 1, idle)));
    expect(one.seats[0].moves).toMatchObject([{ step: 0, why: expect.stringMatching(/\w/) }]);
    expect(other.seats).toEqual(one.seats);
  });

  test('the charts have the dials, and a suspicion that follows the open evidence', () => {
    const record = recordFrom(position(['human', 'hybrid', 'human']), 250, () => undefined);
    const [dials, suspicion] = review(record).next().value.charts;
    const game = [...replay(record)];
    expect(dials.lines.map(({ name, values }) => [name, values.at(-1)])).toEqual(
      Object.entries(game.at(-1).view(null).dials).map(([dial, value]) => [
        expect.stringMatching(new RegExp(dial, 'i')),
        value,
      ]),
    );
    // One hybrid among six cards, of which each seat holds one.
    expect(suspicion.lines.map(({ values }) => values[0])).toEqual([17, 17, 17]);
    expect(new Set(suspicion.lines[1].values).size).toBeGreaterThan(1);

    // A claim to have seen a traitor's card is evidence too, but only from when it was made.
    const { turn } = game[50].view(null);
    const talk = [{ says: 'sawLoyalty', of: '2', good: false, turn, seat: '0', at: 51 }];
    const [, heard] = review({ ...record, talk }).next().value.charts;
    expect(heard.lines.map(({ values }) => values[0])).toEqual([17, 17, 17]);
    expect(heard.lines).not.toEqual(suspicion.lines);
  });
});
