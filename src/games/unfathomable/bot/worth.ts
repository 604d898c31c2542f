/**
 * What effects are worth to the ship, read from their data: a home-made card is judged as ours are.
 * Each effect is priced on the table as it stands, and a list is the sum of its parts.
 */
import { sumOf } from '../../../engine/lists';
import { OUTDOORS, type SpaceId } from '../cards/board';
import { DECK, DIE_SPACES } from '../cards/board';
import type { DeckName, SkillCardId, Track } from '../cards/components';
import { TRACK_END, VOYAGE_DISTANCE } from '../cards/components';
import type { BaseEffect, Effect, Effects, RollTest } from '../cards/effects';
import { itemCard, mythosCard, spellCard, waypointCard } from '../rules/card-set';
import { isMet } from '../rules/effects/conditions';
import { seatsMeant } from '../rules/effects/control';
import { cardsOfType, valueOf } from '../rules/effects/hands';
import {
  attackTargets,
  BASIC_ATTACK,
  charactersAmong,
  readyWeapons,
} from '../rules/effects/targets';
import { RAMPAGE } from '../rules/monsters/combat';
import { piecesIn, spaceOf, spacesAmong, spacesOf } from '../rules/ship/places';
import { playerAt, type Player } from '../rules/state';
import { distanceOf } from '../rules/turn/ending';
import type { Check, Scope } from '../types/in-progress';
import { addedPrice } from './added';
import { checkWorth, type Wager } from './checks';
import { chanceToReach } from './dice';
import { activationWorth, chanceToHit, hitWorth, slaughter } from './fights';
import { plainWorth, riskWorth, trackWorth } from './plain-worth';
import { cardPrice, damageCost, dialWorth, future, perilIn, travelStep } from './prices';
import { itemUse } from './trades';
import { meanOf, pickedBy, remembered, trustIn, type Viewpoint } from './viewpoint';

/** Of a long deck, this many cards stand for all. */
const MOST_CARDS_WEIGHED = 20;

export function worthOf(viewpoint: Viewpoint, effects: Effects | undefined, scope: Scope): number {
  let worth = 0;
  for (const effect of effects ?? []) worth += effectWorth(viewpoint, effect, scope);
  return worth;
}

type CheckTerms = Pick<Check, 'target' | 'pass' | 'fail'> &
  Pick<Wager, 'supporting' | 'number'> & { partial?: Check['partial'] };

export function wagerOn(viewpoint: Viewpoint, check: CheckTerms, scope: Scope): Wager {
  const { number, target, supporting, partial } = check;
  return {
    number,
    target,
    supporting,
    partialFrom: partial?.from ?? target,
    pass: worthOf(viewpoint, check.pass, scope),
    partial: worthOf(viewpoint, partial?.effects, scope),
    fail: worthOf(viewpoint, check.fail, scope),
  };
}

/** A roll, with one of the seat's own cards added to it, or else with a usual one if it needs one. */
export function testWorth(
  viewpoint: Viewpoint,
  test: RollTest,
  scope: Scope,
  card?: SkillCardId,
): number {
  const upTo =
    test.upTo === 'passengersOnDeck'
      ? piecesIn(viewpoint.state.passengers, DECK).length
      : test.upTo;
  const high = chanceToReach(upTo + 1, card ? valueOf(card) : test.adding ? 3 : 0);
  const cost = card ? viewpoint.side * cardPrice(viewpoint, card) : 0;
  return (
    high * worthOf(viewpoint, test.high, scope) +
    (1 - high) * worthOf(viewpoint, test.low, scope) -
    cost
  );
}

/** A roll of `count` or less brings these effects. */
export const countRollWorth = (
  viewpoint: Viewpoint,
  count: number,
  effects: Effects | undefined,
  scope: Scope,
): number => (1 - chanceToReach(count + 1)) * worthOf(viewpoint, effects, scope);

/** What it is worth to the ship that `you` gain, cast, place or face a named card. */
export function namedCardWorth(
  viewpoint: Viewpoint,
  deck: DeckName,
  id: string,
  you: Player,
): number {
  const { state } = viewpoint;
  const scope = (type: 'spell' | 'waypoint' | 'mythos', seat = you.seat): Scope => ({
    you: seat,
    source: { type, id },
  });
  switch (deck) {
    case 'items':
      return itemUse(viewpoint, you, id) * future(viewpoint) * trustIn(viewpoint, you);
    case 'spells':
      return worthOf(viewpoint, spellCard(state, id).effects, scope('spell'));
    case 'waypoints': {
      const { distance, effects } = waypointCard(state, id);
      const left = VOYAGE_DISTANCE - distanceOf(state);
      // Distance saves whole legs of the voyage, and the fuel that they would burn.
      const legs = distance >= left ? 0 : Math.max(1, (left - distance) / 3 + 0.3);
      const leg = TRACK_END * travelStep(viewpoint) * 0.8 + dialWorth(viewpoint, 'fuel', 1);
      return worthOf(viewpoint, effects, scope('waypoint')) - legs * leg;
    }
    case 'mythos': {
      const card = mythosCard(state, id);
      const { crisis, activate, advance } = card;
      const tracks: Track[] = advance === 'either' ? ['travel', 'ritual'] : [advance];
      const sides =
        crisis.type === 'choice' ? [crisis.either.effects, crisis.or.effects] : [[crisis]];
      const worth =
        Math.max(...sides.map((effects) => worthOf(viewpoint, effects, scope('mythos')))) +
        activationWorth(viewpoint, activate) +
        Math.max(...tracks.map((track) => trackWorth(viewpoint, track, 1)));
      return addedPrice(viewpoint, (prices) => prices.mythos(viewpoint, card, worth)) ?? worth;
    }
  }
}

/** What `you` can expect from the best of `count` unseen cards of a deck. */
export const drawWorth = (
  viewpoint: Viewpoint,
  deck: DeckName,
  count: number,
  you: Player,
): number =>
  remembered(viewpoint, `${deck} ${count} ${you.seat}`, () => {
    const side = pickedBy(viewpoint, you.seat, [-1, 1]);
    const cards = viewpoint.state.decks[deck].map(({ card }) => card).sort();
    const stride = Math.ceil(cards.length / MOST_CARDS_WEIGHED);
    const weighed = cards.filter((_, n) => n % stride === 0);
    const worths = weighed.map((card) => side * namedCardWorth(viewpoint, deck, card, you));
    const bestIsAmong = (lowest: number): number => (lowest / worths.length) ** count;
    const sorted = worths.sort((a, b) => a - b);
    return (
      side *
      sorted.reduce((sum, worth, n) => sum + worth * (bestIsAmong(n + 1) - bestIsAmong(n)), 0)
    );
  });

/** Up to `times` blows of one kind, each at the best target that is left. */
export function volleyWorth(
  viewpoint: Viewpoint,
  effects: Effects,
  scope: Scope,
  times: number,
): number {
  const [blow] = effects;
  if (blow?.type !== 'attack') return times * worthOf(viewpoint, effects, scope);
  const you = playerAt(viewpoint.state, scope.you);
  let [worth, left] = [0, times];
  const aims = attackTargets(viewpoint.state, you, blow.reach).map(({ args }) => args);
  for (const aim of aims.sort(
    (a, b) => Math.abs(hitWorth(viewpoint, b)) - Math.abs(hitWorth(viewpoint, a)),
  )) {
    const targets = aim.target === 'deepOne' ? viewpoint.state.deepOnes[aim.space] : 1;
    const chance = chanceToHit(viewpoint, you, blow, aim);
    const hits = Math.min(targets * (1 - (1 - chance) ** left), left * chance);
    worth += hits * hitWorth(viewpoint, aim);
    left = Math.max(0, left - hits / chance);
  }
  return worth;
}

export function weaponWorth(viewpoint: Viewpoint, id: string, you: Player, times: number): number {
  const effects = itemCard(viewpoint.state, id).action?.effects ?? [];
  return volleyWorth(viewpoint, effects, { you: you.seat, source: { type: 'item', id } }, times);
}

function effectWorth(viewpoint: Viewpoint, effect: Effect, scope: Scope): number {
  return (
    addedPrice(viewpoint, (prices) => prices.effect(viewpoint, effect, scope)) ??
    // An expansion has a price for each effect of its own.
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
    baseWorth(viewpoint, effect as BaseEffect, scope)
  );
}

function baseWorth(viewpoint: Viewpoint, effect: BaseEffect, scope: Scope): number {
  const { state } = viewpoint;
  const you = playerAt(state, scope.you);
  const best = (worths: readonly number[]): number => pickedBy(viewpoint, you.seat, worths);
  const of = (effects: Effects | undefined, at = scope): number => worthOf(viewpoint, effects, at);

  switch (effect.type) {
    case 'skillCheck':
      return checkWorth(viewpoint, wagerOn(viewpoint, effect, scope));
    case 'roll': {
      const cards =
        effect.adding && you.seat === viewpoint.me.seat ? cardsOfType(you, effect.adding) : [];
      if (cards.length === 0) return testWorth(viewpoint, effect, scope);
      return best([...new Set(cards)].map((card) => testWorth(viewpoint, effect, scope, card)));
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
    case 'damage': {
      const room = effect.room && spaceOf(state, scope, effect.room);
      return (
        of(effect.ifPlaced, { ...scope, there: room ?? 'galley' }) - damageCost(viewpoint, room)
      );
    }
    case 'payRisk':
      return state.passengers.supply < effect.count
        ? 0
        : riskWorth(viewpoint, effect.count) + of(effect.effects);
    case 'rescueAny': {
      const spaces = piecesIn(state.passengers, OUTDOORS);
      return best([
        0,
        sumOf(spaces, (space) => perilIn(viewpoint, space)) +
          countRollWorth(viewpoint, spaces.length, effect.countRoll, scope),
      ]);
    }
    case 'defeatAll': {
      const { worth, count } = slaughter(
        viewpoint,
        you,
        effect.victims,
        spacesOf(state, scope, effect.place),
      );
      return worth + countRollWorth(viewpoint, count, effect.countRoll, scope);
    }
    case 'useWeapon':
      return best(readyWeapons(state, you).map((id) => weaponWorth(viewpoint, id, you, 1)));
    case 'rampage':
      return best([
        volleyWorth(viewpoint, [BASIC_ATTACK], scope, RAMPAGE.unarmed),
        ...readyWeapons(state, you).map((id) => weaponWorth(viewpoint, id, you, RAMPAGE.armed)),
      ]);
    case 'cast':
      return drawWorth(viewpoint, 'spells', 2, you);
    case 'castTop':
      return drawWorth(viewpoint, 'spells', 1, you);
    default:
      return plainWorth(viewpoint, effect, scope);
  }
}
