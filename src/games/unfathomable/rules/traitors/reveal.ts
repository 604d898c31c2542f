/** Revealing as a traitor (U124-U129). */
import { repeat } from '../../../../engine/lists';
import { emit, makeFinal } from '../../../../engine/state';
import { CHARACTERS } from '../../cards/characters';
import { discardOption } from '../effects/drawing';
import { discardCards, drawCards } from '../effects/hands';
import { discardKept } from '../effects/kept-cards';
import { inBrig, playerAt, remember, type Player, type State } from '../state';
import { ask, DONE, resolving, type Rule, type Steps } from '../step-types';
import { loseTitles } from '../turn/titles';
import { turnFaceUp } from './loyalty';

export function reveal(state: State, player: Player, card: 'hybrid' | 'cultist'): Steps {
  const { seat, character } = player;
  makeFinal(state);
  turnFaceUp(state, player, card);
  player.feat = false;
  emit(state, { type: 'revealed', seat, card });
  remember(state, { type: 'reveal', turn: state.turn, seat, card });
  const effects = inBrig(player) ? [] : CHARACTERS[character].reveal.effects;
  return [
    ...resolving(effects, { you: seat, source: { type: 'revealEffect', id: character } }),
    { type: 'giveLoyalty', seat, reason: 'reveal' },
    { type: 'shedHumanity', seat },
    { type: 'swapForTreachery', seat },
  ];
}

/** U127, U128: a revealed traitor gives up all that only a human holds. */
export const shedHumanity: Rule<'shedHumanity'> = {
  run(state, { seat }) {
    const player = playerAt(state, seat);
    loseTitles(state, player);
    for (const card of [...player.mythos]) discardKept(state, player, 'mythos', card);
    return DONE;
  },
};

/** U129: a revealed traitor may swap skill cards for treachery. */
export const swapForTreachery: Rule<'swapForTreachery', 'discard'> = {
  ask(state, { seat }) {
    const player = playerAt(state, seat);
    if (inBrig(player)) return DONE;
    const fields = {
      kind: 'discard',
      source: { type: 'rule', id: 'reveal' },
      purpose: 'treachery',
    } as const;
    return ask(seat, fields, [discardOption(player, 0, player.hand.length)]);
  },
  answer(state, _step, { args: { cards } }, seat) {
    const player = playerAt(state, seat);
    discardCards(state, player, cards);
    drawCards(state, player, repeat('treachery', cards.length));
    return DONE;
  },
};
