/** A35-A46: the horrors' icons, their track and their activations. */
import { randomItem } from '../../../../engine/chance';
import { isOneOf, must, repeat, without } from '../../../../engine/lists';
import { emit, makeFinal } from '../../../../engine/state';
import {
  DIE_SPACES,
  isDeck,
  isOutdoors,
  isRoom,
  isWater,
  RAIL,
  SEA,
  type SpaceId,
} from '../../cards/board';
import { rollFor } from '../../rules/checks/dice';
import { rolledSpace } from '../../rules/checks/roll-results';
import { ALWAYS } from '../../rules/effects/effect-rule';
import { strike } from '../../rules/monsters/combat';
import { threaten } from '../../rules/monsters/defeat';
import { activate, nextSpace } from '../../rules/monsters/monsters';
import { charactersIn, spaceOf } from '../../rules/ship/places';
import { isHuman, playerAt, type Player, type State } from '../../rules/state';
import {
  ask,
  DONE,
  resolving,
  seatOptions,
  type Rule,
  type Step,
  type Steps,
} from '../../rules/step-types';
import type { Scope } from '../../types/in-progress';
import {
  HORROR_CARDS,
  HORROR_TRACK_END,
  HORRORS,
  isHorror,
  OMINOUS_VISIONS,
} from '../cards/components';
import type { Horror, HorrorCard } from '../types/pieces';
import type { Icon } from '../types/play';
import {
  abyssOf,
  change,
  changePart,
  horrorsOnBoard,
  landing,
  moveHorror,
  movePassengers,
  partOf,
  spacesOfHorror,
} from './part';
import { ANYWHERE, PLAIN, runBase, type EffectRules } from './records';

const HORROR_BONUS = 1;
const BURNED_BY_A_HORROR = 4;
const ARRIVES_AMONG = { shoggoth: 'deck', spirit: 'room', tendril: 'front' } as const;

/** W20 opens, and then the icon resolves unless it was cancelled. */
export const facingIcon = (scope: Scope, icon: Icon): Steps => [
  { type: 'window', window: 'beforeIcon' },
  { type: 'icon', scope, icon },
];

/** The four cards are shuffled together after every use (A45), so each draw is by chance. */
function drawHorrorCard(state: State, drawn: readonly HorrorCard[]): HorrorCard {
  makeFinal(state);
  const left = without(HORROR_CARDS, drawn);
  const [next, ...nextHorrors] = partOf(state).nextHorrors;
  if (next) changePart(state, { nextHorrors });
  const card = next && left.includes(next) ? next : randomItem(state.chance, left);
  emit(state, { type: 'horrorCardDrawn', card });
  return card;
}

/** A44: cards are turned up until one names one of these. */
export function turnUpHorror(state: State, among: readonly Horror[]): Horror {
  for (const drawn: HorrorCard[] = []; ;) {
    const card = drawHorrorCard(state, drawn);
    if (isOneOf(among, card)) return card;
    drawn.push(card);
  }
}

function wake(state: State, scope: Scope, horror: Horror): Steps {
  emit(state, { type: 'horrorActivated', horror });
  const acts: Step = { type: 'horrorActs', scope, horror };
  return abyssOf(state).horrors[horror]
    ? [acts]
    : [...rollFor(scope, { for: 'arrival', horror }), acts];
}

/** A35: where a roll spawns a horror. */
export const arrivalOf = (horror: Horror, result: number): SpaceId =>
  rolledSpace(DIE_SPACES[ARRIVES_AMONG[horror]], result);

function advanceHorrorTrack(state: State): Steps {
  const to = abyssOf(state).horrorTrack + 1;
  emit(state, { type: 'horrorTrackMoved', to });
  change(state, { horrorTrack: to % HORROR_TRACK_END });
  return to < HORROR_TRACK_END ? DONE : [{ type: 'horrorCard', drawn: [] }];
}

export const icon: Rule<'icon'> = {
  run(state, { scope, icon: shown }) {
    // The step that advances the track lies below.
    if (shown === 'track') return DONE;
    if (shown === 'horrorTrack') return advanceHorrorTrack(state);
    if (isHorror(shown)) return wake(state, scope, shown);
    if (shown !== 'horror')
      return runBase(activate, state, { scope, type: 'activate', icon: shown });
    const [first, ...others] = horrorsOnBoard(abyssOf(state));
    if (!first) return DONE;
    return wake(state, scope, others.length > 0 ? turnUpHorror(state, [first, ...others]) : first);
  },
};

/** A42. */
export const horrorCard: Rule<'horrorCard'> = {
  run(state, { drawn }) {
    const id = drawHorrorCard(state, drawn);
    const scope: Scope = { you: state.current, source: { type: 'horror', id } };
    if (isHorror(id)) return facingIcon(scope, id);
    return [...resolving(OMINOUS_VISIONS, scope), { type: 'horrorCard', drawn: [id] }];
  },
};

/** The space in which a horror meets humans: for the Tendril, its deck space. */
const reachOf = (state: State, horror: Horror): SpaceId =>
  must(spacesOfHorror(abyssOf(state), horror).at(-1), 'the horror that acts');

const preyOf = (state: State, horror: Horror): Player[] =>
  charactersIn(state, reachOf(state, horror)).filter(isHuman);

function tendrilGrasps(state: State): Steps {
  const [water, deck] = spacesOfHorror(abyssOf(state), 'tendril');
  if (water && deck) {
    if (state.passengers[deck] > 0) movePassengers(state, deck, water);
    else movePassengers(state, 'supply', water, 1);
  }
  return [{ type: 'horrorMovesOn', horror: 'tendril' }];
}

function shoggothFeeds(state: State, scope: Scope, space: SpaceId): Steps {
  const prey = preyOf(state, 'shoggoth');
  if (prey.length > 0)
    return prey.map(({ seat }) => ({ type: 'horrorStrikes', scope, horror: 'shoggoth', seat }));
  if (!isOutdoors(space)) return DONE;
  return repeat(
    threaten({ victim: 'passenger', place: space }, { attacker: 'shoggoth' }),
    state.passengers[space],
  );
}

/** A36-A39: the first thing on its list that it can. */
export const horrorActs: Rule<'horrorActs', 'chooseSeat'> = {
  ask(state, { scope, horror }) {
    if (horror !== 'tendril') return DONE;
    const fields = { kind: 'prey', space: reachOf(state, horror), cause: scope.source } as const;
    return ask(state.current, fields, seatOptions(preyOf(state, horror)));
  },
  answer: (_state, { scope, horror }, { args: { seat } }) => [
    { type: 'horrorStrikes', scope, horror, seat },
    { type: 'horrorMovesOn', horror },
  ],
  run(state, { scope, horror }) {
    if (horror === 'tendril') return tendrilGrasps(state);
    const space = reachOf(state, horror);
    const feeds = horror === 'shoggoth' ? shoggothFeeds(state, scope, space) : DONE;
    if (feeds.length > 0) return feeds;
    if (isRoom(space) && !state.damage[space]) return [{ scope, type: 'damage', room: space }];
    const deck = horror === 'shoggoth' ? 'items' : 'spells';
    return [
      { scope, type: 'burn', deck, count: BURNED_BY_A_HORROR },
      { type: 'horrorMovesOn', horror },
    ];
  },
};

export const horrorStrikes: Rule<'horrorStrikes'> = {
  run: (state, { scope, horror, seat }) =>
    strike(
      state,
      scope,
      horror,
      { space: playerAt(state, seat).space, target: seat },
      HORROR_BONUS,
    ),
};

export const horrorMovesOn: Rule<'horrorMovesOn'> = {
  run(state, { horror }) {
    const space = must(abyssOf(state).horrors[horror], 'the horror that moves');
    moveHorror(
      state,
      horror,
      horror === 'tendril' && isWater(space) ? SEA[space].front : nextSpace(state, space),
    );
    return DONE;
  },
};

export const HORROR_EFFECTS: EffectRules<'activateHorror' | 'horrorIcon' | 'spawnHorror'> = {
  activateHorror: {
    fields: (is) => ({ horror: is.oneOf(...HORRORS) }),
    ...ANYWHERE,
    run: (_state, { scope, horror }) => facingIcon(scope, horror),
  },

  horrorIcon: {
    ...PLAIN,
    run: (state, { scope }) =>
      facingIcon(scope, horrorsOnBoard(abyssOf(state)).length > 0 ? 'horror' : 'horrorTrack'),
  },

  spawnHorror: {
    fields: (is) => ({ horror: is.oneOf(...HORRORS), place: is.spot }),
    hasTarget: ALWAYS,
    limits: {
      place: ({ horror, place }) => ({
        name: place,
        allows: (space) => horror !== 'tendril' || isOutdoors(space),
        rule: 'the Tendril never enters a room',
      }),
    },
    run(state, { scope, horror, place }) {
      const space = landing(spaceOf(state, scope, place));
      if (horror !== 'tendril') moveHorror(state, horror, space);
      else if (isOutdoors(space))
        moveHorror(state, horror, isDeck(space) ? RAIL[space].water : space);
      return DONE;
    },
  },
};
