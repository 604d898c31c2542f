/** What an ability can give: the fields of each kind, and the step that gives it. */
import type * as z from 'zod/mini';
import type { Seat } from '../../../engine/contract';
import { AREAS, SIZES, TAGS, type BaseGain, type Gain, type Icon } from '../cards/card';
import { oneOf } from '../cards/schema-parts';
import type { BenefitSource } from '../types/moves';
import { addedRecord } from './card-set';
import type { Step } from './state';

export interface GainRule<Kind extends Gain = Gain> {
  /** Checks its fields in a card from outside. `icons` checks a list of icons. */
  fields(icons: z.ZodMiniType<Icon[]>): { [Field in Exclude<keyof Kind, 'type'>]-?: z.ZodMiniType };
  step(seat: Seat, source: BenefitSource, gain: Kind): Step;
}

export type GainRules<Kinds extends Gain> = { [Kind in Kinds as Kind['type']]: GainRule<Kind> };

export const GAINS: GainRules<BaseGain> = {
  icons: {
    fields: (icons) => ({ icons }),
    step: (seat, source, { icons }) => ({ type: 'icons', seat, source, icons }),
  },
  eggOnEach: {
    fields: () => ({ match: oneOf([...AREAS, ...SIZES, ...TAGS]) }),
    step: (seat, source, { match }) => ({ type: 'eggOnEach', seat, source, match }),
  },
  playFish: {
    fields: () => ({ area: oneOf(AREAS) }),
    step: (seat, source, { area }) => ({ type: 'playAnother', seat, source, area }),
  },
};

export function benefitStep(
  state: { cardSet: string },
  seat: Seat,
  source: BenefitSource,
  gain: Gain,
): Step {
  const gains: Partial<Record<Gain['type'], GainRule>> = GAINS;
  return (gains[gain.type] ?? addedRecord(state, (each) => each.gains[gain.type])).step(
    seat,
    source,
    gain,
  );
}
