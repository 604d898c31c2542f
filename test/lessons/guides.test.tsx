import { createFinspanRules, FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs/react';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { basePart as finspanPart, FinspanGuide } from '../../src/games/finspan/guide';
import { REEF_GUIDE } from '../../src/games/finspan/sharks-and-reefs/guide';
import {
  basePart as unfathomablePart,
  UnfathomableGuide,
} from '../../src/games/unfathomable/guide';
import { read } from '../../src/text/phrase';
import { randomPlay } from '../support/random-play';
import { latinIn, pseudo } from '../text/pseudo';

const expansions = [sharksAndReefs];

const textsOf = ({ sections }) =>
  sections.flatMap(({ title, blocks }) => [
    title,
    ...blocks.flatMap(
      (block) => block.list?.map((item) => item.at?.(1) ?? item) ?? block.caption ?? block,
    ),
  ]);

describe.each([
  [
    'Finspan',
    [finspanPart({ expansions }), REEF_GUIDE],
    createFinspanRules({ expansions }),
    1500,
    215,
  ],
  [
    'Unfathomable',
    [unfathomablePart({})],
    unfathomableRules,
    3000,
    70 + 20 + 19 + 20 + 30 + 10 + 9 + 2 + 9,
  ],
])('%s’s guide', (_, parts, rules, words, cards) => {
  test(`has about ${words} words, all of them messages, and lists every card`, () => {
    const count = textsOf(parts[0]).flatMap((text) => read(text).split(' ')).length;
    expect(Math.abs(count / words - 1)).toBeLessThan(0.15);
    expect(
      parts.flatMap(textsOf).flatMap((text) => latinIn(read(text, { locale: pseudo }))),
    ).toEqual([]);
    expect(parts[0].cards).toHaveLength(cards);
  });

  test('has a section for every prompt of whole games', () => {
    const found = new Set();
    for (const seed of [1, 2, 3]) {
      for (const { state, seat } of randomPlay(
        rules,
        rules.setup({ players: 4, seed: `guide ${seed}` }),
        seed,
      )) {
        const { prompt } = rules.view(state, seat);
        found.add(parts.map((part) => part.sectionFor(prompt)).findLast(Boolean));
      }
    }
    const ids = parts.flatMap(({ sections }) => sections.map(({ id }) => id));
    expect([...found].filter((id) => !ids.includes(id))).toEqual([]);
    expect(found.size).toBeGreaterThan(5);
  });
});

test.each([
  [FinspanGuide, 'fs-ocean'],
  [UnfathomableGuide, 'uf-map'],
])(
  'a guide renders on a server, with the board’s pictures and a nonce on each style: %#',
  (Guide, art) => {
    const html = renderToStaticMarkup(<Guide nonce="n0" />);
    expect(html).toContain(`class="${art}"`);
    expect(new Set(html.match(/<style[^>]*>/g))).toEqual(new Set(['<style nonce="n0">']));
  },
);

test('the list has the cards of the match, where those are not ours', () => {
  const mine = { ...FINSPAN_CARDS[0], name: 'My Shark' };
  expect(finspanPart({ cards: [mine] }).cards.map(({ name }) => read(name))).toEqual(['My Shark']);
  const waypoints = [{ id: 'cove', name: 'My Cove', distance: 2, effects: [] }];
  const listed = unfathomablePart({ cards: { waypoints } }).cards;
  expect(
    listed.filter(({ group }) => read(group) === 'Waypoints').map(({ name }) => read(name)),
  ).toEqual(['My Cove']);
});
