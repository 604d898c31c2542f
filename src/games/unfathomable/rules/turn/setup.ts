/** U23-U34: setting up the table. */
import { randomItem, shuffle } from '../../../../engine/chance';
import type { Seat } from '../../../../engine/contract';
import { must, repeat, without } from '../../../../engine/lists';
import { clockwiseFrom, createCore, emit, nextSeat } from '../../../../engine/state';
import type { SpaceId } from '../../cards/board';
import { CHARACTERS, SUGGESTED_CHARACTERS } from '../../cards/characters';
import {
  DEEP_ONE_COUNT,
  PASSENGER_FACES,
  PASSENGERS,
  TITLES,
  type CharacterId,
  type Loyalty,
  type PassengerFace,
} from '../../cards/components';
import type { Settings } from '../../types/view';
import { cardSetOf, itemCard, wholeDeck, type CardSet } from '../card-set';
import { buildChaos } from '../checks/chaos';
import { faceDown } from '../effects/decks';
import { REVISION } from '../revisions';
import { shuffledDamage } from '../ship/damage-deck';
import {
  noSkills,
  ofType,
  perSkill,
  playerAt,
  type Player,
  type State,
  type UnfathomableUnions,
} from '../state';
import { ask, DONE, type Rule, type Step } from '../step-types';
import { settingsOf, startingCards, startingDials, type UnfathomableTable } from '../table';
import { dealLoyalty } from '../traitors/loyalty';
import { forcedCharacters, handOutForced, seatForced, stackForced } from './forced';
import { awardTitle } from './titles';

// Written out, so that every such record has the same shape: the engine reads them all the time.
export function perSpace<Value>(value: (space: SpaceId) => Value): Record<SpaceId, Value> {
  return {
    'water-1': value('water-1'),
    'water-2': value('water-2'),
    'water-3': value('water-3'),
    'water-4': value('water-4'),
    'water-5': value('water-5'),
    'water-6': value('water-6'),
    'water-7': value('water-7'),
    'water-8': value('water-8'),
    'deck-1': value('deck-1'),
    'deck-2': value('deck-2'),
    'deck-3': value('deck-3'),
    'deck-4': value('deck-4'),
    'deck-5': value('deck-5'),
    'deck-6': value('deck-6'),
    'deck-7': value('deck-7'),
    'deck-8': value('deck-8'),
    bridge: value('bridge'),
    chapel: value('chapel'),
    'captains-cabin': value('captains-cabin'),
    'cargo-hold': value('cargo-hold'),
    galley: value('galley'),
    'boiler-room': value('boiler-room'),
    'sick-bay': value('sick-bay'),
    brig: value('brig'),
  };
}

export function allLoyaltyCards({ loyaltyDeck: { human, hybrid, cultist } }: Settings): Loyalty[] {
  return [
    ...repeat<Loyalty>('human', human),
    ...repeat<Loyalty>('hybrid', hybrid),
    ...repeat<Loyalty>('cultist', cultist),
  ];
}

const NO_PIECES = /* @__PURE__ */ perSpace(() => 0);
const NO_DAMAGE = /* @__PURE__ */ perSpace(() => null);
export const FACES: readonly PassengerFace[] = /* @__PURE__ */ PASSENGER_FACES.flatMap((face) =>
  repeat(face, PASSENGERS[face].copies),
);

/** Every deck shuffled and whole, nothing on the board, nobody aboard, and no step on the stack. */
export function unboxedState(table: UnfathomableTable, cardSet: string): State {
  const core = createCore<UnfathomableUnions>(
    table.players,
    cardSet,
    table.seed,
    table.revision ?? REVISION,
  );
  const { chance } = core;
  const settings = settingsOf(table);
  const { skillTypes, skillDecks, aside, expansions } = cardSetOf(core);
  const faces = shuffle(chance, FACES.slice());
  const state: State = {
    game: 'unfathomable',
    settings,
    step: 'setup',
    turn: 0,
    current: randomItem(chance, core.seats),
    players: [],
    titles: { captain: null, keeper: null },
    used: [],
    barricaded: false,
    dials: startingDials(table),
    tracks: { travel: 0, ritual: 0 },
    waypoints: [],
    awakened: false,
    deepOnes: { deep: 0, supply: DEEP_ONE_COUNT, ...NO_PIECES },
    monarchs: { dagon: 'deep', hydra: 'deep' },
    passengers: { supply: faces.length, ...NO_PIECES },
    damage: NO_DAMAGE,
    skillDecks: perSkill((type) => shuffle(chance, ofType(skillDecks, type).slice()), skillTypes),
    skillDiscards: perSkill(() => [], skillTypes),
    chaos: [],
    chaosMayHold: noSkills(skillTypes),
    decks: {
      mythos: shuffle(chance, without(wholeDeck(core, 'mythos'), aside)).map(faceDown),
      items: shuffle(chance, wholeDeck(core, 'items')).map(faceDown),
      spells: shuffle(chance, wholeDeck(core, 'spells')).map(faceDown),
      waypoints: shuffle(chance, wholeDeck(core, 'waypoints')).map(faceDown),
    },
    mythosDiscards: [],
    damageDeck: shuffledDamage(core),
    loyaltyDeck: shuffle(chance, allLoyaltyCards(settings)),
    passengerFaces: faces,
    burned: { mythos: [], items: [], spells: [], waypoints: [] },
    gone: { mythos: aside, items: [], spells: [], waypoints: [], damage: [], passengers: [] },
    inPlay: { skills: [], mythos: [], damage: [] },
    pile: [],
    looking: null,
    pending: [],
    nextRolls: [],
    checks: 0,
    record: [],
    wasted: [],
    contributions: [],
    gifts: [],
    insights: [],
    ...core,
  };
  for (const each of expansions) each.setup(state, table);
  return state;
}

/** U24, U25: the Deep Ones and passengers that start on the board. */
export function placeFigures({ deepOnes, passengers }: State): void {
  for (const space of ['water-1', 'water-1', 'water-2', 'water-2', 'deck-1', 'deck-2'] as const) {
    deepOnes[space] += 1;
    deepOnes.supply -= 1;
  }
  for (const space of ['deck-3', 'deck-4'] as const) {
    passengers[space] += 1;
    passengers.supply -= 1;
  }
}

export function announceStart(state: State): void {
  const { custom: cards, expansions } = cardSetOf(state);
  const added = expansions.length > 0 && { expansions: expansions.map(({ name }) => name) };
  emit(state, { type: 'started', first: state.current, cards, ...added });
}

export function deal(table: UnfathomableTable, cardSet: string): State {
  const state = unboxedState(table, cardSet);
  announceStart(state);
  placeFigures(state);
  buildChaos(state);
  stackForced(state);
  const cards = startingCards(table);
  const chosen = table.characters
    ? [...table.characters]
    : seatForced(state, forcedCharacters(table.force ?? [], cardSetOf(state)));
  chosen.forEach((character, n) => {
    if (character) emit(state, { type: 'characterChosen', seat: String(n), character });
  });
  const characters = chosen.filter((each) => each !== null);
  state.stack.push(
    characters.length === table.players
      ? { type: 'embark', characters, startingCards: cards }
      : { type: 'chooseCharacter', seat: state.current, chosen, startingCards: cards },
  );
  return state;
}

/** A character in their starting space, with their feat and no card. */
export function newPlayer({ skillTypes }: CardSet, seat: Seat, character: CharacterId): Player {
  return {
    seat,
    character,
    space: CHARACTERS[character].start,
    hand: [],
    mayHold: noSkills(skillTypes),
    loyalty: [],
    passing: null,
    revealed: null,
    feat: true,
    items: [],
    improvement: null,
    mythos: [],
    spells: [],
  };
}

/** U27, U34: the players choose their characters in turn. */
export const chooseCharacter: Rule<'chooseCharacter', 'chooseCharacter'> = {
  ask(state, { seat, chosen }) {
    const learning = state.settings.setup === 'learning';
    const suggestions = (learning && SUGGESTED_CHARACTERS[state.seats.length]) || [];
    const options = [...suggestions, ...without(cardSetOf(state).characters, suggestions)]
      .filter((character) => !chosen.includes(character))
      .map((character) => ({
        move: 'chooseCharacter' as const,
        args: { character },
        suggested: suggestions.includes(character),
      }));
    return ask(seat, { kind: 'character' }, options);
  },
  answer(state, step, { args: { character } }, seat) {
    emit(state, { type: 'characterChosen', seat, character });
    step.chosen[Number(seat)] = character;
    const characters = step.chosen.filter((each) => each !== null);
    step.seat = nextSeat(state, seat);
    if (characters.length < state.seats.length) return [step];
    return [{ type: 'embark', characters, startingCards: step.startingCards }];
  },
};

/** U28. With a home-made item deck that lacks the item, the character starts without one. */
function takeStartingItem(state: State, player: Player): void {
  const { item } = CHARACTERS[player.character];
  const at = state.decks.items.findIndex(({ card }) => card === item);
  if (at < 0) return;
  state.decks.items.splice(at, 1);
  player.items.push(item);
  if (itemCard(state, item).improves) player.improvement = item;
  emit(state, { type: 'itemGained', seat: player.seat, item, from: null });
}

/** U28-U32: the characters take their places, items, cards and titles. */
export const embark: Rule<'embark'> = {
  run(state, { characters, startingCards: count }) {
    state.players = state.seats.map((seat, n) =>
      newPlayer(cardSetOf(state), seat, must(characters[n], 'a character')),
    );
    for (const player of state.players) takeStartingItem(state, player);
    const choices = handOutForced(state);
    for (const title of TITLES) awardTitle(state, title);
    const draws = clockwiseFrom(state, state.current)
      .slice(1)
      .map((you): Step => ({
        type: 'drawFrom',
        scope: { you, source: { type: 'rule', id: 'setup' } },
        from: [...CHARACTERS[playerAt(state, you).character].skills],
        count,
      }));
    const loyalty: Step[] = state.settings.setup === 'learning' ? [] : [{ type: 'firstLoyalty' }];
    return [...choices, ...draws, ...loyalty, { type: 'startTurn', seat: state.current }];
  },
};

export const firstLoyalty: Rule<'firstLoyalty'> = {
  run(state) {
    dealLoyalty(state, 'first');
    return DONE;
  },
};
