/** Drawing under Cursed Whispers (W25), and cards that pass from hand to hand. */
import { shuffle } from '../../../../engine/chance';
import type { Seat } from '../../../../engine/contract';
import { insertSorted, removeOne } from '../../../../engine/lists';
import { emitWith } from '../../../../engine/state';
import type { StepRule } from '../../../../engine/steps';
import { SKILL_TYPES, type SkillCardId } from '../../cards/components';
import { cardSetOf } from '../../rules/card-set';
import { discardOption, draw, drawFrom, drawOneDeck, feast } from '../../rules/effects/drawing';
import { NO_LIMITS } from '../../rules/effects/effect-rule';
import {
  cardsLeft,
  discardCards,
  payment,
  skillSetOf,
  takeFromHand,
} from '../../rules/effects/hands';
import { otherHumansWith } from '../../rules/effects/targets';
import { mythosWith } from '../../rules/powers/powers';
import {
  addCount,
  isHuman,
  ofType,
  playerAt,
  playersInOrder,
  type Player,
  type SkillCounts,
  type State,
  type UnfathomableUnions,
} from '../../rules/state';
import { ask, askAbout, DONE, seatOptions, type StepOf, type Steps } from '../../rules/step-types';
import { receiveSkills } from '../../rules/turn/turn';
import type { RawOptionOf } from '../../types/moves';
import {
  answerBase,
  ANYWHERE,
  askBase,
  drawing,
  PLAIN,
  runBase,
  you,
  type EffectRules,
  type Rules,
} from './records';

const WHISPERS = { fewer: 2, fadesFrom: 8 };

/** How many cards fewer each of a player's draws gives. */
export const whispersTo = (state: State, player: Player): number =>
  mythosWith(state, player, 'whispers').length > 0 ? WHISPERS.fewer : 0;

export const afterWhispers = (state: State, player: Player): Steps =>
  whispersTo(state, player) > 0 ? [{ type: 'whispersFade', seat: player.seat }] : DONE;

type DrawStep = StepOf<'drawFrom' | 'draw' | 'drawOneDeck'>;

function whispered<Of extends DrawStep>(
  base: StepRule<UnfathomableUnions, State, Of, RawOptionOf<'draw'>>,
): typeof base {
  return {
    ask(state, step) {
      const fewer = whispersTo(state, you(state, step));
      if (fewer === 0) return askBase(base, state, step);
      return step.count > fewer
        ? askBase(base, state, { ...step, count: step.count - fewer })
        : DONE;
    },
    run: (state, step) => afterWhispers(state, you(state, step)),
    answer: (state, step, option, seat) => [
      ...answerBase(base, state, step, option, seat),
      ...afterWhispers(state, you(state, step)),
    ],
  };
}

/** Takes cards out of a hand face down, and raises the open counts of where they go. */
export function passUnseen(
  state: State,
  giver: Player,
  cards: readonly SkillCardId[],
  counts: SkillCounts,
): void {
  for (const type of cardSetOf(state).skillTypes)
    addCount(counts, type, Math.min(cards.length, ofType(giver.mayHold, type)));
  takeFromHand(state, giver, cards, 'down');
}

function passCards(state: State, giver: Player, receiver: Player, cards: SkillCardId[]): void {
  if (cards.length === 0) return;
  const [from, to] = [giver.seat, receiver.seat];
  passUnseen(state, giver, cards, receiver.mayHold);
  for (const card of cards) insertSorted(receiver.hand, card);
  emitWith(state, [from, to], { type: 'cardsPassed', from, to, count: cards.length } as const, {
    cards,
  });
}

function takeAtRandom(state: State, giver: Player, receiver: Player, count: number): void {
  passCards(
    state,
    giver,
    receiver,
    shuffle(state.chance, [...giver.hand])
      .slice(0, count)
      .sort(),
  );
}

const otherHumans = (state: State, seat: Seat): Player[] =>
  playersInOrder(state).filter((player) => isHuman(player) && player.seat !== seat);

export const HAND_STEPS: Rules<'drawFrom' | 'draw' | 'drawOneDeck' | 'feast', 'draw'> &
  Rules<'receiveSkills' | 'whispersFade'> &
  Rules<'giveCards', 'giveCard'> = {
  drawFrom: whispered(drawFrom),
  draw: whispered(draw),
  drawOneDeck: whispered(drawOneDeck),

  /** In the Galley the card's roll comes first, and the Galley's counts the cards really drawn. */
  feast: {
    ask(state, step) {
      const fewer = whispersTo(state, you(state, step));
      const prompts = askBase(feast, state, step);
      if (fewer === 0) return prompts;
      return prompts.map((prompt) => ({
        ...prompt,
        options: prompt.options.map((option) => ({
          ...option,
          pick: option.pick && { ...option.pick, min: 0, max: option.pick.max - fewer },
        })),
      }));
    },
    answer: (state, step, option, seat) => [
      ...afterWhispers(state, you(state, step)),
      ...answerBase(feast, state, step, option, seat),
    ],
  },

  receiveSkills: {
    run(state, step) {
      const player = playerAt(state, state.current);
      if (whispersTo(state, player) === 0 || player.space === 'sick-bay')
        return runBase(receiveSkills, state, step);
      return [
        drawing(
          { you: player.seat, source: { type: 'rule', id: 'receiveSkills' } },
          skillSetOf(state, player),
        ),
      ];
    },
  },

  whispersFade: {
    run: (state, { seat }) =>
      mythosWith(state, playerAt(state, seat), 'whispers').map((id) => ({
        scope: { you: seat, source: { type: 'mythos', id } },
        type: 'roll',
        upTo: WHISPERS.fadesFrom - 1,
        high: [{ type: 'discardThis' }],
      })),
  },

  giveCards: {
    ask(state, step) {
      const { seat, hand } = you(state, step);
      // With too few cards for all, the giver also picks who gets one.
      const receivers = hand.length < step.to.length ? step.to : step.to.slice(0, 1);
      const options = receivers.flatMap((to) =>
        [...new Set(hand)].map((card) => ({ move: 'giveCard', args: { card, to } }) as const),
      );
      return ask(
        seat,
        { kind: 'cards', source: step.scope.source, purpose: 'give' },
        options,
        hand.length > 1,
      );
    },
    answer(state, step, { args: { card, to } }) {
      passCards(state, you(state, step), playerAt(state, to), [card]);
      removeOne(step.to, to);
      return [step];
    },
  },
};

export const HAND_EFFECTS: EffectRules<
  'drawSkills' | 'drawFromOne' | 'takeFromEach' | 'giveToEach'
> &
  EffectRules<'discardWorth', 'discard'> &
  EffectRules<'stealCards', 'chooseSeat'> = {
  drawSkills: {
    fields: (is) => ({ skills: is.listOf(is.oneOf(...SKILL_TYPES, 'boon'), 1, 10) }),
    hasTarget: (state, _, { skills }) => skills.some((type) => cardsLeft(state, type) > 0),
    limits: NO_LIMITS,
    run: (_state, { scope, skills }) => [drawing(scope, skills)],
  },

  drawFromOne: {
    fields: (is) => ({ count: is.count }),
    ...ANYWHERE,
    run: (_state, { scope, count }) => [{ type: 'drawOneDeck', scope, count }],
  },

  discardWorth: {
    fields: (is) => ({ total: is.number(1, 20) }),
    ...ANYWHERE,
    ask(state, step) {
      const player = you(state, step);
      const size = player.hand.length;
      if (size === 0) return DONE;
      const paid = payment(player.hand, step.total);
      const option = paid
        ? ({ move: 'discard', ...paid } as const)
        : discardOption(player, size, size);
      return ask(
        player.seat,
        { kind: 'discard', source: step.scope.source, purpose: 'loss' },
        [option],
        size > 1,
      );
    },
    answer(state, step, { args }) {
      discardCards(state, you(state, step), args.cards);
      return DONE;
    },
  },

  takeFromEach: {
    ...PLAIN,
    run(state, step) {
      for (const other of otherHumans(state, step.scope.you))
        takeAtRandom(state, other, you(state, step), 1);
      return DONE;
    },
  },

  giveToEach: {
    ...PLAIN,
    run: (state, { scope }) => [
      { type: 'giveCards', scope, to: otherHumans(state, scope.you).map(({ seat }) => seat) },
    ],
  },

  stealCards: {
    fields: (is) => ({ count: is.count }),
    hasTarget: (state, player) => otherHumansWith(state, player).length > 0,
    limits: NO_LIMITS,
    ask: (state, step) =>
      askAbout(step, 'seat', seatOptions(otherHumansWith(state, you(state, step)))),
    answer(state, step, { args }) {
      takeAtRandom(state, playerAt(state, args.seat), you(state, step), step.count);
      return DONE;
    },
  },
};
