/** What the effects that lead to no other card or effect are worth to the ship. `worth.ts` has the rest. */
import { sumOf } from '../../../engine/lists';
import { DECK, isWater, OPEN_SPACES, OUTDOORS, SPACES, WATER } from '../cards/board';
import type { SpaceId } from '../cards/board';
import type { ItemCard } from '../cards/cards';
import { MONARCHS, TRACK_END, VOYAGE_DISTANCE } from '../cards/components';
import type { DeckName, Track } from '../cards/components';
import type { BaseEffect } from '../cards/effects';
import { mythosCard } from '../rules/card-set';
import { distanceOf } from '../rules/turn/ending';
import { piecesIn, pushTargets, spaceOf, spacesOf } from '../rules/ship/places';
import { holderOf, inBrig, isHuman, playerAt, type Player } from '../rules/state';
import { attackTargets, canRepair, enemiesIn, nearby } from '../rules/effects/targets';
import type { UnfathomableTalk } from '../talk/remarks';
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
import { credence } from './hearsay';
import { chanceOf, meanOf, pickedBy, remembered, trustIn, type Viewpoint } from './viewpoint';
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

export function trackWorth(viewpoint: Viewpoint, track: Track, steps: number): number {
  return track === 'travel' ? travelWorth(viewpoint, steps) : ritualWorth(viewpoint, steps);
}

export const riskWorth = (viewpoint: Viewpoint, count: number): number =>
  -Math.min(count, viewpoint.state.passengers.supply) *
  remembered(
    viewpoint,
    'risk',
    () => WEIGHTS.risk * meanOf(DECK, (space) => perilIn(viewpoint, space)),
  );

export const volunteersWorth = (viewpoint: Viewpoint, count: number): number =>
  riskWorth(viewpoint, count) + cullWorth(viewpoint, OPEN_SPACES, count);

/** `count` cards in the Galley, where more cards are more likely to cost food. */
export const feastWorth = (viewpoint: Viewpoint, you: Player, count: number): number =>
  cardsWorth(viewpoint, you, count) + (1 - chanceToReach(count)) * dialWorth(viewpoint, 'food', -1);

/** What an item is worth to whoever holds it. */
export function itemPrice({ weapon, action, improves, power }: ItemCard): number {
  const free = action?.effects.some(({ type }) => type === 'extraActions');
  const uses = (improves ? 1.3 : 0) + (power ? 0.7 : 0) + (action ? 0.6 : 0);
  return WEIGHTS.item * (uses + (weapon ? 0.4 : 0) + (free ? 0.4 : 0));
}

const itemsWorth = (viewpoint: Viewpoint, you: Player, count: number): number =>
  count * WEIGHTS.item * future(viewpoint) * trustIn(viewpoint, you);

/** A card that stays in a play area. */
function keptWorth(viewpoint: Viewpoint, { type, id }: Source, you: Player): number {
  if (type !== 'mythos') return WEIGHTS.item * future(viewpoint) * trustIn(viewpoint, you);
  const { power } = mythosCard(viewpoint.state, id).kept ?? {};
  return (power === undefined || power === 'barricade' ? 0.4 : -1.5) * future(viewpoint);
}

/** A look is no use where a friend has just left a good card. */
const vouchesFor = (line: UnfathomableTalk, deck: DeckName, turn: number): boolean =>
  line.says === 'sawDeck' && line.deck === deck && line.good && line.turn === turn;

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
  viewpoint: Viewpoint,
  effect: Exclude<BaseEffect, { type: NestingType }>,
  scope: Scope,
): number {
  const { state } = viewpoint;
  const you = playerAt(state, scope.you);
  const best = (worths: readonly number[]): number => pickedBy(viewpoint, you.seat, worths);
  const pushFrom = (from: SpaceId): number[] =>
    pushTargets(state, from).map((to) => pushWorth(viewpoint, from, to));

  switch (effect.type) {
    case 'gain':
      return dialWorth(viewpoint, effect.resource, effect.amount);
    case 'lose':
      return dialWorth(viewpoint, effect.resource, -effect.amount);
    case 'advance':
      return trackWorth(viewpoint, effect.track, effect.steps);
    case 'retreat':
      return trackWorth(viewpoint, effect.track, -effect.steps);
    case 'reset':
      return trackWorth(viewpoint, effect.track, -TRACK_END);
    case 'slip':
      return (
        travelWorth(viewpoint, -effect.times) +
        dialWorth(viewpoint, 'fuel', Math.min(0, state.tracks.travel - effect.times))
      );
    case 'repair':
      return canRepair(state, you) ? repairWorth(viewpoint, you.space) : 0;
    case 'gate':
      return (
        travelStep(viewpoint) *
        ((distanceOf(state) < VOYAGE_DISTANCE ? TRACK_END : 0) - state.tracks.travel)
      );
    case 'replaceWaypoint':
      return -0.5;

    case 'spawn':
      if (effect.place === 'deep') return spawnWorth(viewpoint, ['deep'], effect.count);
      return spawnWorth(
        viewpoint,
        effect.place === 'nearestRoom' ? ['galley'] : spacesOf(state, scope, effect.place),
        effect.count,
      );
    case 'spawnApart':
      return spawnWorth(viewpoint, WATER.slice(0, effect.count), 1);
    case 'activate':
      return activationWorth(viewpoint, effect.icon);
    case 'rouse': {
      const here = state.deepOnes[you.space] * activationIn(viewpoint, you.space);
      const anywhere = effect.orAnyOne ? piecesIn(state.deepOnes, SPACES) : [];
      return best([here, ...anywhere.map((space) => activationIn(viewpoint, space))]);
    }
    case 'surface':
      return (
        -0.1 * state.deepOnes.deep -
        sumOf(MONARCHS, (each) =>
          state.monarchs[each] === 'deep' ? monarchThreat(viewpoint, each, 'water-1') : 0,
        )
      );
    case 'moveMonarchs': {
      const to = effect.to === 'deep' ? 'deep' : spaceOf(state, scope, effect.to);
      if (to !== 'deep' && !isWater(to)) return 0;
      return sumOf(
        effect.only ? [effect.only] : MONARCHS,
        (each) => monarchThreat(viewpoint, each) - monarchThreat(viewpoint, each, to),
      );
    }
    case 'lureMonarch':
      return best([-0.2, 0.2]) * monarchThreat(viewpoint, effect.monarch);
    case 'dismissMonarch':
      return (
        0.6 * Math.max(...MONARCHS.map((each) => monarchThreat(viewpoint, each))) +
        cardsWorth(viewpoint, you, -1)
      );
    case 'pushAll': {
      const from = spaceOf(state, scope, effect.from);
      return state.deepOnes[from] && state.deepOnes[from] * best(pushFrom(from));
    }
    case 'pushEach':
      return sumOf(piecesIn(state.deepOnes, OPEN_SPACES), (from) => best(pushFrom(from)));
    case 'washOverboard':
      return cullWorth(viewpoint, DECK) / 2;
    case 'recall':
      return cullWorth(viewpoint, SPACES);
    case 'defeatDeepOnes':
      return cullWorth(viewpoint, spacesOf(state, scope, effect.place), effect.count);
    case 'locusts':
      return (
        overFaces(0, (result) => cullWorth(viewpoint, SPACES, result)) +
        dialWorth(viewpoint, 'food', -1) / 2
      );

    case 'risk':
      return riskWorth(viewpoint, effect.count);
    case 'volunteers':
      return best(
        [1, Math.min(effect.most, state.passengers.supply)].map((count) =>
          volunteersWorth(viewpoint, count),
        ),
      );
    case 'rescueNearby':
      return sumOf(piecesIn(state.passengers, nearby(you)), (space) => perilIn(viewpoint, space));
    case 'defeatPassenger': {
      const onDeck =
        effect.place === 'supply'
          ? []
          : piecesIn(state.passengers, effect.place === 'deck' ? DECK : OUTDOORS);
      const inSupply =
        effect.place !== 'deck' && state.passengers.supply > 0
          ? [passengerWorth(viewpoint, 'supply')]
          : [];
      return best([...inSupply, ...onDeck.map((space) => passengerWorth(viewpoint, space))]);
    }

    case 'moveTo': {
      const to = spaceOf(state, scope, effect.place);
      return to === 'brig'
        ? jailWorth(viewpoint, you)
        : to === 'sick-bay'
          ? defeatWorth(viewpoint, you)
          : 0;
    }
    case 'moveFreely':
      if (inBrig(you)) return effect.fromBrig ? -custodyWorth(viewpoint, you) : 0;
      return you.space === 'sick-bay' ? WEIGHTS.sickBay * trustIn(viewpoint, you) : 0;
    case 'scatter':
      return cullWorth(viewpoint, [spaceOf(state, scope, 'there')]) / 3;
    case 'jail': {
      const captain = playerAt(state, holderOf(state, 'captain'));
      return (
        jailWorth(viewpoint, you) +
        (effect.captainToo && captain !== you ? jailWorth(viewpoint, captain) : 0)
      );
    }
    case 'depose':
      return jailWorth(viewpoint, you);
    case 'loseTitle':
      return -0.2 * trustIn(viewpoint, you);
    case 'defeatYou':
      return defeatWorth(viewpoint, you);
    case 'attack':
    case 'shrivel': {
      const aims =
        effect.type === 'attack'
          ? attackTargets(state, you, effect.reach)
          : enemiesIn(state, you, SPACES);
      return best(aims.map(({ args }) => blowWorth(viewpoint, you, effect, args)));
    }
    case 'extraActions':
      return effect.count * WEIGHTS.action * trustIn(viewpoint, you);
    case 'actNow':
      return 0.6 * WEIGHTS.action * trustIn(viewpoint, you);
    case 'showLoyalty': {
      // A look is worth most where the doubt is greatest, and once all loyalty cards are out.
      const chance = chanceOf(viewpoint, you);
      return (state.awakened ? 8 : 2) * chance * (1 - chance) * future(viewpoint);
    }
    case 'spreadMisfortune':
      return -travelStep(viewpoint);

    case 'draw':
      return cardsWorth(viewpoint, you, effect.count);
    case 'feast':
      return best([1, 2, 3, 4, 5].map((count) => feastWorth(viewpoint, you, count)));
    case 'discard':
      return cardsWorth(viewpoint, you, effect.count === 'all' ? -you.hand.length : -effect.count);
    case 'exchange':
      return cardsWorth(viewpoint, you, 1);
    case 'taint':
      return -effect.count * WEIGHTS.taint * future(viewpoint);
    case 'rebuildChaos':
      return state.chaosMayHold.treachery * WEIGHTS.taint;
    case 'gainItem':
      return itemsWorth(viewpoint, you, 1);
    case 'pickItem':
      return itemsWorth(viewpoint, you, 1 + effect.count / 10);
    case 'loseItems': {
      const held = you.items.length;
      return itemsWorth(
        viewpoint,
        you,
        -{ one: Math.min(1, held), all: held, allButOne: Math.max(0, held - 1) }[effect.which],
      );
    }
    case 'destroyItem':
      return sumOf(state.players, (each) =>
        each.items.includes(effect.item) ? itemsWorth(viewpoint, each, -1) : 0,
      );
    case 'giveItem':
      return -0.05 * trustIn(viewpoint, you);
    case 'stealItem':
      return isHuman(you) ? 0 : -WEIGHTS.item;
    case 'burn':
      return -0.02 * effect.count;
    case 'scout':
      return (
        best([-1, 1]) *
        (1 - credence(viewpoint, (line) => vouchesFor(line, effect.deck, state.turn))) *
        Math.sqrt(effect.count - 1) *
        WEIGHTS.scout *
        (effect.deck === 'mythos' ? 1 : 0.7) *
        travelStep(viewpoint)
      );
    case 'studySpell':
      return 0.05 * trustIn(viewpoint, you);
    case 'keep':
      return keptWorth(viewpoint, scope.source, you);
    case 'discardThis':
      return -keptWorth(viewpoint, scope.source, you);
  }
}
