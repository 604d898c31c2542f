/** Reads home-made decks. */
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { cached } from '../../../engine/cached';
import { parseOrThrow, wholeNumber } from '../../../engine/parse';
import type { UnfathomableExpansion } from '../expansion';
import type { CardSet } from '../rules/card-set';
import { haveSameEffects, type Setting } from '../rules/effects/effect-rule';
import { loadCardSet } from '../rules/load-cards';
import type { Cards, ItemCard, MythosCard, SpellCard, WaypointCard } from './cards';
import { ITEM_POWERS, KEPT_POWERS, SPELL_POWERS } from './cards';
import { SKILLS, TITLES, TRACKS, VOYAGE_DISTANCE, type DeckName } from './components';
import { FIELDS } from './effect-fields';
import { effectSchemas, typed, unknownType } from './effect-schema';
import type { Effects } from './effects';
import { isCharacterId } from './known';
import {
  actionProblems,
  effectProblems,
  mostTimes,
  needProblems,
  onceProblems,
  problemsAt,
} from './playable';

const { cardId, flag, icon } = FIELDS;

const MAX_DECK = 200;
/** Of one record: its objects, lists and plain values. */
const MAX_VALUES = 500;
const MAX_SHOWN = 100;

const NAME_ERROR = 'must be 1 to 60 characters on one line';
const head = {
  id: cardId,
  name: z
    .string({ error: NAME_ERROR })
    .check(z.refine((name) => /^(?!\s*$)\P{Cc}{1,60}$/u.test(name), { error: NAME_ERROR })),
};

interface Schemas {
  mythos: z.ZodMiniType<MythosCard>;
  items: z.ZodMiniType<ItemCard>;
  spells: z.ZodMiniType<SpellCard>;
  waypoints: z.ZodMiniType<WaypointCard>;
}

/** For the cards that may join or replace those of one of our sets. */
const schemasOf = /* @__PURE__ */ cached((set: CardSet): Schemas => {
  const { effects, need, skillCheck } = effectSchemas(set);
  const { expansions } = set;
  const more = (of: 'mythos' | 'action'): object =>
    Object.assign({}, ...expansions.map((each) => each.cardFields()[of]));
  const needs = z.optional(z.array(need));
  const action = z.optional(
    z.strictObject({ effects, needs, oncePerTurn: flag, ...more('action') }),
  );
  const side = z.strictObject({ needs, effects });
  return {
    mythos: z.strictObject({
      ...head,
      crisis: z.discriminatedUnion(
        'type',
        [
          skillCheck,
          typed('choice', {
            chooser: z.enum(['currentPlayer', ...TITLES, ...set.characters]),
            either: side,
            or: side,
          }),
        ],
        unknownType('kind of crisis'),
      ),
      activate: icon,
      advance: z.enum([...TRACKS, 'either']),
      kept: z.optional(
        z.strictObject({
          power: z.optional(
            z.enum([...KEPT_POWERS, ...expansions.flatMap(({ powers }) => powers.mythos)]),
          ),
          action,
        }),
      ),
      ...more('mythos'),
    }),
    items: z.strictObject({
      ...head,
      weapon: flag,
      improves: z.optional(z.enum(SKILLS)),
      action,
      power: z.optional(
        z.enum([...ITEM_POWERS, ...expansions.flatMap(({ powers }) => powers.items)]),
      ),
    }),
    spells: z.strictObject({
      ...head,
      copies: z.optional(wholeNumber(1, 10)),
      effects,
      power: z.optional(
        z.enum([...SPELL_POWERS, ...expansions.flatMap(({ powers }) => powers.spells)]),
      ),
    }),
    waypoints: z.strictObject({ ...head, distance: wholeNumber(1, VOYAGE_DISTANCE), effects }),
  };
});

type At = (path: string, on: Setting['on']) => Setting;

const when = (isSo: unknown, problem: string): string[] => (isSo ? [problem] : []);

/** The crisis as one list, in which at most one side happens. */
function crisisEffects({ crisis }: MythosCard): Effects {
  if (crisis.type === 'skillCheck') return [crisis];
  return [{ type: 'choose', options: [crisis.either.effects, crisis.or.effects] }];
}

function keepProblems(list: Effects, path: string, use: unknown, field: string): string[] {
  const keeps = mostTimes(list, 'keep') > 0;
  return [
    ...onceProblems(list, 'keep', path),
    ...when(keeps && !use, `${field}: is missing, so keeping the card would do nothing`),
    ...when(use && !keeps, `${field}: never applies, as no effect keeps the card`),
  ];
}

function mythosProblems(card: MythosCard, at: At): string[] {
  if (card.personal) return [];
  const { crisis, kept } = card;
  const ofKept = [
    ...keepProblems(crisisEffects(card), 'crisis', kept?.power ?? kept?.action, 'kept'),
    ...(kept?.action ? actionProblems(kept.action, at('kept.action', 'kept')) : []),
  ];
  if (crisis.type === 'skillCheck')
    return [...problemsAt(crisis, at('crisis', 'crisis')), ...ofKept];
  const { either, or } = crisis;
  return [
    ...when(
      either.needs?.length && or.needs?.length,
      'crisis: only one side may have needs, or the chooser could be left with neither',
    ),
    ...when(haveSameEffects([either.effects, or.effects]), 'crisis: both sides are the same'),
    ...(['either', 'or'] as const).flatMap((key) => [
      ...needProblems(crisis[key].needs, `crisis.${key}`),
      ...effectProblems(crisis[key].effects, at(`crisis.${key}.effects`, 'crisis')),
    ]),
    ...ofKept,
  ];
}

function itemProblems({ action, weapon }: ItemCard, at: At): string[] {
  if (!action) return when(weapon, 'action: a weapon needs one');
  return actionProblems(action, at('action', weapon ? 'weapon' : 'item'));
}

function spellProblems({ effects, power }: SpellCard, at: At): string[] {
  return [
    ...keepProblems(effects, 'effects', power, 'power'),
    ...effectProblems(effects, at('effects', 'spell')),
  ];
}

function waypointProblems({ effects }: WaypointCard, at: At): string[] {
  return [
    ...onceProblems(effects, 'replaceWaypoint', 'effects'),
    ...effectProblems(effects, at('effects', 'waypoint')),
  ];
}

/** Counts without recursion and stops at the limit, so a cycle or a huge record is refused quickly. */
function isTooLarge(record: unknown): boolean {
  const values = [record];
  for (const value of values) {
    if (Array.isArray(value) && value.length > MAX_VALUES) return true;
    if (typeof value !== 'object' || value === null) continue;
    for (const inner of Object.values(value)) if (values.push(inner) > MAX_VALUES) return true;
  }
  return false;
}

function idOf(record: unknown): string | undefined {
  const id = typeof record === 'object' && record !== null && 'id' in record && record.id;
  return typeof id === 'string' ? id : undefined;
}

/** `mythos[3] "M04"`. */
function labelOf(list: string, n: number, record: unknown): string {
  const id = idOf(record);
  return `${list}[${n}]${id === undefined ? '' : ` ${JSON.stringify(id.slice(0, 40))}`}`;
}

/** One reading of some decks. It gathers every problem before any is reported. */
interface Reading {
  given: z.output<typeof changes>;
  problems: string[];
  at: At;
}

interface Named {
  id: string;
  name: string;
}

interface Kind<Card> {
  schema: z.ZodMiniType<Card>;
  problemsOf: (card: Card, at: At) => string[];
}

/** The list's cards, or `undefined` if one of them has the wrong shape. `others` are in the deck already. */
function readList<Card extends Named>(
  list: string,
  records: unknown[],
  others: readonly Named[],
  { schema, problemsOf }: Kind<Card>,
  { problems, at }: Reading,
): Card[] | undefined {
  const error = en().localeError;
  const cards: Card[] = [];
  for (const [n, record] of records.entries()) {
    const report = (found: string[]): void => {
      problems.push(...found.map((problem) => `${labelOf(list, n, record)}: ${problem}`));
    };
    if (isTooLarge(record)) {
      report([`holds more than ${MAX_VALUES} values, or holds itself`]);
      continue;
    }
    const result = z.safeParse(schema, record, { error });
    if (!result.success) {
      report(
        result.error.issues.map(({ path, message }) =>
          path.length > 0 ? `${path.join('.')}: ${message}` : message,
        ),
      );
      continue;
    }
    const card = result.data;
    for (const key of ['id', 'name'] as const) {
      const isTwin = (other: Named): boolean => other[key] === card[key];
      if (key === 'name' && 'personal' in card) continue;
      const twin = others.find(isTwin);
      report([
        ...when(cards.some(isTwin), `${key}: an earlier card has the same one`),
        ...when(
          twin,
          `${key}: ${twin?.id} in the deck has the same one; to replace that card, list it under "remove"`,
        ),
      ]);
    }
    report(problemsOf(card, at));
    cards.push(card);
  }
  return cards.length === records.length ? cards : undefined;
}

/** The whole deck, or `undefined` if it is ours as it stands, or if a card has the wrong shape. */
function readDeck<Card extends Named>(
  deck: DeckName,
  ours: readonly Card[],
  kind: Kind<Card>,
  reading: Reading,
): Card[] | undefined {
  const { given, problems } = reading;
  const [whole, added = [], removed = []] = [given[deck], given.add?.[deck], given.remove?.[deck]];
  if (!whole && added.length + removed.length === 0) return undefined;
  const before = whole ? readList(deck, whole, [], kind, reading) : ours;
  const kept = before?.filter(({ id }) => !removed.includes(id));
  for (const [n, id] of removed.entries()) {
    if (before?.every((card) => card.id !== id))
      problems.push(
        `${labelOf(`remove.${deck}`, n, { id })}: is not the id of a card in that deck`,
      );
  }
  const more = readList(`add.${deck}`, added, kept ?? [], kind, reading);
  const cards = kept && more && [...kept, ...more];
  if (cards && cards.length > MAX_DECK)
    problems.push(`add.${deck}: makes a deck of ${cards.length} cards; the most is ${MAX_DECK}`);
  return cards;
}

function deckProblems({ mythos, waypoints }: Partial<Cards>): string[] {
  const isAlwaysThere = (card: MythosCard): boolean =>
    !card.personal &&
    mostTimes(crisisEffects(card), 'keep') === 0 &&
    (card.crisis.type === 'skillCheck' || !isCharacterId(card.crisis.chooser));
  const distance = waypoints
    ?.filter((card) => mostTimes(card.effects, 'replaceWaypoint') === 0)
    .reduce((sum, card) => sum + card.distance, 0);
  return [
    ...when(
      mythos && !mythos.some(isAlwaysThere),
      'mythos: needs a card that names no character and is never kept, or there could be none to draw',
    ),
    ...when(
      distance !== undefined && distance < VOYAGE_DISTANCE,
      `waypoints: those that cannot be replaced add up to a distance of ${distance}, and the voyage needs ${VOYAGE_DISTANCE}`,
    ),
  ];
}

const DECK_ERROR = `must be a list of at most ${MAX_DECK} cards`;
const deck = z.optional(
  z.custom<unknown[]>((list) => Array.isArray(list) && list.length <= MAX_DECK, {
    error: DECK_ERROR,
  }),
);
const eachDeck = <Field>(field: Field): Record<DeckName, Field> => ({
  mythos: field,
  items: field,
  spells: field,
  waypoints: field,
});
const changes = z.strictObject({
  ...eachDeck(deck),
  add: z.optional(z.strictObject(eachDeck(deck))),
  remove: z.optional(z.strictObject(eachDeck(deck))),
});

/**
 * Checks home-made `CardChanges`, and returns a copy of each whole deck that they replace or change.
 * Throws one error that names every card and field that is wrong.
 */
export function readCards(
  input: unknown,
  expansions: readonly UnfathomableExpansion[] = [],
): Partial<Cards> {
  const given = parseOrThrow(changes, input, 'Bad Unfathomable cards');
  const set = loadCardSet({}, expansions);
  const [ours, schemas] = [set.cards, schemasOf(set)];
  // Our items count too, so that our mythos cards can be mixed with any item deck.
  const named = [...ours.items, ...(given.items ?? []), ...(given.add?.items ?? [])];
  const items = new Set(named.flatMap((item) => idOf(item) ?? []));
  const reading: Reading = {
    given,
    problems: [],
    at: (path, on) => ({ path, on, within: [], there: null, items }),
  };
  const read = {
    mythos: readDeck(
      'mythos',
      ours.mythos,
      { schema: schemas.mythos, problemsOf: mythosProblems },
      reading,
    ),
    items: readDeck(
      'items',
      ours.items,
      { schema: schemas.items, problemsOf: itemProblems },
      reading,
    ),
    spells: readDeck(
      'spells',
      ours.spells,
      { schema: schemas.spells, problemsOf: spellProblems },
      reading,
    ),
    waypoints: readDeck(
      'waypoints',
      ours.waypoints,
      { schema: schemas.waypoints, problemsOf: waypointProblems },
      reading,
    ),
  };
  const problems = [...reading.problems, ...deckProblems(read)];
  if (problems.length > 0) {
    const more = when(problems.length > MAX_SHOWN, `and ${problems.length - MAX_SHOWN} more`);
    throw new Error(
      ['Bad Unfathomable cards:', ...problems.slice(0, MAX_SHOWN), ...more].join('\n- '),
    );
  }
  // As JSON, which drops what was left undefined: the cards travel in the first event.
  return JSON.parse(JSON.stringify(read));
}
