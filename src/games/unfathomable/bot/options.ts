/** Scores the options of every kind of prompt but a check's, for a seat that hides nothing. */
import { must, sumOf } from '../../../engine/lists';
import { findFrame } from '../../../engine/steps';
import { isWater, type SpaceId } from '../cards/board';
import { TITLES } from '../cards/components';
import { itemCard } from '../rules/card-set';
import { RAMPAGE } from '../rules/monsters/combat';
import { spaceOf } from '../rules/ship/places';
import { playerAt } from '../rules/state';
import { BASIC_ATTACK } from '../rules/effects/targets';
import type {
  EffectPromptFields,
  RawOptionOf,
  UnfathomableRawOption,
  UnfathomablePromptFields,
} from '../types/moves';
import type { Scope } from '../types/in-progress';
import { arrivalWorth, lendsAction, lentActionScore, rateActions } from './actions';
import { addedPrice } from './added';
import { activationIn, blowWorth, passengerWorth, pushWorth } from './fights';
import { chanceOf, type Viewpoint, type Rated, type UnfathomableRawPrompt } from './viewpoint';
import { appetiteFor, toDiscard, toDraw, toName } from './picks';
import { defeatWorth, dialWorth, future, monarchThreat, threatIn } from './prices';
import { reactionScore } from './reactions';
import { giftWorth, itemUse } from './trades';
import { WEIGHTS } from './weights';
import { trackWorth, volunteersWorth } from './plain-worth';
import { drawWorth, namedCardWorth, volleyWorth, weaponWorth, worthOf } from './worth';

/** Of a gift that makes no difference, the giver keeps it and the receiver takes it. */
const GOODWILL = 0.1;

function offerScore(viewpoint: Viewpoint, { item, to }: RawOptionOf<'offer'>['args']): number {
  const { state, me, side } = viewpoint;
  return side * giftWorth(viewpoint, me, playerAt(state, to), item) - GOODWILL;
}

/** The scope of the step that is asking. */
export function scopeInPlay({ state, me }: Viewpoint): Scope {
  const step = must(state.stack.at(-1), 'the step that asks');
  return 'scope' in step ? step.scope : { you: me.seat, source: { type: 'rule', id: 'action' } };
}

export function ownMoveScore(viewpoint: Viewpoint, space: SpaceId): number {
  const actions = findFrame(viewpoint.state, 'actions');
  return arrivalWorth(viewpoint, space, actions?.seat === viewpoint.me.seat ? actions.left : 0);
}

function spaceScore(
  viewpoint: Viewpoint,
  { effect }: EffectPromptFields,
  space: SpaceId | 'supply',
): number {
  const { state, side } = viewpoint;
  if (effect.type === 'defeatPassenger' || space === 'supply')
    return side * passengerWorth(viewpoint, space);
  const scope = scopeInPlay(viewpoint);
  switch (effect.type) {
    case 'pickSpace':
      return side * worthOf(viewpoint, effect.effects, { ...scope, there: space });
    case 'pushAll':
      return side * pushWorth(viewpoint, spaceOf(state, scope, effect.from), space);
    case 'lureMonarch':
      return isWater(space)
        ? side *
            (monarchThreat(viewpoint, effect.monarch) -
              monarchThreat(viewpoint, effect.monarch, space))
        : 0;
    case 'moveFreely':
      return ownMoveScore(viewpoint, space);
    default:
      return -side * threatIn(viewpoint, space);
  }
}

/** An answer to a prompt that an effect raised. Declining scores 0. */
function effectScore(
  viewpoint: Viewpoint,
  fields: EffectPromptFields,
  option: UnfathomableRawOption,
): number {
  const { state, me, side } = viewpoint;
  const { effect } = fields;
  const scope = scopeInPlay(viewpoint);
  const inner = 'effects' in effect ? effect.effects : [];
  const priceOf = (item: string): number => itemUse(viewpoint, me, item);
  switch (option.move) {
    case 'accept':
      return side * worthOf(viewpoint, inner, scope) + (inner[0]?.type === 'moveFreely' ? 0.01 : 0);
    case 'chooseSpace':
      return spaceScore(viewpoint, fields, option.args.space);
    case 'chooseSeat':
      if (lendsAction(effect)) return lentActionScore(viewpoint, playerAt(state, option.args.seat));
      return side * worthOf(viewpoint, inner, { ...scope, you: option.args.seat, by: me.seat });
    case 'chooseMonarch':
      return side * monarchThreat(viewpoint, option.args.monarch);
    case 'chooseNumber':
      return side * volunteersWorth(viewpoint, option.args.number);
    case 'attack':
      return (
        side *
        blowWorth(
          viewpoint,
          me,
          effect.type === 'attack' || effect.type === 'shrivel' ? effect : BASIC_ATTACK,
          option.args,
        )
      );
    case 'fightUnarmed':
      return side * volleyWorth(viewpoint, [BASIC_ATTACK], scope, RAMPAGE.unarmed);
    case 'chooseItem':
      if (fields.kind === 'weapon') {
        return (
          side *
          weaponWorth(
            viewpoint,
            option.args.item,
            me,
            effect.type === 'rampage' ? RAMPAGE.armed : 1,
          )
        );
      }
      return (
        (effect.type === 'loseItems' && effect.which === 'one' ? -1 : 1) * priceOf(option.args.item)
      );
    case 'offer':
      return offerScore(viewpoint, option.args);
    case 'activate':
      return side * activationIn(viewpoint, option.args.space);
    case 'activateAll':
      return side * state.deepOnes[me.space] * activationIn(viewpoint, me.space);
    default:
      return 0;
  }
}

function scoreOf(
  viewpoint: Viewpoint,
  fields: UnfathomablePromptFields,
  option: UnfathomableRawOption,
): number {
  const { me, side } = viewpoint;
  switch (option.move) {
    case 'react':
      return option.args.use === 'pass' ? 0 : reactionScore(viewpoint, option.args);
    case 'chooseOption':
      return side * worthOf(viewpoint, option.effects, scopeInPlay(viewpoint));
    case 'replaceCrisis':
      return (
        side * dialWorth(viewpoint, option.args.resource, -1) - WEIGHTS.feat * future(viewpoint)
      );
    case 'chooseTrack':
      return side * trackWorth(viewpoint, option.args.track, 1);
    case 'takeCard':
      return side * namedCardWorth(viewpoint, option.deck, option.args.card, me);
    case 'arrange': {
      const { top } = option.args;
      return (
        side *
        (top === null
          ? drawWorth(viewpoint, option.deck, 1, me)
          : namedCardWorth(viewpoint, option.deck, top, me))
      );
    }
    case 'draw':
      return sumOf(option.args.skills, (type) => appetiteFor(viewpoint, type)) / 100;
    default:
      return 'effect' in fields && fields.kind !== 'horror' && fields.kind !== 'pieces'
        ? effectScore(viewpoint, fields, option)
        : tableScore(viewpoint, fields, option);
  }
}

/** An answer to a prompt that the rules raise by themselves. Declining scores 0. */
function tableScore(
  viewpoint: Viewpoint,
  fields: UnfathomablePromptFields,
  option: UnfathomableRawOption,
): number {
  const { state, me, side } = viewpoint;
  if (option.move === 'chooseSeat') {
    const player = playerAt(state, option.args.seat);
    if (fields.kind === 'victim') return side * defeatWorth(viewpoint, player);
    // A traitor's card does most harm with a trusted player who holds a title.
    return (
      1 -
      chanceOf(viewpoint, player) +
      0.1 * TITLES.filter((title) => state.titles[title] === player.seat).length
    );
  }
  if (
    option.move === 'chooseSpace' &&
    fields.kind === 'moveFigure' &&
    option.args.space !== 'supply'
  ) {
    const { figure, from } = fields;
    const to = option.args.space;
    if (figure === 'deepOne') return side * pushWorth(viewpoint, from, to);
    return figure === me.seat ? ownMoveScore(viewpoint, to) - ownMoveScore(viewpoint, from) : -0.01;
  }
  switch (option.move) {
    case 'accept':
      if (fields.kind === 'answerOffer')
        return (
          side * giftWorth(viewpoint, playerAt(state, fields.from), me, fields.item) + GOODWILL
        );
      return fields.kind === 'again'
        ? side * worthOf(viewpoint, fields.effects, scopeInPlay(viewpoint))
        : WEIGHTS.item;
    case 'chooseItem':
      return appetiteFor(viewpoint, itemCard(state, option.args.item).improves ?? 'will') / 100;
    case 'activateAll':
      return 0.01;
    case 'offer':
      return offerScore(viewpoint, option.args);
    default:
      return 0;
  }
}

function filledIn(
  viewpoint: Viewpoint,
  fields: UnfathomablePromptFields,
  option: UnfathomableRawOption,
): UnfathomableRawOption {
  if (option.move === 'draw') return toDraw(viewpoint, option);
  if (option.move === 'discard' && fields.kind === 'discard')
    return toDiscard(viewpoint, option, fields.purpose);
  if (option.move === 'chooseSpaces' && 'effect' in fields)
    return toName(viewpoint, option, fields.effect);
  return option;
}

/** One entry for each option, in their order. */
export function rateOptions(
  viewpoint: Viewpoint,
  { fields, options }: UnfathomableRawPrompt,
): Rated[] {
  if (fields.kind === 'action') return rateActions(viewpoint, options, fields.left);
  return options.map((option) => {
    const added = addedPrice(viewpoint, (prices) => prices.option(viewpoint, fields, option));
    if (added) return added;
    const filled = filledIn(viewpoint, fields, option);
    return { option: filled, score: options.length > 1 ? scoreOf(viewpoint, fields, filled) : 0 };
  });
}
