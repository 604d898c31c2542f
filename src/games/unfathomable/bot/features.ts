/** What a bot notices about the ship when a player's actions begin or end. `network.ts` prices it. */
import { add, placesOf, type Values } from '../../../bots/network';
import { DECK, isDeck, RAIL, ROOMS, WATER, type SpaceId } from '../cards/board';
import { MONARCHS, RESOURCES, TRACK_END, VOYAGE_DISTANCE } from '../cards/components';
import type { DeckName } from '../cards/components';
import { SKILL_CARDS } from '../cards/skill-cards';
import { itemCard } from '../rules/card-set';
import { inBrig, isHuman, type Player } from '../rules/state';
import { distanceOf } from '../rules/turn/ending';
import { stepsLeft } from './prices';
import { chanceOf, type Viewpoint } from './viewpoint';

// prettier-ignore
export const FEATURES = [
  'always', 'mythosToCome', 'fourPlayers', 'fivePlayers', 'sixPlayers',
  // The voyage.
  'stepsLeft', 'distance', 'lastLeg', 'oneLegToGo', 'travel', 'awakened', 'ritual', 'ritualIsNear',
  // Each dial, and its inverse, which is large when it is nearly out. In the order of `RESOURCES`.
  'fuel', 'fuelShort', 'food', 'foodShort', 'sanity', 'sanityShort', 'souls', 'soulsShort',
  // Monsters. Each monarch has three, in the order of `MONARCHS`.
  'inDeep', 'inWater', 'inFrontWater', 'onDeck', 'inSoundRooms', 'inDamagedRooms', 'roomsAtRisk',
  'supplyShort', 'noneAboard', 'dagon', 'dagonAhead', 'dagonRises', 'hydra', 'hydraAhead', 'hydraRises',
  // The ship.
  'damage', 'roomsShort', 'boilerDamaged', 'boilerHeld', 'chapelShut', 'bridgeShut', 'taint',
  'passengers', 'passengersAtRisk', 'passengersNearRisk', 'passengersToBanish', 'passengersAshore',
  'mythosSeen', 'waypointSeen',
  // The loyal.
  'cards', 'pips', 'emptyHands', 'strongCards', 'mends', 'actionCards', 'feats', 'weapons', 'improvements',
  'otherItems', 'spells', 'keptMythos', 'sick', 'jailed', 'outside', 'outsideToBanish', 'engaged',
  'inBoilerRoom', 'inChapel', 'onBridge',
  // Traitors.
  'hidden', 'hiddenCards', 'hiddenSick', 'hiddenJailed', 'falseCaptain', 'falseKeeper', 'falseNext',
  'revealed', 'revealedCards', 'revealedJailed', 'revealedOutside', 'revealedInBoilerRoom', 'revealedNext',
] as const;

export type Feature = (typeof FEATURES)[number];

const F = /* @__PURE__ */ placesOf(FEATURES);

/** The network's stages lie evenly along the voyage. */
const LAST_STAGE = 3;

export function stageOf({ state }: Viewpoint): number {
  const legs = Math.min(distanceOf(state), VOYAGE_DISTANCE) / 3 + state.tracks.travel / TRACK_END;
  return (LAST_STAGE * legs) / (VOYAGE_DISTANCE / 3 + 1);
}

/** A guess at the chance that the banishment comes before anyone can react. */
const castOdds = ({ state }: Viewpoint): number => (state.tracks.ritual / (TRACK_END - 1)) ** 3;

function noteVoyage(values: Values, viewpoint: Viewpoint): void {
  const { state } = viewpoint;
  const distance = Math.min(distanceOf(state), VOYAGE_DISTANCE);
  if (state.players.length > 3) values[F.fourPlayers + state.players.length - 4] = 1;
  values[F.stepsLeft] = stepsLeft(viewpoint);
  values[F.distance] = distance;
  values[F.lastLeg] = Number(distance === VOYAGE_DISTANCE);
  values[F.oneLegToGo] = Math.max(0, Math.min(3, distance + 5 - VOYAGE_DISTANCE));
  values[F.travel] = state.tracks.travel;
  values[F.awakened] = Number(state.awakened);
  values[F.ritual] = state.tracks.ritual;
  values[F.ritualIsNear] = castOdds(viewpoint);
  RESOURCES.forEach((dial, n) => {
    values[F.fuel + 2 * n] = state.dials[dial];
    values[F.fuelShort + 2 * n] = 8 / (1 + state.dials[dial]);
  });
  values[F.taint] = state.chaosMayHold.treachery;
}

function noteShip(values: Values, viewpoint: Viewpoint): void {
  const { deepOnes, passengers, damage, monarchs, players } = viewpoint.state;
  const isGuarded = (space: SpaceId): boolean =>
    players.some((player) => player.space === space && isHuman(player));
  WATER.forEach((space, n) => {
    add(values, F.inWater, deepOnes[space]);
    if (n < WATER.length / 2) add(values, F.inFrontWater, deepOnes[space]);
  });
  for (const space of DECK) {
    const [monsters, people] = [deepOnes[space], passengers[space]];
    add(values, F.onDeck, monsters);
    add(values, F.passengers, people);
    if (people === 0) continue;
    add(values, F.passengersAtRisk, Math.min(people, monsters * (isGuarded(space) ? 0.2 : 1)));
    add(values, F.passengersNearRisk, Math.min(people, deepOnes[RAIL[space].water]));
    add(values, F.passengersToBanish, people * castOdds(viewpoint));
  }
  for (const room of ROOMS) {
    add(values, damage[room] ? F.inDamagedRooms : F.inSoundRooms, deepOnes[room]);
    if (damage[room]) add(values, F.damage, 1);
    else if (deepOnes[room] > 0) add(values, F.roomsAtRisk, isGuarded(room) ? 0.2 : 1);
  }
  MONARCHS.forEach((monarch, n) => {
    const [place, first] = [monarchs[monarch], F.dagon + 3 * n];
    if (place === 'deep') values[first + 2] = Number(deepOnes.deep >= 2);
    else values.set([1, 3 - Math.floor(WATER.indexOf(place) / 2)], first);
  });
  values[F.inDeep] = deepOnes.deep;
  values[F.supplyShort] = 12 / (2 + deepOnes.supply);
  values[F.noneAboard] = Number(!values[F.inWater] && !values[F.onDeck] && !values[F.inSoundRooms]);
  values[F.roomsShort] = 6 / (1 + ROOMS.length - (values[F.damage] ?? 0));
  values[F.boilerDamaged] = Number(damage['boiler-room'] !== null);
  values[F.boilerHeld] = Math.min(2, deepOnes['boiler-room']);
  values[F.chapelShut] = Number(damage.chapel !== null || deepOnes.chapel > 0);
  values[F.bridgeShut] = Number(damage.bridge !== null || deepOnes.bridge > 0);
  values[F.passengersAshore] = Math.min(2, passengers.supply);
}

/** `share` is the chance that the player is loyal. */
function noteLoyal(values: Values, viewpoint: Viewpoint, player: Player, share: number): void {
  const { state } = viewpoint;
  const { hand, space } = player;
  const note = (place: number, amount: number | boolean): void =>
    add(values, place, share * Number(amount));
  const kept = Math.min(1, state.settings.handLimit / Math.max(1, hand.length));
  for (const card of hand) {
    const { type, value, reaction, action } = SKILL_CARDS[card];
    if (type === 'treachery') continue;
    note(F.cards, kept);
    note(F.pips, kept * value);
    note(F.strongCards, type === 'strength' && value >= 3);
    note(F.mends, reaction === 'determination' || reaction === 'keenInsight');
    note(F.actionCards, action !== undefined && value >= 3);
  }
  note(F.emptyHands, Math.max(0, 3 - hand.length));
  const items = player.items.map((id) => itemCard(state, id));
  note(
    F.weapons,
    items.some(({ weapon }) => weapon),
  );
  note(F.improvements, player.improvement !== null);
  note(F.otherItems, items.filter(({ weapon, improves }) => !weapon && !improves).length);
  note(F.feats, player.feat);
  note(F.spells, player.spells.length);
  note(F.keptMythos, player.mythos.length);
  note(F.sick, space === 'sick-bay');
  note(F.jailed, inBrig(player));
  note(F.outside, isDeck(space));
  note(F.outsideToBanish, isDeck(space) && castOdds(viewpoint));
  note(F.engaged, Math.min(3, state.deepOnes[space]));
  note(F.inBoilerRoom, space === 'boiler-room');
  note(F.inChapel, space === 'chapel');
  note(F.onBridge, space === 'bridge');
}

function noteTraitor(values: Values, { state }: Viewpoint, player: Player, share: number): void {
  const { seat, hand, space } = player;
  const note = (place: number, amount: number | boolean): void =>
    add(values, place, share * Number(amount));
  const isNext = Number(seat) === (Number(state.current) + 1) % state.players.length;
  if (isHuman(player)) {
    note(F.hidden, 1);
    note(F.hiddenCards, hand.length);
    note(F.hiddenSick, space === 'sick-bay');
    note(F.hiddenJailed, inBrig(player));
    note(F.falseCaptain, state.titles.captain === seat);
    note(F.falseKeeper, state.titles.keeper === seat);
    note(F.falseNext, isNext);
    return;
  }
  note(F.revealed, 1);
  note(F.revealedCards, hand.length);
  note(F.revealedJailed, inBrig(player));
  note(F.revealedOutside, isDeck(space));
  note(F.revealedInBoilerRoom, space === 'boiler-room');
  note(F.revealedNext, isNext);
}

/** From 1 if a loyal player chose to leave the top card where it is, to -1 if a traitor did. */
function vouched({ state, chances }: Viewpoint, deck: DeckName): number {
  const seat = state.decks[deck].at(-1)?.seenBy.at(-1);
  return seat === undefined ? 0 : 1 - 2 * (chances[Number(seat)] ?? 0);
}

/** Fills `values`. `haveEnded` tells the end of the current player's actions from their start. */
export function noteFeatures(values: Values, viewpoint: Viewpoint, haveEnded: boolean): void {
  values.fill(0);
  values[F.always] = 1;
  values[F.mythosToCome] = Number(haveEnded);
  noteVoyage(values, viewpoint);
  noteShip(values, viewpoint);
  values[F.mythosSeen] = vouched(viewpoint, 'mythos');
  values[F.waypointSeen] = vouched(viewpoint, 'waypoints');
  for (const player of viewpoint.state.players) {
    const chance = chanceOf(viewpoint, player);
    if (chance < 1) noteLoyal(values, viewpoint, player, 1 - chance);
    if (chance > 0) noteTraitor(values, viewpoint, player, chance);
  }
}
