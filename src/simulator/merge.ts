import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { PILES } from '../catalog/cards-met';
import { GAME_NAMES } from '../catalog/create-bot';
import { parseOrThrow } from '../engine/parse';
import { REPORT_FORMAT, reportOf, type Report } from './report';
import { Tally } from './tally';

const WHAT = 'These reports cannot be merged';
const MOST_NAMED = 10;

const ROW = z.tuple([z.string(), z.string(), z.string(), z.int(), z.int(), z.int()]);
const NAMES = z.record(z.string(), z.object({ name: z.string(), own: z.optional(z.boolean()) }));
const SLICE = z.object({
  format: z.literal(REPORT_FORMAT, `must be ${REPORT_FORMAT}, the format that this release reads`),
  settings: z.object({
    game: z.enum(GAME_NAMES),
    table: z.looseObject({ players: z.int() }),
    cardSet: z.string(),
    bots: z.array(z.string()),
    traitors: z.optional(z.string()),
    rules: z.optional(z.string()),
    games: z.int(),
    seed: z.string(),
  }),
  failures: z.array(z.object({ number: z.int(), seed: z.string(), error: z.string() })),
  cards: NAMES,
  decks: z.optional(z.record(z.string(), NAMES)),
  warnings: z.optional(z.array(z.string())),
  shard: z.object(
    { index: z.int(), count: z.int(), tally: z.array(ROW) },
    'is missing, so this is not a slice of a run',
  ),
});

type Slice = z.output<typeof SLICE>;

function checkComplete(first: Slice, slices: Slice[]): void {
  const { count } = first.shard;
  const seen = new Set<number>();
  slices.forEach(({ settings, shard }, n) => {
    if (!dequal(settings, first.settings) || shard.count !== count) {
      throw new Error(`${WHAT}: report ${n + 1} is from another run than report 1.`);
    }
    if (seen.has(shard.index)) throw new Error(`${WHAT}: slice ${shard.index} is there twice.`);
    seen.add(shard.index);
  });
  const missing: number[] = [];
  for (let index = 1; index <= count && missing.length < MOST_NAMED; index++) {
    if (!seen.has(index)) missing.push(index);
  }
  if (missing.length > 0) {
    throw new Error(`${WHAT}: of ${count} slices, these are missing: ${missing.join(', ')}.`);
  }
}

/** Joins all the slices of a run, in any order, into the report that one whole run would give. */
export function mergeReports(reports: readonly unknown[]): Report {
  const slices = reports.map((each, n) => parseOrThrow(SLICE, each, `${WHAT}: report ${n + 1}`));
  const [first] = slices;
  if (!first) throw new Error(`${WHAT}: there are none.`);
  checkComplete(first, slices);

  const tally = new Tally();
  for (const { shard } of slices) for (const row of shard.tally) tally.addRow(row);
  const failures = slices.flatMap((slice) => slice.failures).sort((a, b) => a.number - b.number);
  const cards = [undefined, ...PILES].flatMap((pile) =>
    Object.entries((pile ? first.decks?.[pile] : first.cards) ?? {}).map(([id, card]) => ({
      id,
      pile,
      ...card,
    })),
  );
  return reportOf(first.settings, tally.sortedRows(), failures, cards, first.warnings);
}
