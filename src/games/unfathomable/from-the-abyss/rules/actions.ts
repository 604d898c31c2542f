/** A21, A23-A27, A70, W2, W19, W23, W24: the action step, and what is offered beside the actions. */
import { isOneOf } from '../../../../engine/lists';
import { isDeck, RAIL } from '../../cards/board';
import type { Action } from '../../cards/cards';
import { SKILLS, type SkillCardId } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { ALWAYS, NO_FIELDS, notOnWeapon, type EffectRule } from '../../rules/effects/effect-rule';
import { typeOf } from '../../rules/effects/hands';
import { charactersAmong } from '../../rules/effects/targets';
import { threaten } from '../../rules/monsters/defeat';
import { isUsed, markUsed } from '../../rules/powers/powers';
import { hasHuman } from '../../rules/ship/places';
import { inBrig, isHuman, playerAt, type Player, type State } from '../../rules/state';
import {
  ask,
  askAbout,
  DECLINE,
  DONE,
  type Rule,
  type StepOf,
  type Steps,
} from '../../rules/step-types';
import {
  actionOf,
  actionOptions,
  addAbilities,
  END_ACTIONS,
} from '../../rules/turn/action-options';
import { actions, actNow, cardInPlay, perform } from '../../rules/turn/actions';
import type { ActionOption, RawOptionOf } from '../../types/moves';
import type { AbyssActionOption } from '../types/play';
import { allyChances, allyUses, isShunned, useAlly } from './allies';
import { takeFaceUp } from './chaos';
import { canSeason } from './reactions';
import { answerBase, runBase, you } from './records';
import { rescueFrom } from './sea';

type Frame = StepOf<'actions'>;
type Choice = ActionOption | AbyssActionOption;
type Ability = RawOptionOf<'use' | 'playCard'>;

const timingOf = (state: State, option: Choice): Action['free'] =>
  option.move === 'use' ? actionOf(state, option.args)?.free : undefined;

/** While Seasoned is unused, a plain card can be played with no target. */
function idlePlays(state: State, player: Player, offered: readonly Choice[]): Ability[] {
  if (!canSeason(state, player)) return [];
  return [...new Set(player.hand)]
    .filter(
      (card) => SKILL_CARDS[card].action && isOneOf(SKILLS, typeOf(card)) && !isUsedUp(state, card),
    )
    .filter(
      (card) => !offered.some((option) => option.move === 'playCard' && option.args.card === card),
    )
    .map((card) => ({ move: 'playCard', args: { card } }));
}

/** True Grit is once a turn by its name, which its 5 and its 6 share. */
function isUsedUp(state: State, card: SkillCardId): boolean {
  const { action, name } = SKILL_CARDS[card];
  return (
    !!action?.oncePerTurn &&
    state.used.some(({ type, id }) => type === 'skillCard' && SKILL_CARDS[id].name === name)
  );
}

function isAllowed(state: State, player: Player, option: ActionOption): boolean {
  if (option.move === 'rescue') return !isShunned(state, player);
  // Whatever its card says, what spends no action is once a turn.
  if (option.move === 'use' && timingOf(state, option)) return !isUsed(state, option.args);
  if (option.move === 'playCard') return !isUsedUp(state, option.args.card);
  if (option.move !== 'useSpace' || option.args.action !== 'captains-cabin') return true;
  return charactersAmong(state, player, 'freeOtherHumans').length > 0;
}

export function overTheRail(state: State, player: Player): Choice[] {
  if (!isDeck(player.space)) return [];
  const args = { space: RAIL[player.space].water };
  if (state.passengers[args.space] === 0) return [];
  if (isHuman(player)) return isShunned(state, player) ? [] : [{ move: 'rescueFromWater', args }];
  return hasHuman(state, player.space) ? [] : [{ move: 'defeatInWater', args }];
}

/** Every action, and the abilities that spend none, whatever their moment. */
function allOptions(state: State, player: Player, atStart: boolean): Choice[] {
  const usual = actionOptions(state, player, atStart).filter((option) =>
    isAllowed(state, player, option),
  );
  return [...overTheRail(state, player), ...idlePlays(state, player, usual), ...usual];
}

/** W24. Only open facts decide. */
function lastAbilities(state: State, player: Player, { own }: Frame): Choice[] {
  if (!own) return [];
  const can: ActionOption[] = [];
  addAbilities(state, player, can);
  return can.filter(
    (option) => timingOf(state, option) === 'atEitherEnd' && isAllowed(state, player, option),
  );
}

function optionsIn(state: State, frame: Frame): Choice[] {
  const player = playerAt(state, frame.seat);
  if (frame.left === 0) {
    const last = lastAbilities(state, player, frame);
    const isOpen = last.length > 0 || allyChances(state, player).length > 0;
    return isOpen ? [END_ACTIONS, ...last, ...allyUses(state, player)] : [];
  }
  const atStart = frame.own && !frame.begun;
  const options = allOptions(state, player, atStart).filter(
    (option) => atStart || !timingOf(state, option),
  );
  return [...allyUses(state, player), ...options];
}

/** A70 and W23 join the steps that the base game has made of an action. */
function amendSteps(option: Choice, steps: Steps): Steps {
  return steps.flatMap((step): Steps => {
    if (step.type === 'cardInPlay') return [{ type: 'window', window: 'afterSkillCard' }, step];
    const accuses = option.move === 'useSpace' && step.type === 'pickCharacter';
    return [accuses ? { ...step, among: 'freeOtherHumans' } : step];
  });
}

function spendAction(frame: Frame, steps: Steps): Steps {
  frame.left -= 1;
  frame.begun = true;
  frame.walked = false;
  return [...steps, frame];
}

export const actionsRule: Rule<'actions', Choice['move']> = {
  ask(state, frame) {
    if (frame.closed) return DONE;
    const { seat, left, cause } = frame;
    const jailed = inBrig(playerAt(state, seat));
    return ask(
      seat,
      { kind: 'action', left, ...(cause && { cause }), ...(jailed && { jailed }) },
      optionsIn(state, frame),
      true,
    );
  },
  answer(state, frame, option, seat) {
    const player = playerAt(state, seat);
    frame.inAction = option.move !== 'useAlly' && !timingOf(state, option);
    switch (option.move) {
      case 'useAlly':
        frame.begun = true;
        return [...useAlly(state, player, option.args), frame];
      case 'rescue':
        return spendAction(
          frame,
          rescueFrom(state, player, player.space, state.passengers[player.space]),
        );
      case 'rescueFromWater':
        return spendAction(frame, rescueFrom(state, player, option.args.space, 1));
      case 'defeatInWater':
        return spendAction(frame, [
          threaten({ victim: 'passenger', place: option.args.space }, { attacker: seat }),
        ]);
      case 'endActions':
        if (frame.left === 0) return DONE;
        // Whoever ends their actions early has had their chance of an ally, but not of W24.
        frame.closed = lastAbilities(state, player, frame).length === 0;
        return answerBase(actions, state, frame, option, seat);
      default:
        if (frame.inAction)
          return amendSteps(option, answerBase(actions, state, frame, option, seat));
        if (option.move === 'use' && !actionOf(state, option.args)?.oncePerTurn)
          markUsed(state, option.args);
        return [...perform(state, player, option), frame];
    }
  },
};

const abilitiesOf = (state: State, player: Player): Ability[] =>
  allOptions(state, player, false).flatMap((option) =>
    (option.move === 'use' || option.move === 'playCard') && !timingOf(state, option) ? option : [],
  );

/** The Cadet. */
export const freeAbility: EffectRule<'freeAbility', 'use' | 'playCard' | 'decline'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: { starts: 'anything', problem: notOnWeapon },
  ask: (state, step) =>
    askAbout(step, 'may', [...abilitiesOf(state, you(state, step)), DECLINE]).map((prompt) => ({
      ...prompt,
      secret: true,
    })),
  answer: (state, step, option) =>
    option.move === 'decline' ? DONE : amendSteps(option, perform(state, you(state, step), option)),
};

/** With Coordinated Effort, Seasoned draws before the other player acts. */
export const actNowRule: Rule<'actNow'> = {
  run(state, step) {
    const steps = runBase(actNow, state, step);
    return step.scope.source.type === 'skillCard'
      ? [{ type: 'window', window: 'beforeLending' }, ...steps]
      : steps;
  },
};

export const cardInPlayRule: Rule<'cardInPlay'> = {
  run(state, step) {
    if (!step.returns) return runBase(cardInPlay, state, step);
    takeFaceUp(state, playerAt(state, step.seat), step.card);
    return DONE;
  },
};
