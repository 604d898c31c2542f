/** What each window is about. All of it is open, so every seat that is asked is told it. */
import { findFrame, frameOf } from '../../../../engine/steps';
import type { AddedWindow } from '../../types/added';
import type { Occasion, ReactionWindow } from '../../types/in-progress';
import { cardSetOf } from '../card-set';
import { occasionOfRoll } from '../checks/dice';
import type { State } from '../state';

function ofMythos(state: State): Occasion {
  const id = findFrame(state, 'mythos')?.card;
  return id === undefined ? {} : { cause: { type: 'mythos', id } };
}

const ofCheck = (state: State): Occasion => ({ cause: frameOf(state, 'check').scope.source });

const ofRoll = (state: State): Occasion => occasionOfRoll(frameOf(state, 'rolling'));

function ofDefeat(state: State): Occasion {
  const { defeat, blow } = frameOf(state, 'defeat');
  return { ...(defeat.victim === 'character' && { about: defeat.seat }), ...blow };
}

export const OCCASIONS: Record<Exclude<ReactionWindow, AddedWindow>, (state: State) => Occasion> = {
  mythosDrawn: ofMythos,
  beforeCheck: ofCheck,
  checkTotalled: ofCheck,
  beforeRoll: ofRoll,
  afterRoll: ofRoll,
  characterDefeat: ofDefeat,
  passengerDefeat: ofDefeat,
  beforeActivation: ofMythos,
  afterBoilerRoom: (state) => ({ about: frameOf(state, 'actions').seat }),
  afterLoreCard(state) {
    const { seat, card } = frameOf(state, 'cardInPlay');
    return { about: seat, cause: { type: 'skillCard', id: card } };
  },
};

export const occasionOf = (state: State, window: ReactionWindow): Occasion =>
  cardSetOf(state).occasions[window](state);
