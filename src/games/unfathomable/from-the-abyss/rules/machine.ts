/** Every step of the expansion, and the upkeep that follows each step of a match that has it. */
import type { Stages } from '../../../../engine/contract';
import { repeat } from '../../../../engine/lists';
import { withStages } from '../../../../engine/stages';
import { seatIndex } from '../../../../engine/state';
import type { SpaceId } from '../../cards/board';
import { VOYAGE_DISTANCE } from '../../cards/components';
import type { AnyStepRule, StepTable, UnfathomableExpansion } from '../../expansion';
import { discardKept } from '../../rules/effects/kept-cards';
import { mythosWith } from '../../rules/powers/powers';
import { hasHuman, isOverrun } from '../../rules/ship/places';
import type { Player, State } from '../../rules/state';
import { DONE, type Step, type Steps } from '../../rules/step-types';
import { distanceOf } from '../../rules/turn/ending';
import type { UnfathomableRawOption } from '../../types/moves';
import type { AbyssEffect } from '../types/effects';
import type { AbyssPrompt, AbyssStep } from '../types/play';
import { actionsRule, actNowRule, cardInPlayRule, freeAbility } from './actions';
import { ALLY_EFFECTS, ALLY_STEPS } from './allies';
import { ALLY_DECK_EFFECTS, ALLY_DECK_STEPS, returnAllies } from './ally-deck';
import { CHAOS_EFFECTS, CHAOS_STEPS } from './chaos';
import { CREW_EFFECTS } from './crew';
import { defeatAllRecord, FIGHT_EFFECTS, FIGHT_STEPS } from './fights';
import { HAND_EFFECTS, HAND_STEPS } from './hands';
import {
  HORROR_EFFECTS,
  horrorActs,
  horrorCard,
  horrorMovesOn,
  horrorStrikes,
  icon,
} from './horrors';
import { ITEM_EFFECTS, ITEM_STEPS } from './items';
import { abyssOf, movePiece } from './part';
import { rollingRule, rollSpaceRule } from './rolls';
import { rescueNearbyRecord, SEA_EFFECTS, SEA_STEPS } from './sea';
import { SETUP_STEPS } from './setup';
import { providence, TURN_RULES } from './turn';

const ADDED_EFFECTS = {
  ...HORROR_EFFECTS,
  ...FIGHT_EFFECTS,
  ...ALLY_DECK_EFFECTS,
  ...ALLY_EFFECTS,
  ...SEA_EFFECTS,
  ...CREW_EFFECTS,
  ...CHAOS_EFFECTS,
  ...HAND_EFFECTS,
  ...ITEM_EFFECTS,
  freeAbility,
  providence,
};

export const ABYSS_EFFECTS: UnfathomableExpansion['effects'] = {
  ...ADDED_EFFECTS,
  defeatAll: defeatAllRecord,
  rescueNearby: rescueNearbyRecord,
};

const STEPS: StepTable = {
  ...ADDED_EFFECTS,
  ...SETUP_STEPS,
  ...TURN_RULES,
  ...FIGHT_STEPS,
  ...ALLY_DECK_STEPS,
  ...ALLY_STEPS,
  ...SEA_STEPS,
  ...CHAOS_STEPS,
  ...HAND_STEPS,
  ...ITEM_STEPS,
  icon,
  horrorCard,
  horrorActs,
  horrorStrikes,
  horrorMovesOn,
  movePiece,
  actions: actionsRule,
  actNow: actNowRule,
  cardInPlay: cardInPlayRule,
  rolling: rollingRule,
  rollSpace: rollSpaceRule,
} satisfies Record<AbyssStep['type'] | AbyssEffect['type'], unknown> & StepTable;

const PROPRIETY_DISCARDS = 2;

/** A30: a step that moves or defeats several pieces is finished first. */
const UNFINISHED: readonly Step['type'][] = [
  'movePiece',
  'moveFigure',
  'threat',
  'defeat',
  'defeatAllies',
  'pickRecruits',
];

/** A29. */
function letAlliesFlee(state: State, next: Steps): void {
  const isScared = ({ space }: { space: SpaceId }): boolean =>
    isOverrun(state, space) && !hasHuman(state, space);
  const { allies } = abyssOf(state);
  if (
    !allies.some(isScared) ||
    [...next, ...state.stack].some(({ type }) => UNFINISHED.includes(type))
  )
    return;
  returnAllies(
    state,
    allies.filter(isScared).map(({ ally }) => ally),
    'fled',
  );
}

/** W27: a discard for each character that has moved into company with the holder. */
function offences(state: State, holder: Player, before: readonly SpaceId[]): Steps {
  const here = state.players.filter(({ space }) => space === holder.space);
  const arrived = here.filter(({ seat, space }) => before[seatIndex(seat)] !== space);
  const times = Math.min(arrived.length, here.length - 1);
  return mythosWith(state, holder, 'propriety').flatMap((id) =>
    repeat<Step>(
      {
        scope: { you: holder.seat, source: { type: 'mythos', id } },
        type: 'discard',
        count: PROPRIETY_DISCARDS,
      },
      times,
    ),
  );
}

const keepsMythos = ({ mythos }: Player): boolean => mythos.length > 0;

/** Does a step, and then all that is compulsory whenever the table has changed. */
function withUpkeep(state: State, step: () => Steps): Steps {
  const before = state.players.some(keepsMythos) && state.players.map(({ space }) => space);
  let next = step();
  letAlliesFlee(state, next);
  if (!before) return next;
  for (const holder of state.players.filter(keepsMythos)) {
    next = [...offences(state, holder, before), ...next];
    for (const card of mythosWith(state, holder, 'rumors')) {
      if (distanceOf(state) >= VOYAGE_DISTANCE) discardKept(state, holder, 'mythos', card);
    }
  }
  return next;
}

const isInPlay = (state: State): boolean => state.expansions?.fromTheAbyss !== undefined;

/** A match with the expansion plays by `own` where that has the part, and any other by `base` alone. */
function joined(base: AnyStepRule = {}, own: AnyStepRule = {}): AnyStepRule {
  const ours = { ...base, ...own };
  const ruleFor = (state: State): AnyStepRule => (isInPlay(state) ? ours : base);
  const doing = (state: State, step: () => Steps | undefined): Steps =>
    isInPlay(state) ? withUpkeep(state, () => step() ?? DONE) : (step() ?? DONE);
  return {
    ask: ours.ask && ((state, step) => ruleFor(state).ask?.(state, step) ?? DONE),
    run: (state, step) => doing(state, () => ruleFor(state).run?.(state, step)),
    answer:
      ours.answer &&
      ((state, step, option, seat) =>
        doing(state, () => ruleFor(state).answer?.(state, step, option, seat))),
    answerAll: ours.answerAll,
  };
}

export function stepsWith(base: StepTable): StepTable {
  return Object.fromEntries(
    Object.keys({ ...base, ...STEPS }).map((type) => [type, joined(base[type], STEPS[type])]),
  );
}

const MOVES = {
  ally: ['chooseAlly', 'decline'],
  horror: ['chooseHorror'],
  pieces: ['choosePieces'],
  cards: ['chooseCard', 'chooseCards', 'giveCard', 'decline'],
  prey: ['chooseSeat'],
  action: ['rescueFromWater', 'defeatInWater', 'useAlly'],
  may: ['use', 'playCard'],
  target: ['decline'],
} satisfies Record<
  AbyssPrompt['kind'] | 'action' | 'may' | 'target',
  UnfathomableRawOption['move'][]
>;

export function stagesWith(base: Stages): Stages {
  const { phases, moves } = withStages(base, { beside: 'target', moves: MOVES });
  // Beck and Call moves before the draw, and Cursed Whispers rolls after it.
  return {
    moves,
    phases: { ...phases, receiveSkills: [...(phases.receiveSkills ?? []), 'react', 'discard'] },
  };
}
