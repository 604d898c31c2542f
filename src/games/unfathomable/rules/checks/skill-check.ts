/** U56-U64: a skill check, from its target to its result. */
import { shuffle } from '../../../../engine/chance';
import { insertSorted, must, repeat, without } from '../../../../engine/lists';
import { clockwiseFrom, emit, emitSecret, nextSeat, seatIndex } from '../../../../engine/state';
import { findFrame, frameOf } from '../../../../engine/steps';
import type { SkillCardId, SkillType } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import type { Check, CheckOutcome } from '../../types/in-progress';
import type { CheckRecord } from '../../types/memory';
import { ALWAYS, type EffectRule } from '../effects/effect-rule';
import {
  cardPick,
  takeFromHand,
  takeSkillCard,
  toDiscardPiles,
  typeOf,
  valueOf,
} from '../effects/hands';
import { mythosWith } from '../powers/powers';
import {
  inBrig,
  isHuman,
  playerAt,
  playersInOrder,
  remember,
  type Player,
  type State,
} from '../state';
import {
  ask,
  DONE,
  resolving,
  type CheckFrame,
  type Rule,
  type Step,
  type StepOf,
} from '../step-types';
import { takeChaosCard } from './chaos';

export const CHAOS_CARDS = 2;
export const LUCK_TAINTS = 2;

type Terms = Pick<Check, 'supporting'> & Partial<Pick<Check, 'cards'>>;

/** U56. No check names treachery or boon, but a card among those shown may turn either round. */
export function supports({ supporting, cards }: Terms, type: SkillType): boolean {
  if (type !== 'treachery' && type !== 'boon') return supporting.includes(type);
  return (type === 'boon') !== !!cards?.some((card) => SKILL_CARDS[card].turns === type);
}

/** What one card does to a check's total. */
export function worthIn(check: Terms, card: SkillCardId): number {
  return supports(check, typeOf(card)) ? valueOf(card) : 0 - valueOf(card);
}

/** U62: supporting cards add to the total, and all others take from it. */
export function totalOf(check: Check): number {
  let total = check.modifier;
  for (const card of check.cards ?? []) total += worthIn(check, card);
  return total;
}

/** U62, U63: the target or more passes, and a lower total may be partial. */
export function outcomeAt(
  { target, partial }: Pick<Check, 'target' | 'partial'>,
  total: number,
): CheckOutcome {
  if (total >= target) return 'pass';
  return partial && total >= partial.from ? 'partial' : 'fail';
}

function newCheck(state: State, step: StepOf<'skillCheck'>): CheckFrame {
  const { scope, target, supporting, pass, partial = null, fail } = step;
  return {
    type: 'check',
    number: state.checks++,
    scope,
    target,
    supporting: [...supporting],
    pass,
    partial,
    fail,
    faceUp: false,
    noChaos: false,
    chaos: 0,
    treachery: 0,
    added: state.seats.map(() => null),
    open: [],
    cards: null,
    modifier: 0,
    outcome: null,
    spent: [],
    luck: 0,
    changes: [],
    heldBefore: state.seats.map(() => null),
    chaosWasTainted: false,
  };
}

export const skillCheck: EffectRule<'skillCheck'> = {
  fields: (is) => ({
    target: is.number(1, 40),
    supporting: is.setOf(is.skill),
    pass: is.effects,
    partial: is.optional(is.record({ from: is.number(0, 39), effects: is.effects })),
    fail: is.effects,
  }),
  hasTarget: ALWAYS,
  limits: {
    starts: 'check',
    problem: ({ partial, target }) =>
      !!partial && partial.from >= target && 'needs partial.from below its target',
  },
  run(state, step) {
    const { scope, target, supporting, fail } = step;
    // Spread Misfortune: no cards and no windows.
    const spreadBy = findFrame(state, 'mythos')?.spreadBy ?? null;
    emit(state, {
      type: 'checkStarted',
      source: scope.source,
      seat: scope.you,
      target,
      supporting: [...supporting],
    });
    if (spreadBy !== null) {
      emit(state, { type: 'checkEnded', outcome: 'fail', total: 0, namedBy: spreadBy });
      remember(state, recordOf(state, { ...newCheck(state, step), namedBy: spreadBy }, 0, 'fail'));
      return resolving(fail, scope);
    }
    const order = clockwiseFrom(state, nextSeat(state, state.current));
    return [
      { type: 'window', window: 'beforeCheck' },
      { type: 'addChaos' },
      ...order.map((seat): Step => ({ type: 'contribute', seat })),
      { type: 'showPile' },
      { type: 'window', window: 'checkTotalled' },
      { type: 'checkResult' },
      newCheck(state, step),
    ];
  },
};

/** W6: M66 and M68. */
function addTreachery(
  state: State,
  check: CheckFrame,
  player: Player,
  power: 'taintedHand' | 'taintedChaos',
): void {
  for (let n = mythosWith(state, player, power).length; n > 0; n--) {
    const card = takeSkillCard(state, 'treachery');
    if (!card) return;
    state.pile.push(card);
    if (check.faceUp) check.open.push({ seat: null, card });
    else check.treachery += 1;
    const added = { type: 'treacheryAdded', seat: player.seat } as const;
    emit(state, check.faceUp ? { ...added, card } : added);
  }
}

/** U58: the chaos cards go in first. */
export const addChaos: Rule<'addChaos'> = {
  run(state) {
    const check = frameOf(state, 'check');
    if (check.noChaos) return DONE;
    check.chaosWasTainted = state.chaosMayHold.treachery > 0;
    for (let n = 0; n < CHAOS_CARDS; n++) {
      const card = takeChaosCard(state);
      if (card) check.chaos = state.pile.push(card);
    }
    if (check.chaos === 0) return DONE;
    emit(state, { type: 'chaosAdded', count: check.chaos });
    for (const player of playersInOrder(state)) {
      if (!inBrig(player)) addTreachery(state, check, player, 'taintedChaos');
    }
    return DONE;
  },
};

/** U60: how many cards a player may add. */
export function contributionLimit(player: Player): number {
  return isHuman(player) && !inBrig(player) ? player.hand.length : Math.min(1, player.hand.length);
}

/** U59: each player in turn adds cards. */
export const contribute: Rule<'contribute', 'contribute'> = {
  ask(state, { seat }) {
    const player = playerAt(state, seat);
    const pick = cardPick(player.hand, 0, contributionLimit(player));
    const { source } = frameOf(state, 'check').scope;
    return ask(seat, { kind: 'contribute', source }, [
      { move: 'contribute', args: { cards: [] }, pick },
    ]);
  },
  answer(state, _step, { args }, seat) {
    const check = frameOf(state, 'check');
    const player = playerAt(state, seat);
    const cards: SkillCardId[] = [];
    for (const card of args.cards) insertSorted(cards, card);
    const count = cards.length;
    const whole = { type: 'contributed', seat, count, cards } as const;
    emitSecret(state, [seat], whole, check.faceUp ? whole : { type: 'contributed', seat, count });
    check.added[seatIndex(seat)] = count;
    if (count === 0) return DONE;

    if (check.faceUp) check.open.push(...cards.map((card) => ({ seat, card })));
    else check.heldBefore[seatIndex(seat)] = { ...player.mayHold };
    takeFromHand(state, player, cards, check.faceUp ? 'up' : 'down');
    state.pile.push(...cards);
    state.contributions = [...state.contributions, { check: check.number, seat, cards }];
    addTreachery(state, check, player, 'taintedHand');
    return DONE;
  },
};

/** U61: the pile is shuffled and shown. */
export const showPile: Rule<'showPile'> = {
  run(state) {
    const check = frameOf(state, 'check');
    const cards = shuffle(state.chance, state.pile.splice(0));
    check.cards = [...cards];
    check.heldBefore = [];
    state.inPlay.skills.push(...cards);
    emit(state, { type: 'checkRevealed', cards, total: totalOf(check) });
    return DONE;
  },
};

function recordOf(
  state: State,
  check: CheckFrame,
  total: number,
  outcome: CheckOutcome,
): CheckRecord {
  const { scope, number, target, supporting, chaos, treachery, open, changes, namedBy } = check;
  const record: CheckRecord = {
    type: 'check',
    check: number,
    turn: state.turn,
    source: scope.source,
    seat: scope.you,
    target,
    supporting,
    added: check.added.map((count) => count ?? 0),
    chaos,
    cards: check.cards ?? [],
    total,
    outcome,
  };
  if (scope.by !== undefined) record.by = scope.by;
  if (treachery > 0) record.treachery = treachery;
  if (open.length > 0) record.open = open;
  if (changes.length > 0) record.changes = changes;
  if (namedBy !== undefined) record.namedBy = namedBy;
  return record;
}

/** U62-U64, W16: the total decides which result resolves. */
export const checkResult: Rule<'checkResult'> = {
  run(state) {
    const check = frameOf(state, 'check');
    const { scope, namedBy } = check;
    const total = totalOf(check);
    const outcome = (check.outcome ??= outcomeAt(check, total));
    const ended = { type: 'checkEnded', outcome, total } as const;
    emit(state, namedBy === undefined ? ended : { ...ended, namedBy });
    remember(state, recordOf(state, check, total, outcome));
    if (outcome === 'fail') return resolving(check.fail, scope);
    if (outcome === 'partial')
      return resolving(must(check.partial, 'a partial result').effects, scope);
    const taints = repeat<Step>({ scope, type: 'taint', count: LUCK_TAINTS }, check.luck);
    return [...taints, ...resolving(check.pass, scope)];
  },
};

/** The frame of a check: its result has resolved, and only now are its cards discarded (U64). */
export const check: Rule<'check'> = {
  run(state, { cards }) {
    state.inPlay.skills = without(state.inPlay.skills, cards ?? []);
    toDiscardPiles(state, cards ?? []);
    return DONE;
  },
};

/** M46: effects that repeat with the margin of a pass. */
export const perMargin: EffectRule<'perMargin'> = {
  fields: (is) => ({ every: is.count, effects: is.effects }),
  hasTarget: ALWAYS,
  limits: {
    repeats: ALWAYS,
    problem: (_, { within }) =>
      !within.some(({ field }) => field === 'pass') && 'belongs in the pass of a skill check',
  },
  run(state, { scope, every, effects }) {
    const passed = findFrame(state, 'check');
    const times = passed ? Math.floor((totalOf(passed) - passed.target) / every) : 0;
    return repeat(effects, times).flatMap((each) => resolving(each, scope));
  },
};
