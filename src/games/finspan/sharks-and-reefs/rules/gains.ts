/** The new forms of ability (S17-S21): their records, and the steps that give them. */
import * as z from 'zod/mini';
import type { Seat } from '../../../../engine/contract';
import { isOneOf } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { DIVE_SITES, SIZES, TAGS, type CardId } from '../../cards/card';
import { count, flag, oneOf } from '../../cards/schema-parts';
import type { GainRules } from '../../rules/gains';
import { locate } from '../../rules/ocean';
import { legalPlays, playSteps, type Terms } from '../../rules/play-fish';
import { askOrSkip, noUse, skip } from '../../rules/skip';
import { NONE, type FinspanState, type Rule, type StepOf } from '../../rules/state';
import type { BenefitSource } from '../../types/moves';
import { FULL_REEF } from '../cards/components';
import type { ReefGain } from '../types';
import { reefsOf } from './reefs';

export const REEF_GAINS: GainRules<ReefGain> = {
  playFree: {
    fields: () => ({ only: z.optional(oneOf([...SIZES, ...TAGS])), ifNoCoral: flag() }),
    step: (seat, source, gain) => ({ type: 'extraPlay', seat, source, gain }),
  },
  playByReef: {
    fields: () => ({ coral: count(FULL_REEF, 1) }),
    step: (seat, source, gain) => ({ type: 'extraPlay', seat, source, gain }),
  },
  twoParts: {
    fields: (icons) => ({
      first: icons,
      coral: count(FULL_REEF, 1),
      reef: z.optional(oneOf(DIVE_SITES)),
      second: icons,
    }),
    step: (seat, source, gain) => ({ type: 'firstPart', seat, source, gain }),
  },
};

/** The fish that gives a benefit, and the coral in its column. Such a benefit is its owner's alone. */
function giver(
  state: FinspanState,
  seat: Seat,
  source: BenefitSource,
): { card: CardId; has: number } {
  if (source.type !== 'fish') throw new Error('Only a fish in an ocean has a reef.');
  return { card: source.card, has: reefsOf(state, seat)[locate(source.space).site] };
}

/** S17, S18: a free play waives the whole cost. S20: a play by a reef is paid for, in a column with the coral. */
export function termsOf(state: FinspanState, { seat, gain }: StepOf<'extraPlay'>): Terms {
  return {
    area: null,
    free: gain.type === 'playFree',
    bar({ id: card, size, tags }, { site }) {
      const fits =
        gain.type === 'playByReef'
          ? reefsOf(state, seat)[site] >= gain.coral
          : gain.only === undefined || gain.only === size || isOneOf(tags, gain.only);
      return fits ? null : { code: 'notOnTerms', card, gain };
    },
  };
}

/** S19: any coral in the giving fish's column stops it. */
const isStopped = (state: FinspanState, { seat, source, gain }: StepOf<'extraPlay'>): boolean =>
  gain.type === 'playFree' && gain.ifNoCoral === true && giver(state, seat, source).has > 0;

export const extraPlay: Rule<'extraPlay', 'playFish' | 'skip'> = {
  ask(state, step) {
    const { seat, source, gain } = step;
    if (isStopped(state, step)) return NONE;
    return askOrSkip(
      seat,
      { kind: 'extraPlay', source, gain },
      legalPlays(state, seat, termsOf(state, step)),
    );
  },

  run(state, step) {
    const { seat, source, gain } = step;
    if (!isStopped(state, step)) return noUse(state, step, gain);
    emit(state, { type: 'wrongCoral', seat, ...giver(state, seat, source), needs: 0 });
    return NONE;
  },

  answer(state, { seat, gain }, option) {
    if (option.move === 'skip') return skip(state, seat);
    return gain.type === 'playFree'
      ? [{ type: 'place', seat, ...option.args }]
      : playSteps(state, seat, option);
  },
};

export const firstPart: Rule<'firstPart'> = {
  run: (_, { seat, source, gain }) => [
    { type: 'icons', seat, source, icons: gain.first },
    { type: 'secondPart', seat, source, gain },
  ],
};

/** S21: the reef is looked at only now, whether or not the first part was taken. */
export const secondPart: Rule<'secondPart'> = {
  run(state, { seat, source, gain }) {
    const { card, has } = giver(state, seat, source);
    if (has >= gain.coral) return [{ type: 'icons', seat, source, icons: gain.second }];
    emit(state, { type: 'wrongCoral', seat, card, needs: gain.coral, has });
    return NONE;
  },
};
