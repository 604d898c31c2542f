import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { FINSPAN_CARDS } from '../../../src/games/finspan/cards/deck';
import {
  RESERVED_IDS,
  fishCardSchema,
  readFishCards,
} from '../../../src/games/finspan/cards/schema';
import { LIMITS } from '../../../src/games/finspan/cards/schema-parts';
import { FORMAT, VERSION, toOurCardFile } from '../../../src/games/finspan/import/format';
import { CARDS, fixture } from './sample';

const PATH = new URL('../../../schema/finspan-cards.schema.json', import.meta.url).pathname;

/** The zod schema, and the two refinements that zod cannot translate. */
function jsonSchema() {
  const file = z.looseObject({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    cards: z.array(fishCardSchema(sharksAndReefs)).check(z.minLength(1), z.maxLength(LIMITS.cards)),
  });
  const { $schema, ...schema } = z.toJSONSchema(file, { target: 'draft-7' });
  const { id, ability } = schema.properties.cards.items.properties;
  const has = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
  id.not = { enum: RESERVED_IDS };
  ability.not = has({
    allPlayers: { const: true },
    gain: has({ icons: { type: 'array', contains: { const: 'consume' } } }),
  });
  const description = 'Fish cards for bgio-fathom. No two cards may have the same id.';
  return { $schema, title: 'Finspan card file', description, ...schema };
}

const validate = new Ajv().compile(jsonSchema());

test('the shipped JSON Schema is in step with the code (`vitest -u` writes it again)', async () => {
  const options = { ...(await resolveConfig(PATH)), parser: 'json' };
  await expect(await format(JSON.stringify(jsonSchema()), options)).toMatchFileSnapshot(PATH);
});

test('it accepts our deck and the version 1 fixture', () => {
  expect(validate(toOurCardFile(FINSPAN_CARDS))).toBe(true);
  expect(validate(toOurCardFile(sharksAndReefs.cards))).toBe(true);
  expect(validate(JSON.parse(fixture('format-1.json')))).toBe(true);
});

function* changesOf(record, values) {
  for (const [key, old] of [...Object.entries(record), ['extra']]) {
    const inner = typeof old === 'object' ? changesOf(old, values) : [];
    for (const value of [...values, ...inner]) {
      yield Object.assign(structuredClone(record), { [key]: value });
    }
  }
}

test('it agrees with the code on a card with any one value changed', () => {
  const texts = [
    '',
    ' ',
    'a\nb',
    'x'.repeat(101),
    'consume',
    'whenPlayed',
    'valueOf',
    'forage-goby',
  ];
  const values = [undefined, null, true, -1, 0, 1.5, 10, 100, 10_001, [], {}, ...texts];
  const verdicts = new Set();
  for (const changed of [0, 4, 8, 10].flatMap((n) => [...changesOf(CARDS[n], values)])) {
    const card = JSON.parse(JSON.stringify(changed));
    let accepted = true;
    try {
      readFishCards([card]);
    } catch {
      accepted = false;
    }
    verdicts.add(accepted);
    expect(validate(toOurCardFile([card])), JSON.stringify(card)).toBe(accepted);
  }
  expect(verdicts.size).toBe(2);
});

test('the sample in the docs is valid, and is a card of our deck', () => {
  const page = readFileSync(new URL('../../../docs/finspan-cards.md', import.meta.url), 'utf8');
  const [, sample] = /```json\n(.*?)```/s.exec(page);
  expect(validate(JSON.parse(sample))).toBe(true);
  expect(FINSPAN_CARDS).toContainEqual(parseFinspanCards(sample).cards[0]);
});
