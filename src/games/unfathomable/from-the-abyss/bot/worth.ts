/** What the expansion's effects are worth to the ship. */
import { sumOf } from '../../../../engine/lists';
import { chanceToReach } from '../../bot/dice';
import { blowWorth, cullWorth, hitWorth, passengerWorth } from '../../bot/fights';
import {
  banishment,
  cardsWorth,
  custodyWorth,
  dialWorth,
  future,
  jailWorth,
  monarchThreat,
  passengerLoss,
  perilIn,
  repairWorth,
  threatIn,
  travelStep,
  USUAL_CARD_VALUE,
} from '../../bot/prices';
import { meanOf, pickedBy, trustIn, type Viewpoint } from '../../bot/viewpoint';
import { WEIGHTS } from '../../bot/weights';
import { countRollWorth, drawWorth, worthOf } from '../../bot/worth';
import { DECK, isDeck, OPEN_SPACES, OUTDOORS, WATER, type SpaceId } from '../../cards/board';
import { DEEP_ONE_COUNT, MONARCHS, RESOURCES } from '../../cards/components';
import type { Effect, Effects } from '../../cards/effects';
import { cardSetOf } from '../../rules/card-set';
import { improvementsOf } from '../../rules/effects/items';
import { attackTargets, enemiesIn, otherHumansWith } from '../../rules/effects/targets';
import { hasHuman, isOverrun, isShelter, piecesIn, spaceOf } from '../../rules/ship/places';
import { holderOf, isHuman, playerAt, type Player, type State } from '../../rules/state';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { HORRORS } from '../cards/components';
import { repairable } from '../rules/allies';
import { byHand, openSpacesWithin, prisoners } from '../rules/crew';
import { monstersOnShip } from '../rules/fights';
import { abyssOf, alliesHeldBy, landing } from '../rules/part';
import type { AbyssEffect } from '../types/effects';
import {
  ABYSS_WEIGHTS,
  alliesWorth,
  horrorActivation,
  horrorIconWorth,
  horrorThreat,
  repelWorth,
  rescueGain,
  threatOf,
} from './prices';

type Worths = {
  [Type in AbyssEffect['type']]: (
    viewpoint: Viewpoint,
    effect: Extract<AbyssEffect, { type: Type }>,
    scope: Scope,
    you: Player,
  ) => number;
};

const best = (viewpoint: Viewpoint, { seat }: Player, worths: readonly number[]): number =>
  pickedBy(viewpoint, seat, worths);

const hits = (viewpoint: Viewpoint, targets: readonly RawOptionOf<'attack'>[]): number[] =>
  targets.map(({ args }) => hitWorth(viewpoint, args));

const blows = (
  viewpoint: Viewpoint,
  you: Player,
  bonus: number,
  targets: readonly RawOptionOf<'attack'>[],
): number[] =>
  targets.map(({ args }) =>
    blowWorth(viewpoint, you, { type: 'attack', reach: 'here', bonus }, args),
  );

const asPicked = (
  viewpoint: Viewpoint,
  you: Player,
  players: readonly Player[],
  effects: Effects,
  scope: Scope,
): number =>
  best(
    viewpoint,
    you,
    players.map(({ seat }) => worthOf(viewpoint, effects, { ...scope, you: seat, by: you.seat })),
  );

const perils = (viewpoint: Viewpoint, spaces: readonly SpaceId[]): number[] =>
  piecesIn(viewpoint.state.passengers, spaces).map((space) => perilIn(viewpoint, space));

const itemWorth = (viewpoint: Viewpoint, you: Player): number =>
  WEIGHTS.item * future(viewpoint) * trustIn(viewpoint, you);

const loseAnItem = (viewpoint: Viewpoint, _: unknown, _scope: Scope, you: Player): number =>
  you.items.length > 0 ? -itemWorth(viewpoint, you) : 0;

export const boonsWorth = (viewpoint: Viewpoint, count: number): number =>
  count * ABYSS_WEIGHTS.boon * future(viewpoint);

export const freeingWorth = (viewpoint: Viewpoint, prisoner: Player): number =>
  -custodyWorth(viewpoint, prisoner);

export const rescueAnywhereWorth = (viewpoint: Viewpoint, space: SpaceId): number =>
  rescueGain(viewpoint, space, isDeck(space) ? viewpoint.state.passengers[space] : 1);

export const fightWorth = (viewpoint: Viewpoint, fighter: Player): number =>
  best(
    viewpoint,
    fighter,
    blows(viewpoint, fighter, 0, attackTargets(viewpoint.state, fighter, 'here')),
  );

const SMALL = (): number => 0.1;
const NONE = (): number => 0;

const WORTHS: Worths = {
  activateHorror: (viewpoint, { horror }) => horrorActivation(viewpoint, horror),
  horrorIcon: horrorIconWorth,
  spawnHorror: (viewpoint, { horror, place }, scope) =>
    threatOf(viewpoint, horror) -
    horrorThreat(viewpoint, horror, landing(spaceOf(viewpoint.state, scope, place))),
  repel: (viewpoint, { horror }) => repelWorth(viewpoint, horror),
  confrontHorror(viewpoint, { upTo, low }, scope) {
    const chance = chanceToReach(upTo + 1);
    return (
      chance * Math.max(...HORRORS.map((horror) => repelWorth(viewpoint, horror))) +
      (1 - chance) * worthOf(viewpoint, low, scope)
    );
  },
  defeatMonster: (viewpoint, _, _scope, you) =>
    best(viewpoint, you, hits(viewpoint, monstersOnShip(viewpoint.state))),
  defeatMonsters(viewpoint, { most, countRoll: effects }, scope) {
    const count = Math.min(most, piecesIn(viewpoint.state.deepOnes, OPEN_SPACES).length);
    return (
      cullWorth(viewpoint, OPEN_SPACES, most) + countRollWorth(viewpoint, count, effects, scope)
    );
  },
  castOut: (viewpoint, _, _scope, you) =>
    1.3 * best(viewpoint, you, hits(viewpoint, enemiesIn(viewpoint.state, you, OPEN_SPACES))) +
    0.7 * dialWorth(viewpoint, 'sanity', -1),
  driveOut: (viewpoint) =>
    cullWorth(viewpoint, OPEN_SPACES) / 2 +
    repelWorth(viewpoint, 'shoggoth') +
    repelWorth(viewpoint, 'spirit'),
  sweepBack: (viewpoint) =>
    cullWorth(viewpoint, WATER) / 2 +
    sumOf(MONARCHS, (each) => 0.7 * monarchThreat(viewpoint, each)) +
    sumOf(piecesIn(viewpoint.state.passengers, WATER), (space) => passengerWorth(viewpoint, space)),
  gatherDeepOnes: (viewpoint, { most }, _, { space }) =>
    isShelter(space)
      ? 0
      : Math.min(most, DEEP_ONE_COUNT - viewpoint.state.deepOnes.supply) *
        (WEIGHTS.deepOneInWater - threatIn(viewpoint, space)),
  moveDeepOne: (viewpoint) => cullWorth(viewpoint, OPEN_SPACES, 1) / 2,
  banishNow: banishment,

  spawnAlly: (viewpoint, { count, place }, scope) => {
    const space = spaceOf(viewpoint.state, scope, place);
    return hasHuman(viewpoint.state, space)
      ? 1.5 * alliesWorth(viewpoint, count)
      : isOverrun(viewpoint.state, space)
        ? 0
        : alliesWorth(viewpoint, count);
  },
  showAllies: NONE,
  recruit: (viewpoint, { spawn: count }, _, you) =>
    isHuman(you) ? 1.8 * alliesWorth(viewpoint, count) : 0,
  freeUses: (viewpoint, { count }, _, you) => count * 0.3 * trustIn(viewpoint, you),
  burnAllies: (_, { count }) => -0.02 * count,
  defeatTopAllies: (_, { count }) => -0.02 * count,
  dismissAlly: (viewpoint) => -alliesWorth(viewpoint, 1),
  removeAlly: (viewpoint) => -alliesWorth(viewpoint, 1),
  callAlly: (viewpoint) => 1.5 * alliesWorth(viewpoint, 1),
  raiseAllies: (viewpoint, _, _scope, you) =>
    0.5 *
    Math.min(3, 2 + alliesHeldBy(abyssOf(viewpoint.state), you.seat).length) *
    trustIn(viewpoint, you),

  spawnPassenger: (viewpoint, { count, place }, scope) =>
    -Math.min(count, viewpoint.state.passengers.supply) *
    WEIGHTS.risk *
    perilIn(viewpoint, spaceOf(viewpoint.state, scope, place)),
  passengersOverboard: (viewpoint) =>
    -0.3 * piecesIn(viewpoint.state.passengers, DECK).length * passengerLoss(viewpoint),
  recallPassenger: (viewpoint, _, _scope, you) => best(viewpoint, you, perils(viewpoint, DECK)),
  movePassenger: SMALL,
  rescueAnywhere: (viewpoint, _, _scope, you) =>
    best(
      viewpoint,
      you,
      piecesIn(viewpoint.state.passengers, OUTDOORS).map((space) =>
        rescueAnywhereWorth(viewpoint, space),
      ),
    ),

  pickOpenSpace: (viewpoint, { within, effects }, scope, you) =>
    best(
      viewpoint,
      you,
      openSpacesWithin(you, within).map((there) =>
        worthOf(viewpoint, effects, { ...scope, there }),
      ),
    ),
  pickHumanHere: (viewpoint, { effects }, scope, you) =>
    asPicked(viewpoint, you, otherHumansWith(viewpoint.state, you), effects, scope),
  pickByHand: (viewpoint, { holding, effects }, scope, you) =>
    asPicked(viewpoint, you, byHand(viewpoint.state, holding), effects, scope),
  goOutside: (viewpoint, { humans }) =>
    humans ? -0.15 * viewpoint.state.tracks.ritual ** 2 : -0.1,
  goInside: NONE,
  moveToward: NONE,
  gatherInGalley: NONE,
  moveHuman: SMALL,
  freePrisoner: (viewpoint, _, _scope, you) =>
    best(
      viewpoint,
      you,
      prisoners(viewpoint.state).map((each) => freeingWorth(viewpoint, each)),
    ),
  emptyBrig: (viewpoint) =>
    sumOf(prisoners(viewpoint.state), (each) => freeingWorth(viewpoint, each)),
  takeTitle(viewpoint, { title = 'captain' }, _, you) {
    const holder = playerAt(viewpoint.state, holderOf(viewpoint.state, title));
    return 0.6 * (trustIn(viewpoint, you) - trustIn(viewpoint, holder));
  },
  deposeKeeper: (viewpoint, _, _scope, you) => jailWorth(viewpoint, you),
  freeAbility: (viewpoint, _, _scope, you) => 0.8 * WEIGHTS.action * trustIn(viewpoint, you),
  repairAnywhere: (viewpoint, _, _scope, you) =>
    best(
      viewpoint,
      you,
      repairable(viewpoint.state).map((room) => repairWorth(viewpoint, room)),
    ),
  catchWind: travelStep,
  providence: (viewpoint) =>
    -0.5 * meanOf(RESOURCES, (dial) => Math.max(-4, dialWorth(viewpoint, dial, -1))),

  attackOnShip: (viewpoint, { bonus }, _, you) =>
    best(
      viewpoint,
      you,
      blows(viewpoint, you, bonus, enemiesIn(viewpoint.state, you, OPEN_SPACES)),
    ),
  attackTwo(viewpoint, _, _scope, you) {
    const several =
      viewpoint.state.deepOnes[you.space] > 1 ||
      attackTargets(viewpoint.state, you, 'here').length > 1;
    return (several ? 1.8 : 1) * fightWorth(viewpoint, you);
  },
  fireFlare: (viewpoint, _, _scope, you) =>
    best(viewpoint, you, [
      0,
      ...blows(viewpoint, you, 2, attackTargets(viewpoint.state, you, 'here')),
    ]),
  orderAttack: SMALL,

  drawSkills: (viewpoint, { skills }, _, you) =>
    // A boon helps in every check, and treachery only fills a loyal hand.
    sumOf(skills, (type) =>
      type === 'treachery' && isHuman(you)
        ? -0.05
        : (type === 'boon' ? 1.3 : 1) * cardsWorth(viewpoint, you, 1),
    ),
  drawFromOne: (viewpoint, { count }, _, you) => cardsWorth(viewpoint, you, count),
  favour: (viewpoint, { count }) => boonsWorth(viewpoint, count),
  conjureBoons: (viewpoint, { countRoll: effects }, scope) =>
    boonsWorth(viewpoint, 2) + countRollWorth(viewpoint, 2, effects, scope),
  stackTreachery: (viewpoint, { count }) => -1.5 * count * WEIGHTS.taint * future(viewpoint),
  foreseeChaos: (viewpoint, { take }, _, you) => cardsWorth(viewpoint, you, take),
  discardWorth: (viewpoint, { total }, _, you) =>
    cardsWorth(viewpoint, you, -total / USUAL_CARD_VALUE),
  takeFromEach: () => -0.1,
  giveToEach: NONE,
  stealCards: (viewpoint, { count }, _, you) =>
    best(
      viewpoint,
      you,
      otherHumansWith(viewpoint.state, you).map(
        (other) =>
          cardsWorth(viewpoint, other, -count) +
          cardsWorth(viewpoint, you, Math.min(count, other.hand.length)),
      ),
    ),
  takeFromCheck: SMALL,
  loseRandomItem: loseAnItem,
  stowItem: loseAnItem,
  seekWeapon: (viewpoint, _, _scope, you) => itemWorth(viewpoint, you),
  seekImprovement: (viewpoint, _, _scope, you) =>
    improvementsOf(viewpoint.state, you).length < 2 && isSomeLeft(viewpoint.state)
      ? 1.5 * itemWorth(viewpoint, you)
      : 0,
};

/** Whether the item deck may still hold an improvement, by what lies face up. */
function isSomeLeft(state: State): boolean {
  const seen = [...state.gone.items, ...state.players.flatMap(({ items }) => items)];
  return cardSetOf(state).cards.items.some(({ id, improves }) => improves && !seen.includes(id));
}

const isOurs = (effect: Effect): effect is AbyssEffect => Object.hasOwn(WORTHS, effect.type);

function worthBy<Type extends AbyssEffect['type']>(
  type: Type,
  viewpoint: Viewpoint,
  effect: Extract<AbyssEffect, { type: Type }>,
  scope: Scope,
): number {
  return WORTHS[type](viewpoint, effect, scope, playerAt(viewpoint.state, scope.you));
}

export function abyssWorth(viewpoint: Viewpoint, effect: Effect, scope: Scope): number | undefined {
  if (effect.type === 'cast')
    return drawWorth(viewpoint, 'spells', 3, playerAt(viewpoint.state, scope.you));
  return isOurs(effect) ? worthBy(effect.type, viewpoint, effect, scope) : undefined;
}
