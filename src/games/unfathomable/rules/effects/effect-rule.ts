/** One record holds all of an effect's rules: its fields, its target, its limits, and what it does. */
import type * as z from 'zod/mini';
import type { SpaceId } from '../../cards/board';
import type { FIELDS, FieldsOf } from '../../cards/effect-fields';
import type { Condition, Effect, Effects } from '../../cards/effects';
import type { Scope } from '../../types/in-progress';
import type { UnfathomableRawOption } from '../../types/moves';
import type { Player, State } from '../state';
import type { Rule } from '../step-types';

/** The schemas that a record's `fields` chooses from. */
export type EffectFields = typeof FIELDS & {
  effects: z.ZodMiniType<Effects>;
  condition: z.ZodMiniType<Condition>;
};

/** Where in a home-made card an effect stands. */
export interface Setting {
  path: string;
  /** `kept` is the action of a kept mythos card. */
  on: 'crisis' | 'kept' | 'item' | 'weapon' | 'spell' | 'waypoint';
  /** The effects that hold this one, outermost first, each with the field that does. */
  within: readonly { effect: Effect; field: string }[];
  /** The spaces that `there` can be. */
  there: readonly SpaceId[] | null;
  /** The ids that `destroyItem` may name. */
  items: ReadonlySet<string>;
}

/** The place that an effect names. `allows` says which spaces will do (U12), and `rule` says so in words. */
export interface Place {
  name: string | undefined;
  allows?(space: SpaceId): boolean;
  rule?: string;
}

/** What keeps a home-made card from asking for something that the rules cannot do, or that never ends. */
export interface Limits<Kind extends Effect = Effect> {
  place?(effect: Kind): Place;
  /** What is wrong with it where it stands. */
  problem?(effect: Kind, setting: Setting): string | false;
  /** What `there` can be inside one of its fields, if it changes that. */
  there?(effect: Kind, field: string): readonly SpaceId[] | undefined;
  repeats?(effect: Kind): boolean;
  movesTravel?(effect: Kind): boolean;
  /** It starts a skill check, or resolves other cards, which could do anything. */
  starts?: 'check' | 'anything';
}

export interface EffectKind<Kind extends Effect = Effect> {
  /** U51: whether there is something to aim it at. Open facts alone decide, so it may decide who is asked. */
  hasTarget(state: State, you: Player, effect: Kind, scope: Scope): boolean;
  limits: Limits<Kind>;
}

export interface EffectRecord extends EffectKind {
  fields(is: EffectFields): z.core.$ZodShape;
}

/** Whether one of its fields can be `'there'`. A field of any text, such as an id, does not count. */
type NamesPlace<Kind> = {
  [Field in keyof Kind]-?: string extends Kind[Field] ? never : Extract<Kind[Field], 'there'>;
}[keyof Kind];

type Pieces<Kind extends Effect> = EffectKind<Kind> & {
  fields(is: EffectFields): FieldsOf<Kind>;
} & ([NamesPlace<Kind>] extends [never]
    ? unknown
    : { limits: Required<Pick<Limits<Kind>, 'place'>> });

/** The record of one type of effect, whose prompts are answered with the named moves. */
export type EffectRule<
  Type extends Effect['type'],
  Move extends UnfathomableRawOption['move'] = never,
> = Rule<Type, Move> & Pieces<Extract<Effect, { type: Type }>>;

export const NO_FIELDS = (): Record<string, never> => ({});
export const ALWAYS = (): boolean => true;
export const NO_LIMITS = {};

export const needsEffects = ({ effects }: { effects: Effects }): string | false =>
  effects.length === 0 && 'needs at least one effect';

export const onTravel = ({ track }: { track: string }): boolean => track === 'travel';

export const notOnWeapon = (_: Effect, { on }: Setting): string | false =>
  on === 'weapon' && 'is in a weapon’s action, which could then use itself without end';

/** The innermost effect that has made someone else "you". */
export const otherYou = ({ within }: Setting): Effect | undefined =>
  within
    .map(({ effect }) => effect)
    .filter(({ type }) => type === 'as' || type === 'pickCharacter')
    .at(-1);

export function haveSameEffects(options: readonly Effects[]): boolean {
  return new Set(options.map((option) => JSON.stringify(option))).size < options.length;
}
