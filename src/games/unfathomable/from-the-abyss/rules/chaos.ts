/** A58, A60, W21: the chaos deck, and what follows a skill check. */
import { shuffle } from '../../../../engine/chance';
import type { Seat } from '../../../../engine/contract';
import { insertSorted, removeOne, without } from '../../../../engine/lists';
import { emit, emitWith, makeFinal } from '../../../../engine/state';
import { findFrame, frameOf } from '../../../../engine/steps';
import type { SkillCardId, SkillType } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { cardSetOf } from '../../rules/card-set';
import { addToChaos, rebuildChaos, taint, takeChaosCard } from '../../rules/checks/chaos';
import {
  addChaos,
  CHAOS_CARDS,
  check,
  checkResult,
  supports,
  worthIn,
} from '../../rules/checks/skill-check';
import { NO_FIELDS } from '../../rules/effects/effect-rule';
import { cardPick, cardsLeft, takeFromHand, typeOf, valueOf } from '../../rules/effects/hands';
import { canBegin } from '../../rules/effects/targets';
import { addLateCard } from '../../rules/powers/check-reactions';
import { featWith, hasPower, spendFeat } from '../../rules/powers/powers';
import { addCount, playerAt, type Player, type State } from '../../rules/state';
import { ask, askAbout, DONE, resolving, type Step, type Steps } from '../../rules/step-types';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { afterWhispers, passUnseen, whispersTo } from './hands';
import { changePart, partOf } from './part';
import {
  ANYWHERE,
  cardOptions,
  orDecline,
  runBase,
  you,
  type EffectRules,
  type Rules,
} from './records';

const FORTUNES = [2, 4, 6];
const MOST_EVIDENCE = 4;

const forgetChaos = (state: State): void => changePart(state, { placedChaos: [] });

/** Before so many cards are taken from the top: what a seat knew of them is no longer of the deck. */
function forgetTop(state: State, count: number): void {
  const { placedChaos } = partOf(state);
  if (placedChaos.length > 0)
    changePart(state, {
      placedChaos: placedChaos.filter(({ height }) => height < state.chaos.length - count),
    });
}

/** Returns how many there were. They lie on top, unshuffled. */
function putOnChaos(state: State, type: SkillType, count: number): number {
  const before = state.chaos.length;
  addToChaos(state, type, count);
  return state.chaos.length - before;
}

function addBoons(state: State, most: number): number {
  const count = putOnChaos(state, 'boon', most);
  if (count === 0) return 0;
  shuffle(state.chance, state.chaos);
  forgetChaos(state);
  emit(state, { type: 'chaosFavoured', count });
  return count;
}

export function takeFaceUp(state: State, player: Player, card: SkillCardId): void {
  removeOne(state.inPlay.skills, card);
  insertSorted(player.hand, card);
  addCount(player.mayHold, typeOf(card), 1);
  emit(state, { type: 'cardTaken', seat: player.seat, card });
}

/** The cards that are still in a check whose result has resolved. */
function cardsLeftIn(state: State): SkillCardId[] {
  const frame = findFrame(state, 'check');
  return frame?.cards && frame.taken ? without(frame.cards, frame.taken) : [];
}

function takeOut(
  state: State,
  _step: unknown,
  option: RawOptionOf<'chooseCard' | 'decline'>,
  seat: Seat,
): Steps {
  if (option.move === 'decline') return DONE;
  const frame = frameOf(state, 'check');
  frame.taken = [...(frame.taken ?? []), option.args.card];
  takeFaceUp(state, playerAt(state, seat), option.args.card);
  return DONE;
}

const inspiring = (state: State, { source }: Scope): SkillCardId[] =>
  cardsLeftIn(state).filter(
    (card) => card !== source.id && supports(frameOf(state, 'check'), typeOf(card)),
  );

const zeroScope = (state: State, id: SkillCardId): Scope => ({
  you: state.current,
  source: { type: 'skillCard', id },
});

export const CHAOS_STEPS: Rules<'addChaos' | 'taint' | 'rebuildChaos' | 'check' | 'checkResult'> &
  Rules<'gatherEvidence', 'chooseCard' | 'decline'> &
  Rules<'resolveZeros' | 'stackChaos', 'chooseCard'> &
  Rules<'addFaceUp', 'chooseCards'> = {
  addChaos: {
    run(state, step) {
      const frame = frameOf(state, 'check');
      if (!frame.noChaos) forgetTop(state, CHAOS_CARDS);
      const steps = runBase(addChaos, state, step);
      // Every new chaos deck has treachery, and one may have been built just now.
      frame.chaosWasTainted = true;
      return steps;
    },
  },

  taint: {
    run(state, step) {
      if (cardsLeft(state, 'treachery') > 0) forgetChaos(state);
      return runBase(taint, state, step);
    },
  },

  rebuildChaos: {
    run(state, step) {
      forgetChaos(state);
      return runBase(rebuildChaos, state, step);
    },
  },

  /** W16: Instinct is spent only by a pass. */
  checkResult: {
    run(state, step) {
      const steps = runBase(checkResult, state, step);
      const { outcome, spent } = frameOf(state, 'check');
      if (outcome === 'pass' && spent.includes('feat:instinct')) {
        for (const player of state.players) spendFeat(player, featWith(player, 'instinct'));
      }
      return steps;
    },
  },

  check: {
    run(state, frame) {
      const { cards, taken } = frame;
      if (!cards) return DONE;
      if (taken) return runBase(check, state, { ...frame, cards: without(cards, taken) });
      frame.taken = [];
      const sleuths = state.players.filter(
        (player) => hasPower(player, 'gatherEvidence') && player.space !== 'sick-bay',
      );
      return [
        ...sleuths.map(({ seat }): Step => ({ type: 'gatherEvidence', seat })),
        { type: 'resolveZeros', left: cards.filter((card) => SKILL_CARDS[card].afterCheck) },
        frame,
      ];
    },
  },

  gatherEvidence: {
    ask(state, { seat }) {
      const frame = frameOf(state, 'check');
      const clues = cardsLeftIn(state).filter(
        (card) => worthIn(frame, card) < 0 && valueOf(card) <= MOST_EVIDENCE,
      );
      const source = { type: 'ability', id: playerAt(state, seat).character } as const;
      return ask(seat, { kind: 'cards', source, purpose: 'take' }, orDecline(cardOptions(clues)));
    },
    answer: takeOut,
  },

  resolveZeros: {
    ask(state, { left }) {
      if (left.length === 0) return DONE;
      const ready = left.filter(
        (card) =>
          cardsLeftIn(state).includes(card) &&
          canBegin(state, SKILL_CARDS[card].afterCheck ?? [], zeroScope(state, card)),
      );
      return ask(
        state.current,
        { kind: 'cards', source: frameOf(state, 'check').scope.source, purpose: 'zero' },
        cardOptions(ready),
      );
    },
    answer(state, step, { args: { card } }, seat) {
      const scope = zeroScope(state, card);
      removeOne(step.left, card);
      emit(state, { type: 'used', seat, source: scope.source });
      return [...resolving(SKILL_CARDS[card].afterCheck, scope), step];
    },
  },

  addFaceUp: {
    ask(state, step) {
      const { seat, hand } = you(state, step);
      const best = [...hand].sort(
        (a, b) => worthIn(frameOf(state, 'check'), b) - worthIn(frameOf(state, 'check'), a),
      );
      const option = {
        move: 'chooseCards',
        args: { cards: best.slice(0, 1) },
        pick: cardPick(hand, 1, hand.length),
      } as const;
      return ask(
        seat,
        { kind: 'cards', source: step.scope.source, purpose: 'add' },
        [option],
        hand.length > 1,
      );
    },
    answer(state, step, { args: { cards } }) {
      takeFromHand(state, you(state, step), cards, 'up');
      for (const card of cards) addLateCard(state, you(state, step), card);
      return DONE;
    },
  },

  /** One card at a time, so the last ends on top. */
  stackChaos: {
    ask(state, step) {
      const { seat, hand } = you(state, step);
      return step.left === 0
        ? DONE
        : ask(
            seat,
            { kind: 'cards', source: step.scope.source, purpose: 'chaos' },
            cardOptions(hand),
            hand.length > 1,
          );
    },
    answer(state, step, { args: { card } }, seat) {
      passUnseen(state, you(state, step), [card], state.chaosMayHold);
      changePart(state, {
        placedChaos: [...partOf(state).placedChaos, { seat, height: state.chaos.length }],
      });
      state.chaos.push(card);
      emitWith(state, [seat], { type: 'chaosStacked', seat } as const, { card });
      step.left -= 1;
      return [step];
    },
  },
};

export const CHAOS_EFFECTS: EffectRules<'favour' | 'stackTreachery' | 'foreseeChaos'> &
  EffectRules<'conjureBoons', 'chooseNumber'> &
  EffectRules<'takeFromCheck', 'chooseCard'> = {
  favour: {
    fields: (is) => ({ count: is.count }),
    ...ANYWHERE,
    run(state, { count }) {
      addBoons(state, count);
      return DONE;
    },
  },

  conjureBoons: {
    fields: (is) => ({ countRoll: is.effects }),
    ...ANYWHERE,
    ask: (_state, step) =>
      askAbout(
        step,
        'number',
        FORTUNES.map((number) => ({ move: 'chooseNumber', args: { number } })),
      ),
    answer: (state, { scope, countRoll: effects }, { args }) => [
      { type: 'countRoll', scope, count: addBoons(state, args.number), effects },
    ],
  },

  stackTreachery: {
    fields: (is) => ({ count: is.count }),
    ...ANYWHERE,
    run(state, step) {
      const count = putOnChaos(state, 'treachery', step.count);
      if (count > 0) emit(state, { type: 'treacheryStacked', count });
      return DONE;
    },
  },

  foreseeChaos: {
    fields: (is) => ({ take: is.count, giveBack: is.count }),
    ...ANYWHERE,
    run(state, step) {
      const player = you(state, step);
      const { seat } = player;
      const cards: SkillCardId[] = [];
      const fewer = whispersTo(state, player);
      makeFinal(state);
      for (let n = fewer; n < step.take; n++) {
        forgetTop(state, 1);
        const card = takeChaosCard(state);
        if (!card) break;
        cards.push(card);
        insertSorted(player.hand, card);
        for (const type of cardSetOf(state).skillTypes) addCount(player.mayHold, type, 1);
      }
      if (cards.length > 0)
        emitWith(state, [seat], { type: 'chaosDrawn', seat, count: cards.length } as const, {
          cards,
        });
      return [
        ...afterWhispers(state, player),
        { type: 'stackChaos', scope: step.scope, left: step.giveBack },
      ];
    },
  },

  takeFromCheck: {
    fields: NO_FIELDS,
    hasTarget: (state, _you, _effect, scope) => inspiring(state, scope).length > 0,
    limits: { problem: () => 'belongs on a skill card' },
    ask: (state, { scope }) =>
      ask(
        scope.you,
        { kind: 'cards', source: scope.source, purpose: 'take' },
        cardOptions(inspiring(state, scope)),
      ),
    answer: takeOut,
  },
};
