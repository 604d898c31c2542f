/** A69, A71, W26: the Cursed Mask, the Valise, searches of the item deck, and casting from three spells. */
import { randomItem } from '../../../../engine/chance';
import { must, without } from '../../../../engine/lists';
import { emit, makeFinal } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import { itemCard } from '../../rules/card-set';
import { look, shuffleIn, takeTop } from '../../rules/effects/decks';
import {
  answerOffer,
  chooseImprovement,
  improvementsOf,
  loseItem,
  receiveItem,
  releaseItem,
} from '../../rules/effects/items';
import { arrange, castSpell, lookInProgress, takeCard } from '../../rules/effects/looks';
import { itemsWith } from '../../rules/powers/powers';
import { playerAt, type Player, type State } from '../../rules/state';
import { ask, DECLINE, DONE, itemOptions, type Steps } from '../../rules/step-types';
import { abyssOf, change } from './part';
import { answerBase, askBase, drawing, PLAIN, you, type EffectRules, type Rules } from './records';

const SPELLS_SEEN = 3;

/** The Valise's second active improvement: the one last picked, or else any other. */
export function secondImprovementOf(state: State, player: Player): string | undefined {
  if (itemsWith(state, player, 'twoImprovements').length === 0) return undefined;
  const others = improvementsOf(state, player).filter((id) => id !== player.improvement);
  return others.find((id) => abyssOf(state).secondImprovements.includes(id)) ?? others[0];
}

/** W26. */
export function curseHolds(state: State, player: Player, item: string): Steps | undefined {
  if (!itemsWith(state, player, 'cursed').includes(item)) return undefined;
  emit(state, { type: 'itemStayed', seat: player.seat, item });
  return [drawing({ you: player.seat, source: { type: 'item', id: item } }, ['treachery'])];
}

export const ITEM_STEPS: Rules<'chooseImprovement' | 'secondImprovement', 'chooseItem'> &
  Rules<'answerOffer', 'accept' | 'decline'> &
  Rules<'takeImprovement' | 'takeCard', 'takeCard' | 'decline'> &
  Rules<'putSpellsUnder', 'arrange'> &
  Rules<'cast'> = {
  chooseImprovement: {
    ask(state, step) {
      const player = playerAt(state, step.seat);
      const allAreActive =
        improvementsOf(state, player).length === 2 && secondImprovementOf(state, player);
      return allAreActive ? DONE : askBase(chooseImprovement, state, step);
    },
    answer: (state, step, option, seat) => [
      ...answerBase(chooseImprovement, state, step, option, seat),
      { type: 'secondImprovement', seat },
    ],
  },

  secondImprovement: {
    ask(state, { seat }) {
      const player = playerAt(state, seat);
      if (!secondImprovementOf(state, player)) return DONE;
      return ask(
        seat,
        { kind: 'improvement' },
        itemOptions(improvementsOf(state, player).filter((id) => id !== player.improvement)),
      );
    },
    answer(state, _step, { args: { item } }, seat) {
      const { items } = playerAt(state, seat);
      change(state, {
        secondImprovements: [
          ...abyssOf(state).secondImprovements.filter((id) => !items.includes(id)),
          item,
        ],
      });
      emit(state, { type: 'improvementChosen', seat, item });
      return DONE;
    },
  },

  /** The Cursed Mask can be offered only once in a trade. */
  answerOffer: {
    answer(state, step, option, seat) {
      const { item } = step;
      if (itemsWith(state, playerAt(state, step.from), 'cursed').includes(item)) {
        frameOf(state, 'offer').refused.push(...state.seats.map((to) => ({ item, to })));
      }
      return answerBase(answerOffer, state, step, option, seat);
    },
  },

  takeImprovement: {
    ask(state, { scope: { you: seat, source } }) {
      const cards = lookInProgress(state)
        .cards.filter((id) => itemCard(state, id).improves)
        .sort();
      const options = cards.map(
        (card) => ({ move: 'takeCard', args: { card }, deck: 'items' }) as const,
      );
      return ask(
        seat,
        { kind: 'takeCard', source, deck: 'items', cards },
        [...options, ...(options.length > 0 ? [] : [DECLINE])],
        true,
      );
    },
    answer: (state, { scope }, option, seat) =>
      answerBase(
        takeCard,
        state,
        { type: 'takeCard', scope, deck: 'items', rest: 'shuffle', optional: true },
        option,
        seat,
      ),
  },

  cast: {
    run(state, { scope }) {
      const seen = look(state, scope.you, 'spells', SPELLS_SEEN);
      return seen === 0
        ? DONE
        : [{ type: 'takeCard', scope, deck: 'spells', rest: 'bottom', optional: seen === 1 }];
    },
  },

  takeCard: {
    answer(state, step, option, seat) {
      const { deck, cards } = lookInProgress(state);
      if (deck !== 'spells' || cards.length < SPELLS_SEEN || option.move === 'decline')
        return answerBase(takeCard, state, step, option, seat);
      const others = without(cards, [option.args.card]);
      makeFinal(state);
      state.looking = { seat, deck, cards: others, seenBy: others.map(() => []) };
      return [
        { type: 'putSpellsUnder', scope: step.scope },
        ...castSpell(state, step.scope, option.args.card),
      ];
    },
  },

  putSpellsUnder: {
    ask(state, { scope: { you: seat, source } }) {
      const { cards, deck } = lookInProgress(state);
      const orders = cards[0] === cards[1] ? [cards] : [cards, [...cards].reverse()];
      const options = orders.map(
        (bottom) => ({ move: 'arrange', args: { top: null, bottom }, deck }) as const,
      );
      return ask(seat, { kind: 'arrange', source, deck, cards }, options, true);
    },
    answer: (state, { scope }, option, seat) =>
      answerBase(
        arrange,
        state,
        { type: 'arrange', scope, deck: 'spells', optional: true },
        option,
        seat,
      ),
  },
};

function withRandomItem(state: State, player: Player, part: (item: string) => Steps): Steps {
  return player.items.length === 0 ? DONE : part(randomItem(state.chance, player.items));
}

const hasItems = (state: State): boolean => state.decks.items.length > 0;

export const ITEM_EFFECTS: EffectRules<
  'loseRandomItem' | 'stowItem' | 'seekWeapon' | 'seekImprovement'
> = {
  loseRandomItem: {
    ...PLAIN,
    run: (state, step) =>
      withRandomItem(state, you(state, step), (item) => loseItem(state, you(state, step), item)),
  },

  stowItem: {
    ...PLAIN,
    run(state, step) {
      const player = you(state, step);
      return withRandomItem(state, player, (item) => {
        const instead = curseHolds(state, player, item);
        if (instead) return instead;
        emit(state, { type: 'itemStowed', seat: player.seat, item });
        shuffleIn(state, 'items', [item]);
        return releaseItem(state, player, item);
      });
    },
  },

  seekWeapon: {
    ...PLAIN,
    hasTarget: hasItems,
    run(state, step) {
      const items: string[] = [];
      let found: string | undefined;
      while (found === undefined && hasItems(state)) {
        const item = must(takeTop(state, 'items'), 'an item');
        const { weapon, power } = itemCard(state, item);
        items.push(item);
        if (weapon || power === 'sharp') found = item;
      }
      if (items.length > 0) emit(state, { type: 'itemsShown', items });
      shuffleIn(
        state,
        'items',
        items.filter((item) => item !== found),
      );
      return found === undefined ? DONE : receiveItem(state, you(state, step), found, null);
    },
  },

  seekImprovement: {
    ...PLAIN,
    hasTarget: hasItems,
    run: (state, { scope }) =>
      look(state, scope.you, 'items', Infinity) === 0 ? DONE : [{ type: 'takeImprovement', scope }],
  },
};
