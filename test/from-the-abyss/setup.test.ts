import { expect, test } from 'vitest';
import { unfathomablePosition } from 'bgio-fathom/testing';
import {
  CHARACTERS,
  createUnfathomableRules,
  describe,
  SKILL_CARDS,
  unfathomableRules,
} from 'bgio-fathom/unfathomable';
import { fromTheAbyss, PRELUDES } from 'bgio-fathom/unfathomable/from-the-abyss';
import { mustApply, randomPlay } from '../support/random-play';
import { citedIn, readDoc } from '../support/rule-ids';
import { tableFrom } from '../unfathomable/table';
import { rules } from './coverage';
import { expansions, resolve, withAbyss } from './table';

const CREW = ['avery', 'kokoj', 'jamie'];

/** A new game, played up to the first turn. `rolls` and `damage` are stacked once the crew is aboard. */
function begun({ rolls = [], damage = [], ...options } = {}) {
  const state = structuredClone(
    rules.setup({ players: 3, seed: 'abyss', characters: CREW, reactions: 'fast', ...options }),
  );
  state.nextRolls = rolls;
  state.damageDeck = [
    ...state.damageDeck.filter((card) => !damage.includes(card)),
    ...damage.toReversed(),
  ];
  const table = withAbyss(tableFrom(state));
  while (table.view.turn === 0) table.waiting[0].take('draw');
  return table;
}

const withPrelude = (id, options) => begun({ preludes: [id], rolls: [1, 2], ...options });

test('every rule, window and worked example is cited by the title of a test', () => {
  const ids = [
    ...readDoc('rules/from-the-abyss.md').match(/(?<=\*\*)[AE]\d+(?=\.)/g),
    ...readDoc('rules/from-the-abyss-cards.md').match(/(?<=^\| )W(19|2\d)/gm),
  ];
  expect(ids).toHaveLength(75 + 6 + 11);
  expect(ids.filter((id) => !citedIn('from-the-abyss', 'AEW').has(id))).toEqual([]);
});

test('A1, A5: it is for 3 to 6 players, with the variants but not the learning game', () => {
  expect(() => rules.setup({ players: 7 })).toThrow(/players/);
  expect(() => rules.setup({ players: 3, setup: 'learning' })).toThrow(
    /learning game is not played/,
  );
  expect(rules.setup({ players: 4, noCultist: true, difficulty: 'easier' }).dials).toEqual({
    fuel: 9,
    food: 8,
    sanity: 8,
    souls: 9,
  });
});

test('A6, A7, A8, A9: the decks, the horrors and the character cards at the start', () => {
  const table = begun({ startingCards: 1, rolls: [1, 3] });
  expect(table.view.decks).toMatchObject({ mythos: 132, chaos: 14, boon: 21, items: 27 });
  expect(
    table.state.decks.mythos.filter(({ card }) => /^M(6[1-9]|70|14[3-9]|150)$/.test(card)),
  ).toEqual([]);
  expect(
    table.state.chaos
      .map((card) => card[0])
      .sort()
      .join(''),
  ).toBe('BBIILLOOSSTTWW');
  expect(table.abyss).toMatchObject({
    horrors: { shoggoth: null, spirit: null, tendril: null },
    horrorTrack: 0,
    allyDeck: 10,
    characterCards: ['0', '1', '2'],
  });
  const choosing = rules.setup({ players: 3 });
  expect(rules.view(choosing, choosing.current).prompt.options).toHaveLength(18);
});

test('A9: the longer lines of succession', () => {
  const line = (title) =>
    [...Object.values(CHARACTERS), ...fromTheAbyss.characters]
      .sort((a, b) => a.line[title] - b.line[title])
      .map(({ id }) => id)
      .join(' ');
  expect(line('captain')).toBe(
    'keilani arjun avery jeanne jamie sardaana svetlana mui-choo raul beatrice antar edmund ida ishmael kokoj william guillaume samira',
  );
  expect(line('keeper')).toBe(
    'william kokoj guillaume ishmael antar beatrice edmund samira ida raul mui-choo svetlana sardaana jamie jeanne avery arjun keilani',
  );
  expect(begun().view.titles).toEqual({ captain: '0', keeper: '1' });
});

test('A10: Kokoj picks her first cards from six', () => {
  const { current } = rules.setup({ players: 3, seed: 'abyss', characters: CREW });
  const characters = ['avery', 'jamie', 'ida'].with((Number(current) + 1) % 3, 'kokoj');
  const table = tableFrom(rules.setup({ players: 3, seed: 'abyss', characters }));
  expect(table.waiting[0].prompt.options[0].pick.from.map(({ id }) => id)).toEqual([
    'lore',
    'lore',
    'will',
    'will',
    'will',
    'treachery',
  ]);
});

test('A11, A13: two different numbers place the first allies, and nobody is asked about the rolls', () => {
  expect(Object.values(begun({ rolls: [3, 3, 6], reactions: 'discreet' }).allies)).toEqual([
    'chapel',
    'galley',
  ]);
  expect(Object.values(begun({ rolls: [7, 8] }).allies)).toEqual(['boiler-room', 'boiler-room']);
});

test('A12, A14, A15: the preludes resolve by kind, after the allies and before the loyalty cards', () => {
  const kinds = (preludes) =>
    begun({ preludes })
      .eventsOf('preludeDrawn')
      .map(({ prelude }) => PRELUDES.find(({ id }) => id === prelude).kind)
      .join();
  expect([kinds(true), kinds({ night: 1, day: 2 }), kinds(false)]).toEqual([
    'day,twilight,night',
    'day,day,night',
    '',
  ]);
  const types = withPrelude('outpace').events.map(({ type }) => type);
  expect([...new Set(types.filter((type) => /^(ally|prelude|loyalty)/.test(type)))]).toEqual([
    'allyMoved',
    'preludeDrawn',
    'loyaltyDealt',
  ]);
  expect(() => rules.setup({ players: 3, preludes: { day: 6 } })).toThrow(/preludes.*0 to 5/);
});

test('the day preludes', () => {
  expect(withPrelude('favorable-conditions').view).toMatchObject({
    tracks: { travel: 2 },
    spaces: { 'water-1': { deepOnes: 2 } },
  });
  expect(withPrelude('outpace').deepOnes).toEqual({ 'water-1': 1, 'water-2': 1 });
  expect(withPrelude('surplus', { rolls: [1, 2, 6] }).dials.sanity).toBe(10);
  const volunteer = withPrelude('volunteer');
  expect([volunteer.abyss.allies[2].space, volunteer.view.decks.chaos]).toEqual([
    volunteer.spaces[volunteer.view.current],
    18,
  ]);

  const respite = withPrelude('respite');
  const [first] = respite.waiting;
  while (first.prompt.kind === 'action') first.endActions();
  first.chooseOption({ option: 1 });
  expect([
    respite.view.tracks.ritual,
    respite.eventsOf('mythosDrawn'),
    respite.abyss.respite,
  ]).toEqual([1, [], false]);
});

test('U74: under Respite, the Captain picks the track for a current player in the Brig', () => {
  const state = structuredClone(withPrelude('respite').state);
  const captain = state.seats.find((seat) => seat !== state.current);
  state.players[state.current].space = 'brig';
  state.titles.captain = captain;
  const table = tableFrom(state);
  while (table.waiting[0].prompt.kind === 'action') table.waiting[0].endActions();
  expect(table.view.waitingOn).toEqual([captain]);
});

test('the twilight preludes', () => {
  expect(withPrelude('cargo-raid').view.players.map(({ items }) => items.length)).toEqual([
    2, 2, 2,
  ]);
  expect(withPrelude('delegate-authority').view.titles).toEqual({ captain: '2', keeper: '2' });
  expect(
    withPrelude('preparation')
      .eventsOf('drew')
      .filter(({ skills }) => skills.length === 3),
  ).toHaveLength(5);
  const feats = withPrelude('valuable-lessons').view.players.flatMap(({ moreFeats }) => moreFeats);
  expect(new Set([...feats, ...CREW]).size).toBe(6);

  const rumors = withPrelude('spreading-rumors');
  const { state } = rumors;
  const hands = state.players.flatMap(({ hand }) => hand);
  const strangers = [
    ...['influence', 'lore', 'observation', 'strength', 'will'].flatMap(
      (type) => state.skillDecks[type],
    ),
    ...hands,
  ];
  expect(strangers.filter((card) => card[0] === 'B')).toHaveLength(5);
  expect(rumors.view.players[state.current].mayHold.boon).toBe(5);
});

test('the night preludes', () => {
  const boarded = withPrelude('boarding-party');
  expect([boarded.passengers, boarded.deepOnes['deck-3'], boarded.deepOnes['deck-4']]).toEqual([
    { 'water-3': 1, 'water-4': 1 },
    1,
    1,
  ]);
  const [[horror, space]] = Object.entries(withPrelude('doom').horrors);
  expect(space).toBe(horror === 'tendril' ? 'water-1' : 'deck-1');
  expect(withPrelude('emergence').view.monarchs).toEqual({ dagon: 'water-1', hydra: 'water-2' });
  const broken = withPrelude('malfunctions', {
    rolls: [1, 2, 1, 7],
    damage: ['structural-will', 'structural-any'],
  });
  expect([Object.keys(broken.damage), broken.spaces, broken.abyss.allies.length]).toEqual([
    ['bridge', 'boiler-room'],
    ['boiler-room', 'cargo-hold', 'bridge'],
    2,
  ]);
  expect(begun({ preludes: ['surplus', 'shortage'], rolls: [1, 2, 1, 2, 8] }).dials).toEqual({
    fuel: 10,
    food: 8,
    sanity: 8,
    souls: 6,
  });
});

test('a game that only offers it plays a base match as the base game does, and one that lacks it says so', () => {
  const offering = createUnfathomableRules({ offers: expansions });
  const played = (each) =>
    JSON.stringify([...randomPlay(each, each.setup({ players: 5, seed: 'same' }), 'same')].at(-1));
  expect(played(offering)).toBe(played(unfathomableRules));
  expect([Object.keys(CHARACTERS).length, Object.keys(SKILL_CARDS).length]).toEqual([10, 30]);

  const state = offering.setup({ players: 3, expansions: ['fromTheAbyss'] });
  expect(unfathomableRules.apply(state, state.current, { move: 'endActions' })).toMatchObject({
    code: 'unknownExpansion',
  });
  expect(
    mustApply(offering, state, state.current, {
      move: 'chooseCharacter',
      args: { character: 'ida' },
    }).cardSet,
  ).toBe('base-1+abyss-1');
  expect(() => unfathomableRules.setup({ players: 3, expansions: ['fromTheAbyss'] })).toThrow(
    /"fromTheAbyss" is not on offer/,
  );
  expect(() => unfathomableRules.setup({ players: 3, preludes: true })).toThrow(/preludes/);
  expect(() => createUnfathomableRules({ expansions: ['fromTheAbyss'] })).toThrow(
    /Import the expansion/,
  );
});

test('home-made cards may use its effects, with the checks that the base game’s have', () => {
  const spell = (...effects) => ({ add: { spells: [{ id: 'own', name: 'Own', effects }] } });
  const effects = [
    { type: 'spawnHorror', horror: 'spirit', place: 'yourSpace' },
    { type: 'drawSkills', skills: ['boon'] },
  ];
  expect(resolve(effects).horrors).toEqual({ spirit: 'cargo-hold' });
  expect(describe(effects, { expansions })).toBe(
    'Spawn the Drowned Spirit in your space. Draw 1 boon.',
  );
  expect(() => createUnfathomableRules({ cards: spell(...effects) })).toThrow(
    /there is no effect "spawnHorror"/,
  );
  expect(() =>
    createUnfathomableRules({
      expansions,
      cards: spell({ ...effects[0], horror: 'tendril', place: 'galley' }),
    }),
  ).toThrow(/never enters a room/);
  expect(() =>
    createUnfathomableRules({ expansions, cards: spell({ type: 'freeAbility' }) }),
  ).toThrow(/could start a skill check/);
  // Our own cards pass the same checks.
  const { mythos, items, spells } = fromTheAbyss.cards;
  expect(
    createUnfathomableRules({
      expansions,
      cards: { mythos, items, spells, waypoints: fromTheAbyss.cards.waypoints },
    }).setup({ players: 3 }).decks.mythos,
  ).toHaveLength(72);
});

test('a position says what is impossible', () => {
  expect(() => unfathomablePosition({ expansions, horrors: { tendril: 'bridge' } })).toThrow(
    /horrors.tendril/,
  );
  expect(() =>
    unfathomablePosition({ expansions, allies: { host: 'bridge' }, decks: { allies: ['host'] } }),
  ).toThrow(/there is no "host"/);
  expect(() => unfathomablePosition({ horrors: { spirit: 'bridge' } })).toThrow(/horrors/);
  expect(unfathomablePosition({ expansions: ['fromTheAbyss'] }).cardSet).toBe('base-1+abyss-1');
});
