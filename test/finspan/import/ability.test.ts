import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abilityString } from '../../../bench/card-files';
import { AREAS, SIZES, TAGS, TIMINGS } from '../../../src/games/finspan/cards/card';
import { readFishCards } from '../../../src/games/finspan/cards/schema';
import { CONDITIONS, ICONS } from '../kinds';
import { parseAbility } from '../../../src/games/finspan/import/ability';
import { CARDS } from './sample';

const RUNS = Number(process.env.FUZZ_RUNS ?? 5000);
const draw = { type: 'icons', icons: ['draw'] };

test.each([
  ['(all players) [DrawCard] [AllPlayers]', { allPlayers: true, gain: draw }],
  ['(All  Players)[DrawCard]', { allPlayers: true, gain: draw }],
  ['[DrawCard][AllPlayers]', { allPlayers: true, gain: draw }],
  [' [ draw card ] (not [FishEgg], nor for all players) ', { gain: draw }],
  ['[FishEgg] [ArrowDown] [Night]', { gain: { type: 'eggOnEach', match: 'midnight' } }],
  ['[FishEgg][ArrowDown][Venomous]On Each', { gain: { type: 'eggOnEach', match: 'venomous' } }],
  ['[FishFromHand][ArrowDown][Dusk]', { gain: { type: 'playFish', area: 'twilight' } }],
  ['7[Wave]if[ConsumeFish1]', { points: 7, condition: 'oneConsumed' }],
  ['4 [Wave] if [YoungFish] [YoungFish] on this fish', { points: 4, condition: 'exactlyTwoYoung' }],
])('%s', (text, ability) => {
  expect(parseAbility(text, 'gameEnd')).toEqual({ when: 'gameEnd', ...ability });
});

test.each([
  ['[DrawCrad]', '"[DrawCrad]" is not a known token'],
  ['[DrawCard', 'without its partner'],
  ['[DrawCard] twice', 'must be a list of icons'],
  ['2 [DrawCard]', 'must be a list of icons'],
  ['[SchoolFish]', 'must be a list of icons'],
  ['[FishEgg] on each', 'must be a list of icons'],
  ['(all players)', 'gives nothing'],
  ['(just a comment)', 'gives nothing'],
  ['[DrawCard][FishEgg][ArrowDown][Sun]', 'cannot mix forms'],
  ['[FishEgg][ArrowDown][Sun][DrawCard]', 'cannot mix forms'],
  ['[FishEgg][ArrowDown]', 'needs an area, a size or a tag'],
  ['[FishFromHand][ArrowDown][Predator]', 'needs an area'],
  ['[DrawCard][AllPlayers][FishEgg]', 'stand first or last'],
  ['[ConsumeFish1][AllPlayers]', 'cannot be for all players'],
  ['3 [Wave] if [FishEgg] on this fish', 'not one of the eight'],
  ['1 0 [Wave] if [SchoolFish]', 'NUMBER [Wave] if CONDITION'],
  ['-3 [Wave] if [SchoolFish]', 'NUMBER [Wave] if CONDITION'],
  ['2.5 [Wave] if [SchoolFish]', 'whole number'],
  ['3 [Wave] if [SchoolFish] [AllPlayers]', 'points cannot be for all players'],
  ['[DrawCard] also, if [AnyCoral]', 'belongs to an expansion'],
  ['[DrawCard]'.repeat(13), 'more than 12 icons'],
  ['('.repeat(1001), 'longer than 1000'],
])('%s is refused', (text, words) => {
  expect(parseAbility(text, 'gameEnd').problem).toContain(words);
});

test('F65: points are for game end alone', () => {
  expect(parseAbility('3 [Wave] if [SchoolFish]', 'ifActivated').problem).toContain('GameEnd');
});

const ABILITIES = [
  ...CONDITIONS.map((condition, points) => ({ when: 'gameEnd', points, condition })),
  ...[
    ...ICONS.map((icon) => ({ type: 'icons', icons: [icon, 'move', icon] })),
    ...[...AREAS, ...SIZES, ...TAGS].map((match) => ({ type: 'eggOnEach', match })),
    ...AREAS.map((area) => ({ type: 'playFish', area })),
  ].flatMap((gain) =>
    TIMINGS.flatMap((when) =>
      gain.icons?.includes('consume')
        ? { when, gain }
        : [
            { when, gain },
            { when, allPlayers: true, gain },
          ],
    ),
  ),
];

test('every form reads with every timing', () => {
  for (const ability of ABILITIES) {
    expect(parseAbility(abilityString(ability), ability.when)).toEqual(ability);
  }
});

test('fuzz: any text gives a reason, or an ability that the game accepts', () => {
  const sound = ABILITIES.map(abilityString);
  const pieces = [...new Set(sound.flatMap((text) => text.match(/\[\w+\]|\(.*\)|\S+/g)))];
  const piece = fc.oneof(
    fc.constantFrom(...pieces),
    fc.constantFrom(...'[]() +9'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const soup = fc.array(piece, { maxLength: 30, size: 'max' }).map((list) => list.join(''));
  const slip = fc
    .tuple(fc.constantFrom(...sound), fc.nat(60), fc.nat(12), piece)
    .map(([text, at, cut, extra]) => text.slice(0, at) + extra + text.slice(at + cut));
  let accepted = 0;
  const property = fc.property(fc.oneof(soup, slip), fc.constantFrom(...TIMINGS), (text, when) => {
    const ability = parseAbility(text, when);
    if ('problem' in ability) return ability.problem.length > 0;
    accepted += 1;
    return readFishCards([{ ...CARDS[0], ability }]).length === 1;
  });
  fc.assert(property, { seed: 5, numRuns: RUNS });
  expect(accepted).toBeGreaterThan(RUNS / 100);
});
