/** Checks the effects of cards that come from outside. It is made from the records of their kinds. */
import * as z from 'zod/mini';
import { keysOf } from '../../../engine/fields';
import { must } from '../../../engine/lists';
import type { CardSet } from '../rules/card-set';
import type { EffectFields } from '../rules/effects/effect-rule';
import { EFFECTS } from '../rules/effects/index';
import { FIELDS } from './effect-fields';
import type { Condition, Effect, Effects, Need, SkillCheck } from './effects';

export function typed<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** The error for a record whose `type` is none of a union's. */
export function unknownType(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      const type = typeof input === 'object' && input !== null && 'type' in input && input.type;
      return typeof type === 'string'
        ? `there is no ${what} ${JSON.stringify(type.slice(0, 40))}`
        : `must be an object whose type names the ${what}`;
    },
  };
}

function unionOf<Kind extends { type: string }, Parts>(
  what: string,
  kinds: Readonly<Record<Kind['type'], { fields(parts: Parts): z.core.$ZodShape }>>,
  parts: Parts,
): z.ZodMiniType<Kind> {
  const [first, ...others] = keysOf(kinds).map((type) => typed(type, kinds[type].fields(parts)));
  const union: z.ZodMiniType = z.discriminatedUnion(
    'type',
    [must(first, what), ...others],
    unknownType(what),
  );
  // Each record's `fields` is typed by its kind, but that is lost in a list of them all.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return union as z.ZodMiniType<Kind>;
}

export interface EffectSchemas {
  need: z.ZodMiniType<Need>;
  effects: z.ZodMiniType<Effects>;
  skillCheck: z.ZodMiniType<SkillCheck> & z.core.$ZodTypeDiscriminable;
}

export function effectSchemas({ effects: kinds, needs }: CardSet): EffectSchemas {
  const { holdsSkill: _secret, ...conditions } = needs;
  const effects: z.ZodMiniType<Effects> = z.array(z.lazy(() => effect));
  const parts: EffectFields = {
    ...FIELDS,
    effects,
    condition: unionOf<Condition, typeof FIELDS>('condition', conditions, FIELDS),
  };
  const effect = unionOf<Effect, EffectFields>('effect', kinds, parts);
  return {
    need: unionOf<Need, typeof FIELDS>('need', needs, FIELDS),
    effects,
    skillCheck: typed('skillCheck', EFFECTS.skillCheck.fields(parts)),
  };
}
