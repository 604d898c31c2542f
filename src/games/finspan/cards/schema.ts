/** Checks fish cards that come from outside: a card file, or `createFinspan({ cards })`. */

import * as z from 'zod/mini';
import { FORAGE_FISH } from './mat';
import { AREAS, CARD_ZONES, CONDITIONS, DIVE_SITES, ICONS, SIZES, TAGS, TIMINGS } from './card';
import type { Ability, FishCard } from './card';
import { cardLabel, ownField, problemsOf, problemsText, quote } from './problems';
import type { Problem } from './problems';

/** Far past any printed card, yet small enough to keep every prompt and every turn short. */
export const LIMITS = {
  cards: 5000,
  cost: 9,
  icons: 12,
  tags: 10,
  points: 99,
  lengthCm: 10_000,
  name: 100,
} as const;

/** F10: these ids name the fish that are printed on the mat. */
const FORAGE_IDS: readonly string[] = FORAGE_FISH.map(({ id }) => id);
/** Cards are kept in plain objects by id, where these names are already taken. */
const UNSAFE_IDS = [
  'constructor',
  'hasOwnProperty',
  'isPrototypeOf',
  'propertyIsEnumerable',
  'prototype',
  'toJSON',
  'toLocaleString',
  'toString',
  'valueOf',
];
export const RESERVED_IDS = [...FORAGE_IDS, ...UNSAFE_IDS];

function count(max: number): z.ZodMiniInt {
  const error = `must be a whole number from 0 to ${max}`;
  return z.int({ error }).check(z.gte(0, { error }), z.lte(max, { error }));
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, { error: `must be one of ${words.join(', ')}` });
}

/** The length is checked first, so that a huge list is one problem and not one for each item. */
function listOf<Item>(item: z.ZodMiniType<Item>, min: number, max: number): z.ZodMiniType<Item[]> {
  const error = `must be a list of ${min} to ${max}`;
  const length = [z.minLength(min, { error }), z.maxLength(max, { error })];
  return z.pipe(z.array(z.unknown(), { error }).check(...length), z.array(item).check(...length));
}

const flag = z.optional(z.boolean({ error: 'must be true or false' }));
const anObject = { error: 'must be an object' };

const nameError = { error: `must be one line of text, of 1 to ${LIMITS.name} characters` };
const name = z.string(nameError).check(
  z.maxLength(LIMITS.name, nameError),
  // eslint-disable-next-line no-control-regex -- names are printed in terminals
  z.regex(/^(?! *$)[^\u0000-\u001f\u007f-\u009f]+$/, nameError),
);

const idError = {
  error:
    'must be text of 1 to 64 letters (a to z), digits, dots, dashes or underscores that starts with a letter or digit',
};
const id = z.string(idError).check(
  z.regex(/^[A-Za-z0-9][\w.-]{0,63}$/, idError),
  z.refine((value) => !FORAGE_IDS.includes(value), 'must not be the id of a forage fish'),
  z.refine((value) => !UNSAFE_IDS.includes(value), 'must not be a name that JavaScript reserves'),
);

const lengthError = { error: `must be a number above 0, up to ${LIMITS.lengthCm}` };

const gain = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('icons'), icons: listOf(oneOf(ICONS), 1, LIMITS.icons) }),
    z.strictObject({ type: z.literal('eggOnEach'), match: oneOf([...AREAS, ...SIZES, ...TAGS]) }),
    z.strictObject({ type: z.literal('playFish'), area: oneOf(AREAS) }),
  ],
  { error: 'must have the type icons, eggOnEach or playFish' },
);

const benefitAbility = z
  .strictObject({ when: oneOf(TIMINGS), allPlayers: flag, gain }, anObject)
  .check(
    z.refine(
      ({ allPlayers, gain }) =>
        !(allPlayers && gain.type === 'icons' && gain.icons.includes('consume')),
      // F53 puts the card under the fish with the ability, which the other players do not have.
      { error: 'consume from hand cannot be for all players', path: ['allPlayers'] },
    ),
  );

const pointsAbility = z.strictObject(
  {
    when: z.literal('gameEnd', { error: 'points are scored only at game end: must be gameEnd' }),
    points: count(LIMITS.points),
    condition: oneOf(CONDITIONS),
  },
  anObject,
);

const price = z.optional(count(LIMITS.cost));

export const fishCardSchema = z.strictObject(
  {
    id,
    name,
    latin: z.optional(name),
    starter: flag,
    cost: z.strictObject(
      { cards: price, eggs: price, young: price, schools: price, consume: flag },
      anObject,
    ),
    zones: listOf(oneOf(CARD_ZONES), 1, CARD_ZONES.length),
    band: z.optional(oneOf(DIVE_SITES)),
    points: count(LIMITS.points),
    lengthCm: z
      .number(lengthError)
      .check(z.gt(0, lengthError), z.lte(LIMITS.lengthCm, lengthError)),
    tags: listOf(oneOf(TAGS), 0, LIMITS.tags),
    ability: z.union([benefitAbility, pointsAbility]),
  },
  anObject,
);

type Parsed = z.output<typeof fishCardSchema>;

function tidyAbility(ability: Parsed['ability']): Ability {
  if (!('gain' in ability)) return ability;
  const { when, allPlayers, gain } = ability;
  return { when, ...(allPlayers ? { allPlayers } : {}), gain };
}

/** One spelling for each card, so that equal sets get equal ids: a zero or a `false` is left out. */
function tidy(card: Parsed): FishCard {
  const { cards, eggs, young, schools, consume } = card.cost;
  return {
    id: card.id,
    name: card.name,
    ...(card.latin ? { latin: card.latin } : {}),
    ...(card.starter ? { starter: true } : {}),
    cost: {
      ...(cards ? { cards } : {}),
      ...(eggs ? { eggs } : {}),
      ...(young ? { young } : {}),
      ...(schools ? { schools } : {}),
      ...(consume ? { consume } : {}),
    },
    zones: CARD_ZONES.filter((zone) => card.zones.includes(zone)),
    ...(card.band ? { band: card.band } : {}),
    points: card.points,
    lengthCm: card.lengthCm,
    tags: TAGS.flatMap((tag) => card.tags.filter((each) => each === tag)),
    ability: tidyAbility(card.ability),
  };
}

/** Checks one record. `place` is where it stands in its list or file: "row 7". */
export type CardChecker = (candidate: { place: string; record: unknown }) => FishCard | Problem[];

/** Makes a checker that is given each record of one set in turn, and so can tell a repeated id. */
export function cardChecker(): CardChecker {
  const placeOf = new Map<unknown, string>();
  return ({ place, record }) => {
    const result = z.safeParse(fishCardSchema, record, { reportInput: true });
    const problems = result.success ? [] : problemsOf(result.error.issues);
    const id = ownField(record, 'id');
    const first = placeOf.get(id);
    if (first !== undefined) {
      problems.push({ field: 'id', message: `${quote(id)} is already the id of ${first}` });
    } else if (typeof id === 'string') placeOf.set(id, place);
    return result.success && problems.length === 0 ? tidy(result.data) : problems;
  };
}

export function checkFishCards(
  records: readonly unknown[],
  placeOf: (index: number) => string,
): { cards: FishCard[]; problems: Problem[] } {
  const check = cardChecker();
  const cards: FishCard[] = [];
  const problems: Problem[] = [];
  for (const [index, record] of records.entries()) {
    const place = placeOf(index);
    const checked = check({ place, record });
    if (!Array.isArray(checked)) cards.push(checked);
    else problems.push(...checked.map((problem) => ({ place, ...cardLabel(record), ...problem })));
  }
  return { cards, problems };
}

/** Checks a set of cards and returns a copy of it, or throws one error that lists every problem. */
export function readFishCards(input: unknown): FishCard[] {
  if (!Array.isArray(input)) {
    const hint = ownField(input, 'cards') ? ' Pass its `cards` field.' : '';
    throw new Error(`cards must be a list of fish cards, not ${quote(input)}.${hint}`);
  }
  if (input.length > LIMITS.cards) {
    throw new Error(`cards holds ${input.length} cards, and the limit is ${LIMITS.cards}.`);
  }
  const { cards, problems } = checkFishCards(input, (index) => `cards[${index}]`);
  if (problems.length > 0) throw new Error(problemsText(problems));
  return cards;
}
