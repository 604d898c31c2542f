/** What the effects that lead to no other card or effect are worth to the ship. `worth.ts` has the rest. */
import { DECK, isWater, OPEN_SPACES, SPACES, WATER } from '../cards/board';
import type { SpaceId } from '../cards/board';
import type { ItemCard } from '../cards/cards';
import { MONARCHS, TRACK_END, VOYAGE_DISTANCE } from '../cards/components';
import type { Track } from '../cards/components';
import type { Effect } from '../cards/effects';
import { mythosCard } from '../rules/card-set';
import { distanceOf } from '../rules/turn/ending';
import { piecesIn, pushTargets, spaceOf, spacesOf } from '../rules/ship/places';
import { holderOf, inBrig, isHuman, playerAt, type Player } from '../rules/state';
import { attackTargets, canRepair, enemiesIn, nearby } from '../rules/effects/targets';
import type { Scope, Source } from '../types/in-progress';
import { chanceToReach, overFaces } from './dice';
import {
  activationIn,
  activationWorth,
  blowWorth,
  cullWorth,
  passengerWorth,
  pushWorth,
  spawnWorth,
} from './fights';
import { chanceOf, meanOf, pickedBy, remembered, sumOf, trustIn, type Mind } from './outlook';
import {
  cardsWorth,
  custodyWorth,
  defeatWorth,
  dialWorth,
  future,
  jailWorth,
  monarchThreat,
  perilIn,
  repairWorth,
  ritualWorth,
  travelStep,
  travelWorth,
} from './prices';
import { WEIGHTS } from './weights';

export function trackWorth(mind: Mind, track: Track, steps: number): number {
  return track === 'travel' ? travelWorth(mind, steps) : ritualWorth(mind, steps);
}

export const riskWorth = (mind: Mind, count: number): number =>
  -Math.min(count, mind.state.passengers.supply) *
  remembered(mind, 'risk', () => WEIGHTS.risk * meanOf(DECK, (space) => perilIn(mind, space)));

export const volunteersWorth = (mind: Mind, count: number): number =>
  riskWorth(mind, count) + cullWorth(mind, OPEN_SPACES, count);

/** `count` cards in the Galley, where more cards are more likely to cost food. */
export const feastWorth = (mind: Mind, you: Player, count: number): number =>
  cardsWorth(mind, you, count) + (1 - chanceToReach(count)) * dialWorth(mind, 'food', -1);

/** What an item is worth to whoever holds it. */
export function itemPrice({ weapon, action, improves, power }: ItemCard): number {
  const free = action?.effects.some(({ type }) => type === 'extraActions');
  const uses = (improves ? 1.3 : 0) + (power ? 0.7 : 0) + (action ? 0.6 : 0);
  return WEIGHTS.item * (uses + (weapon ? 0.4 : 0) + (free ? 0.4 : 0));
}

const itemsWorth = (mind: Mind, you: Player, count: number): number =>
  count * WEIGHTS.item * future(mind) * trustIn(mind, you);

/** A card that stays in a play area. */
function keptWorth(mind: Mind, { type, id }: Source, you: Player): number {
  if (type !== 'mythos') return WEIGHTS.item * future(mind) * trustIn(mind, you);
  const { power } = mythosCard(mind.state, id).kept ?? {};
  return (power === undefined || power === 'barricade' ? 0.4 : -1.5) * future(mind);
}

type NestingType =
  | 'skillCheck'
  | 'roll'
  | 'may'
  | 'choose'
  | 'if'
  | 'as'
  | 'pickCharacter'
  | 'pickSpace'
  | 'rollSpace'
  | 'perMargin'
  | 'damage'
  | 'payRisk'
  | 'rescueAny'
  | 'defeatAll'
  | 'useWeapon'
  | 'rampage'
  | 'cast'
  | 'castTop';

export function plainWorth(
  mind: Mind,
  effect: Exclude<Effect, { type: NestingType }>,
  scope: Scope,
): number {
  const { state } = mind;
  const you = playerAt(state, scope.you);
  const best = (worths: readonly number[]): number => pickedBy(mind, you.seat, worths);
  const pushFrom = (from: SpaceId): number[] =>
    pushTargets(state, from).map((to) => pushWorth(mind, from, to));

  switch (effect.type) {
    case 'gain':
      return dialWorth(mind, effect.resource, effect.amount);
    case 'lose':
      return dialWorth(mind, effect.resource, -effect.amount);
    case 'advance':
      return trackWorth(mind, effect.track, effect.steps);
    case 'retreat':
      return trackWorth(mind, effect.track, -effect.steps);
    case 'reset':
      return trackWorth(mind, effect.track, -TRACK_END);
    case 'slip':
      return (
        travelWorth(mind, -effect.times) +
        dialWorth(mind, 'fuel', Math.min(0, state.tracks.travel - effect.times))
      );
    case 'repair':
      return canRepair(state, you) ? repairWorth(mind, you.space) : 0;
    case 'gate':
      return (
        travelStep(mind) *
        ((distanceOf(state) < VOYAGE_DISTANCE ? TRACK_END : 0) - state.tracks.travel)
      );
    case 'replaceWaypoint':
      return -0.5;

    case 'spawn':
      if (effect.place === 'deep') return spawnWorth(mind, ['deep'], effect.count);
      return spawnWorth(
        mind,
        effect.place === 'nearestRoom' ? ['galley'] : spacesOf(state, scope, effect.place),
        effect.count,
      );
    case 'spawnApart':
      return spawnWorth(mind, WATER.slice(0, effect.count), 1);
    case 'activate':
      return activationWorth(mind, effect.icon);
    case 'rouse': {
      const here = state.deepOnes[you.space] * activationIn(mind, you.space);
      const anywhere = effect.orAnyOne ? piecesIn(state.deepOnes, SPACES) : [];
      return best([here, ...anywhere.map((space) => activationIn(mind, space))]);
    }
    case 'surface':
      return (
        -0.1 * state.deepOnes.deep -
        sumOf(MONARCHS, (each) =>
          state.monarchs[each] === 'deep' ? monarchThreat(mind, each, 'water-1') : 0,
        )
      );
    case 'moveMonarchs': {
      const to = effect.to === 'deep' ? 'deep' : spaceOf(state, scope, effect.to);
      if (to !== 'deep' && !isWater(to)) return 0;
      return sumOf(
        effect.only ? [effect.only] : MONARCHS,
        (each) => monarchThreat(mind, each) - monarchThreat(mind, each, to),
      );
    }
    case 'lureMonarch':
      return best([-0.2, 0.2]) * monarchThreat(mind, effect.monarch);
    case 'dismissMonarch':
      return (
        0.6 * Math.max(...MONARCHS.map((each) => monarchThreat(mind, each))) +
        cardsWorth(mind, you, -1)
      );
    case 'pushAll': {
      const from = spaceOf(state, scope, effect.from);
      return state.deepOnes[from] && state.deepOnes[from] * best(pushFrom(from));
    }
    case 'pushEach':
      return sumOf(piecesIn(state.deepOnes, OPEN_SPACES), (from) => best(pushFrom(from)));
    case 'washOverboard':
      return cullWorth(mind, DECK) / 2;
    case 'recall':
      return cullWorth(mind, SPACES);
    case 'defeatDeepOnes':
      return cullWorth(mind, spacesOf(state, scope, effect.place), effect.count);
    case 'locusts':
      return (
        overFaces(0, (result) => cullWorth(mind, SPACES, result)) + dialWorth(mind, 'food', -1) / 2
      );

    case 'risk':
      return riskWorth(mind, effect.count);
    case 'volunteers':
      return best(
        [1, Math.min(effect.most, state.passengers.supply)].map((count) =>
          volunteersWorth(mind, count),
        ),
      );
    case 'rescueNearby':
      return sumOf(piecesIn(state.passengers, nearby(you)), (space) => perilIn(mind, space));
    case 'defeatPassenger': {
      const onDeck = effect.place === 'supply' ? [] : piecesIn(state.passengers, DECK);
      const inSupply =
        effect.place !== 'deck' && state.passengers.supply > 0
          ? [passengerWorth(mind, 'supply')]
          : [];
      return best([...inSupply, ...onDeck.map((space) => passengerWorth(mind, space))]);
    }

    case 'moveTo': {
      const to = spaceOf(state, scope, effect.place);
      return to === 'brig' ? jailWorth(mind, you) : to === 'sick-bay' ? defeatWorth(mind, you) : 0;
    }
    case 'moveFreely':
      if (inBrig(you)) return effect.fromBrig ? -custodyWorth(mind, you) : 0;
      return you.space === 'sick-bay' ? WEIGHTS.sickBay * trustIn(mind, you) : 0;
    case 'scatter':
      return cullWorth(mind, [spaceOf(state, scope, 'there')]) / 3;
    case 'jail': {
      const captain = playerAt(state, holderOf(state, 'captain'));
      return (
        jailWorth(mind, you) + (effect.captainToo && captain !== you ? jailWorth(mind, captain) : 0)
      );
    }
    case 'depose':
      return jailWorth(mind, you);
    case 'loseTitle':
      return -0.2 * trustIn(mind, you);
    case 'defeatYou':
      return defeatWorth(mind, you);
    case 'attack':
    case 'shrivel': {
      const aims =
        effect.type === 'attack'
          ? attackTargets(state, you, effect.reach)
          : enemiesIn(state, you, SPACES);
      return best(aims.map(({ args }) => blowWorth(mind, you, effect, args)));
    }
    case 'extraActions':
      return effect.count * WEIGHTS.action * trustIn(mind, you);
    case 'actNow':
      return 0.6 * WEIGHTS.action * trustIn(mind, you);
    case 'showLoyalty': {
      // A look is worth most where the doubt is greatest, and once all loyalty cards are out.
      const chance = chanceOf(mind, you);
      return (state.awakened ? 8 : 2) * chance * (1 - chance) * future(mind);
    }
    case 'spreadMisfortune':
      return -travelStep(mind);

    case 'draw':
      return cardsWorth(mind, you, effect.count);
    case 'feast':
      return best([1, 2, 3, 4, 5].map((count) => feastWorth(mind, you, count)));
    case 'discard':
      return cardsWorth(mind, you, effect.count === 'all' ? -you.hand.length : -effect.count);
    case 'exchange':
      return cardsWorth(mind, you, 1);
    case 'taint':
      return -effect.count * WEIGHTS.taint * future(mind);
    case 'rebuildChaos':
      return state.chaosMayHold.treachery * WEIGHTS.taint;
    case 'gainItem':
      return itemsWorth(mind, you, 1);
    case 'pickItem':
      return itemsWorth(mind, you, 1 + effect.count / 10);
    case 'loseItems': {
      const held = you.items.length;
      return itemsWorth(
        mind,
        you,
        -{ one: Math.min(1, held), all: held, allButOne: Math.max(0, held - 1) }[effect.which],
      );
    }
    case 'destroyItem':
      return sumOf(state.players, (each) =>
        each.items.includes(effect.item) ? itemsWorth(mind, each, -1) : 0,
      );
    case 'giveItem':
      return -0.05 * trustIn(mind, you);
    case 'stealItem':
      return isHuman(you) ? 0 : -WEIGHTS.item;
    case 'burn':
      return -0.02 * effect.count;
    case 'scout':
      return (
        best([-1, 1]) *
        Math.sqrt(effect.count - 1) *
        WEIGHTS.scout *
        (effect.deck === 'mythos' ? 1 : 0.7) *
        travelStep(mind)
      );
    case 'studySpell':
      return 0.05 * trustIn(mind, you);
    case 'keep':
      return keptWorth(mind, scope.source, you);
    case 'discardThis':
      return -keptWorth(mind, scope.source, you);
  }
}
