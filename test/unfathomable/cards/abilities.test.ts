/** Skill cards, items, kept cards and characters: seat 0 has the card, and plays it on its turn. */
import { CHARACTERS, ITEMS, SKILL_CARDS } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { facing, tableAt } from '../table';
import { ABILITY_RESULTS } from './ability-results';
import { rowsUnder, skillOf } from './sheet';
import { plainLuck, playOut, tell } from './story';

test.each(ABILITY_RESULTS)(
  '%s: %j: %s',
  (_name, answers, story, { you, others = [], ...spec } = {}) => {
    const table = tableAt({ players: [you ?? {}, ...others], ...plainLuck(spec) });
    playOut(table, answers);
    const turnEnd = table.events.findIndex(({ type }) => type === 'turnStarted');
    expect(tell(turnEnd < 0 ? table.events : table.events.slice(0, turnEnd))).toBe(story);
  },
);

test('every skill card, item, kept card, ability, feat and reveal effect has a case', () => {
  const names = [
    ...Object.values(SKILL_CARDS).map(({ name }) => name),
    ...ITEMS.filter(({ improves }) => !improves).map(({ id }) => id),
    ...Object.entries(CHARACTERS).flatMap(([id, { ability, feat }]) => [
      ability.name,
      feat.name,
      `${id} reveals`,
    ]),
    ...['M03', 'M48', 'M62', 'M66', 'M68', 'flesh-ward', 'revelation-of-script'],
  ];
  expect(new Set(ABILITY_RESULTS.map(([name]) => name))).toEqual(new Set(names));
});

test.each([
  ['fine-clothes', 'influence'],
  ['mystical-text', 'lore'],
  ['binoculars', 'observation'],
  ['medicine-ball', 'strength'],
  ['treasured-memento', 'will'],
])('%s adds %s to the skill set', (item, skill) => {
  expect(tableAt({ players: [{ items: [item] }] })[0].me.skillSet.slice(5)).toEqual([skill]);
});

test.each(rowsUnder('## 4.'))('$character has the skills, space and item of their row', (row) => {
  const { skills, start, item } = Object.values(CHARACTERS).find(
    ({ name }) => name === row.character,
  );
  const slug = (name) =>
    name
      .toLowerCase()
      .replace(/['"’“”]/g, '')
      .replaceAll(' ', '-');
  const set = row['skill set']
    .split(' ')
    .flatMap(([initial, count]) => Array(Number(count)).fill(skillOf(initial)));
  expect([skills, start, item]).toEqual([set, slug(row['starts in']), slug(row['starting item'])]);
});

test.each(rowsUnder('## 3.'))('$name has the values of its row', ({ deck, name, values }) => {
  const ids = Object.values(SKILL_CARDS)
    .filter((card) => card.name === name)
    .map(({ id }) => id);
  expect(ids).toEqual(values.split('–').map((value) => deck + value));
});

const FOE = { deepOnes: { 'cargo-hold': 3 } };

test.each([
  ['use ability arjun', { character: 'arjun', space: 'brig' }],
  ['use ability samira', { character: 'samira', space: 'brig' }],
  ['use ability william', { character: 'william', space: 'brig' }],
  [
    'use ability samira',
    { character: 'samira', items: ['shotgun', 'almanac', 'tool-kit', 'starbuck', 'plimsolls'] },
  ],
  [
    'use ability ishmael',
    { character: 'ishmael', hand: ['S1'] },
    { monarchs: { dagon: 'water-1' } },
  ],
  ['use ability jamie', { character: 'jamie', items: ['starbuck'] }, FOE],
  ['use feat jeanne', { character: 'jeanne', feat: true }],
  ['use feat william', { character: 'william', feat: true }, { titles: { keeper: '1' } }],
  ['use item repeating-rifle', { items: ['repeating-rifle'] }, FOE],
  [
    'use item tool-kit',
    { items: ['tool-kit'] },
    { ...FOE, damage: { 'cargo-hold': 'structural-any' } },
  ],
  [
    'use item tool-kit',
    { items: ['tool-kit'], revealed: 'hybrid' },
    { damage: { 'cargo-hold': 'structural-any' } },
  ],
  ['use item starbuck', { items: ['starbuck'], mythos: ['M62'] }, FOE],
  ['use mythos M48', { mythos: ['M48'] }],
  ['playCard T4', { hand: ['T4'], revealed: 'hybrid' }],
  ['playCard W1', { hand: ['W1'] }],
])('%s is not offered to %j', (option, you, spec) => {
  expect(tableAt({ players: [you], ...spec })[0].offered()).not.toContain(option);
});

test.each([
  ['playCard W5', { hand: ['W5', 'W5'] }],
  ['use ability arjun', { character: 'arjun' }],
  ['use ability jamie', { character: 'jamie', items: ['shotgun'] }],
  ['use ability samira', { character: 'samira' }],
  ['use ability william', { character: 'william' }],
  ['use item book-of-dagon', { items: ['book-of-dagon'], space: 'cargo-hold' }],
  ['use item plimsolls', { items: ['plimsolls'] }],
  ['use item starbuck', { items: ['starbuck'] }],
])('%s works once a turn', (option, you) => {
  const table = playOut(tableAt({ players: [you], ...FOE }), [`0: ${option}`]);
  if (option.includes('book')) table[0].move({ to: Object.keys(table.deepOnes)[0] });
  expect(table[0].prompt.kind).toBe('action');
  expect(table[0].offered()).not.toContain(option);
});

test.each([
  ['beatrice', 'M19'],
  ['edmund', 'M19'],
  ['keilani', 'M11'],
  ['samira', 'M11'],
])('%s can react to %s, but not from the Brig', (character, card) => {
  const isAsked = (space) => {
    const player = {
      character,
      space,
      feat: character !== 'edmund',
      hand: ['I1'],
      items: ['almanac'],
    };
    const table = facing(card, { players: [{}, player], titles: { captain: '0' } });
    if (card === 'M19') table[0].chooseOption({ option: 0 });
    else table[1].add();
    return table[1].prompt?.kind === 'react';
  };
  expect([isAsked('galley'), isAsked('brig')]).toEqual([true, false]);
});

test('Nothing to Hide shows the cards as they are added, but not the chaos cards', () => {
  const table = facing('M11', {
    players: [{ hand: ['I3', 'W1'] }, { hand: ['O1'], mythos: ['M66'] }],
    decks: { treachery: ['T2'] },
  });
  table[0].react({ use: 'nothingToHide', card: 'I3' });
  table[1].add('O1');
  const open = [
    { seat: '1', card: 'O1' },
    { seat: null, card: 'T2' },
  ];
  expect(table.view.check).toMatchObject({ chaos: 2, open, cards: null });
});

test('Deep One Ancestry shows the cards to Ishmael alone', () => {
  const table = tableAt({
    players: [{ character: 'ishmael', feat: true }, { loyalty: ['hybrid'] }],
  });
  table[0].take('use feat ishmael').chooseSeat({ seat: '1' });
  expect(table[0].view.known).toEqual([{ type: 'loyalty', seat: '1', cards: ['hybrid'] }]);
  expect(table[2].eventsOf('loyaltySeen')[0]).not.toHaveProperty('cards');
});

test('Occult Training hides whether the spell went under, so the others lose track of the deck', () => {
  const table = tableAt({
    players: [{ character: 'william', hand: ['I1'] }, {}],
    titles: { keeper: '1' },
    decks: { spells: ['raise-the-dead', 'heal'] },
  });
  table[0].playCard({ card: 'I1' }).chooseSeat({ seat: '1' });
  table[1].take('use title keeper').takeCard({ card: 'raise-the-dead' });
  expect(table[1].view.known).toMatchObject([{ card: 'heal', depth: 18 }]);
  const [card] = table[0].take('use ability william').view.looking.cards;
  table[0].arrange({ top: null, bottom: [card] });
  expect([table[0].view.known, table[1].view.known]).toMatchObject([[{ card, depth: 18 }], []]);
});
