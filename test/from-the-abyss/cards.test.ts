/** Each result of each card is played on one table, and what happens is told in a few words. The words expected follow the rules' pages. */
import { describe, expect, test } from 'vitest';
import { cardFace, CHARACTERS } from 'bgio-fathom/unfathomable';
import { ALLIES, fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import { readDoc } from '../support/rule-ids';
import { tableFrom } from '../unfathomable/table';
import { MYTHOS_RESULTS, OTHER_RESULTS } from './card-results';
import { advance, expansions, facing, resolve, tableAt } from './table';

const { cards } = fromTheAbyss;

/** Seat 0 holds both titles, seat 1 is on deck and seat 2 in the Brig. Every roll is a 3. */
const scene = (own = {}, decks = {}) => ({
  players: [
    { hand: ['I1', 'L2', 'S3', 'W2'], items: ['fine-clothes'], ...own },
    { character: 'william', space: 'deck-5', hand: ['O1'] },
    { character: 'ishmael', space: 'brig' },
  ],
  titles: { captain: '0', keeper: '0' },
  tracks: { travel: 1, ritual: 1 },
  deepOnes: { 'deck-8': 1 },
  passengers: { 'deck-4': 1 },
  allies: { soldier: 'galley' },
  rolls: Array(30).fill(3),
  decks: {
    damage: ['structural-will', 'structural-lore'],
    items: ['almanac', 'shotgun'],
    spells: ['raise-the-dead'],
    passengers: ['soul'],
    ...decks,
  },
});

const signed = ({ from, to }) => `${to > from ? '+' : ''}${to - from}`;
const WORDS = {
  dialChanged: (event) => `${event.resource}${signed(event)}`,
  trackMoved: (event) => `${event.track}${signed(event)}`,
  horrorActivated: ({ horror }) => `@${horror}`,
  activated: ({ icon }) => `@${icon}`,
  horrorMoved: ({ horror, to }) => `${horror}:${to}`,
  horrorTrackMoved: () => 'horror+1',
  allyMoved: ({ from, to }) => `${from ? '' : '+'}ally:${to}`,
  allyLeft: ({ how }) => how,
  alliesBurned: ({ count }) => `burn${count}allies`,
  passengersMoved: ({ from, to, count }) =>
    `${from === 'supply' ? `+${count}` : ''}passenger:${to}`,
  passengerRisked: () => 'risk',
  passengersRescued: () => 'rescue',
  deepOnesSpawned: ({ place, count }) => `+${count}:${place}`,
  deepOnesMoved: ({ to }) => `deepOne:${to}`,
  deepOnesDefeated: () => 'slay',
  banished: () => 'banish',
  roomDamaged: ({ room }) => `damage:${room}`,
  chaosTainted: ({ count }) => `taint${count}`,
  chaosFavoured: ({ count }) => `favour${count}`,
  treacheryStacked: ({ count }) => `stack${count}`,
  chaosDrawn: ({ count }) => `chaos${count}`,
  chaosStacked: () => 'stack',
  cardsPassed: ({ from, to }) => `${from}>${to}`,
  drew: ({ seat, skills }) => `${seat}+${skills.map((type) => type[0].toUpperCase()).join('')}`,
  discarded: ({ seat, cards }) => `${seat}-${cards.length}`,
  burned: ({ deck, count }) => `burn${count}${deck}`,
  itemGained: ({ seat }) => `${seat}+item`,
  itemLost: ({ seat }) => `${seat}-item`,
  itemStowed: ({ seat }) => `${seat}stows`,
  looked: ({ deck, count }) => deck !== 'items' && `look${count}${deck}`,
  moved: ({ seat, to }) => `${seat}:${to}`,
  titlePassed: ({ title, to }) => `${title}:${to}`,
  cardKept: () => 'keep',
  attacked: ({ attacker }) => `${attacker}attacks`,
  checkStarted: ({ target }) => `check${target}`,
};

/** What follows an activation is the monster's doing, and is tested with its rules. */
function tell(events) {
  const words = events.flatMap((event) => WORDS[event.type]?.(event) || []);
  const first = words.findIndex((word) => word.startsWith('@'));
  return words.filter((word, n) => first < 0 || n < first || word.startsWith('@')).join(' ');
}

/** Everyone takes the first option until a seat is asked for an action. */
function playOn(table) {
  for (
    let [asked] = table.waiting;
    asked && asked.prompt.kind !== 'action';
    [asked] = table.waiting
  )
    asked.take(asked.prompt.options[0]);
  return table.events;
}

const after = (events, type) => events.slice(events.findIndex((event) => event.type === type) + 1);

function mythosResult(card, result) {
  const { chooser } = card.crisis;
  const isOwn = chooser in CHARACTERS;
  const horrors = card.id === 'M124' ? { spirit: 'water-8' } : {};
  let table = facing(isOwn ? 'M131' : card.id, {
    ...scene(isOwn ? { character: chooser } : {}),
    horrors,
  });
  if (chooser) table[0].chooseOption({ option: Number(result === 'or') });
  const isCheck = result !== 'either' && result !== 'or';
  if (isCheck) {
    const state = structuredClone(table.state);
    state.stack.find(({ type }) => type === 'check').outcome = result;
    // No 0 lies in the check, and nobody gathers evidence from it.
    state.pile = ['I1', 'I1'];
    state.players[0].character = chooser === 'antar' ? 'jamie' : state.players[0].character;
    table = tableFrom(state);
  }
  const events = after(playOn(table), isCheck ? 'checkEnded' : 'crisisChosen');
  const kept = events.filter(({ type }) => type === 'cardKept');
  return tell([
    ...events.slice(
      0,
      events.findLastIndex(({ type }) => type === 'activated'),
    ),
    ...kept,
  ]);
}

const resultsOf = ({ crisis }) => {
  const check =
    crisis.type === 'skillCheck'
      ? crisis
      : crisis.either.effects.find(({ type }) => type === 'skillCheck');
  return [
    ...(check ? ['pass', ...(check.partial ? ['partial'] : []), 'fail'] : ['either']),
    ...(crisis.or ? ['or'] : []),
  ];
};

const rows = readDoc('rules/from-the-abyss-cards.md')
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
const rowOf = (first) => rows.find(([cell]) => cell === first);
const initials = (skills) => skills.map((skill) => skill[0].toUpperCase());

describe('mythos cards', () => {
  const faced = cards.mythos.filter(({ personal }) => !personal);

  test.each(faced)('$id $name', (card) => {
    expect(resultsOf(card).map((result) => mythosResult(card, result))).toEqual(
      MYTHOS_RESULTS[card.id],
    );

    const { crisis, activate, advance } = card;
    const check = [crisis, crisis.either?.effects[0]].find((each) => each?.type === 'skillCheck');
    const chooser =
      {
        currentPlayer: 'current',
        captain: 'Captain',
        keeper: 'Keeper',
        raul: 'Raúl',
        'mui-choo': 'Mui Choo',
      }[crisis.chooser] ?? CHARACTERS[crisis.chooser]?.name.split(' ')[0];
    const head = [
      card.name,
      { deepOnes: 'DO', hydra: 'Hydra', dagon: 'Dagon' }[activate],
      advance,
      chooser,
      check && String(check.target),
      check && initials(check.supporting).join(' '),
    ].filter(Boolean);
    expect(rowOf(card.id).slice(1, head.length + 1)).toEqual(head);
    if (check?.partial) expect(parseInt(rowOf(card.id)[7])).toBe(check.partial.from);
  });
});

test.each(cards.spells)('the spell $name', ({ id }) => {
  const table = resolve([{ type: 'castTop' }], scene({}, { spells: [id] }));
  expect(tell(playOn(table))).toBe(OTHER_RESULTS[id]);
});

test.each(cards.waypoints)('the waypoint $name', ({ id, name, distance }) => {
  const table = resolve([advance('travel')], {
    ...scene({}, { waypoints: [id, 'two-a'] }),
    tracks: { travel: 3 },
  });
  expect(
    tell(after(playOn(table), 'waypointPlaced').filter(({ type }) => type !== 'trackMoved')),
  ).toBe(OTHER_RESULTS[id]);
  expect(Number(rowOf(name)[1])).toBe(distance);
});

test.each(Object.values(ALLIES))('the ally $name', ({ id, name, cost }) => {
  const table = tableAt({
    ...scene({ hand: ['W4', 'O1'] }),
    allies: { [id]: 'cargo-hold' },
    damage: { bridge: 'structural-any' },
  });
  table[0].take('useAlly', cost ? ['W4'] : undefined);
  const events = after(playOn(table), 'used');
  expect(tell(events) + (table.damage.bridge ? '' : ' repaired')).toBe(OTHER_RESULTS[id]);
  expect(Number(rowOf(name)[1])).toBe(cost);
});

test.each(fromTheAbyss.characters)(
  '$name’s sheet, and their reveal effect',
  ({ id, name, role, skills, start, item }) => {
    const counts = [...new Set(initials(skills))].map(
      (each) => each + initials(skills).filter((other) => other === each).length,
    );
    const itemName = cards.items.find((each) => each.id === item).name;
    expect(
      rowOf(name)
        .slice(1, 5)
        .map((cell) => cell.replace("'", '’')),
    ).toEqual([role, counts.join(' '), cardFace({ type: 'space', id: start }).name, itemName]);

    const table = tableAt(scene({ character: id, space: 'deck-5', loyalty: ['hybrid'] }));
    table[0].reveal({ card: 'hybrid' });
    expect(tell(playOn(table).filter(({ type }) => type !== 'titlePassed'))).toBe(
      OTHER_RESULTS[id],
    );
  },
);

test('A2, A3, A4, A55, A62: the counts of the box', () => {
  const { state, view } = tableAt({ extraCards: { waypoints: [] } });
  const count = (list, key) =>
    list.map(key).reduce((all, name) => ({ ...all, [name]: (all[name] ?? 0) + 1 }), {});
  const sum = (list, value) => list.reduce((total, each) => total + value(each), 0);
  const checksIn = (list) =>
    list.flatMap(({ crisis }) =>
      [crisis, crisis.either?.effects[0]].filter((each) => each?.type === 'skillCheck'),
    );
  const deck = cards.mythos.slice(0, 60);

  expect(cards.mythos.map(({ id }) => id)).toEqual(
    Array.from({ length: 80 }, (_, n) => `M${71 + n}`),
  );
  expect(cards.mythos.filter(({ horror }) => horror)).toEqual(deck);
  expect(cards.mythos.filter(({ personal }) => personal)).toHaveLength(12);
  expect(count(deck, ({ activate }) => activate)).toEqual({ deepOnes: 31, hydra: 15, dagon: 14 });
  expect(count(deck, ({ advance }) => advance)).toEqual({ travel: 21, ritual: 21, either: 18 });
  expect(count(deck, ({ crisis }) => crisis.chooser ?? 'none')).toEqual({
    none: 32,
    captain: 15,
    currentPlayer: 7,
    keeper: 6,
  });
  expect([
    checksIn(deck).length,
    sum(checksIn(deck), ({ target }) => target),
    sum(checksIn(deck), ({ partial }) => partial?.from ?? 0),
  ]).toEqual([42, 544, 186]);
  expect(
    count(
      checksIn(deck).flatMap(({ supporting }) => initials(supporting)),
      (each) => each,
    ),
  ).toEqual({ I: 18, L: 20, O: 18, S: 18, W: 20 });
  expect(
    count(
      fromTheAbyss.characters.flatMap(({ skills }) => initials(skills)),
      (each) => each,
    ),
  ).toEqual({ I: 8, L: 8, O: 8, S: 8, W: 8 });
  expect([
    sum(cards.waypoints, ({ distance }) => distance),
    sum(Object.values(ALLIES), ({ cost }) => cost),
  ]).toEqual([29, 34]);
  expect(view.decks).toMatchObject({
    mythos: 132,
    items: 30,
    spells: 30,
    waypoints: 30,
    damage: 11,
    chaos: 14,
    boon: 21,
    treachery: 21,
  });
  const all = [...Object.values(state.skillDecks).flat(), ...state.chaos];
  for (const initial of 'ILOSWTB') {
    const values = all.filter((id) => id[0] === initial).map((id) => Number(id[1]));
    expect([values.length, sum(values, (each) => each)]).toEqual([23, 57]);
  }
  expect(cardFace({ type: 'item', id: 'jam-tin-grenade' }, { expansions }).parts[0].text).toMatch(
    /Deep One, horror, character, passenger and ally/,
  );
});
