/** Any position of Unfathomable from a short spec, for tests and stories. */
import { shuffle } from '../../../engine/chance';
import type { Seat } from '../../../engine/contract';
import { must, repeat } from '../../../engine/lists';
import { runnerOf, settle } from '../../../engine/run';
import { OUTDOORS, ROOMS, SPACES } from '../cards/board';
import type { Cards } from '../cards/cards';
import { AWAKENING_DISTANCE, DEEP_ONE_COUNT, TITLES } from '../cards/components';
import { loadCards, rulesOfSet, type UnfathomableRules } from '../create-rules';
import { cardSetOf, type CardSet } from '../rules/card-set';
import { expansionsOf } from '../rules/given-expansions';
import { loadCardSet } from '../rules/load-cards';
import { machineWith } from '../rules/machine';
import { isHuman, playerAt, type UnfathomableState } from '../rules/state';
import { readTable, startingCards } from '../rules/table';
import { distanceOf } from '../rules/turn/ending';
import { announceStart, newPlayer, placeFigures, unboxedState } from '../rules/turn/setup';
import { awardTitle } from '../rules/turn/titles';
import { TURN_STEPS } from '../rules/turn/turn';
import type { Seated } from './cards';
import { layOutLoyalty, layOutNamedCards, layOutSkillCards, stack } from './cards';
import type { UnfathomablePlayerSpec, UnfathomablePositionSpec } from './spec';
import { checkShape, claim, impossible } from './spec';

type Spec = UnfathomablePositionSpec;

function decksFor({ cards, extraCards }: Spec, ours: CardSet): Partial<Cards> | undefined {
  if (!extraCards) return cards;
  const base = { ...ours.cards, ...cards };
  const { mythos, items, spells, waypoints } = extraCards;
  return {
    ...cards,
    ...(mythos && { mythos: [...base.mythos, ...mythos] }),
    ...(items && { items: [...base.items, ...items] }),
    ...(spells && { spells: [...base.spells, ...spells] }),
    ...(waypoints && { waypoints: [...base.waypoints, ...waypoints] }),
  };
}

function checkSeat(state: UnfathomableState, seat: Seat): Seat {
  if (state.seats.includes(seat)) return seat;
  impossible(`${JSON.stringify(seat)} is not a seat: they are '0' to '${state.seats.at(-1)}'.`);
}

function seatPlayers(
  state: UnfathomableState,
  { characters }: Spec,
  specs: readonly UnfathomablePlayerSpec[],
): Seated {
  const named = specs.map(({ character }, n) => character ?? characters?.[n]);
  const free = shuffle(state.chance, [...cardSetOf(state).characters]);
  claim(
    free,
    named.filter((character) => character !== undefined),
  );
  const seated = specs.map((spec, n) => {
    const player = newPlayer(
      cardSetOf(state),
      String(n),
      named[n] ?? must(free.pop(), 'a character'),
    );
    if (spec.revealed && spec.feat) impossible('a revealed traitor has no feat (U128).');
    player.space = spec.space ?? player.space;
    player.revealed = spec.revealed ?? null;
    player.feat = spec.feat ?? isHuman(player);
    return [player, spec] as const;
  });
  state.players = seated.map(([player]) => player);
  if (!state.players.some(isHuman)) impossible('somebody is human.');
  return seated;
}

function giveTitles(state: UnfathomableState, { titles = {} }: Spec): void {
  for (const title of TITLES) {
    const seat = titles[title];
    if (seat === undefined) awardTitle(state, title);
    else if (isHuman(playerAt(state, checkSeat(state, seat)))) state.titles[title] = seat;
    else impossible('a revealed traitor holds no title (U118).');
  }
}

function placeMonsters(state: UnfathomableState, { deepOnes, monarchs = {} }: Spec): void {
  state.monarchs = { dagon: monarchs.dagon ?? 'deep', hydra: monarchs.hydra ?? 'deep' };
  if (!deepOnes) return;
  state.deepOnes.supply = DEEP_ONE_COUNT;
  for (const place of [...SPACES, 'deep'] as const) {
    state.deepOnes[place] = deepOnes[place] ?? 0;
    state.deepOnes.supply -= state.deepOnes[place];
  }
  if (state.deepOnes.supply < 0) impossible(`there are ${DEEP_ONE_COUNT} Deep Ones.`);
}

function placePassengers(state: UnfathomableState, { passengers, decks }: Spec): void {
  const faces = [...state.passengerFaces];
  const top = claim(faces, decks?.passengers);
  let aboard = faces.length + top.length;
  if (passengers) {
    for (const space of OUTDOORS) state.passengers[space] = passengers[space] ?? 0;
    const onDeck = OUTDOORS.reduce((sum, space) => sum + state.passengers[space], 0);
    state.passengers.supply = passengers.supply ?? Math.max(0, aboard - onDeck);
    aboard = onDeck + state.passengers.supply;
  }
  state.gone = { ...state.gone, passengers: stack(faces, top, 'passenger', aboard) };
  state.passengerFaces = faces;
}

function placeDamage(state: UnfathomableState, { damage = {}, decks }: Spec): void {
  const rooms = ROOMS.filter((room) => damage[room]);
  if (rooms.length === ROOMS.length) impossible('with six rooms damaged the game is over (U145).');
  for (const room of rooms) {
    claim(state.damageDeck, [must(damage[room], 'a damage card')]);
    state.damage = { ...state.damage, [room]: damage[room] };
  }
  stack(state.damageDeck, claim(state.damageDeck, decks?.damage), 'damage');
}

function startAt(state: UnfathomableState, step: NonNullable<Spec['step']>): void {
  if (step === 'receiveSkills') {
    state.turn -= 1;
    state.stack = [{ type: 'startTurn', seat: state.current }];
    return;
  }
  const first = { actions: 'actionStep', mythos: 'mythosStep', discard: 'discardStep' }[step];
  state.step = step;
  state.stack = TURN_STEPS.slice(TURN_STEPS.findIndex(({ type }) => type === first)).reverse();
}

/**
 * A state of Unfathomable in which all that the spec names holds, and the rest is dealt legally.
 * Throws if there is no such state, saying why.
 */
export function unfathomablePosition(spec: Spec = {}): UnfathomableState {
  const expansions = expansionsOf([], spec.expansions);
  const ours = loadCardSet({}, expansions);
  const added = checkShape(spec, ours);
  const { players: given, seed = 'position', cards, extraCards, current = '0', ...rest } = spec;
  const { turn = 1, step = 'actions', tracks = {}, waypoints, titles, rolls = [], ...more } = rest;
  const { deepOnes, passengers, monarchs, damage, decks, deckSizes, ...options } = more;
  const count = typeof given === 'object' ? given.length : (given ?? spec.characters?.length ?? 3);
  const own = Object.entries(options).filter(([field]) => !added.includes(field));
  const table = readTable({ ...Object.fromEntries(own), players: count, seed }, ours);
  const set = loadCards(decksFor(spec, ours), expansions);

  const state = unboxedState(table, set.id);
  const specs = typeof given === 'object' ? given : repeat<UnfathomablePlayerSpec>({}, count);
  const seated = seatPlayers(state, spec, specs);
  state.current = checkSeat(state, current);
  state.turn = turn;
  state.tracks = { travel: tracks.travel ?? 0, ritual: tracks.ritual ?? 0 };
  state.nextRolls = [...rolls];
  giveTitles(state, spec);
  placeFigures(state);
  placeMonsters(state, spec);
  placePassengers(state, spec);
  placeDamage(state, spec);
  layOutSkillCards(state, spec, seated, startingCards(table));
  layOutNamedCards(state, spec, seated);
  state.awakened = distanceOf(state) >= AWAKENING_DISTANCE;
  layOutLoyalty(state, spec, seated);
  for (const each of expansions) each.setOut(state, spec);

  state.events = [];
  announceStart(state);
  startAt(state, step);
  settle(runnerOf(machineWith(expansions)), state);
  return state;
}

/** Rules that play a position, with whatever cards it brought. */
export function unfathomableRulesFor(state: UnfathomableState): UnfathomableRules {
  return rulesOfSet(cardSetOf(state));
}
