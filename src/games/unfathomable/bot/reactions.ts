/** What each ability of a window would gain over a pass. */
import { must } from '../../../engine/lists';
import { frameOf } from '../../../engine/steps';
import { DIE_SPACES, OPEN_SPACES } from '../cards/board';
import { SKILL_CARDS } from '../cards/skill-cards';
import { itemCard } from '../rules/card-set';
import { resultOf } from '../rules/checks/dice';
import { valueOf } from '../rules/effects/hands';
import { piecesIn } from '../rules/ship/places';
import { CHAOS_CARDS, LUCK_TAINTS, outcomeAt, totalOf, worthIn } from '../rules/checks/skill-check';
import { isHuman, playerAt } from '../rules/state';
import type { Reaction } from '../types/moves';
import type { Roll } from '../types/in-progress';
import { checkWorth, type Wager } from './checks';
import { overFaces } from './dice';
import { activationWorth, cullWorth, hitWorth } from './fights';
import { chanceOf, remembered, sumOf, type Mind } from './outlook';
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

function resultWorth(mind: Mind, { scope, reason }: Roll, result: number): number {
  const spaceAmong = <Space>(spaces: readonly Space[]): Space =>
    must(spaces[result - 1], 'a space');
  switch (reason.for) {
    case 'attack':
    case 'shrivel':
      return result >= reason.needs ? hitWorth(mind, reason) : 0;
    case 'test':
      return worthOf(mind, result <= reason.upTo ? reason.low : reason.high, scope);
    case 'space':
      return worthOf(mind, reason.effects, {
        ...scope,
        there: spaceAmong(DIE_SPACES[reason.among]),
      });
    case 'risk':
      return -perilIn(mind, spaceAmong(DIE_SPACES.deck));
    case 'damage':
      return -damageCost(mind, spaceAmong(DIE_SPACES.room));
    case 'locusts':
      return cullWorth(mind, OPEN_SPACES, result);
    case 'surface':
      return 0;
  }
}

/** The roll in progress: as it lies, or on average if the die is yet to be thrown. */
function rollWorth(mind: Mind, change: Partial<Roll> = {}): number {
  const roll = { ...frameOf(mind.state, 'rolling'), ...change };
  const worthAt = (result: number): number =>
    remembered(mind, `result ${result}`, () => resultWorth(mind, roll, result));
  const result = resultOf(roll);
  return result === null ? overFaces(roll.modifier, worthAt) : worthAt(result);
}

function modifierWorth(mind: Mind, amount: number): number {
  const modifier = frameOf(mind.state, 'rolling').modifier + amount;
  return rollWorth(mind, { modifier }) - rollWorth(mind);
}

function wagerInPlay(mind: Mind): Wager {
  const check = frameOf(mind.state, 'check');
  return wagerOn(mind, check, check.scope);
}

/** A change to a total that has been shown. */
function swingWorth(mind: Mind, amount: number): number {
  const check = frameOf(mind.state, 'check');
  const [wager, total] = [wagerInPlay(mind), totalOf(check)];
  return wager[outcomeAt(check, total + amount)] - wager[outcomeAt(check, total)];
}

/** A change to a check that nobody has added to. */
function termsWorth(mind: Mind, change: Partial<Wager>, chaos?: number): number {
  const wager = wagerInPlay(mind);
  const now = frameOf(mind.state, 'check').noChaos ? 0 : CHAOS_CARDS;
  return checkWorth(mind, { ...wager, ...change }, chaos ?? now) - checkWorth(mind, wager, now);
}

function rescueWorth(mind: Mind): number {
  const { defeat } = frameOf(mind.state, 'defeat');
  if (defeat.victim === 'passenger') return passengerLoss(mind);
  return -defeatWorth(mind, playerAt(mind.state, defeat.seat));
}

/** To the ship. */
function reactionWorth(mind: Mind, reaction: Reaction): number {
  const { state, me } = mind;
  switch (reaction.use) {
    case 'nothingToHide': {
      const { pass, fail } = wagerInPlay(mind);
      const hidden = sumOf(state.players.filter(isHuman), (each) => chanceOf(mind, each));
      return 0.1 * Math.min(1, hidden) * Math.abs(pass - fail);
    }
    case 'preparation':
      return termsWorth(mind, {}, 0);
    case 'forcedLearning':
      return termsWorth(mind, {
        supporting: [...frameOf(state, 'check').supporting, reaction.skill],
      });
    case 'selfSacrifice': {
      const wager = wagerInPlay(mind);
      return wager[reaction.outcome] - checkWorth(mind, wager) + defeatWorth(mind, me);
    }
    case 'determination': {
      // One card may be the first of several that turn the check between them.
      const held = me.hand.filter((card) => SKILL_CARDS[card].reaction === reaction.use);
      const shares = held.map(
        (_, n) => (mind.side * swingWorth(mind, reaction.amount * (n + 1))) / (n + 1),
      );
      return mind.side * Math.max(...shares);
    }
    case 'wellEquipped':
      return swingWorth(mind, reaction.amount);
    case 'experienced':
      return swingWorth(mind, worthIn(frameOf(state, 'check'), reaction.card));
    case 'luck':
      return swingWorth(mind, 2) - mind.side * LUCK_TAINTS * WEIGHTS.taint;
    case 'revelation': {
      const supports = frameOf(state, 'check').supporting.some((skill) => skill === reaction.skill);
      return 0.7 * swingWorth(mind, supports ? 2 : -2) + 0.3 * dialWorth(mind, 'sanity', -1);
    }
    case 'keenInsight':
      return modifierWorth(mind, reaction.amount);
    case 'addObservation':
      return modifierWorth(mind, valueOf(reaction.card));
    case 'perfectNumber':
      return rollWorth(mind, { face: reaction.face }) - rollWorth(mind);
    case 'combatTraining':
    case 'fortunateSon':
    case 'weaponReroll':
      return rollWorth(mind, { face: null }) - rollWorth(mind);
    case 'shrugItOff':
    case 'healingWords':
    case 'medicalIntervention':
    case 'saveYourself':
      return rescueWorth(mind);
    case 'savePassenger':
      return rescueWorth(mind) + (reaction.pay === 'food' ? dialWorth(mind, 'food', -1) : 0);
    case 'uncannyFortune': {
      const drawer = playerAt(state, state.current);
      return (
        drawWorth(mind, 'mythos', 1, drawer) -
        namedCardWorth(mind, 'mythos', frameOf(state, 'mythos').card, drawer)
      );
    }
    case 'barricade':
      return piecesIn(state.deepOnes, OPEN_SPACES).length > 2
        ? -activationWorth(mind, 'deepOnes') / 3
        : -0.1;
    case 'juryRigger':
      return travelWorth(mind, 1) - damageCost(mind);
    case 'repeatLore': {
      const id = frameOf(state, 'cardInPlay').card;
      return worthOf(mind, SKILL_CARDS[id].action?.effects, {
        you: me.seat,
        source: { type: 'skillCard', id },
      });
    }
  }
}

/** What the seat gives up. */
function costOf(mind: Mind, reaction: Reaction): number {
  if ('card' in reaction) return cardPrice(mind, reaction.card) + WEIGHTS.reaction;
  if (FEATS.includes(reaction.use)) return WEIGHTS.feat * future(mind);
  const losesItem =
    reaction.use === 'saveYourself' ||
    (reaction.use === 'savePassenger' && reaction.pay === 'item');
  return losesItem ? itemPrice(itemCard(mind.state, reaction.id)) * future(mind) : 0.01;
}

export const reactionScore = (mind: Mind, reaction: Reaction): number =>
  mind.side * reactionWorth(mind, reaction) - costOf(mind, reaction);
