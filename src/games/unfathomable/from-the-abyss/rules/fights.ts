/** A47-A51: repelling horrors, and the cards that fight. */
import { isOneOf } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import { ADJACENT, isWater, OPEN_SPACES, SPACES, type SpaceId } from '../../cards/board';
import type { Effect, Effects } from '../../cards/effects';
import {
  NO_FIELDS,
  NO_LIMITS,
  notOnWeapon,
  type EffectRecord,
} from '../../rules/effects/effect-rule';
import { discardCards, payment } from '../../rules/effects/hands';
import { attackTargets, BASIC_ATTACK, enemiesIn, readyWeapons } from '../../rules/effects/targets';
import { FIGHT_UNARMED, strike, wield } from '../../rules/monsters/combat';
import { defeatAll, threaten } from '../../rules/monsters/defeat';
import { slayDeepOnes } from '../../rules/monsters/figures';
import { isShelter, spacesOf } from '../../rules/ship/places';
import { inBrig, isHuman, playerAt, type Player, type State } from '../../rules/state';
import {
  ask,
  askAbout,
  DECLINE,
  DONE,
  itemOptions,
  rescoped,
  resolving,
  seatOptions,
  type Steps,
} from '../../rules/step-types';
import type { Blow, Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { HORRORS, isHorror, REPEL_COST } from '../cards/components';
import type { Horror } from '../types/pieces';
import { abyssOf, alliesIn, horrorsIn, horrorsOnBoard, isOpenSpace, moving } from './part';
import {
  askForEffect,
  orDecline,
  PLAIN,
  runBase,
  you,
  type EffectRules,
  type Rules,
} from './records';

const SHIP: readonly SpaceId[] = SPACES.filter((space) => !isWater(space));
const CAST_OUT_FAILS_UP_TO = 5;
const FLARE = { type: 'attack', reach: 'here', bonus: 2 } as const;

type Target = RawOptionOf<'attack'>;

const withoutRoll = (targets: readonly Target[]): Target[] =>
  targets.map(({ move, args }) => ({ move, args, sure: true }));

export const horrorTargets = (state: State, spaces: readonly SpaceId[]): Target[] =>
  horrorsIn(abyssOf(state), spaces).map(({ horror, space }) => ({
    move: 'attack',
    args: { space, target: horror },
  }));

export function monstersOnShip(state: State): Target[] {
  const deepOnes = OPEN_SPACES.filter((space) => state.deepOnes[space] > 0).map(
    (space): Target => ({ move: 'attack', args: { space, target: 'deepOne' } }),
  );
  return withoutRoll([...deepOnes, ...horrorTargets(state, OPEN_SPACES)]);
}

export const repelSpaces = (horror: Horror, from: SpaceId): SpaceId[] =>
  ADJACENT[from].filter((space) => (horror === 'tendril' ? isWater(space) : !isShelter(space)));

function pushBack(state: State, scope: Scope, horror: Horror): Steps {
  const from = abyssOf(state).horrors[horror];
  return from ? [moving(scope, horror, from, repelSpaces(horror, from))] : DONE;
}

/** A48: what happens to a horror in place of a defeat. */
export function repelling(
  state: State,
  scope: Scope,
  horror: Horror,
  blow: Blow = { cause: scope.source },
): Steps {
  if (!abyssOf(state).horrors[horror]) return DONE;
  emit(state, { type: 'horrorRepelled', horror, ...blow });
  return [...pushBack(state, scope, horror), { type: 'repelFurther', scope, horror }];
}

function defeating(state: State, scope: Scope, { args: { space, target } }: Target): Steps {
  const blow = { cause: scope.source };
  if (isHorror(target)) return repelling(state, scope, target);
  if (target !== 'deepOne') return [threaten({ victim: 'character', seat: target }, blow)];
  slayDeepOnes(state, space, 1, blow);
  return DONE;
}

const canFight = (state: State, player: Player): boolean =>
  attackTargets(state, player, 'here').length > 0 || readyWeapons(state, player).length > 0;

const fighters = (state: State): Player[] =>
  state.players.filter((player) => isHuman(player) && canFight(state, player));

const canCallOver = (state: State, player: Player): boolean =>
  isOpenSpace(player.space) &&
  state.players.some((other) => other.space !== player.space && !inBrig(other));

export const FIGHT_STEPS: Rules<'repelFurther', 'chooseCards' | 'decline'> &
  Rules<'stormRages' | 'secondAttack', 'attack' | 'decline'> &
  Rules<'fightOnce', 'fightUnarmed' | 'chooseItem'> &
  Rules<'callOver' | 'defeatAll'> = {
  /** A49. Any hand that is not empty may be able to pay. */
  repelFurther: {
    ask(state, step) {
      const { seat, hand } = you(state, step);
      if (hand.length === 0) return DONE;
      const paid = payment(hand, REPEL_COST);
      const options = [DECLINE, ...(paid ? [{ move: 'chooseCards', ...paid } as const] : [])];
      return ask(
        seat,
        { kind: 'cards', source: { type: 'horror', id: step.horror }, purpose: 'repel' },
        options,
        true,
      );
    },
    answer(state, step, option) {
      if (option.move === 'decline') return DONE;
      discardCards(state, you(state, step), option.args.cards);
      return pushBack(state, step.scope, step.horror);
    },
  },

  stormRages: {
    ask(state, { scope, left, spared }) {
      if (left === 0) return DONE;
      const targets = monstersOnShip(state).filter(({ args }) => !isOneOf(spared, args.target));
      const { effects } = frameOf(state, 'countRoll');
      return askAbout(
        { scope, type: 'defeatMonsters', most: left, countRoll: effects },
        'target',
        orDecline(targets),
      );
    },
    answer(state, step, option) {
      if (option.move === 'decline') return DONE;
      step.left -= 1;
      if (isHorror(option.args.target)) step.spared.push(option.args.target);
      frameOf(state, 'countRoll').count += 1;
      return [...defeating(state, step.scope, option), step];
    },
  },

  secondAttack: {
    ask(state, { scope, first, others }) {
      const targets = attackTargets(state, playerAt(state, scope.you), 'here').filter(
        ({ args }) => args.target !== first || others > 0,
      );
      return askAbout({ scope, type: 'attack', reach: 'here' }, 'target', targets);
    },
    answer: (state, { scope }, option) =>
      option.move === 'attack' ? strike(state, scope, scope.you, option.args) : DONE,
  },

  callOver: {
    run(state, step) {
      const caller = you(state, step);
      if (!canCallOver(state, caller)) return DONE;
      const come: Effect = { type: 'may', effects: [{ type: 'moveTo', place: 'there' }] };
      const call: Effect = { type: 'pickCharacter', among: 'freeOthers', effects: [come] };
      return resolving(
        [{ type: 'may', effects: [call] }],
        rescoped(step.scope, { there: caller.space }),
      );
    },
  },

  fightOnce: {
    ask(state, { scope }) {
      const fighter = playerAt(state, scope.you);
      const unarmed = attackTargets(state, fighter, 'here').length > 0 ? [FIGHT_UNARMED] : [];
      return askAbout({ scope, type: 'orderAttack' }, 'weapon', [
        ...unarmed,
        ...itemOptions(readyWeapons(state, fighter)),
      ]);
    },
    answer(state, step, option, seat) {
      if (option.move === 'fightUnarmed') return resolving([BASIC_ATTACK], step.scope);
      const { scope, effects } = wield(state, seat, option.args.item);
      return resolving(effects, scope);
    },
  },

  /** Horrors come after the Deep Ones, and allies last. */
  defeatAll: {
    run(state, step) {
      const { scope, victims } = step;
      const spaces = spacesOf(state, scope, step.place);
      const abyss = abyssOf(state);
      const hitsHorrors =
        victims.includes('horrors') || (victims.includes('enemies') && isHuman(you(state, step)));
      const horrors = hitsHorrors ? horrorsIn(abyss, spaces) : [];
      const allies = victims.includes('allies') ? alliesIn(abyss, spaces) : [];
      const steps = runBase(defeatAll, state, step);
      return [
        ...horrors.flatMap(({ horror }) => resolving([{ type: 'repel', horror }], scope)),
        ...steps.filter(({ type }) => type !== 'countRoll'),
        ...(allies.length > 0 ? [{ type: 'defeatAllies', scope, allies } as const] : []),
        ...steps.flatMap((each) =>
          each.type === 'countRoll' ? { ...each, count: each.count + horrors.length } : [],
        ),
      ];
    },
  },
};

/** The base game's record, which may name the new victims too. */
export const defeatAllRecord: EffectRecord = {
  ...defeatAll,
  fields: (is) => ({
    ...defeatAll.fields(is),
    victims: is.setOf(
      is.oneOf('deepOnes', 'horrors', 'humans', 'characters', 'passengers', 'allies', 'enemies'),
    ),
  }),
};

function castOutRoll(scope: Scope): Steps {
  const again: Effect = { type: 'may', effects: [{ type: 'castOut' }] };
  const low: Effects = [{ type: 'lose', resource: 'sanity', amount: 1 }];
  return resolving([{ type: 'roll', upTo: CAST_OUT_FAILS_UP_TO, low, high: [again] }], scope);
}

const hasEnemyOnShip = (state: State, player: Player): boolean =>
  enemiesIn(state, player, SHIP).length > 0;

export const FIGHT_EFFECTS: EffectRules<'repel' | 'defeatMonsters' | 'fireFlare'> &
  EffectRules<'confrontHorror', 'chooseHorror'> &
  EffectRules<'defeatMonster' | 'castOut' | 'attackOnShip' | 'attackTwo', 'attack'> &
  EffectRules<'orderAttack', 'chooseSeat'> = {
  repel: {
    fields: (is) => ({ horror: is.oneOf(...HORRORS) }),
    hasTarget: (state, _, { horror }) => abyssOf(state).horrors[horror] !== null,
    limits: NO_LIMITS,
    run: (state, { scope, horror }) => repelling(state, scope, horror),
  },

  confrontHorror: {
    fields: (is) => ({ upTo: is.number(1, 7), low: is.effects }),
    hasTarget: (state) => horrorsOnBoard(abyssOf(state)).length > 0,
    limits: NO_LIMITS,
    ask: (state, step) =>
      askForEffect(
        step,
        'horror',
        horrorsOnBoard(abyssOf(state)).map((horror) => ({
          move: 'chooseHorror',
          args: { horror },
        })),
      ),
    answer: (_state, { scope, upTo, low }, { args: { horror } }) =>
      resolving([{ type: 'roll', upTo, low, high: [{ type: 'repel', horror }] }], scope),
  },

  defeatMonster: {
    ...PLAIN,
    hasTarget: (state) => monstersOnShip(state).length > 0,
    ask: (state, step) => askAbout(step, 'target', monstersOnShip(state)),
    answer: (state, { scope }, target) => defeating(state, scope, target),
  },

  defeatMonsters: {
    fields: (is) => ({ most: is.count, countRoll: is.effects }),
    hasTarget: (state) => monstersOnShip(state).length > 0,
    limits: NO_LIMITS,
    run: (_state, { scope, most, countRoll: effects }) => [
      { type: 'stormRages', scope, left: most, spared: [] },
      { type: 'countRoll', scope, count: 0, effects },
    ],
  },

  castOut: {
    ...PLAIN,
    hasTarget: hasEnemyOnShip,
    ask: (state, step) =>
      askAbout(step, 'target', withoutRoll(enemiesIn(state, you(state, step), SHIP))),
    run: (_state, { scope }) => castOutRoll(scope),
    answer: (state, { scope }, target) => [
      ...defeating(state, scope, target),
      ...castOutRoll(scope),
    ],
  },

  attackOnShip: {
    fields: (is) => ({ bonus: is.number(-7, 7) }),
    hasTarget: hasEnemyOnShip,
    limits: NO_LIMITS,
    ask: (state, step) => askAbout(step, 'target', enemiesIn(state, you(state, step), SHIP)),
    answer: (state, { scope, bonus }, { args }) =>
      strike(state, scope, scope.source.type === 'ally' ? scope.source.id : scope.you, args, bonus),
  },

  attackTwo: {
    ...PLAIN,
    hasTarget: (state, player) => attackTargets(state, player, 'here').length > 0,
    ask: (state, step) => askAbout(step, 'target', attackTargets(state, you(state, step), 'here')),
    answer(state, { scope }, { args }) {
      const others = args.target === 'deepOne' ? state.deepOnes[args.space] - 1 : 0;
      return [
        ...strike(state, scope, scope.you, args),
        { type: 'secondAttack', scope, first: args.target, others },
      ];
    },
  },

  fireFlare: {
    ...PLAIN,
    hasTarget: (state, player) =>
      attackTargets(state, player, 'here').length > 0 || canCallOver(state, player),
    run: (_state, { scope }) => [
      ...resolving([{ type: 'may', effects: [FLARE] }], scope),
      { type: 'callOver', scope },
    ],
  },

  orderAttack: {
    fields: NO_FIELDS,
    hasTarget: (state) => fighters(state).length > 0,
    limits: { starts: 'anything', problem: notOnWeapon },
    ask: (state, step) => askAbout(step, 'seat', seatOptions(fighters(state))),
    answer: (_state, { scope }, { args }) => [
      { type: 'fightOnce', scope: rescoped(scope, { you: args.seat, by: scope.you }) },
    ],
  },
};
