/** Finds what a well-formed card asks that the rules cannot do, or that might never end. */
import { DECK, DIE_SPACES, isRoom, isWater, ROOMS, SPACES, WATER, type SpaceId } from './board';
import type { Action } from './cards';
import type { Effect, Effects, Need, SpaceChoice } from './effects';

const MAX_NESTING = 6;

/** Where in a card an effect stands. */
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

/** The lists that an effect holds, by field. At most one of them is resolved. */
export function branchesOf(effect: Effect): [string, Effects][] {
  const fields = ((): Record<string, Effects | undefined> => {
    switch (effect.type) {
      case 'skillCheck':
        return { pass: effect.pass, 'partial.effects': effect.partial?.effects, fail: effect.fail };
      case 'roll':
        return { low: effect.low, high: effect.high };
      case 'if':
        return { yes: effect.yes, no: effect.no };
      case 'choose':
        return Object.fromEntries(effect.options.map((option, n) => [`options.${n}`, option]));
      case 'damage':
        return { ifPlaced: effect.ifPlaced };
      case 'defeatAll':
      case 'rescueAny':
        return { countRoll: effect.countRoll };
      default:
        return 'effects' in effect ? { effects: effect.effects } : {};
    }
  })();
  return Object.entries(fields).flatMap(([field, list]) => (list ? [[field, list]] : []));
}

function repeats(effect: Effect): boolean {
  return effect.type === 'perMargin' || (effect.type === 'as' && effect.who.startsWith('each'));
}

/** 0 if no such effect is there, 1 if it happens at most once, and more if it can happen again. */
export function mostTimes(effects: Effects, type: Effect['type']): number {
  return effects.reduce((sum, effect) => {
    const inside = Math.max(0, ...branchesOf(effect).map(([, list]) => mostTimes(list, type)));
    return sum + Number(effect.type === type) + inside * (repeats(effect) ? 2 : 1);
  }, 0);
}

const PICKED: Readonly<Record<SpaceChoice, readonly SpaceId[]>> = {
  rooms: ROOMS,
  undamagedRooms: ROOMS,
  water: WATER,
  adjacent: SPACES,
  withDeepOnes: [...WATER, ...DECK, ...ROOMS],
  occupied: SPACES.filter((space) => space !== 'brig'),
};

function thereInside(effect: Effect, field: string, there: Setting['there']): Setting['there'] {
  if (effect.type === 'pickSpace') return PICKED[effect.among];
  if (effect.type === 'rollSpace') return DIE_SPACES[effect.among];
  if (effect.type === 'damage') return ROOMS;
  const narrows = effect.type === 'if' && effect.condition.type === 'undamagedRoom';
  return narrows && field === 'yes' ? ROOMS : there;
}

/** The place that an effect names, which spaces will do for it (U12), and the rule in words. */
function placeOf(effect: Effect): [string | undefined, (space: SpaceId) => boolean, string] | null {
  const anywhere = (): boolean => true;
  switch (effect.type) {
    case 'spawn':
      return [
        effect.place,
        (space) => space !== 'sick-bay' && space !== 'brig',
        'Deep Ones never spawn in the Sick Bay or Brig',
      ];
    case 'moveTo':
      return [
        effect.place,
        (space) => !isWater(space) && space !== 'brig',
        'characters never move to water, and only "jail" sends them to the Brig',
      ];
    case 'damage':
      return [effect.room, isRoom, 'only rooms can be damaged'];
    case 'surface':
    case 'moveMonarchs':
      return [effect.to, isWater, 'monarchs stay in the water'];
    case 'scatter':
      return ['there', (space) => space !== 'brig', 'it takes nobody out of the Brig'];
    case 'pushAll':
      return [effect.from, anywhere, ''];
    case 'defeatAll':
    case 'defeatDeepOnes':
      return [effect.place, anywhere, ''];
    case 'if':
      return effect.condition.type === 'undamagedRoom' ? ['there', anywhere, ''] : null;
    case 'as':
      return effect.only?.type === 'undamagedRoom' ? ['there', anywhere, ''] : null;
    default:
      return null;
  }
}

const NO_THERE = 'has no "there": put it inside pickSpace, rollSpace or a damage’s ifPlaced';

function placeProblem(effect: Effect, { there }: Setting): string | undefined {
  const found = placeOf(effect);
  if (!found) return undefined;
  const [place, allows, rule] = found;
  const named = SPACES.filter((space) => place === 'board' || space === place);
  const spaces = place === 'there' ? there : named;
  if (!spaces) return NO_THERE;
  const wrong = spaces.find((space) => !allows(space));
  return wrong && `could reach ${wrong}, but ${rule}`;
}

export function haveSameEffects(options: readonly Effects[]): boolean {
  return new Set(options.map((option) => JSON.stringify(option))).size < options.length;
}

function useProblem(effect: Effect, { on, within, items }: Setting): string | false {
  const isAction = on === 'kept' || on === 'item' || on === 'weapon';
  const inside = within.map((outer) => outer.effect);
  const you = inside.filter(({ type }) => type === 'as' || type === 'pickCharacter').at(-1);
  if (repeats(effect) && inside.some(repeats)) return 'repeats inside an effect that repeats';
  switch (effect.type) {
    case 'skillCheck':
      return (
        !!effect.partial &&
        effect.partial.from >= effect.target &&
        'needs partial.from below its target'
      );
    case 'choose':
      return haveSameEffects(effect.options) && 'has the same option twice';
    case 'roll':
      return !effect.low?.length && !effect.high?.length && 'needs an effect in low or high';
    case 'may':
    case 'as':
    case 'pickCharacter':
    case 'pickSpace':
    case 'rollSpace':
    case 'payRisk':
      return effect.effects.length === 0 && 'needs at least one effect';
    case 'perMargin':
      return (
        !within.some(({ field }) => field === 'pass') && 'belongs in the pass of a skill check'
      );
    case 'keep':
      return on !== 'crisis' && on !== 'spell' && 'belongs in a crisis or a spell';
    case 'discardThis':
      return (!isAction || !!you) && 'belongs in an action, outside "as" and pickCharacter';
    case 'replaceWaypoint':
      return on !== 'waypoint' && 'belongs on a waypoint';
    case 'showLoyalty':
      return (
        (you?.type !== 'pickCharacter' || you.among !== 'otherHumans') &&
        'belongs inside pickCharacter among otherHumans'
      );
    case 'spreadMisfortune':
      return on !== 'kept' && on !== 'item' && 'belongs in an action, and not a weapon’s';
    case 'useWeapon':
    case 'rampage':
      return on === 'weapon' && 'is in a weapon’s action, which could then use itself without end';
    case 'destroyItem':
      return !items.has(effect.item) && `names "${effect.item}", which is no item`;
    default:
      return false;
  }
}

/** The effects that resolve other cards, which could do anything. */
const OPEN_ENDED: readonly Effect['type'][] = [
  'extraActions',
  'actNow',
  'useWeapon',
  'rampage',
  'spreadMisfortune',
];

/** A table holds one skill check at a time, and the travel track rests while a waypoint resolves. */
function timingProblem(effect: Effect, { on, within }: Setting): string | false {
  const { type } = effect;
  const travels =
    ('track' in effect && effect.track === 'travel') || type === 'slip' || type === 'gate';
  if (on === 'waypoint' && (travels || type === 'cast' || type === 'castTop')) {
    return 'could move the travel track, which rests until the waypoint is resolved';
  }
  const mayBeInCheck =
    on === 'waypoint' ||
    on === 'spell' ||
    within.some((outer) => outer.effect.type === 'skillCheck');
  return (
    mayBeInCheck &&
    (type === 'skillCheck' || OPEN_ENDED.includes(type)) &&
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
      there: thereInside(effect, field, setting.there),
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

export function actionProblems(action: Action, setting: Setting): string[] {
  const { effects, needs, oncePerTurn } = action;
  const { path } = setting;
  const limited = oncePerTurn || effects[0]?.type === 'discardThis';
  const endless = limited ? undefined : OPEN_ENDED.find((type) => mostTimes(effects, type) > 0);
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
