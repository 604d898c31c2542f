/** Items changing hands (U44, U45, U54, U55). */
import { must, removeOne } from '../../../../engine/lists';
import { clockwiseFrom, emit } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import type { RawOptionOf } from '../../types/moves';
import { amended, itemCard } from '../card-set';
import { playerAt, type Player, type State } from '../state';
import {
  ACCEPT,
  ask,
  askAbout,
  DECLINE,
  DONE,
  itemOptions,
  type Rule,
  type Step,
  type Steps,
} from '../step-types';
import { removeFromGame, takeTop } from './decks';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from './effect-rule';
import { otherHumansWith } from './targets';

export function improvementsOf(state: State, player: Player): string[] {
  return player.items.filter((id) => itemCard(state, id).improves);
}

/** W17. Exactly one stays active even before the player has chosen. */
function afterChange(state: State, player: Player, item: string): Step[] {
  if (!itemCard(state, item).improves) return amended(state, 'itemMoved', [], { player, item });
  if (player.improvement === null || player.improvement === item) {
    player.improvement = improvementsOf(state, player)[0] ?? null;
  }
  return [{ type: 'chooseImprovement', seat: player.seat }];
}

export function releaseItem(state: State, player: Player, item: string): Step[] {
  removeOne(player.items, item);
  return afterChange(state, player, item);
}

export function receiveItem(
  state: State,
  player: Player,
  item: string,
  from: Player | null,
): Steps {
  const instead = from && amended(state, 'itemStays', undefined, { player: from, item });
  if (instead) return instead;
  const giverChooses = from ? releaseItem(state, from, item) : [];
  player.items.push(item);
  emit(state, { type: 'itemGained', seat: player.seat, item, from: from?.seat ?? null });
  return [...giverChooses, ...afterChange(state, player, item)];
}

export function loseItem(state: State, player: Player, item: string): Steps {
  const instead = amended(state, 'itemStays', undefined, { player, item });
  if (instead) return instead;
  removeFromGame(state, 'items', item);
  emit(state, { type: 'itemLost', seat: player.seat, item });
  return releaseItem(state, player, item);
}

/** The active improvement is chosen once, when all are gone. */
function loseEach(state: State, player: Player, items: readonly string[]): Steps {
  const steps = [...items].flatMap((item) => loseItem(state, player, item));
  return steps.filter(({ type }, n) => steps.findIndex((step) => step.type === type) === n);
}

/** W1, W17: a player with several improvements chooses the active one. */
export const chooseImprovement: Rule<'chooseImprovement', 'chooseItem'> = {
  ask(state, { seat }) {
    const player = playerAt(state, seat);
    const others = improvementsOf(state, player).filter((id) => id !== player.improvement);
    if (player.improvement === null || others.length === 0) return DONE;
    return ask(seat, { kind: 'improvement' }, itemOptions([player.improvement, ...others]));
  },
  answer(state, _step, { args: { item } }, seat) {
    playerAt(state, seat).improvement = item;
    emit(state, { type: 'improvementChosen', seat, item });
    return DONE;
  },
};

export const gainItem: EffectRule<'gainItem'> = {
  fields: NO_FIELDS,
  hasTarget: (state) => state.decks.items.length > 0,
  limits: NO_LIMITS,
  run(state, { scope }) {
    const item = takeTop(state, 'items');
    return item === undefined ? DONE : receiveItem(state, playerAt(state, scope.you), item, null);
  },
};

export const loseItems: EffectRule<'loseItems', 'chooseItem'> = {
  fields: (is) => ({ which: is.oneOf('one', 'all', 'allButOne') }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  ask: (state, step) =>
    step.which === 'all'
      ? DONE
      : askAbout(step, 'item', itemOptions(playerAt(state, step.scope.you).items)),
  run(state, { scope }) {
    const you = playerAt(state, scope.you);
    return loseEach(state, you, you.items);
  },
  answer(state, { which }, { args: { item } }, seat) {
    const you = playerAt(state, seat);
    return loseEach(state, you, which === 'one' ? [item] : you.items.filter((id) => id !== item));
  },
};

const holderOfItem = (state: State, item: string): Player | undefined =>
  state.players.find(({ items }) => items.includes(item));

export const destroyItem: EffectRule<'destroyItem'> = {
  fields: (is) => ({ item: is.cardId }),
  hasTarget: ALWAYS,
  limits: {
    problem: ({ item }, { items }) => !items.has(item) && `names "${item}", which is no item`,
  },
  run(state, { item }) {
    const holder = holderOfItem(state, item);
    return holder ? loseItem(state, holder, item) : DONE;
  },
};

function offers(giver: Player, receivers: readonly Player[]): RawOptionOf<'offer'>[] {
  return giver.items.flatMap((item) =>
    receivers.map(({ seat: to }) => ({ move: 'offer', args: { item, to } }) as const),
  );
}

/** Scavenger. */
export const giveItem: EffectRule<'giveItem', 'offer'> = {
  fields: NO_FIELDS,
  hasTarget: (state, you) => you.items.length > 0 && otherHumansWith(state, you).length > 0,
  limits: NO_LIMITS,
  ask(state, step) {
    const you = playerAt(state, step.scope.you);
    const gifts = offers(you, otherHumansWith(state, you)).map((each) => ({
      ...each,
      gift: true as const,
    }));
    return askAbout(step, 'item', gifts);
  },
  answer: (state, _step, { args: { item, to } }, seat) =>
    receiveItem(state, playerAt(state, to), item, playerAt(state, seat)),
};

/** Pickpocket. */
export const stealItem: EffectRule<'stealItem', 'chooseItem'> = {
  fields: NO_FIELDS,
  hasTarget: (state, you) => otherHumansWith(state, you).some((other) => other.items.length > 0),
  limits: NO_LIMITS,
  ask(state, step) {
    const victims = otherHumansWith(state, playerAt(state, step.scope.you));
    return askAbout(step, 'item', itemOptions(victims.flatMap(({ items }) => items)));
  },
  answer: (state, _step, { args: { item } }, seat) =>
    receiveItem(
      state,
      playerAt(state, seat),
      item,
      must(holderOfItem(state, item), 'an item’s holder'),
    ),
};

const othersWith = (state: State, you: Player): Player[] =>
  state.players.filter((other) => other !== you && other.space === you.space);

export function canTrade(state: State, you: Player): boolean {
  const others = othersWith(state, you);
  return others.length > 0 && [you, ...others].some(({ items }) => items.length > 0);
}

export function startTrade(state: State, you: Player): Steps {
  return clockwiseFrom(state, you.seat)
    .filter((seat) => playerAt(state, seat).space === you.space)
    .map((seat) => ({ type: 'offer', seat, refused: [] }));
}

export const offer: Rule<'offer', 'offer' | 'decline'> = {
  ask(state, { seat, refused }) {
    const giver = playerAt(state, seat);
    const open = offers(giver, othersWith(state, giver)).filter(
      ({ args }) => !refused.some(({ item, to }) => item === args.item && to === args.to),
    );
    return open.length === 0 ? DONE : ask(seat, { kind: 'offer' }, [...open, DECLINE]);
  },
  answer(state, step, option, from) {
    if (option.move === 'decline') return DONE;
    const { item, to } = option.args;
    emit(state, { type: 'itemOffered', from, to, item });
    return [{ type: 'answerOffer', from, to, item }, step];
  },
};

export const answerOffer: Rule<'answerOffer', 'accept' | 'decline'> = {
  ask: (_state, { from, to, item }) =>
    ask(to, { kind: 'answerOffer', from, item }, [ACCEPT, DECLINE]),
  answer(state, { from, to, item }, { move }) {
    if (move === 'accept')
      return receiveItem(state, playerAt(state, to), item, playerAt(state, from));
    frameOf(state, 'offer').refused.push({ item, to });
    emit(state, { type: 'offerRefused', from, to, item });
    return DONE;
  },
};
