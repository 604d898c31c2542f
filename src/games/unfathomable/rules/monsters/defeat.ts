/** U89-U92, U102: the defeat of Deep Ones, characters and passengers. */
import type { Seat } from '../../../../engine/contract';
import { must, repeat } from '../../../../engine/lists';
import { emit, makeFinal } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import { DECK, isOutdoors, OUTDOORS, type OutdoorSpace, type SpaceId } from '../../cards/board';
import { PASSENGERS } from '../../cards/components';
import { BACKLASH, type Victims } from '../../cards/effects';
import type { Blow, Defeat } from '../../types/in-progress';
import { removeFromGame } from '../effects/decks';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import { discardKept } from '../effects/kept-cards';
import { anyDeepOnes } from '../effects/targets';
import { mythosWith, spellsWith } from '../powers/powers';
import { piecesIn, spacesOf } from '../ship/places';
import { inBrig, isHuman, playerAt, playersInOrder, type Player, type State } from '../state';
import {
  askAbout,
  DONE,
  resolving,
  spaceOptions,
  type Rule,
  type Step,
  type Steps,
} from '../step-types';
import { turnDial } from '../turn/dials';
import { loseTitles } from '../turn/titles';
import { moveCharacter, slayDeepOnes } from './figures';

export const threaten = (defeat: Defeat, blow: Blow, counted = false): Step => ({
  type: 'threat',
  defeat,
  counted,
  blow,
});

/** U90, U91: a defeated human goes to the Sick Bay, and a revealed traitor to the Brig. */
function whereDefeatSends(player: Player): SpaceId {
  return isHuman(player) && !inBrig(player) ? 'sick-bay' : 'brig';
}

/** Opens W10 or W11, which can take the `defeat` frame off the stack. */
export const threat: Rule<'threat'> = {
  run(state, step) {
    const { defeat } = step;
    const frame: Step = step.blow
      ? { type: 'defeat', defeat: step.defeat, counted: step.counted, blow: step.blow }
      : { type: 'defeat', defeat: step.defeat, counted: step.counted };
    if (defeat.victim === 'passenger') {
      if (state.passengers[defeat.place] === 0) return DONE;
      return [{ type: 'window', window: 'passengerDefeat' }, frame];
    }
    const victim = playerAt(state, defeat.seat);
    if (victim.space === whereDefeatSends(victim)) return [frame];
    return [{ type: 'window', window: 'characterDefeat' }, frame];
  },
};

function losePassenger(state: State, place: OutdoorSpace | 'supply', blow?: Blow): void {
  makeFinal(state);
  const face = must(state.passengerFaces.at(-1), 'a face for each passenger');
  state.passengerFaces = state.passengerFaces.slice(0, -1);
  state.passengers[place] -= 1;
  removeFromGame(state, 'passengers', face);
  emit(state, { type: 'passengerDefeated', place, face, ...blow });
  turnDial(state, 'souls', -PASSENGERS[face].souls);
  turnDial(state, 'sanity', -PASSENGERS[face].sanity);
  // W13.
  for (const player of playersInOrder(state)) {
    for (const card of mythosWith(state, player, 'pacifist')) {
      turnDial(state, 'sanity', -1);
      discardKept(state, player, 'mythos', card);
    }
  }
}

function fall(state: State, victim: Player, blow?: Blow): void {
  emit(state, { type: 'defeated', seat: victim.seat, ...blow });
  const wasFree = !inBrig(victim);
  moveCharacter(state, victim, whereDefeatSends(victim));
  // A traitor still holds their titles while their reveal effect resolves.
  if (wasFree && inBrig(victim)) loseTitles(state, victim);
}

/** Flesh Ward, which acts once W10 has closed with the defeat standing. */
function ward(state: State, seat: Seat): Steps | undefined {
  const victim = playerAt(state, seat);
  const [id] = spellsWith(state, victim, 'ward');
  if (id === undefined) return undefined;
  emit(state, { type: 'defeatPrevented', defeat: { victim: 'character', seat } });
  discardKept(state, victim, 'spells', id);
  return resolving([BACKLASH], { you: seat, source: { type: 'spell', id } });
}

export const defeat: Rule<'defeat'> = {
  run(state, { defeat: lost, counted, blow }) {
    if (lost.victim === 'passenger') {
      losePassenger(state, lost.place, blow);
    } else {
      const backlash = ward(state, lost.seat);
      if (backlash) return backlash;
      fall(state, playerAt(state, lost.seat), blow);
    }
    if (counted) frameOf(state, 'countRoll').count += 1;
    return DONE;
  },
};

export const defeatYou: EffectRule<'defeatYou'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run: (_state, { scope }) => [
    threaten({ victim: 'character', seat: scope.you }, { cause: scope.source }),
  ],
};

function victimsIn(state: State, you: Player, kind: Victims, spaces: readonly SpaceId[]): Defeat[] {
  if (kind === 'passengers') {
    return spaces
      .filter(isOutdoors)
      .flatMap((place) => repeat<Defeat>({ victim: 'passenger', place }, state.passengers[place]));
  }
  const isMeant = (other: Player): boolean =>
    kind === 'characters' ||
    (kind === 'humans' && isHuman(other)) ||
    (kind === 'enemies' && isHuman(other) !== isHuman(you));
  return playersInOrder(state)
    .filter((other) => spaces.includes(other.space) && isMeant(other))
    .map(({ seat }) => ({ victim: 'character', seat }));
}

/** U53: the victims are fixed first. Deep Ones go at once, as nothing can save them. */
export const defeatAll: EffectRule<'defeatAll'> = {
  fields: (is) => ({
    victims: is.setOf(is.oneOf('deepOnes', 'humans', 'characters', 'passengers', 'enemies')),
    place: is.region,
    countRoll: is.optional(is.effects),
  }),
  hasTarget: ALWAYS,
  limits: { place: ({ place }) => ({ name: place }) },
  run(state, { scope, victims, place, countRoll: effects }) {
    const you = playerAt(state, scope.you);
    const spaces = spacesOf(state, scope, place);
    const blow = { cause: scope.source };
    let count = 0;
    if (victims.includes('deepOnes') || (victims.includes('enemies') && isHuman(you))) {
      for (const space of spaces) {
        count += state.deepOnes[space];
        slayDeepOnes(state, space, state.deepOnes[space], blow);
      }
    }
    const threats = victims
      .flatMap((kind) => victimsIn(state, you, kind, spaces))
      .map((each) => threaten(each, blow, effects !== undefined));
    return effects ? [...threats, { type: 'countRoll', scope, count, effects }] : threats;
  },
};

export const defeatDeepOnes: EffectRule<'defeatDeepOnes', 'chooseSpaces'> = {
  fields: (is) => ({ count: is.count, place: is.region }),
  hasTarget: (state, _, { place }, scope) => anyDeepOnes(state, spacesOf(state, scope, place)),
  limits: { place: ({ place }) => ({ name: place }) },
  ask(state, step) {
    const from = piecesIn(state.deepOnes, spacesOf(state, step.scope, step.place));
    const count = Math.min(step.count, from.length);
    // U9 lists the rooms last, and that is where Deep Ones do harm.
    const spaces = from.slice(from.length - count);
    const pick = { key: 'spaces', from, min: count, max: count };
    return askAbout(step, 'space', [{ move: 'chooseSpaces', args: { spaces }, pick }]);
  },
  answer(state, { scope }, { args }) {
    for (const space of args.spaces) slayDeepOnes(state, space, 1, { cause: scope.source });
    return DONE;
  },
};

/** Passengers are face down, so to choose one is to choose its place. */
export const defeatPassenger: EffectRule<'defeatPassenger', 'chooseSpace'> = {
  fields: (is) => ({ place: is.oneOf('supply', 'deck', 'anywhere') }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  ask(state, step) {
    const places = { deck: DECK, supply: ['supply'], anywhere: [...OUTDOORS, 'supply'] } as const;
    const occupied = places[step.place].filter((place) => state.passengers[place] > 0);
    return askAbout(step, 'space', spaceOptions(occupied));
  },
  answer: (_state, { scope }, { args: { space: place } }) =>
    place === 'supply' || isOutdoors(place)
      ? [threaten({ victim: 'passenger', place }, { cause: scope.source })]
      : DONE,
};
