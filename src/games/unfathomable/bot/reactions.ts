/** What each ability of a window would gain over a pass. */
import { must, sumOf } from '../../../engine/lists';
import { frameOf } from '../../../engine/steps';
import { DIE_SPACES, OPEN_SPACES } from '../cards/board';
import { SKILL_CARDS } from '../cards/skill-cards';
import { itemCard } from '../rules/card-set';
import { resultOf } from '../rules/checks/dice';
import { valueOf } from '../rules/effects/hands';
import { piecesIn } from '../rules/ship/places';
import { CHAOS_CARDS, LUCK_TAINTS, outcomeAt, totalOf, worthIn } from '../rules/checks/skill-check';
import { isHuman, playerAt } from '../rules/state';
import type { AddedReaction } from '../types/added';
import type { Reaction } from '../types/moves';
import type { Roll } from '../types/in-progress';
import { addedPrice } from './added';
import { checkWorth, type Wager } from './checks';
import { overFaces } from './dice';
import { activationWorth, cullWorth, hitWorth } from './fights';
import { chanceOf, remembered, type Viewpoint } from './viewpoint';
import {
  cardPrice,
  damageCost,
  defeatWorth,
  dialWorth,
  future,
  passengerLoss,
  perilIn,
  travelWorth,
} from './prices';
import { WEIGHTS } from './weights';
import { itemPrice } from './plain-worth';
import { drawWorth, namedCardWorth, wagerOn, worthOf } from './worth';

const FEATS: readonly Reaction['use'][] = [
  'uncannyFortune',
  'medicalIntervention',
  'selfSacrifice',
  'wellEquipped',
  'perfectNumber',
];

function resultWorth(viewpoint: Viewpoint, roll: Roll, result: number): number {
  const { scope, reason } = roll;
  const spaceAmong = <Space>(spaces: readonly Space[]): Space =>
    must(spaces[result - 1], 'a space');
  switch (reason.for) {
    case 'attack':
    case 'shrivel':
      return result >= reason.needs ? hitWorth(viewpoint, reason) : 0;
    case 'test':
      return worthOf(viewpoint, result <= reason.upTo ? reason.low : reason.high, scope);
    case 'space':
      return worthOf(viewpoint, reason.effects, {
        ...scope,
        there: spaceAmong(DIE_SPACES[reason.among]),
      });
    case 'risk':
      return -perilIn(viewpoint, spaceAmong(DIE_SPACES.deck));
    case 'damage':
      return -damageCost(viewpoint, spaceAmong(DIE_SPACES.room));
    case 'locusts':
      return cullWorth(viewpoint, OPEN_SPACES, result);
    default:
      return addedPrice(viewpoint, (prices) => prices.rollResult(viewpoint, roll, result)) ?? 0;
  }
}

/** The roll in progress: as it lies, or on average if the die is yet to be thrown. */
export function rollWorth(viewpoint: Viewpoint, change: Partial<Roll> = {}): number {
  const roll = { ...frameOf(viewpoint.state, 'rolling'), ...change };
  const worthAt = (result: number): number =>
    remembered(viewpoint, `result ${result}`, () => resultWorth(viewpoint, roll, result));
  const result = resultOf(roll);
  return result === null ? overFaces(roll.modifier, worthAt) : worthAt(result);
}

export function modifierWorth(viewpoint: Viewpoint, amount: number): number {
  const modifier = frameOf(viewpoint.state, 'rolling').modifier + amount;
  return rollWorth(viewpoint, { modifier }) - rollWorth(viewpoint);
}

function wagerInPlay(viewpoint: Viewpoint): Wager {
  const check = frameOf(viewpoint.state, 'check');
  return wagerOn(viewpoint, check, check.scope);
}

/** A change to a total that has been shown. */
export function swingWorth(viewpoint: Viewpoint, amount: number): number {
  const check = frameOf(viewpoint.state, 'check');
  const [wager, total] = [wagerInPlay(viewpoint), totalOf(check)];
  return wager[outcomeAt(check, total + amount)] - wager[outcomeAt(check, total)];
}

/** A change to a check that nobody has added to. */
function termsWorth(viewpoint: Viewpoint, change: Partial<Wager>, chaos?: number): number {
  const wager = wagerInPlay(viewpoint);
  const now = frameOf(viewpoint.state, 'check').noChaos ? 0 : CHAOS_CARDS;
  return (
    checkWorth(viewpoint, { ...wager, ...change }, chaos ?? now) - checkWorth(viewpoint, wager, now)
  );
}

function rescueWorth(viewpoint: Viewpoint): number {
  const { defeat } = frameOf(viewpoint.state, 'defeat');
  if (defeat.victim === 'passenger') return passengerLoss(viewpoint);
  return -defeatWorth(viewpoint, playerAt(viewpoint.state, defeat.seat));
}

/** To the ship. */
function reactionWorth(viewpoint: Viewpoint, reaction: Reaction): number {
  const { state, me } = viewpoint;
  switch (reaction.use) {
    case 'nothingToHide': {
      const { pass, fail } = wagerInPlay(viewpoint);
      const hidden = sumOf(state.players.filter(isHuman), (each) => chanceOf(viewpoint, each));
      return 0.1 * Math.min(1, hidden) * Math.abs(pass - fail);
    }
    case 'preparation':
      return termsWorth(viewpoint, {}, 0);
    case 'forcedLearning':
      return termsWorth(viewpoint, {
        supporting: [...frameOf(state, 'check').supporting, reaction.skill],
      });
    case 'selfSacrifice': {
      const wager = wagerInPlay(viewpoint);
      return wager[reaction.outcome] - checkWorth(viewpoint, wager) + defeatWorth(viewpoint, me);
    }
    case 'determination': {
      // One card may be the first of several that turn the check between them.
      const held = me.hand.filter((card) => SKILL_CARDS[card].reaction === reaction.use);
      const shares = held.map(
        (_, n) => (viewpoint.side * swingWorth(viewpoint, reaction.amount * (n + 1))) / (n + 1),
      );
      return viewpoint.side * Math.max(...shares);
    }
    case 'wellEquipped':
      return swingWorth(viewpoint, reaction.amount);
    case 'experienced':
      return swingWorth(viewpoint, worthIn(frameOf(state, 'check'), reaction.card));
    case 'luck':
      return swingWorth(viewpoint, 2) - viewpoint.side * LUCK_TAINTS * WEIGHTS.taint;
    case 'revelation': {
      const supports = frameOf(state, 'check').supporting.some((skill) => skill === reaction.skill);
      return (
        0.7 * swingWorth(viewpoint, supports ? 2 : -2) + 0.3 * dialWorth(viewpoint, 'sanity', -1)
      );
    }
    case 'keenInsight':
      return modifierWorth(viewpoint, reaction.amount);
    case 'addObservation':
      return modifierWorth(viewpoint, valueOf(reaction.card));
    case 'perfectNumber':
      return rollWorth(viewpoint, { face: reaction.face }) - rollWorth(viewpoint);
    case 'combatTraining':
    case 'fortunateSon':
    case 'weaponReroll':
      return rollWorth(viewpoint, { face: null }) - rollWorth(viewpoint);
    case 'shrugItOff':
    case 'healingWords':
    case 'medicalIntervention':
    case 'saveYourself':
      return rescueWorth(viewpoint);
    case 'savePassenger':
      return (
        rescueWorth(viewpoint) + (reaction.pay === 'food' ? dialWorth(viewpoint, 'food', -1) : 0)
      );
    case 'uncannyFortune': {
      const drawer = playerAt(state, state.current);
      return (
        drawWorth(viewpoint, 'mythos', 1, drawer) -
        namedCardWorth(viewpoint, 'mythos', frameOf(state, 'mythos').card, drawer)
      );
    }
    case 'barricade':
      return piecesIn(state.deepOnes, OPEN_SPACES).length > 2
        ? -activationWorth(viewpoint, 'deepOnes') / 3
        : -0.1;
    case 'juryRigger':
      return travelWorth(viewpoint, 1) - damageCost(viewpoint);
    case 'repeatLore': {
      const id = frameOf(state, 'cardInPlay').card;
      return worthOf(viewpoint, SKILL_CARDS[id].action?.effects, {
        you: me.seat,
        source: { type: 'skillCard', id },
      });
    }
    default:
      throw new Error(`No bot knows the reaction ${(reaction satisfies AddedReaction).use}.`);
  }
}

/** What the seat gives up. */
function costOf(viewpoint: Viewpoint, reaction: Reaction): number {
  if ('card' in reaction) return cardPrice(viewpoint, reaction.card) + WEIGHTS.reaction;
  if (FEATS.includes(reaction.use)) return WEIGHTS.feat * future(viewpoint);
  const losesItem =
    reaction.use === 'saveYourself' ||
    (reaction.use === 'savePassenger' && reaction.pay === 'item');
  return losesItem ? itemPrice(itemCard(viewpoint.state, reaction.id)) * future(viewpoint) : 0.01;
}

export const reactionScore = (viewpoint: Viewpoint, reaction: Reaction): number =>
  addedPrice(viewpoint, (prices) => prices.reaction(viewpoint, reaction)) ??
  viewpoint.side * reactionWorth(viewpoint, reaction) - costOf(viewpoint, reaction);
