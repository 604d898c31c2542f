/** The schemas that the fields of effects and conditions are made of. */
import * as z from 'zod/mini';
import { wholeNumber } from '../../../engine/parse';
import { SPACES } from './board';
import { MONARCHS, RESOURCES, SKILLS, TITLES, TRACKS } from './components';

type Schema<Output> = z.ZodMiniType<Output>;

const ID_ERROR = 'must be 1 to 40 letters, digits and hyphens, and no name that every object has';
const SPOTS = [...SPACES, 'there', 'yourSpace'] as const;
export const REGIONS = [...SPOTS, 'water', 'deck', 'rooms', 'ship', 'board'] as const;

export const FIELDS = {
  cardId: z
    .string({ error: ID_ERROR })
    .check(
      z.refine((id) => /^[a-z\d][a-z\d-]{0,39}$/i.test(id) && !(id in {}), { error: ID_ERROR }),
    ),
  flag: z.optional(z.literal(true)),
  count: wholeNumber(1, 10),
  amount: wholeNumber(0, 20),
  skill: z.enum(SKILLS),
  title: z.enum(TITLES),
  track: z.enum(TRACKS),
  resource: z.enum(RESOURCES),
  monarch: z.enum(MONARCHS),
  icon: z.enum([...MONARCHS, 'deepOnes']),
  space: z.enum(SPACES),
  spot: z.enum(SPOTS),
  region: z.enum(REGIONS),

  number: wholeNumber,
  optional: <Output>(schema: Schema<Output>): Schema<Output | undefined> => z.optional(schema),
  oneOf: <const Word extends string>(...words: Word[]): Schema<Word> => z.enum(words),
  record: <Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> =>
    z.strictObject(shape),
  listOf: <Item>(item: Schema<Item>, min: number, max: number): Schema<Item[]> =>
    z.array(item).check(z.minLength(min), z.maxLength(max)),

  numberOr<Word extends string>(min: number, max: number, word: Word): Schema<number | Word> {
    const error = `must be a whole number from ${min} to ${max}, or "${word}"`;
    return z.union([wholeNumber(min, max), z.literal(word)], { error });
  },

  setOf<Item>(item: Schema<Item>): Schema<Item[]> {
    const isSet = (list: Item[]): boolean => list.length > 0 && new Set(list).size === list.length;
    return z
      .array(item)
      .check(z.refine(isSet, { error: 'must name at least one, and none twice' }));
  },
};

/** A schema for each field of a record but its `type`. One that is left out does not compile. */
export type FieldsOf<Kind> = { [Field in Exclude<keyof Kind, 'type'>]-?: Schema<Kind[Field]> };
