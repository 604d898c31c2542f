import { createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss/react';
import { expect, test } from 'vitest';
import { basePart as unfathomablePart } from '../../src/games/unfathomable/guide';
import { read } from '../../src/text/phrase';
import { randomPlay } from '../support/random-play';
import { latinIn, pseudo } from '../text/pseudo';

const expansions = [fromTheAbyss];
const added = await fromTheAbyss.art.guide();

test('the guide’s sections are made of messages', () => {
  const texts = added.sections.flatMap(({ title, blocks }) => [
    title,
    ...blocks.flatMap(
      (block) => block.list?.map((item) => item.at?.(1) ?? item) ?? block.caption ?? block,
    ),
  ]);
  expect(texts.length).toBeGreaterThan(10);
  expect(texts.flatMap((text) => latinIn(read(text, { locale: pseudo })))).toEqual([]);
});

test('the guide has a section for every prompt of a whole game', () => {
  const rules = createUnfathomableRules({ expansions, preludes: true });
  const parts = [unfathomablePart({ expansions }), added];
  const ids = parts.flatMap(({ sections }) => sections.map(({ id }) => id));
  for (const { state, seat } of randomPlay(rules, rules.setup({ players: 4, seed: 'guide' }), 1)) {
    const { prompt } = rules.view(state, seat);
    expect(ids).toContain(parts.map((part) => part.sectionFor(prompt)).findLast(Boolean));
  }
});
