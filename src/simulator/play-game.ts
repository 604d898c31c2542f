/** Plays one game of a job through the public rules. Each bot is shown only its seat's view. */
import { moveOf, promptOf, type Bot } from '../bots/bot';
import { talkAfter, type TalkIn, type TalkingTable } from '../bots/table-talk';
import type { GameName, ViewByGame } from '../catalog/create-bot';
import { GAMES, type SeatFacts, type Summary } from '../catalog/games';
import { RECORD_FORMAT, type GameRecord } from '../catalog/record';
import { createChance } from '../engine/chance';
import type { View } from '../engine/contract';
import { must } from '../engine/lists';
import { revisionOf, seatsOf } from '../engine/state';
import { withHouseRule } from './house-rule';
import type { Job } from './job';
import { botAt, loadBot, nameOfBot } from './lineup';

/** How one seat did, and which bot had it at the end. */
export interface SeatResult extends SeatFacts {
  bot: string;
}

/** A game that did not reach its end. */
export interface Failure {
  number: number;
  /** The seed of its deal. */
  seed: string;
  error: string;
}

/** A game that reached its end. */
export interface Finished extends Summary {
  number: number;
  seed: string;
  moves: number;
  seats: SeatResult[];
}

/** One game of a simulation. It failed if it has an `error`. */
export type GameResult = (Finished | Failure) & { record?: GameRecord };

export type PlayGame = (number: number) => Promise<GameResult>;

interface Entry<GameView extends View> {
  name: string;
  bot: Bot<GameView>;
}

/** Many times the longest game, so a game that gets here would never end. */
const MOST_MOVES = 50_000;

export const seedOf = ({ seed }: { seed: string }, number: number): string => `${seed}/${number}`;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Plays to the end, and returns the last state. The record grows as it goes. */
async function playInto<GameView extends View>(
  record: GameRecord,
  { rules, botFor, cards }: Pick<TalkingTable<GameView>, 'rules' | 'botFor' | 'cards'>,
): Promise<unknown> {
  // A hash, so that no bot is handed the seed of the deal.
  const { key } = createChance(`bots ${record.table.seed}`);
  const table = { rules, botFor, cards, players: record.table.players, seed: key };
  let talk: readonly TalkIn<GameView>[] = [];
  let state = rules.setup(record.table);
  record.events = rules.openEvents(state);
  while (!rules.outcome(state)) {
    if (record.moves.length === MOST_MOVES) throw new Error('The game does not end.');
    const seat = must(rules.waitingOn(state)[0], 'a seat to wait on');
    const view = rules.view(state, seat);
    const prompt = promptOf(view);
    const decision = await botFor(view)(view, `${key}/${prompt.id}`, cards, talk);
    const { move, args: sent } = moveOf(prompt, decision);
    const { prompt: _, ...args }: { prompt?: number } = sent;
    const result = rules.apply(state, seat, { move, args });
    if (!result.ok) throw new Error(`Seat ${seat}'s ${move} was refused: ${result.message}`);
    state = result.state;
    record.moves.push({ seat, move, args, events: rules.openEvents(state) });
    talk = await talkAfter(table, state, record.moves.length + 1, talk);
    if (talk.length > (record.talk?.length ?? 0)) record.talk = [...talk];
  }
  record.outcome = rules.outcome(state) ?? null;
  return state;
}

function eventsOf<GameView extends View>({ events, moves }: GameRecord): GameView['events'] {
  // A record's events are its own game's, which its type does not say.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return [...events, ...moves.flatMap((move) => move.events)] as GameView['events'];
}

/** Loads a job's bots, and throws if one cannot be had. A game that fails throws nothing. */
export async function prepare<Name extends GameName>(job: Job<Name>): Promise<PlayGame> {
  const kit = GAMES[job.game];
  const rules = await withHouseRule(kit.open(job.cards).rules, job.rules);
  const seats = seatsOf(job.table.players);
  const entry = async (spec: Job<Name>['bots'][number]): Promise<Entry<ViewByGame[Name]>> => ({
    name: nameOfBot(spec),
    bot: await loadBot(job.game, spec),
  });
  const lineup = await Promise.all(job.bots.map(entry));
  const traitor = job.traitors === undefined ? undefined : await entry(job.traitors);

  return async (number) => {
    const seed = seedOf(job, number);
    const entryFor = (view: ViewByGame[Name]): Entry<ViewByGame[Name]> =>
      traitor && kit.isTraitor(view) ? traitor : botAt(lineup, Number(view.seat), number);
    const record: GameRecord = {
      format: RECORD_FORMAT,
      game: job.game,
      revision: revisionOf({ revision: rules.revision, ...job.table }),
      table: { ...job.table, seed },
      bots: seats.map((_, seat) => botAt(lineup, seat, number).name),
      events: [],
      moves: [],
      outcome: null,
    };
    const kept = job.record && { record };
    try {
      const end = await playInto(record, {
        rules,
        botFor: (view) => entryFor(view).bot,
        cards: job.cards,
      });
      record.bots = seats.map((seat) => entryFor(rules.view(end, seat)).name);
      const summary = kit.summarize(rules.view(end, null), eventsOf<ViewByGame[Name]>(record));
      const named = summary.seats.map((events, n) => ({ bot: record.bots[n] ?? '', ...events }));
      return { number, seed, moves: record.moves.length, ...summary, seats: named, ...kept };
    } catch (error) {
      return {
        number,
        seed,
        error: `Move ${record.moves.length + 1}: ${messageOf(error)}`,
        ...kept,
      };
    }
  };
}
