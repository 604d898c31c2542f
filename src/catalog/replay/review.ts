/** Goes through a record with the searching bot, which is shown only what each seat could see. */
import * as z from 'zod/mini';
import { forwardOptions, moveOf, type SyncBot } from '../../bots/bot';
import { idsIn, isOption } from '../../client/selection';
import type { Review, SecondThought } from '../../client/timeline';
import type { Move, Prompt, Seat } from '../../engine/contract';
import { must } from '../../engine/lists';
import { parseOrThrow } from '../../engine/parse';
import { seatsOf } from '../../engine/state';
import { promptIn } from '../../engine/texts';
import { gainIn as finspanGain } from '../../games/finspan/bot/compare';
import { gainIn as unfathomableGain } from '../../games/unfathomable/bot/compare';
import type { UnfathomableTalk } from '../../games/unfathomable/talk/remarks';
import { say } from '../../react/replay/messages';
import { read, readerOf, type Locale, type Names, type Reader } from '../../text/phrase';
import { createBot, type GameName, type ViewByGame } from '../create-bot';
import { cardsOfRecord, readRecord, rulesOfRecord, stepsOf } from '../record';
import type { AnyRules, GameRecord, ReplayStep } from '../record';
import { chartsOf } from './charts';
import { gameState } from './states';
import { moveText, talkBy, textsOfRecord } from './telling';

/** What `review` takes besides the record. */
export interface ReviewOptions {
  /** Whose moves to review. By default the people's, or in a game of bots everyone's. */
  seats?: readonly Seat[];
  /** The search's playouts for each decision; the `search` bot's own number by default. */
  iterations?: number;
  names?: Names | undefined;
  locale?: Locale | undefined;
}

type AnyView = ViewByGame[GameName];

const SHOWN = 3;
/**
 * The greatest of many noisy gains is mostly luck. So a first look picks a few moves, and each of
 * those is then weighed in more deals, all of them new.
 */
const [FIRST_DEALS, SHORTLIST, SECOND_DEALS] = [4, 8, 32];
/** A smaller gain is not worth a player's thought. */
const LEAST_GAIN: Record<GameName, number> = { finspan: 0.5, unfathomable: 0.1 };

interface Choice {
  step: number;
  seat: Seat;
  view: AnyView;
  prompt: Prompt;
  played: Move;
  /** What had been said by then. */
  talk: UnfathomableTalk[];
}

interface Difference extends Choice {
  better: Move;
  why: string;
  gain: number;
}

/** A seat's moves that stood, and had an alternative. */
function choicesOf(record: GameRecord, steps: readonly ReplayStep[], seat: Seat): Choice[] {
  const made: Choice[] = [];
  for (const [step, before] of steps.entries()) {
    const played = steps[step + 1]?.move;
    if (played?.seat !== seat) continue;
    const view = before.view(seat);
    const talk = talkBy(record, step);
    if (played.move === 'takeBack') made.pop();
    else made.push({ step, seat, view, played, talk, prompt: must(view.prompt, 'a prompt') });
  }
  return made.filter(({ prompt }) => {
    const options = forwardOptions(prompt);
    // The bots have no opinion of characters.
    return prompt.kind !== 'character' && (options.length > 1 || options[0]?.pick);
  });
}

function isSame(prompt: Prompt, a: Move, b: Move): boolean {
  const option = prompt.options.find((each) => isOption(a, each));
  if (!option || !isOption(b, option)) return false;
  const isOrder = option.pick?.min === option.pick?.from.length;
  const [first, second] = [a, b].map((move) => idsIn(move, option));
  return isOrder ? `${first}` === `${second}` : `${first?.sort()}` === `${second?.sort()}`;
}

function meanGain(rules: AnyRules, at: Choice, better: Move, deals: number): number {
  let sum = 0;
  for (let n = 0; n < deals; n++) {
    const seed = `review/${at.step}/${deals}/${n}`;
    const sample = gameState(rules.sample(at.view, seed));
    sum +=
      sample.game === 'finspan'
        ? finspanGain(sample, better, at.played)
        : unfathomableGain(sample, at.seat, [better, at.played], seed, at.talk);
  }
  return sum / deals;
}

function worded(record: GameRecord, found: Difference, reader: Reader): SecondThought {
  const { step, prompt, why, gain } = found;
  const texts = textsOfRecord(record);
  const text = (move: Move): string => read(moveText(texts, prompt, move), reader);
  const asked = read(promptIn(texts, prompt), reader);
  const inPoints = record.game === 'finspan' && {
    gainText: read(say('review.points', { points: Math.round(gain) }), reader),
  };
  return {
    step,
    asked,
    played: text(found.played),
    better: text(found.better),
    why,
    gain,
    ...inPoints,
  };
}

const weightiest = (all: Difference[]): Difference[] => all.sort((a, b) => b.gain - a.gain);

/** Yields after each piece of work. */
function* differencesIn(
  record: GameRecord,
  rules: AnyRules,
  bot: SyncBot<AnyView>,
  choices: readonly Choice[],
): Generator<void, Difference[]> {
  const found: Difference[] = [];
  for (const choice of choices) {
    const decision = bot(choice.view, `review/${choice.step}`, cardsOfRecord(record), choice.talk);
    const better = moveOf(choice.prompt, decision);
    if (!isSame(choice.prompt, better, choice.played)) {
      const gain = meanGain(rules, choice, better, FIRST_DEALS);
      found.push({ ...choice, better, why: decision.why ?? '', gain });
    }
    yield;
  }
  const shortlist = weightiest(found).slice(0, SHORTLIST);
  for (const each of shortlist) {
    each.gain = meanGain(rules, each, each.better, SECOND_DEALS);
    yield;
  }
  return weightiest(shortlist.filter(({ gain }) => gain >= LEAST_GAIN[record.game]));
}

function seatsToReview({ table, bots }: GameRecord, given: unknown): Seat[] {
  const all = seatsOf(table.players);
  const schema = z.object({ seats: z.optional(z.array(z.enum(all))) });
  const { seats } = parseOrThrow(schema, { seats: given }, 'Bad review options');
  const people = all.filter((_, n) => !bots[n]);
  return seats ?? (people.length > 0 ? people : all);
}

/**
 * Works out a review bit by bit, and yields all that it has so far: first the charts, and last the
 * whole. The same record gives the same review. Throws if today's rules cannot replay the record.
 */
export function* review(input: unknown, options: ReviewOptions = {}): Generator<Review, void> {
  const record = readRecord(input);
  const { iterations, locale, names = record.names } = options;
  const reader = readerOf({ names, locale });
  const bot = createBot({ game: record.game, level: 'search', iterations, names, locale });
  const rules = rulesOfRecord(record);
  const steps = [...stepsOf(record, rules)];
  const work = seatsToReview(record, options.seats).map((seat) => ({
    seat,
    choices: choicesOf(record, steps, seat),
  }));
  const total = work.reduce((sum, { choices }) => sum + choices.length + SHORTLIST, 1);

  const charts = chartsOf(record, steps, reader);
  let [done, seats]: [number, Review['seats']] = [0, []];
  yield { progress: 0, charts, seats };
  for (const { seat, choices } of work) {
    const search = differencesIn(record, rules, bot, choices);
    let next = search.next();
    for (; !next.done; next = search.next()) yield { progress: ++done / total, charts, seats };
    const moves = next.value.slice(0, SHOWN).map((found) => worded(record, found, reader));
    seats = [...seats, { seat, moves }];
  }
  yield { progress: 1, charts, seats };
}
