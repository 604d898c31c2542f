/**
 * What effects are worth to the ship, read from their data: a home-made card is judged as ours are.
 * Each effect is priced on the table as it stands, and a list is the sum of its parts.
 */
import {
  DECK,
  DIE_SPACES,
  isWater,
  OPEN_SPACES,
  SPACES,
  WATER,
} from '../../unfathomable/content/board';
import type { SpaceId } from '../../unfathomable/content/board';
import type { ItemCard } from '../../unfathomable/content/cards';
import { MONARCHS, TRACK_END, VOYAGE_DISTANCE } from '../../unfathomable/content/components';
import type { DeckName, SkillCardId, Track } from '../../unfathomable/content/components';
import type { Effect, Effects, RollTest } from '../../unfathomable/content/effects';
import { itemCard, mythosCard, spellCard, waypointCard } from '../../unfathomable/rules/card-set';
import { RAMPAGE } from '../../unfathomable/rules/combat';
import { seatsMeant } from '../../unfathomable/rules/control';
import { distanceOf } from '../../unfathomable/rules/ending';
import { cardsOfType, valueOf } from '../../unfathomable/rules/hands';
import {
  piecesIn,
  pushTargets,
  spaceOf,
  spacesAmong,
  spacesOf,
} from '../../unfathomable/rules/places';
import { holderOf, inBrig, isHuman, playerAt, type Player } from '../../unfathomable/rules/state';
import {
  attackTargets,
  BASIC_ATTACK,
  canRepair,
  charactersAmong,
  enemiesIn,
  isMet,
  nearby,
  readyWeapons,
} from '../../unfathomable/rules/targets';
import type { Check, Scope, Source } from '../../unfathomable/types/scenes';
import { checkWorth, type Wager } from './checks';
import { chanceToReach, overFaces } from './dice';
import {
  activationIn,
  activationWorth,
  blowWorth,
  chanceToHit,
  cullWorth,
  hitWorth,
  passengerWorth,
  pushWorth,
  slaughter,
  spawnWorth,
} from './fights';
import { chanceOf, meanOf, pickedBy, remembered, sumOf, trustIn, type Mind } from './mind';
import {
  cardPrice,
  cardsWorth,
  custodyWorth,
  damageCost,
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

export function worthOf(mind: Mind, effects: Effects | undefined, scope: Scope): number {
  let worth = 0;
  for (const effect of effects ?? []) worth += effectWorth(mind, effect, scope);
  return worth;
}

export function trackWorth(mind: Mind, track: Track, steps: number): number {
  return track === 'travel' ? travelWorth(mind, steps) : ritualWorth(mind, steps);
}

type CheckTerms = Pick<Check, 'target' | 'pass' | 'fail'> &
  Pick<Wager, 'supporting'> & { partial?: Check['partial'] };

export function wagerOn(mind: Mind, check: CheckTerms, scope: Scope): Wager {
  const { target, supporting, partial } = check;
  return {
    target,
    supporting,
    partialFrom: partial?.from ?? target,
    pass: worthOf(mind, check.pass, scope),
    partial: worthOf(mind, partial?.effects, scope),
    fail: worthOf(mind, check.fail, scope),
  };
}

/** A roll, with one of the seat's own cards added to it, or else with a usual one if it needs one. */
export function testWorth(mind: Mind, test: RollTest, scope: Scope, card?: SkillCardId): number {
  const upTo =
    test.upTo === 'passengersOnDeck' ? piecesIn(mind.state.passengers, DECK).length : test.upTo;
  const high = chanceToReach(upTo + 1, card ? valueOf(card) : test.adding ? 3 : 0);
  const cost = card ? mind.side * cardPrice(mind, card) : 0;
  return (
    high * worthOf(mind, test.high, scope) + (1 - high) * worthOf(mind, test.low, scope) - cost
  );
}

export const riskWorth = (mind: Mind, count: number): number =>
  -Math.min(count, mind.state.passengers.supply) *
  remembered(mind, 'risk', () => WEIGHTS.risk * meanOf(DECK, (space) => perilIn(mind, space)));

/** A roll of `count` or less brings these effects. */
export const countRollWorth = (
  mind: Mind,
  count: number,
  effects: Effects | undefined,
  scope: Scope,
): number => (1 - chanceToReach(count + 1)) * worthOf(mind, effects, scope);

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

/** What it is worth to the ship that `you` gain, cast, place or face a named card. */
export function namedCardWorth(mind: Mind, deck: DeckName, id: string, you: Player): number {
  const { state } = mind;
  const scope = (type: 'spell' | 'waypoint' | 'mythos', seat = you.seat): Scope => ({
    you: seat,
    source: { type, id },
  });
  switch (deck) {
    case 'items':
      return itemPrice(itemCard(state, id)) * future(mind) * trustIn(mind, you);
    case 'spells':
      return worthOf(mind, spellCard(state, id).effects, scope('spell'));
    case 'waypoints': {
      const { distance, effects } = waypointCard(state, id);
      const left = VOYAGE_DISTANCE - distanceOf(state);
      // Distance saves whole legs of the voyage, and the fuel that they would burn.
      const legs = distance >= left ? 0 : Math.max(1, (left - distance) / 3 + 0.3);
      const leg = TRACK_END * travelStep(mind) * 0.8 + dialWorth(mind, 'fuel', 1);
      return worthOf(mind, effects, scope('waypoint')) - legs * leg;
    }
    case 'mythos': {
      const { crisis, activate, advance } = mythosCard(state, id);
      const tracks: Track[] = advance === 'either' ? ['travel', 'ritual'] : [advance];
      const sides =
        crisis.type === 'choice' ? [crisis.either.effects, crisis.or.effects] : [[crisis]];
      return (
        Math.max(...sides.map((effects) => worthOf(mind, effects, scope('mythos')))) +
        activationWorth(mind, activate) +
        Math.max(...tracks.map((track) => trackWorth(mind, track, 1)))
      );
    }
  }
}

/** What `you` can expect from the best of `count` unseen cards of a deck. */
export const drawWorth = (mind: Mind, deck: DeckName, count: number, you: Player): number =>
  remembered(mind, `${deck} ${count} ${you.seat}`, () => {
    const side = pickedBy(mind, you.seat, [-1, 1]);
    const worths = mind.state.decks[deck].map(
      ({ card }) => side * namedCardWorth(mind, deck, card, you),
    );
    const bestIsAmong = (lowest: number): number => (lowest / worths.length) ** count;
    const sorted = worths.sort((a, b) => a - b);
    return (
      side *
      sorted.reduce((sum, worth, n) => sum + worth * (bestIsAmong(n + 1) - bestIsAmong(n)), 0)
    );
  });

/** A card that stays in a play area. */
function keptWorth(mind: Mind, { type, id }: Source, you: Player): number {
  if (type !== 'mythos') return WEIGHTS.item * future(mind) * trustIn(mind, you);
  const { power } = mythosCard(mind.state, id).kept ?? {};
  return (power === undefined || power === 'barricade' ? 0.4 : -1.5) * future(mind);
}

/** Up to `times` blows of one kind, each at the best target that is left. */
export function volleyWorth(mind: Mind, effects: Effects, scope: Scope, times: number): number {
  const [blow] = effects;
  if (blow?.type !== 'attack') return times * worthOf(mind, effects, scope);
  const you = playerAt(mind.state, scope.you);
  let [worth, left] = [0, times];
  const aims = attackTargets(mind.state, you, blow.reach).map(({ args }) => args);
  for (const aim of aims.sort(
    (a, b) => Math.abs(hitWorth(mind, b)) - Math.abs(hitWorth(mind, a)),
  )) {
    const targets = aim.target === 'deepOne' ? mind.state.deepOnes[aim.space] : 1;
    const chance = chanceToHit(mind, you, blow, aim);
    const hits = Math.min(targets * (1 - (1 - chance) ** left), left * chance);
    worth += hits * hitWorth(mind, aim);
    left = Math.max(0, left - hits / chance);
  }
  return worth;
}

export function weaponWorth(mind: Mind, id: string, you: Player, times: number): number {
  const effects = itemCard(mind.state, id).action?.effects ?? [];
  return volleyWorth(mind, effects, { you: you.seat, source: { type: 'item', id } }, times);
}

function effectWorth(mind: Mind, effect: Effect, scope: Scope): number {
  const { state } = mind;
  const you = playerAt(state, scope.you);
  const of = (effects: Effects | undefined, at = scope): number => worthOf(mind, effects, at);
  const best = (worths: readonly number[]): number => pickedBy(mind, you.seat, worths);
  const pushFrom = (from: SpaceId): number[] =>
    pushTargets(state, from).map((to) => pushWorth(mind, from, to));

  switch (effect.type) {
    case 'skillCheck':
      return checkWorth(mind, wagerOn(mind, effect, scope));
    case 'roll': {
      const cards =
        effect.adding && you.seat === mind.me.seat ? cardsOfType(you, effect.adding) : [];
      if (cards.length === 0) return testWorth(mind, effect, scope);
      return best([...new Set(cards)].map((card) => testWorth(mind, effect, scope, card)));
    }
    case 'may':
      return best([0, of(effect.effects)]);
    case 'choose':
      return best(effect.options.map((effects) => of(effects)));
    case 'if':
      return of(isMet(state, scope, effect.condition) ? effect.yes : effect.no);
    case 'as':
      return sumOf(seatsMeant(state, effect.who), (seat) => {
        const theirs = { ...scope, you: seat };
        return !effect.only || isMet(state, theirs, effect.only) ? of(effect.effects, theirs) : 0;
      });
    case 'pickCharacter':
      return best(
        charactersAmong(state, you, effect.among).map(({ seat }) =>
          of(effect.effects, { ...scope, you: seat, by: you.seat }),
        ),
      );
    case 'pickSpace':
      return best(
        spacesAmong(state, you, effect.among).map((there) =>
          of(effect.effects, { ...scope, there }),
        ),
      );
    case 'rollSpace':
      return meanOf<SpaceId>(DIE_SPACES[effect.among], (there) =>
        of(effect.effects, { ...scope, there }),
      );
    case 'perMargin':
      return of(effect.effects) / effect.every;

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
    case 'damage': {
      const room = effect.room && spaceOf(state, scope, effect.room);
      return of(effect.ifPlaced, { ...scope, there: room ?? 'galley' }) - damageCost(mind, room);
    }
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
    case 'payRisk':
      return state.passengers.supply < effect.count
        ? 0
        : riskWorth(mind, effect.count) + of(effect.effects);
    case 'volunteers':
      return best(
        [1, Math.min(effect.most, state.passengers.supply)].map((count) =>
          volunteersWorth(mind, count),
        ),
      );
    case 'rescueNearby':
      return sumOf(piecesIn(state.passengers, nearby(you)), (space) => perilIn(mind, space));
    case 'rescueAny': {
      const spaces = piecesIn(state.passengers, DECK);
      return best([
        0,
        sumOf(spaces, (space) => perilIn(mind, space)) +
          countRollWorth(mind, spaces.length, effect.countRoll, scope),
      ]);
    }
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
    case 'defeatAll': {
      const { worth, count } = slaughter(
        mind,
        you,
        effect.victims,
        spacesOf(state, scope, effect.place),
      );
      return worth + countRollWorth(mind, count, effect.countRoll, scope);
    }
    case 'attack':
    case 'shrivel': {
      const aims =
        effect.type === 'attack'
          ? attackTargets(state, you, effect.reach)
          : enemiesIn(state, you, SPACES);
      return best(aims.map(({ args }) => blowWorth(mind, you, effect, args)));
    }
    case 'useWeapon':
      return best(readyWeapons(state, you).map((id) => weaponWorth(mind, id, you, 1)));
    case 'rampage':
      return best([
        volleyWorth(mind, [BASIC_ATTACK], scope, RAMPAGE.unarmed),
        ...readyWeapons(state, you).map((id) => weaponWorth(mind, id, you, RAMPAGE.armed)),
      ]);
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
    case 'cast':
      return drawWorth(mind, 'spells', 2, you);
    case 'castTop':
      return drawWorth(mind, 'spells', 1, you);
    case 'keep':
      return keptWorth(mind, scope.source, you);
    case 'discardThis':
      return -keptWorth(mind, scope.source, you);
  }
}
