/** Mythos cards and spells that stay in a play area (U54, U67). */
import { removeOne, without } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { findFrame } from '../../../../engine/steps';
import { playerAt, type Player, type State } from '../state';
import { DONE } from '../step-types';
import { discardMythos, removeFromGame } from './decks';
import { ALWAYS, NO_FIELDS, otherYou, type EffectRule } from './effect-rule';
import { loseItem } from './items';

export function discardKept(
  state: State,
  player: Player,
  deck: 'mythos' | 'spells',
  card: string,
): void {
  removeOne(player[deck], card);
  if (deck === 'mythos') discardMythos(state, card);
  else removeFromGame(state, 'spells', card);
  emit(state, { type: 'keptCardLost', seat: player.seat, deck, card });
}

export const keep: EffectRule<'keep'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: {
    problem: (_, { on }) => on !== 'crisis' && on !== 'spell' && 'belongs in a crisis or a spell',
  },
  run(state, { scope: { you, source } }) {
    if (source.type === 'spell' && state.gone.spells.includes(source.id)) {
      state.gone = { ...state.gone, spells: without(state.gone.spells, [source.id]) };
      playerAt(state, you).spells.push(source.id);
      emit(state, { type: 'cardKept', seat: you, deck: 'spells', card: source.id });
    }
    // A mythos card moves only after its icons, and never for a traitor who spreads it.
    const mythos = findFrame(state, 'mythos');
    if (source.type === 'mythos' && mythos?.card === source.id && mythos.spreadBy === null) {
      mythos.keptBy = you;
    }
    return DONE;
  },
};

export const discardThis: EffectRule<'discardThis'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: {
    problem: (_, setting) =>
      (!['kept', 'item', 'weapon'].includes(setting.on) || !!otherYou(setting)) &&
      'belongs in an action, outside "as" and pickCharacter',
  },
  run(state, { scope: { source } }) {
    for (const player of state.players) {
      if (source.type === 'item' && player.items.includes(source.id)) {
        return loseItem(state, player, source.id);
      }
      if (source.type === 'mythos' && player.mythos.includes(source.id)) {
        discardKept(state, player, 'mythos', source.id);
      }
    }
    return DONE;
  },
};
