/** Effects that pick and move characters, allies and Deep Ones, and that pass titles. */
import { isOneOf, repeat, without } from '../../../../engine/lists';
import {
  ADJACENT,
  isDeck,
  isRoom,
  OPEN_SPACES,
  RAIL,
  SPACES,
  type SpaceId,
} from '../../cards/board';
import { TITLES } from '../../cards/components';
import type { Effects } from '../../cards/effects';
import type { NeedRules } from '../../rules/effects/conditions';
import { ALWAYS, needsEffects, NO_FIELDS, NO_LIMITS } from '../../rules/effects/effect-rule';
import { enemiesIn, otherHumansWith } from '../../rules/effects/targets';
import { moveCharacter, moveDeepOnes } from '../../rules/monsters/figures';
import { deposeAs } from '../../rules/ship/confinement';
import { deepOneMayEnter, destinations, piecesIn } from '../../rules/ship/places';
import {
  inBrig,
  isHuman,
  playerAt,
  playersInOrder,
  type Player,
  type State,
} from '../../rules/state';
import {
  askAbout,
  chosenSpace,
  DONE,
  rescoped,
  resolving,
  seatOptions,
  spaceOptions,
  type Step,
  type StepOf,
  type Steps,
} from '../../rules/step-types';
import { distanceOf } from '../../rules/turn/ending';
import { giveTitle } from '../../rules/turn/titles';
import type { Figure, Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { isAlly } from '../cards/allies';
import type { AbyssCondition } from '../types/effects';
import { abyssOf, horrorsIn, horrorsOnBoard, isOpenSpace, moveAlly, moving } from './part';
import { ANYWHERE, askForEffect, freeHumans, PLAIN, you, type EffectRules } from './records';

/** The deck spaces beside a room, or beside the Sick Bay. */
function outsideOf(space: SpaceId): SpaceId[] {
  if (space === 'sick-bay') return ['deck-3', 'deck-4'];
  return isRoom(space) ? ADJACENT[space].filter(isDeck) : [];
}

export function openSpacesWithin(
  { space }: Player,
  within: StepOf<'pickOpenSpace'>['within'],
): readonly SpaceId[] {
  if (within === 'anywhere') return OPEN_SPACES;
  return [...(within === 'hereOrAdjacent' ? [space] : []), ...ADJACENT[space]].filter(isOpenSpace);
}

export function goalsOf(
  state: State,
  player: Player,
  goal: StepOf<'moveToward'>['goal'],
): SpaceId[] {
  const isGoal = (space: SpaceId): boolean =>
    goal === 'enemies'
      ? enemiesIn(state, player, [space]).length > 0
      : space === 'bridge' ||
        (isDeck(space) && state.passengers[space] + state.passengers[RAIL[space].water] > 0);
  return destinations(player, { among: 'open' }).filter(isGoal);
}

export function byHand(state: State, holding: 'most' | 'fewest'): Player[] {
  const humans = state.players.filter(isHuman);
  const size = Math[holding === 'most' ? 'max' : 'min'](...humans.map(({ hand }) => hand.length));
  return humans.filter(({ hand }) => hand.length === size);
}

export const prisoners = (state: State): Player[] =>
  playersInOrder(state).filter((player) => isHuman(player) && inBrig(player));

const asPicked = (
  _state: State,
  { scope, effects }: { scope: Scope; effects: Effects },
  { args }: RawOptionOf<'chooseSeat'>,
): Steps => resolving(effects, rescoped(scope, { you: args.seat, by: scope.you }));

function piecesPick(from: readonly string[], most: number): RawOptionOf<'choosePieces'>[] {
  const max = Math.min(most, from.length);
  const pick = { key: 'pieces', from, min: 0, max };
  return max === 0 ? [] : [{ move: 'choosePieces', args: { pieces: from.slice(0, max) }, pick }];
}

export function guestsOf(state: State): string[] {
  const humans = freeHumans(state).filter(({ space }) => space !== 'galley');
  const allies = abyssOf(state).allies.filter(({ space }) => space !== 'galley');
  return [...humans.map(({ seat }) => seat), ...allies.map(({ ally }) => ally)];
}

const withDeepOnes = (state: State): SpaceId[] =>
  SPACES.filter((space) => state.deepOnes[space] > 0);

export const CREW_EFFECTS: EffectRules<
  'pickOpenSpace' | 'moveToward' | 'moveDeepOne',
  'chooseSpace'
> &
  EffectRules<'pickHumanHere' | 'pickByHand' | 'moveHuman' | 'freePrisoner', 'chooseSeat'> &
  EffectRules<'gatherInGalley' | 'gatherDeepOnes', 'choosePieces'> &
  EffectRules<'takeTitle', 'chooseOption'> &
  EffectRules<'goOutside' | 'goInside' | 'driveOut' | 'emptyBrig' | 'deposeKeeper'> = {
  pickOpenSpace: {
    fields: (is) => ({
      within: is.oneOf('anywhere', 'adjacent', 'hereOrAdjacent'),
      effects: is.effects,
    }),
    hasTarget: ALWAYS,
    limits: { problem: needsEffects, there: () => OPEN_SPACES },
    ask: (state, step) =>
      askAbout(step, 'space', spaceOptions(openSpacesWithin(you(state, step), step.within))),
    answer: (_state, { scope, effects }, option) =>
      resolving(effects, rescoped(scope, { there: chosenSpace(option) })),
  },

  pickHumanHere: {
    fields: (is) => ({ effects: is.effects }),
    hasTarget: (state, player) => otherHumansWith(state, player).length > 0,
    limits: { problem: needsEffects },
    ask: (state, step) =>
      askAbout(step, 'seat', seatOptions(otherHumansWith(state, you(state, step)))),
    answer: asPicked,
  },

  pickByHand: {
    fields: (is) => ({ holding: is.oneOf('most', 'fewest'), effects: is.effects }),
    hasTarget: ALWAYS,
    limits: { problem: needsEffects },
    ask: (state, step) => askAbout(step, 'seat', seatOptions(byHand(state, step.holding))),
    answer: asPicked,
  },

  goOutside: {
    fields: (is) => ({ humans: is.optional(is.oneOf('yourPick', 'theirPick')), allies: is.flag }),
    hasTarget: ALWAYS,
    limits: { problem: ({ humans, allies }) => !humans && !allies && 'needs humans or allies' },
    run: (state, { scope, humans, allies }) => [
      ...(humans ? freeHumans(state) : []).map(({ seat, space }) =>
        moving(
          humans === 'theirPick' ? rescoped(scope, { you: seat }) : scope,
          seat,
          space,
          outsideOf(space),
        ),
      ),
      ...(allies ? abyssOf(state).allies : []).map(({ ally, space }) =>
        moving(scope, ally, space, outsideOf(space)),
      ),
    ],
  },

  goInside: {
    ...PLAIN,
    run(state) {
      for (const human of freeHumans(state))
        if (isDeck(human.space)) moveCharacter(state, human, RAIL[human.space].arrow);
      return DONE;
    },
  },

  driveOut: {
    ...PLAIN,
    run(state, { scope }) {
      const out = (piece: Figure, from: SpaceId): Step =>
        moving(scope, piece, from, isDeck(from) ? [RAIL[from].water] : outsideOf(from));
      const horrors = horrorsIn(abyssOf(state), OPEN_SPACES).filter(
        ({ horror }) => horror !== 'tendril',
      );
      return [
        ...piecesIn(state.deepOnes, OPEN_SPACES).map((space) => out('deepOne', space)),
        ...horrors.map(({ horror, space }) => out(horror, space)),
      ];
    },
  },

  moveToward: {
    fields: (is) => ({ goal: is.oneOf('passengers', 'enemies') }),
    hasTarget: (state, player, { goal }) => goalsOf(state, player, goal).length > 0,
    limits: NO_LIMITS,
    ask: (state, step) =>
      askAbout(step, 'space', spaceOptions(goalsOf(state, you(state, step), step.goal))),
    answer(state, step, option) {
      moveCharacter(state, you(state, step), chosenSpace(option));
      return DONE;
    },
  },

  moveHuman: {
    ...PLAIN,
    hasTarget: (state) => freeHumans(state).length > 0,
    ask: (state, step) => askAbout(step, 'seat', seatOptions(freeHumans(state))),
    answer: (state, { scope }, { args: { seat } }) => [
      moving(scope, seat, playerAt(state, seat).space, OPEN_SPACES),
    ],
  },

  moveDeepOne: {
    ...PLAIN,
    hasTarget: (state) => withDeepOnes(state).length > 0,
    ask: (state, step) => askAbout(step, 'space', spaceOptions(withDeepOnes(state))),
    answer: (state, { scope }, option) => [
      moving(
        scope,
        'deepOne',
        chosenSpace(option),
        SPACES.filter((space) => deepOneMayEnter(state, space)),
      ),
    ],
  },

  gatherInGalley: {
    ...PLAIN,
    hasTarget: (state) => guestsOf(state).length > 0,
    ask: (state, step) => askForEffect(step, 'pieces', piecesPick(guestsOf(state), Infinity)),
    answer(state, _step, { args }) {
      for (const piece of args.pieces) {
        if (isAlly(piece)) moveAlly(state, piece, 'galley');
        else moveCharacter(state, playerAt(state, piece), 'galley');
      }
      return DONE;
    },
  },

  gatherDeepOnes: {
    fields: (is) => ({ most: is.count }),
    ...ANYWHERE,
    ask(state, step) {
      const { space } = you(state, step);
      if (!deepOneMayEnter(state, space)) return DONE;
      const elsewhere = piecesIn(state.deepOnes, without(SPACES, [space]));
      return askForEffect(
        step,
        'pieces',
        piecesPick([...repeat('deep', state.deepOnes.deep), ...elsewhere], step.most),
      );
    },
    answer(state, step, { args }) {
      for (const place of args.pieces)
        moveDeepOnes(state, isOneOf(SPACES, place) ? place : 'deep', you(state, step).space, 1);
      return DONE;
    },
  },

  freePrisoner: {
    ...PLAIN,
    hasTarget: (state) => prisoners(state).length > 0,
    ask: (state, step) => askAbout(step, 'seat', seatOptions(prisoners(state))),
    answer(state, _step, { args }) {
      moveCharacter(state, playerAt(state, args.seat), 'captains-cabin');
      return DONE;
    },
  },

  emptyBrig: {
    ...PLAIN,
    run(state) {
      for (const prisoner of prisoners(state)) moveCharacter(state, prisoner, 'sick-bay');
      return DONE;
    },
  },

  takeTitle: {
    fields: (is) => ({ title: is.optional(is.title) }),
    ...ANYWHERE,
    ask(state, step) {
      const titles = step.title
        ? []
        : TITLES.filter((title) => state.titles[title] !== step.scope.you);
      return askAbout(
        step,
        'option',
        titles.map((title, option) => ({
          move: 'chooseOption',
          args: { option },
          effects: [{ type: 'takeTitle', title }],
        })),
      );
    },
    answer: (_state, { scope }, { effects }) => resolving(effects, scope),
    run(state, step) {
      if (step.title && isHuman(you(state, step))) giveTitle(state, step.title, you(state, step));
      return DONE;
    },
  },

  deposeKeeper: { ...PLAIN, run: (state, { scope }) => deposeAs(state, 'keeper', scope) },
};

export const ABYSS_CONDITIONS: NeedRules<AbyssCondition> = {
  inOpenSpace: { fields: NO_FIELDS, holds: (_, { space }) => isOpenSpace(space) },
  onDeck: { fields: NO_FIELDS, holds: (_, { space }) => isDeck(space) },
  humanInBrig: { fields: NO_FIELDS, holds: (state) => prisoners(state).length > 0 },
  horrorOnBoard: { fields: NO_FIELDS, holds: (state) => horrorsOnBoard(abyssOf(state)).length > 0 },
  trackAtStart: {
    fields: (is) => ({ track: is.track }),
    holds: (state, _, { track }) => state.tracks[track] === 0,
  },
  distanceBelow: {
    fields: (is) => ({ distance: is.amount }),
    holds: (state, _, { distance }) => distanceOf(state) < distance,
  },
};
