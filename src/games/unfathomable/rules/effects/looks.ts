/** Effects that look at a deck, take from it or burn it. */
import { must, without } from '../../../../engine/lists';
import { emit, makeFinal } from '../../../../engine/state';
import type { DeckName } from '../../cards/components';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { spellCard } from '../card-set';
import { playerAt, type Look, type State } from '../state';
import { ask, DECLINE, DONE, resolving, type Rule, type Steps } from '../step-types';
import { playMythos } from '../turn/mythos';
import { placeWaypoint } from '../turn/waypoints';
import { followersOf, look, loseTrack, putBack, removeFromGame, shuffleIn, takeTop } from './decks';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from './effect-rule';
import { receiveItem } from './items';
import { relyOnSecret } from './targets';

export const lookInProgress = (state: State): Look =>
  must(state.looking, 'the cards that a seat is looking at');

/** U54. A spell that stays in play is taken back from the removed ones by `keep`. */
export function castSpell(state: State, { you }: Scope, card: string): Steps {
  emit(state, { type: 'spellCast', seat: you, card });
  removeFromGame(state, 'spells', card);
  return resolving(spellCard(state, card).effects, { you, source: { type: 'spell', id: card } });
}

function use(state: State, scope: Scope, deck: DeckName, card: string): Steps {
  switch (deck) {
    case 'items':
      return receiveItem(state, playerAt(state, scope.you), card, null);
    case 'spells':
      return castSpell(state, scope, card);
    case 'waypoints':
      return placeWaypoint(state, scope.you, card);
    case 'mythos':
      return playMythos(state, card);
  }
}

export const takeCard: Rule<'takeCard', 'takeCard' | 'decline'> = {
  ask(state, { scope: { you, source }, deck, optional }) {
    const { cards } = lookInProgress(state);
    const forced = cards.filter((card) => state.settings.force?.includes(card));
    const options = [...new Set(forced.length > 0 ? forced : cards)].map(
      (card) => ({ move: 'takeCard', args: { card }, deck }) as const,
    );
    const fields = { kind: 'takeCard', source, deck, cards } as const;
    // Two like cards leave one option, which only this seat knows.
    return ask(
      you,
      fields,
      optional && forced.length === 0 ? [...options, DECLINE] : options,
      cards.length > 1,
    );
  },
  answer(state, { scope, deck, rest }, option, seat) {
    const taken = option.move === 'takeCard' ? [option.args.card] : [];
    const sight = lookInProgress(state);
    const others = without(sight.cards, taken);
    state.looking = null;
    makeFinal(state);
    if (rest === 'shuffle') shuffleIn(state, deck, others);
    else if (others.length > 0)
      putBack(state, seat, deck, null, others, followersOf(sight, others));
    return taken.flatMap((card) => use(state, scope, deck, card));
  },
};

export const arrange: Rule<'arrange', 'arrange'> = {
  ask(state, { scope: { you, source }, deck, optional }) {
    const { cards } = lookInProgress(state);
    const options = cards.map((top): RawOptionOf<'arrange'> => {
      const bottom = without(cards, [top]);
      const option = { move: 'arrange', args: { top, bottom }, deck } as const;
      const count = bottom.length;
      return count < 2
        ? option
        : { ...option, pick: { key: 'bottom', from: bottom, min: count, max: count } };
    });
    if (optional) options.push({ move: 'arrange', args: { top: null, bottom: cards }, deck });
    return ask(you, { kind: 'arrange', source, deck, cards }, options);
  },
  answer(state, { deck }, { args }, seat) {
    relyOnSecret(state);
    state.looking = null;
    putBack(state, seat, deck, args.top, args.bottom);
    return DONE;
  },
};

export const scout: EffectRule<'scout'> = {
  fields: (is) => ({ deck: is.oneOf('mythos', 'waypoints'), count: is.number(2, 10) }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run: (state, { scope, deck, count }) =>
    look(state, scope.you, deck, count) === 0
      ? DONE
      : [{ type: 'arrange', scope, deck, optional: false }],
};

/** Occult Training. */
export const studySpell: EffectRule<'studySpell'> = {
  fields: NO_FIELDS,
  hasTarget: (state) => state.decks.spells.length > 0,
  limits: NO_LIMITS,
  run(state, { scope }) {
    if (look(state, scope.you, 'spells', 1) === 0) return DONE;
    loseTrack(state, 'spells', scope.you);
    return [{ type: 'arrange', scope, deck: 'spells', optional: state.decks.spells.length > 0 }];
  },
};

/** U115, U116: look at two spells, and resolve one. */
export const cast: EffectRule<'cast'> = {
  fields: NO_FIELDS,
  hasTarget: (state) => state.decks.spells.length > 0,
  limits: { movesTravel: ALWAYS },
  run(state, { scope }) {
    const seen = look(state, scope.you, 'spells', 2);
    if (seen === 0) return DONE;
    return [{ type: 'takeCard', scope, deck: 'spells', rest: 'bottom', optional: seen === 1 }];
  },
};

export const castTop: EffectRule<'castTop'> = {
  fields: NO_FIELDS,
  hasTarget: (state) => state.decks.spells.length > 0,
  limits: { movesTravel: ALWAYS },
  run(state, { scope }) {
    const card = takeTop(state, 'spells');
    return card === undefined ? DONE : castSpell(state, scope, card);
  },
};

/** U19, and Conjuration. */
export const pickItem: EffectRule<'pickItem'> = {
  fields: (is) => ({ count: is.number(2, 10), rest: is.oneOf('bottom', 'shuffle') }),
  hasTarget: (state) => state.decks.items.length > 0,
  limits: NO_LIMITS,
  run(state, { scope, count, rest }) {
    const seen = look(state, scope.you, 'items', count);
    if (seen === 0) return DONE;
    return [
      { type: 'takeCard', scope, deck: 'items', rest, optional: seen === 1 && rest === 'bottom' },
    ];
  },
};

export const burn: EffectRule<'burn'> = {
  fields: (is) => ({ deck: is.oneOf('items', 'spells'), count: is.count }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { deck, count }) {
    const slots = state.decks[deck].splice(-count);
    state.burned = { ...state.burned, [deck]: [...state.burned[deck], ...slots] };
    if (slots.length > 0) emit(state, { type: 'burned', deck, count: slots.length });
    return DONE;
  },
};
