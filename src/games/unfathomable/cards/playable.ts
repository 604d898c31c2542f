/** Finds what a well-formed card asks that the rules cannot do, or that might never end. */
import { firstFound, must } from '../../../engine/lists';
import { isPlainObject } from '../../../engine/match-move';
import type { CardSet } from '../rules/card-set';
import type { Limits, Setting } from '../rules/effects/effect-rule';
import { EFFECTS } from '../rules/effects/index';
import { SPACES } from './board';
import type { Action } from './cards';
import type { Effect, Effects, Need } from './effects';
import { KNOWN_EXPANSIONS } from './known';

const MAX_NESTING = 6;

/** The schema has let through only the effects of the expansions in play. */
function limitsOf({ type }: Pick<Effect, 'type'>): Limits {
  const tables: Partial<CardSet['effects']>[] = [
    EFFECTS,
    ...KNOWN_EXPANSIONS.map((each) => each.effects),
  ];
  return must(
    firstFound(tables, (table) => table[type]),
    'an effect',
  ).limits;
}

/** In an effect that fits its schema, every list of records is a list of effects. */
const isEffects = (value: unknown): value is Effects =>
  Array.isArray(value) && value.every(isPlainObject);

/** The lists that an effect holds, by field. At most one of them is resolved. */
export function branchesOf(effect: object): [string, Effects][] {
  return Object.entries(effect).flatMap(([field, value]): [string, Effects][] => {
    if (isEffects(value)) return [[field, value]];
    if (typeof value !== 'object' || value === null) return [];
    return branchesOf(value).map(([inner, list]) => [`${field}.${inner}`, list]);
  });
}

const repeats = (effect: Effect): boolean => limitsOf(effect).repeats?.(effect) ?? false;

/** 0 if no such effect is there, 1 if it happens at most once, and more if it can happen again. */
export function mostTimes(effects: Effects, type: Effect['type']): number {
  return effects.reduce((sum, effect) => {
    const inside = Math.max(0, ...branchesOf(effect).map(([, list]) => mostTimes(list, type)));
    return sum + Number(effect.type === type) + inside * (repeats(effect) ? 2 : 1);
  }, 0);
}

const NO_THERE = 'has no "there": put it inside pickSpace, rollSpace or a damage’s ifPlaced';

function placeProblem(effect: Effect, { there }: Setting): string | undefined {
  const { name, allows, rule } = limitsOf(effect).place?.(effect) ?? {};
  const spaces =
    name === 'there' ? there : SPACES.filter((space) => name === 'board' || space === name);
  if (!spaces) return NO_THERE;
  const wrong = spaces.find((space) => allows?.(space) === false);
  return wrong && `could reach ${wrong}, but ${rule}`;
}

function useProblem(effect: Effect, setting: Setting): string | false {
  const isRepeated = setting.within.some((outer) => repeats(outer.effect));
  if (isRepeated && repeats(effect)) return 'repeats inside an effect that repeats';
  return limitsOf(effect).problem?.(effect, setting) ?? false;
}

/** A table holds one skill check at a time, and the travel track rests while a waypoint resolves. */
function timingProblem(effect: Effect, { on, within }: Setting): string | false {
  const limits = limitsOf(effect);
  if (on === 'waypoint' && limits.movesTravel?.(effect)) {
    return 'could move the travel track, which rests until the waypoint is resolved';
  }
  const mayBeInCheck =
    on === 'waypoint' ||
    on === 'spell' ||
    within.some((outer) => limitsOf(outer.effect).starts === 'check');
  return (
    mayBeInCheck &&
    limits.starts !== undefined &&
    'could start a skill check during another, so it cannot be in a check’s result, a spell or a waypoint'
  );
}

export function effectProblems(effects: Effects, setting: Setting): string[] {
  return effects.flatMap((effect, n) => {
    const path = `${setting.path}.${n}`;
    if (setting.within.length >= MAX_NESTING)
      return [`${path}: effects nest at most ${MAX_NESTING} deep`];
    return problemsAt(effect, { ...setting, path });
  });
}

/** The problems of one effect, which stands at the setting's path, and of all that it holds. */
export function problemsAt(effect: Effect, setting: Setting): string[] {
  const own =
    useProblem(effect, setting) || timingProblem(effect, setting) || placeProblem(effect, setting);
  const inner = branchesOf(effect).flatMap(([field, list]) =>
    effectProblems(list, {
      ...setting,
      path: `${setting.path}.${field}`,
      within: [...setting.within, { effect, field }],
      there: limitsOf(effect).there?.(effect, field) ?? setting.there,
    }),
  );
  return own ? [`${setting.path}: ${effect.type} ${own}`, ...inner] : inner;
}

export function needProblems(needs: readonly Need[] = [], path: string): string[] {
  return needs.flatMap(({ type }, n) =>
    type === 'undamagedRoom' ? [`${path}.needs.${n}: ${type} ${NO_THERE}`] : [],
  );
}

/** A card can change places only once. */
export function onceProblems(effects: Effects, type: Effect['type'], path: string): string[] {
  return mostTimes(effects, type) > 1 ? [`${path}: ${type} could happen twice`] : [];
}

const openEndedIn = (effects: Effects): Effect['type'] | undefined =>
  firstFound(effects, (effect) =>
    limitsOf(effect).starts === 'anything'
      ? effect.type
      : openEndedIn(branchesOf(effect).flatMap(([, list]) => list)),
  );

export function actionProblems(action: Action, setting: Setting): string[] {
  const { effects, needs, oncePerTurn } = action;
  const { path } = setting;
  const limited = oncePerTurn || effects[0]?.type === 'discardThis';
  const endless = limited ? undefined : openEndedIn(effects);
  return [
    ...(effects.length === 0 ? [`${path}.effects: an action needs at least one effect`] : []),
    ...(endless
      ? [
          `${path}: with ${endless} a turn might never end; set oncePerTurn, or start with discardThis`,
        ]
      : []),
    ...needProblems(needs, path),
    ...onceProblems(effects, 'discardThis', path),
    ...effectProblems(effects, { ...setting, path: `${path}.effects` }),
  ];
}
