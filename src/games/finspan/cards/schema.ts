/** Checks fish cards that come from outside: a card file, or `createFinspan({ cards })`. */

import * as z from 'zod/mini';
import { listed } from '../../../text/english';
import { keysOf } from '../../../engine/fields';
import { must } from '../../../engine/lists';
import type { FinspanExpansion } from '../expansion';
import { CONDITIONS } from '../rules/conditions';
import { COSTS } from '../rules/costs';
import { GAINS } from '../rules/gains';
import { ICONS, type IconRule } from '../rules/icons';
import { CARD_ZONES, DIVE_SITES, TAGS, TIMINGS, type FishCard, type Icon } from './card';
import { FORAGE_FISH } from './mat';
import type { Problem } from './problems';
import { cardLabel, ownField, problemsOf, problemsText, quote } from './problems';
import { count, flag, LIMITS, listOf, oneOf } from './schema-parts';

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

function benefitSchema(expansion: FinspanExpansion | undefined): z.ZodMiniType {
  const icons: Partial<Record<string, IconRule>> = { ...ICONS, ...expansion?.icons };
  const iconList = listOf(oneOf(keysOf<Icon>(icons)), 1, LIMITS.icons);
  const gains = Object.entries({ ...GAINS, ...expansion?.gains });
  const [first, ...others] = gains.map(([type, rule]) =>
    z.strictObject({ type: z.literal(type), ...rule.fields(iconList) }),
  );
  const gain = z.discriminatedUnion('type', [must(first, 'a kind of gain'), ...others], {
    error: `must have the type ${listed(
      gains.map(([type]) => type),
      'or',
    )}`,
  });
  const feedsOwnFish = (given: object): boolean =>
    [ownField(given, 'icons')].flat().some((icon) => icons[String(icon)]?.ownFishOnly);
  return z.strictObject({ when: oneOf(TIMINGS), allPlayers: flag(), gain }, anObject).check(
    // F53 puts the card under the fish with the ability, which the other players do not have.
    z.refine((ability) => !(ability.allPlayers && feedsOwnFish(ability.gain)), {
      error: 'consume from hand cannot be for all players',
      path: ['allPlayers'],
    }),
  );
}

function pointsSchema(expansion: FinspanExpansion | undefined): z.ZodMiniType {
  const fields = {
    when: z.literal('gameEnd', { error: 'points are scored only at game end: must be gameEnd' }),
    points: count(LIMITS.points),
    condition: oneOf(Object.keys({ ...CONDITIONS, ...expansion?.conditions })),
  };
  if (!expansion) return z.strictObject(fields, anObject);
  const isCounted = ({ condition, atLeast }: { condition: string; atLeast?: number }): boolean => {
    const most = expansion.conditions[condition]?.most;
    return most === undefined ? atLeast === undefined : atLeast !== undefined && atLeast <= most;
  };
  const counted = Object.entries(expansion.conditions).map(
    ([id, rule]) => `1 to ${rule?.most} for ${id}`,
  );
  return z
    .strictObject({ ...fields, atLeast: z.optional(count(LIMITS.points, 1)) }, anObject)
    .check(
      z.refine(isCounted, {
        error: `must be ${listed(counted)}, and else left out`,
        path: ['atLeast'],
      }),
    );
}

/** The schema of a base card, or of one of an expansion. It is made from the records of the kinds. */
export function fishCardSchema(expansion?: FinspanExpansion): z.ZodMiniType {
  const prices = keysOf(COSTS).map((cost) => [cost, z.optional(count(LIMITS.cost))]);
  return z.strictObject(
    {
      id,
      name,
      latin: z.optional(name),
      starter: flag(),
      ...(expansion && { expansion: z.optional(z.literal(expansion.name)) }),
      cost: z.strictObject({ ...Object.fromEntries(prices), consume: flag() }, anObject),
      zones: listOf(oneOf(CARD_ZONES), 1, CARD_ZONES.length),
      band: z.optional(oneOf(DIVE_SITES)),
      points: count(LIMITS.points),
      lengthCm: z
        .number(lengthError)
        .check(z.gt(0, lengthError), z.lte(LIMITS.lengthCm, lengthError)),
      tags: listOf(oneOf(TAGS), 0, LIMITS.tags),
      ability: z.union([benefitSchema(expansion), pointsSchema(expansion)]),
      ...expansion?.cardFields(),
    },
    anObject,
  );
}

/** One spelling for each card, so that equal sets get equal ids: a `false` or a free cost is left out. */
function tidy(parsed: unknown, expansion: FinspanExpansion | undefined): FishCard {
  const text = JSON.stringify(parsed, (field, value) =>
    value === false || (value === 0 && Object.hasOwn(COSTS, field)) ? undefined : value,
  );
  // The schema has checked it. One that is built from tables has no type to infer.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  const card = JSON.parse(text) as FishCard;
  return {
    ...card,
    ...(expansion && { expansion: expansion.name }),
    zones: CARD_ZONES.filter((zone) => card.zones.includes(zone)),
    tags: TAGS.flatMap((tag) => card.tags.filter((each) => each === tag)),
  };
}

/** Checks one record. `place` is where it stands in its list or file: "row 7". */
export type CardChecker = (candidate: { place: string; record: unknown }) => FishCard | Problem[];

/**
 * Makes a checker that is given each record of one set in turn, and so can tell a repeated id. A card
 * that only an expansion can play belongs to that expansion, whether or not it says so.
 */
export function cardChecker(expansions: readonly FinspanExpansion[] = []): CardChecker {
  const placeOf = new Map<unknown, string>();
  const forms = [undefined, ...expansions].map((expansion) => ({
    expansion,
    schema: fishCardSchema(expansion),
  }));

  function read(record: unknown): FishCard | Problem[] {
    const named = ownField(record, 'expansion');
    const fitting = forms.filter(
      ({ expansion }) => named === undefined || expansion?.name === named,
    );
    let problems: Problem[] = [
      {
        field: 'expansion',
        message: `${quote(named)} is not among the expansions that were given`,
      },
    ];
    for (const { expansion, schema } of fitting) {
      const result = z.safeParse(schema, record, { reportInput: true });
      const card = result.success ? tidy(result.data, expansion) : undefined;
      problems = card ? (expansion?.checkCard(card) ?? []) : problemsOf(result.error?.issues ?? []);
      if (card && problems.length === 0) return card;
    }
    return problems;
  }

  return ({ place, record }) => {
    const result = read(record);
    const id = ownField(record, 'id');
    const first = placeOf.get(id);
    if (first === undefined) {
      if (typeof id === 'string') placeOf.set(id, place);
      return result;
    }
    const repeated = { field: 'id', message: `${quote(id)} is already the id of ${first}` };
    return [...(Array.isArray(result) ? result : []), repeated];
  };
}

export function checkFishCards(
  records: readonly unknown[],
  placeOf: (index: number) => string,
  expansions: readonly FinspanExpansion[],
): { cards: FishCard[]; problems: Problem[] } {
  const check = cardChecker(expansions);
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
export function readFishCards(
  input: unknown,
  expansions: readonly FinspanExpansion[] = [],
  field = 'cards',
): FishCard[] {
  if (!Array.isArray(input)) {
    const hint = ownField(input, 'cards') ? ' Pass its `cards` field.' : '';
    throw new Error(`${field} must be a list of fish cards, not ${quote(input)}.${hint}`);
  }
  if (input.length > LIMITS.cards) {
    throw new Error(`${field} holds ${input.length} cards, and the limit is ${LIMITS.cards}.`);
  }
  const { cards, problems } = checkFishCards(input, (index) => `${field}[${index}]`, expansions);
  if (problems.length > 0) throw new Error(problemsText(problems));
  return cards;
}
