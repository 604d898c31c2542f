/** A62-A68, A73: the turn, its mythos card, and what a reveal costs. */
import type { Seat } from '../../../../engine/contract';
import { removeOne, without } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import type { MythosCard } from '../../cards/cards';
import { CHARACTER_IDS, TRACKS } from '../../cards/components';
import type { Effect } from '../../cards/effects';
import { cardSetOf } from '../../rules/card-set';
import { discardMythos } from '../../rules/effects/decks';
import type { EffectRule } from '../../rules/effects/effect-rule';
import { window as baseWindow } from '../../rules/powers/windows';
import { holderOf, inBrig, isHuman, playerAt, type Player, type State } from '../../rules/state';
import { DONE, resolving, type Steps } from '../../rules/step-types';
import { shedHumanity } from '../../rules/traitors/reveal';
import { mythosStep, playMythos } from '../../rules/turn/mythos';
import { startTurn } from '../../rules/turn/turn';
import type { Scope } from '../../types/in-progress';
import { ABYSS_CHARACTERS } from '../cards/characters';
import { characterCardIn } from '../cards/mythos';
import { dropAlly } from './ally-deck';
import { facingIcon } from './horrors';
import { abyssOf, alliesHeldBy, change } from './part';
import { freeHumans, PLAIN, runBase, type Rules } from './records';

/** A6, A9: a deck with no Personal Crisis keeps its character cards, as in the base game. */
export function setAside(mythos: readonly MythosCard[]): string[] {
  if (!mythos.some(({ personal }) => personal)) return [];
  return [...CHARACTER_IDS, ...ABYSS_CHARACTERS.map(({ id }) => id)].flatMap(
    (id) => characterCardIn(mythos, id) ?? [],
  );
}

export function characterCardOf(state: State, { character }: Player): string | undefined {
  const { cards, aside } = cardSetOf(state);
  const card = characterCardIn(cards.mythos, character);
  return aside.find((id) => id === card);
}

function turnOver(state: State, owner: Seat): void {
  change(state, { characterCards: abyssOf(state).characterCards.filter((seat) => seat !== owner) });
}

/** W20 opens for the track icon, and the horror icon comes last. */
export function withIcons(state: State, steps: Steps, { id, horror, personal }: MythosCard): Steps {
  if (personal) return [{ type: 'personalCrisis', card: id }];
  const scope: Scope = { you: state.current, source: { type: 'mythos', id } };
  return steps.flatMap((step): Steps => {
    if (step.type === 'advance' || step.type === 'chooseTrack')
      return [...facingIcon(scope, 'track'), step];
    return step.type === 'mythos' && horror ? [{ scope, type: 'horrorIcon' }, step] : [step];
  });
}

const EITHER_TRACK: Effect = {
  type: 'choose',
  options: TRACKS.map((track) => [{ type: 'advance', track, steps: 1 }]),
};

export const TURN_RULES: Rules<
  'startTurn' | 'mythosStep' | 'personalCrisis' | 'activate' | 'shedHumanity' | 'window'
> = {
  startTurn: {
    run(state, step) {
      change(state, { usedAlly: [], freeUses: [], providence: 0 });
      return runBase(startTurn, state, step).flatMap((each): Steps =>
        each.type === 'receiveSkills' ? [{ type: 'window', window: 'turnStart' }, each] : [each],
      );
    },
  },

  mythosStep: {
    run(state, step) {
      if (!abyssOf(state).respite || !isHuman(playerAt(state, state.current)))
        return runBase(mythosStep, state, step);
      state.step = 'mythos';
      change(state, { respite: false });
      const scope: Scope = { you: state.current, source: { type: 'prelude', id: 'respite' } };
      // U74.
      const you = inBrig(playerAt(state, scope.you)) ? holderOf(state, 'captain') : scope.you;
      return [...facingIcon(scope, 'track'), ...resolving([EITHER_TRACK], { ...scope, you })];
    },
  },

  personalCrisis: {
    run(state, step) {
      removeOne(state.inPlay.mythos, step.card);
      discardMythos(state, step.card);
      const { characterCards } = abyssOf(state);
      const owner = freeHumans(state).find(({ seat }) => characterCards.includes(seat));
      const card =
        owner && !inBrig(playerAt(state, state.current)) && characterCardOf(state, owner);
      if (!card) {
        emit(state, { type: 'mythosPassedOver', card: step.card });
        return [{ type: 'drawMythos' }];
      }
      turnOver(state, owner.seat);
      state.gone = { ...state.gone, mythos: without(state.gone.mythos, [card]) };
      return playMythos(state, card);
    },
  },

  activate: { run: (_state, { scope, icon }) => facingIcon(scope, icon) },

  shedHumanity: {
    run(state, step) {
      const player = playerAt(state, step.seat);
      if (player.moreFeats) player.moreFeats = [];
      turnOver(state, step.seat);
      for (const ally of alliesHeldBy(abyssOf(state), step.seat)) dropAlly(state, ally);
      return runBase(shedHumanity, state, step);
    },
  },

  /** A13. */
  window: {
    run: (state, step) => (state.step === 'setup' ? DONE : runBase(baseWindow, state, step)),
  },
};

export const providence: EffectRule<'providence'> = {
  ...PLAIN,
  run(state) {
    change(state, { providence: abyssOf(state).providence + 1 });
    return DONE;
  },
};
