/** Replays a record once and keeps every step, so that a viewer can go anywhere at once. */
import type { LogEntry } from 'boardgame.io';
import groupBy from 'lodash/groupBy.js';
import memoize from 'lodash/memoize.js';
import type { Stride, Timeline, Watcher } from '../../client/timeline';
import type { GameEvent, Move, View } from '../../engine/contract';
import { fieldOf } from '../../engine/fields';
import { findLast, firstFound, must } from '../../engine/lists';
import { seatsOf } from '../../engine/state';
import { loyaltyOf } from '../../games/unfathomable/rules/turn/ending';
import { remarkText } from '../../games/unfathomable/talk/words';
import { say } from '../../react/replay/messages';
import { player } from '../../text/names';
import type { Text } from '../../text/phrase';
import { propsOf } from '../../boardgame/board-props';
import { isOpening, readRecord, rulesOfRecord, stepsOf } from '../record';
import type { AnyRules, GameRecord, ReplayStep } from '../record';
import { asPosition, gameState, type GameState } from './states';
import { chatBy, COURSES, eventText, moveText, talkBy, textsOfRecord, turnText } from './telling';

/** A recorded game, opened for a viewer. */
export type Replay = Timeline<GameRecord, GameState>;

type Replayed = { rules: AnyRules; steps: ReplayStep[]; problem: null } | { problem: string };

function replayed(record: GameRecord): Replayed {
  try {
    const rules = rulesOfRecord(record);
    const steps = [...stepsOf(record, rules)];
    // A position from a file may be damaged where no move touches it.
    must(steps[0], 'a deal').view(null);
    return { rules, steps, problem: null };
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

/** A step's events, each in the fullest form that the watcher knows. */
function eventsSeen({ state, events, view }: ReplayStep, watcher: Watcher): GameEvent[] {
  const forms = gameState(state).events ?? [];
  return events.map((event, n) => {
    const seat = forms[n]?.secret?.seats.find((each) => watcher === 'open' || watcher === each);
    return seat === undefined ? event : (view(seat).events[n] ?? event);
  });
}

/** What lay face down at a step: fields for the view, and props for the board. */
function secretsIn(state: GameState): { view?: object; props?: object } {
  if (state.game === 'finspan') return {};
  const openHands = state.players.map((each) => ({
    seat: each.seat,
    hand: each.hand,
    loyalty: each.revealed || each.loyalty.length > 0 ? loyaltyOf(each) : null,
  }));
  return { view: { contributions: state.contributions }, props: { openHands } };
}

function entryOf(events: GameEvent[], step: number): LogEntry {
  const payload = { type: step === 0 ? 'start' : 'choose', args: [], playerID: '0' };
  const action = { type: 'MAKE_MOVE', payload } as const;
  return { action, _stateID: step, turn: 0, phase: '', metadata: { events } };
}

const isPass = ({ args }: Move): boolean => fieldOf(args, 'use') === 'pass';

/**
 * Opens a record for `ReplayViewer`. Throws if it is no record. One that today's rules cannot replay
 * opens with a `problem`, and is told from its events.
 */
export function openReplay(input: unknown): Replay {
  const record = readRecord(input, 'This record cannot be opened');
  const { chapter, chapterAt, hasSecrets } = COURSES[record.game];
  const texts = textsOfRecord(record);
  const game = replayed(record);
  const steps = game.problem === null ? game.steps : undefined;
  const seats = seatsOf(record.table.players);
  const open = [record, ...record.moves].map(({ events }) => events);
  const last = record.moves.length;

  const talk = groupBy(talkBy(record, Infinity), ({ at }) => Math.min(Math.max(0, at - 1), last));

  const eventsFor = memoize(
    (watcher: Watcher): GameEvent[][] => steps?.map((step) => eventsSeen(step, watcher)) ?? open,
  );
  const logFor = memoize((watcher: Watcher): LogEntry[] => {
    const [first = [], ...rest] = eventsFor(watcher);
    // A board reads the cards from the first event, which a position may lack.
    const opening = isOpening(first[0]) ? [] : record.events.slice(0, 1).filter(isOpening);
    return [[...opening, ...first], ...rest].map(entryOf);
  });

  /** The move to a step, if the watcher knows what it was. */
  function moveSeen(step: number, watcher: Watcher): ReplayStep['move'] {
    const move = steps?.[step]?.move;
    if (!move || isPass(move)) return null;
    return !hasSecrets || watcher === 'open' || watcher === move.seat ? move : null;
  }

  function isStop(stride: Stride, step: number, watcher: Watcher): boolean {
    if (step === 0 || step === last) return true;
    if (stride === 'move') {
      return Boolean(eventsFor(watcher)[step]?.length || moveSeen(step, watcher) || talk[step]);
    }
    const mark = stride === 'turn' ? 'turnStarted' : chapterAt;
    return open[step]?.some(({ type }) => type === mark) ?? false;
  }

  function happened(step: number, watcher: Watcher): Text[] {
    const events = eventsFor(watcher)[step] ?? [];
    const move = moveSeen(step, watcher);
    if (events.length > 0 || !move) return events.map((event) => eventText(texts, event));
    const prompt = steps?.[step - 1]?.view(move.seat).prompt ?? null;
    return [say('chose', { player: player(move.seat), move: moveText(texts, prompt, move) })];
  }

  const said = (step: number): Text[] =>
    (talk[step] ?? []).map((line) =>
      say('said', { player: player(line.seat), remark: remarkText(line) }),
    );

  function boardProps(step: number, watcher: Watcher): { G: View } {
    if (game.problem !== null) throw new Error(game.problem);
    const { state: stored, move } = must(game.steps[step], `a step ${step}`);
    const state = gameState(stored);
    const isOpen = watcher === 'open';
    // Where nothing is hidden, the board shows the side of the table on which the move was made.
    const seat = !isOpen ? watcher : hasSecrets ? null : (move?.seat ?? null);
    const props = propsOf(game.rules, state, seat);
    const secrets = isOpen ? secretsIn(state) : {};
    const events = eventsFor(watcher)[step] ?? [];
    const chatMessages = chatBy(record, step);
    const own = {
      chatMessages,
      log: logFor(watcher).slice(0, step + 1),
      _stateID: step + 1,
      isActive: false,
    };
    const G = { ...props.G, ...secrets.view, events, prompt: null };
    return { ...props, ...own, ...secrets.props, G };
  }

  const strides = memoize((watcher: Watcher) =>
    memoize((stride: Stride) => [...open.keys()].filter((step) => isStop(stride, step, watcher))),
  );
  const turns = open.map((events) => firstFound([...events].reverse(), turnText));

  return {
    record,
    seats,
    names: record.names ?? [],
    last,
    problem: game.problem,
    watchers: steps ? ['open', ...seats, ...(hasSecrets ? [null] : [])] : ['open'],
    chapter,
    stops: (stride, watcher) => strides(watcher)(stride),
    when(step) {
      if (step === last && step > 0) return say('when.end');
      return findLast(turns.slice(0, step + 1), Boolean) ?? say('when.start');
    },
    told: (step, watcher) => [...happened(step, watcher), ...said(step)],
    boardProps,
    position(step) {
      const at = steps?.[step];
      return at && !at.outcome ? asPosition(gameState(at.state)) : undefined;
    },
  };
}
