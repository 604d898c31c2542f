/** The shape of the vocabulary in effects.ts, for checking cards that come from outside. */
import * as z from 'zod/mini';
import { wholeNumber } from '../../../engine/parse';
import { SPACES } from './board';
import { MONARCHS, RESOURCES, SKILLS, TITLES, TRACKS } from './components';
import type { Condition, Effect, Effects, Need, SkillCheck } from './effects';

type Schema<Output> = z.ZodMiniType<Output>;

const ID_ERROR = 'must be 1 to 40 letters, digits and hyphens, and no name that every object has';

export const cardId = z
  .string({ error: ID_ERROR })
  .check(z.refine((id) => /^[a-z\d][a-z\d-]{0,39}$/i.test(id) && !(id in {}), { error: ID_ERROR }));
export const flag = z.optional(z.literal(true));
export const icon = z.enum([...MONARCHS, 'deepOnes']);

export function typed<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type | Type[],
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(typeof type === 'string' ? [type] : type), ...shape });
}

/** The error for a record whose `type` is none of a union's. */
export function unknownType(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      const type = typeof input === 'object' && input !== null && 'type' in input && input.type;
      return typeof type === 'string'
        ? `there is no ${what} ${JSON.stringify(type.slice(0, 40))}`
        : `must be an object whose type names the ${what}`;
    },
  };
}

function numberOr<Word extends string>(
  min: number,
  max: number,
  word: Word,
): Schema<number | Word> {
  const error = `must be a whole number from ${min} to ${max}, or "${word}"`;
  return z.union([wholeNumber(min, max), z.literal(word)], { error });
}

const count = wholeNumber(1, 10);
const amount = wholeNumber(0, 20);
const skill = z.enum(SKILLS);
const title = z.enum(TITLES);
const track = z.enum(TRACKS);
const monarch = z.enum(MONARCHS);
const SPOTS = [...SPACES, 'there', 'yourSpace'] as const;
const REGIONS = [...SPOTS, 'water', 'deck', 'rooms', 'ship', 'board'] as const;
const spot = z.enum(SPOTS);
const region = z.enum(REGIONS);

function setOf<Item>(item: Schema<Item>): Schema<Item[]> {
  const isSet = (list: Item[]): boolean => list.length > 0 && new Set(list).size === list.length;
  return z.array(item).check(z.refine(isSet, { error: 'must name at least one, and none twice' }));
}

const CONDITIONS = [
  typed(['passengersInSupply', 'deepOnesInDeep'], { atLeast: amount }),
  typed('holdsItems', { atLeast: z.optional(amount), atMost: z.optional(amount) }),
  typed('holdsTitle', { title }),
  typed('youAreIn', { spaces: setOf(z.enum(SPACES)) }),
  typed(['deepOneWithYou', 'undamagedRoom'], {}),
] as const;

const condition: Schema<Condition> = z.discriminatedUnion(
  'type',
  CONDITIONS,
  unknownType('condition'),
);

export const need: Schema<Need> = z.discriminatedUnion(
  'type',
  [...CONDITIONS, typed('holdsSkill', { skill })],
  unknownType('need'),
);

export const effects: Schema<Effects> = z.array(z.lazy(() => effect));
const someEffects = z.optional(effects);

export const skillCheck = typed('skillCheck', {
  target: wholeNumber(1, 40),
  supporting: setOf(skill),
  pass: effects,
  partial: z.optional(z.strictObject({ from: wholeNumber(0, 39), effects })),
  fail: effects,
}) satisfies Schema<SkillCheck>;

const CONTROL = [
  skillCheck,
  typed('roll', {
    upTo: numberOr(1, 7, 'passengersOnDeck'),
    adding: z.optional(skill),
    low: someEffects,
    high: someEffects,
  }),
  typed('may', { effects }),
  typed('choose', { options: z.array(effects).check(z.minLength(2), z.maxLength(8)) }),
  typed('if', { condition, yes: effects, no: someEffects }),
  typed('as', {
    who: z.enum(['eachHuman', 'eachCharacter', 'currentPlayer', ...TITLES]),
    only: z.optional(condition),
    effects,
  }),
  typed('pickCharacter', {
    among: z.enum([
      'anyone',
      'others',
      'freeOthers',
      'freeOthersHere',
      'freeHumans',
      'freeOtherHumans',
      'otherHumans',
    ]),
    effects,
  }),
  typed('pickSpace', {
    among: z.enum(['rooms', 'undamagedRooms', 'water', 'adjacent', 'withDeepOnes', 'occupied']),
    effects,
  }),
  typed('rollSpace', { among: z.enum(['room', 'deck', 'front']), effects }),
  typed('perMargin', { every: count, effects }),
] as const;

const SHIP = [
  typed(['gain', 'lose'], { resource: z.enum(RESOURCES), amount: count }),
  typed(['advance', 'retreat'], { track, steps: wholeNumber(1, 8) }),
  typed('reset', { track }),
  typed('slip', { times: count }),
  typed('damage', { room: z.optional(spot), ifPlaced: someEffects }),
  typed(['repair', 'gate', 'replaceWaypoint'], {}),
] as const;

const MONSTERS = [
  typed('spawn', { count, place: z.enum([...REGIONS, 'deep', 'nearestRoom']) }),
  typed('spawnApart', { count: wholeNumber(1, 8) }),
  typed('activate', { icon }),
  typed('rouse', { orAnyOne: flag }),
  typed('surface', { to: z.optional(z.literal('there')) }),
  typed('moveMonarchs', { to: z.enum(['there', 'deep']), only: z.optional(monarch) }),
  typed('lureMonarch', { monarch }),
  typed('pushAll', { from: spot }),
  typed('pushEach', { optional: flag }),
  typed('recall', { fromDeepToo: flag }),
  typed('defeatDeepOnes', { count, place: region }),
  typed(['dismissMonarch', 'washOverboard', 'locusts'], {}),
] as const;

const PASSENGERS = [
  typed('risk', { count: wholeNumber(1, 9) }),
  typed('payRisk', { count: wholeNumber(1, 9), effects }),
  typed('volunteers', { most: wholeNumber(2, 9) }),
  typed('rescueNearby', {}),
  typed('rescueAny', { countRoll: effects }),
  typed('defeatPassenger', { place: z.enum(['supply', 'deck', 'anywhere']) }),
] as const;

const CHARACTERS = [
  typed('moveTo', { place: spot }),
  typed('moveFreely', { among: z.enum(['open', 'deck', 'adjacent']), fromBrig: flag }),
  typed('jail', { captainToo: flag }),
  typed('loseTitle', { title }),
  typed('defeatAll', {
    victims: setOf(z.enum(['deepOnes', 'humans', 'characters', 'passengers', 'enemies'])),
    place: region,
    countRoll: someEffects,
  }),
  typed('attack', {
    reach: z.enum(['here', 'adjacent']),
    bonus: z.optional(numberOr(-7, 7, 'perEnemy')),
    reroll: flag,
    basic: flag,
  }),
  typed('extraActions', { count: wholeNumber(1, 3) }),
  typed(['scatter', 'depose', 'defeatYou', 'shrivel', 'useWeapon', 'rampage'], {}),
  typed(['actNow', 'showLoyalty', 'spreadMisfortune'], {}),
] as const;

const CARDS = [
  typed('draw', { count, from: z.enum(['skillSet', 'plain']) }),
  typed('discard', { count: numberOr(1, 10, 'all') }),
  typed('taint', { count }),
  typed('pickItem', { count: wholeNumber(2, 10), rest: z.enum(['bottom', 'shuffle']) }),
  typed('loseItems', { which: z.enum(['one', 'all', 'allButOne']) }),
  typed('destroyItem', { item: cardId }),
  typed('burn', { deck: z.enum(['items', 'spells']), count }),
  typed('scout', { deck: z.enum(['mythos', 'waypoints']), count: wholeNumber(2, 10) }),
  typed(['feast', 'exchange', 'rebuildChaos', 'gainItem', 'giveItem', 'stealItem'], {}),
  typed(['studySpell', 'cast', 'castTop', 'keep', 'discardThis'], {}),
] as const;

const effect: Schema<Effect> = z.discriminatedUnion(
  'type',
  [...CONTROL, ...SHIP, ...MONSTERS, ...PASSENGERS, ...CHARACTERS, ...CARDS],
  unknownType('effect'),
);
