/** Scores the options of every kind of prompt but a check's, for a seat that hides nothing. */
import { must } from '../../../engine/lists';
import { findFrame } from '../../../engine/steps';
import { isWater, type SpaceId } from '../cards/board';
import { TITLES } from '../cards/components';
import { itemCard } from '../rules/card-set';
import { RAMPAGE } from '../rules/monsters/combat';
import { spaceOf } from '../rules/ship/places';
import { playerAt } from '../rules/state';
import { BASIC_ATTACK } from '../rules/effects/targets';
import type { EffectTopic, UnfathomableChoice, UnfathomableTopic } from '../types/moves';
import type { Scope } from '../types/in-progress';
import { arrivalWorth, lendsAction, lentActionScore, rateActions } from './actions';
import { activationIn, blowWorth, passengerWorth, pushWorth } from './fights';
import {
  chanceOf,
  sumOf,
  trustIn,
  type Mind,
  type Rated,
  type UnfathomableQuestion,
} from './outlook';
import { appetiteFor, toDiscard, toDraw, toName } from './picks';
import { defeatWorth, dialWorth, future, monarchThreat, threatIn } from './prices';
import { reactionScore } from './reactions';
import { WEIGHTS } from './weights';
import { itemPrice, trackWorth, volunteersWorth } from './plain-worth';
import { drawWorth, namedCardWorth, volleyWorth, weaponWorth, worthOf } from './worth';

/** The scope of the step that is asking. */
function scopeInPlay({ state, me }: Mind): Scope {
  const step = must(state.stack.at(-1), 'the step that asks');
  return 'scope' in step ? step.scope : { you: me.seat, source: { type: 'rule', id: 'action' } };
}

function ownMoveScore(mind: Mind, space: SpaceId): number {
  const actions = findFrame(mind.state, 'actions');
  return arrivalWorth(mind, space, actions?.seat === mind.me.seat ? actions.left : 0);
}

function spaceScore(mind: Mind, { effect }: EffectTopic, space: SpaceId | 'supply'): number {
  const { state, side } = mind;
  if (effect.type === 'defeatPassenger' || space === 'supply')
    return side * passengerWorth(mind, space);
  const scope = scopeInPlay(mind);
  switch (effect.type) {
    case 'pickSpace':
      return side * worthOf(mind, effect.effects, { ...scope, there: space });
    case 'pushAll':
      return side * pushWorth(mind, spaceOf(state, scope, effect.from), space);
    case 'lureMonarch':
      return isWater(space)
        ? side * (monarchThreat(mind, effect.monarch) - monarchThreat(mind, effect.monarch, space))
        : 0;
    case 'moveFreely':
      return ownMoveScore(mind, space);
    default:
      return -side * threatIn(mind, space);
  }
}

/** An answer to a prompt that an effect raised. Declining scores 0. */
function effectScore(mind: Mind, topic: EffectTopic, choice: UnfathomableChoice): number {
  const { state, me, side } = mind;
  const { effect } = topic;
  const scope = scopeInPlay(mind);
  const inner = 'effects' in effect ? effect.effects : [];
  const priceOf = (item: string): number => itemPrice(itemCard(state, item));
  switch (choice.move) {
    case 'accept':
      return side * worthOf(mind, inner, scope) + (inner[0]?.type === 'moveFreely' ? 0.01 : 0);
    case 'chooseSpace':
      return spaceScore(mind, topic, choice.args.space);
    case 'chooseSeat':
      if (lendsAction(effect)) return lentActionScore(mind, playerAt(state, choice.args.seat));
      return side * worthOf(mind, inner, { ...scope, you: choice.args.seat, by: me.seat });
    case 'chooseMonarch':
      return side * monarchThreat(mind, choice.args.monarch);
    case 'chooseNumber':
      return side * volunteersWorth(mind, choice.args.number);
    case 'attack':
      return (
        side *
        blowWorth(
          mind,
          me,
          effect.type === 'attack' || effect.type === 'shrivel' ? effect : BASIC_ATTACK,
          choice.args,
        )
      );
    case 'fightUnarmed':
      return side * volleyWorth(mind, [BASIC_ATTACK], scope, RAMPAGE.unarmed);
    case 'chooseItem':
      if (topic.kind === 'weapon') {
        return (
          side *
          weaponWorth(mind, choice.args.item, me, effect.type === 'rampage' ? RAMPAGE.armed : 1)
        );
      }
      return (
        (effect.type === 'loseItems' && effect.which === 'one' ? -1 : 1) * priceOf(choice.args.item)
      );
    case 'offer':
      return (
        side * trustIn(mind, playerAt(state, choice.args.to)) * 0.1 - priceOf(choice.args.item)
      );
    case 'activate':
      return side * activationIn(mind, choice.args.space);
    case 'activateAll':
      return side * state.deepOnes[me.space] * activationIn(mind, me.space);
    default:
      return 0;
  }
}

function scoreOf(mind: Mind, topic: UnfathomableTopic, choice: UnfathomableChoice): number {
  const { me, side } = mind;
  switch (choice.move) {
    case 'react':
      return choice.args.use === 'pass' ? 0 : reactionScore(mind, choice.args);
    case 'chooseOption':
      return side * worthOf(mind, choice.effects, scopeInPlay(mind));
    case 'replaceCrisis':
      return side * dialWorth(mind, choice.args.resource, -1) - WEIGHTS.feat * future(mind);
    case 'chooseTrack':
      return side * trackWorth(mind, choice.args.track, 1);
    case 'takeCard':
      return side * namedCardWorth(mind, choice.deck, choice.args.card, me);
    case 'arrange': {
      const { top } = choice.args;
      return (
        side *
        (top === null
          ? drawWorth(mind, choice.deck, 1, me)
          : namedCardWorth(mind, choice.deck, top, me))
      );
    }
    case 'draw':
      return sumOf(choice.args.skills, (type) => appetiteFor(mind, type)) / 100;
    default:
      return 'effect' in topic ? effectScore(mind, topic, choice) : tableScore(mind, topic, choice);
  }
}

/** An answer to a prompt that the rules raise by themselves. Declining scores 0. */
function tableScore(mind: Mind, topic: UnfathomableTopic, choice: UnfathomableChoice): number {
  const { state, me, side } = mind;
  if (choice.move === 'chooseSeat') {
    const player = playerAt(state, choice.args.seat);
    if (topic.kind === 'victim') return side * defeatWorth(mind, player);
    // A traitor's card does most harm with a trusted player who holds a title.
    return (
      1 -
      chanceOf(mind, player) +
      0.1 * TITLES.filter((title) => state.titles[title] === player.seat).length
    );
  }
  if (
    choice.move === 'chooseSpace' &&
    topic.kind === 'moveFigure' &&
    choice.args.space !== 'supply'
  ) {
    const { figure, from } = topic;
    const to = choice.args.space;
    if (figure === 'deepOne') return side * pushWorth(mind, from, to);
    return figure === me.seat ? ownMoveScore(mind, to) - ownMoveScore(mind, from) : -0.01;
  }
  switch (choice.move) {
    case 'accept':
      return topic.kind === 'again'
        ? side * worthOf(mind, topic.effects, scopeInPlay(mind))
        : WEIGHTS.item;
    case 'chooseItem':
      return appetiteFor(mind, itemCard(state, choice.args.item).improves ?? 'will') / 100;
    case 'activateAll':
      return 0.01;
    case 'offer':
      return -WEIGHTS.item;
    default:
      return 0;
  }
}

function filledIn(
  mind: Mind,
  topic: UnfathomableTopic,
  choice: UnfathomableChoice,
): UnfathomableChoice {
  if (choice.move === 'draw') return toDraw(mind, choice);
  if (choice.move === 'discard' && topic.kind === 'discard')
    return toDiscard(mind, choice, topic.purpose);
  if (choice.move === 'chooseSpaces' && 'effect' in topic)
    return toName(mind, choice, topic.effect);
  return choice;
}

/** One entry for each option, in their order. */
export function rateOptions(mind: Mind, { topic, options }: UnfathomableQuestion): Rated[] {
  if (topic.kind === 'action') return rateActions(mind, options, topic.left);
  return options.map((option) => {
    const choice = filledIn(mind, topic, option);
    return { choice, score: options.length > 1 ? scoreOf(mind, topic, choice) : 0 };
  });
}
