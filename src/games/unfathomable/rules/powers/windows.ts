/** Reaction windows: rounds of sealed answers, asked so that being asked gives nothing away. */
import { dequal } from 'dequal/lite';
import type { Seat } from '../../../../engine/contract';
import { clockwiseFrom, makeFinal } from '../../../../engine/state';
import type { ReactionWindow } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { isCorrected } from '../revisions';
import { playerAt, type PendingReaction, type State } from '../state';
import { DONE, type Rule } from '../step-types';
import { byOpenCount, inHand } from './holding';
import { occasionOf } from './occasions';
import { react, reactionRule, reactionsOf, seatsThatCanReact } from './reactions';

const PASS: RawOptionOf<'react'> = /* @__PURE__ */ Object.freeze({
  move: 'react',
  args: { use: 'pass' },
} as const);

/** In fast mode, that a seat is not asked tells the mover what it lacks. A take-back would be a probe. */
function showsAHand(state: State, open: ReactionWindow, asked: readonly Seat[]): boolean {
  return seatsThatCanReact(state, open, byOpenCount).some(
    (seat) => !asked.includes(seat) && !state.waiting.includes(seat),
  );
}

export const window: Rule<'window'> = {
  run(state, step) {
    const holds = state.settings.reactions === 'discreet' ? byOpenCount : inHand;
    const asked = seatsThatCanReact(state, step.window, holds);
    if (holds === inHand && state.reversible && showsAHand(state, step.window, asked))
      makeFinal(state);
    return asked.length === 0 ? DONE : [{ type: 'round', window: step.window, asked }];
  },
};

export const round: Rule<'round', 'react'> = {
  ask(state, step) {
    const fields = {
      kind: 'react',
      window: step.window,
      ...occasionOf(state, step.window),
    } as const;
    return step.asked.map((seat) => {
      const options = [PASS];
      for (const args of reactionsOf(state, step.window, playerAt(state, seat), inHand)) {
        options.push({ move: 'react', args });
      }
      return { seat, fields, options, secret: true };
    });
  },
  answerAll(state, step, answers) {
    const queue: PendingReaction[] = [];
    for (const { seat, choice } of answers) {
      if (choice.args.use !== 'pass')
        queue.push({ window: step.window, seat, reaction: choice.args });
    }
    if (queue.length === 0) return DONE;
    const oneAtATime = isCorrected(state, 'oneReactionARound');
    if (queue.length > 1) {
      const first = oneAtATime ? occasionOf(state, step.window).about : undefined;
      const order = clockwiseFrom(state, first ?? state.current);
      const rank = ({ seat, reaction }: PendingReaction): number =>
        order.indexOf(seat) + (reactionRule(state, reaction).yields ? order.length : 0);
      queue.sort((a, b) => rank(a) - rank(b));
    }
    // The others were meant for a table that the first will change. They are dropped unseen.
    state.pending = [...state.pending, ...(oneAtATime ? queue.slice(0, 1) : queue)];
    return [{ type: 'reacting', window: step.window, played: false }];
  },
};

function stillHolds(state: State, { window: open, seat, reaction }: PendingReaction): boolean {
  return reactionsOf(state, open, playerAt(state, seat), inHand).some((each) =>
    dequal(reaction, each),
  );
}

/**
 * Resolves a round's answers one by one. They wait in `state.pending`, not in this step: a window
 * inside one of them shows the stack to everyone, and must not show who else has answered.
 */
export const reacting: Rule<'reacting'> = {
  run(state, step) {
    const next = state.pending.find((each) => each.window === step.window);
    if (!next) return step.played ? [{ type: 'window', window: step.window }] : DONE;
    state.pending = state.pending.filter((each) => each !== next);
    const { seat, reaction } = next;
    // Only an answer that waited behind another can have lost its ground.
    const isStale = !isCorrected(state, 'oneReactionARound') && !stillHolds(state, next);
    const { yields, closes } = reactionRule(state, reaction);
    if (isStale || (step.played && yields)) return [step];

    if (!closes) {
      step.played = true;
      return [...react(state, playerAt(state, seat), reaction), step];
    }
    state.pending = state.pending.filter((each) => each.window !== step.window);
    return react(state, playerAt(state, seat), reaction);
  },
};
