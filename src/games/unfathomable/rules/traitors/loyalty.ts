/** Loyalty cards: dealt, given and seen, and who knows what of them (U31, U112, U113, U126). */
import type { Seat } from '../../../../engine/contract';
import { must, without } from '../../../../engine/lists';
import { emit, emitWith, makeFinal } from '../../../../engine/state';
import { AWAKENING_DISTANCE, VOYAGE_DISTANCE, type Loyalty } from '../../cards/components';
import { ALWAYS, NO_FIELDS, otherYou, type EffectRule } from '../effects/effect-rule';
import { isHuman, playerAt, playersInOrder, remember, type Player, type State } from '../state';
import { ask, DONE, seatOptions, type Rule } from '../step-types';
import { distanceOf } from '../turn/ending';

function knownOf(state: State, seat: Seat, of: Seat): readonly Loyalty[] {
  return state.insights.find((each) => each.seat === seat && each.of === of)?.cards ?? [];
}

function setKnown(state: State, seat: Seat, of: Seat, cards: readonly Loyalty[]): void {
  const others = state.insights.filter((each) => each.seat !== seat || each.of !== of);
  const worthKeeping = cards.length > 0 && seat !== of;
  state.insights = worthKeeping ? [...others, { seat, of, cards: [...cards].sort() }] : others;
}

/** The first deal happens once, whenever it is first called for (U32, U33). */
export function dealLoyalty(state: State, deal: 'first' | 'awakening'): void {
  if (deal === 'first' && state.loyaltyDeck.length <= state.seats.length) return;
  makeFinal(state);
  for (const player of playersInOrder(state)) {
    const card = must(state.loyaltyDeck.at(-1), 'a loyalty card to deal');
    state.loyaltyDeck = state.loyaltyDeck.slice(0, -1);
    if (isHuman(player)) player.loyalty = [...player.loyalty, card].sort();
    else player.passing = card;
    const open = { type: 'loyaltyDealt', seat: player.seat } as const;
    emitWith(state, [player.seat], open, { card });
  }
}

export const awaken: Rule<'awaken'> = {
  run(state) {
    if (state.awakened || distanceOf(state) < AWAKENING_DISTANCE) return DONE;
    dealLoyalty(state, 'first');
    state.awakened = true;
    emit(state, { type: 'awakened' });
    remember(state, { type: 'awakening', turn: state.turn });
    dealLoyalty(state, 'awakening');
    return playersInOrder(state)
      .filter((player) => !isHuman(player))
      .map(({ seat }) => ({ type: 'giveLoyalty', seat, reason: 'awakening' }));
  },
};

/** U124. Whoever knew of such a card must take it that this is the one. */
export function turnFaceUp(state: State, player: Player, card: 'hybrid' | 'cultist'): void {
  player.loyalty = without(player.loyalty, [card]);
  player.revealed = card;
  for (const seat of state.seats) {
    const known = knownOf(state, seat, player.seat);
    if (known.includes(card)) setKnown(state, seat, player.seat, without(known, [card]));
  }
}

function give(state: State, from: Seat, receiver: Player, cards: Loyalty[]): void {
  const { turn } = state;
  const to = receiver.seat;
  receiver.loyalty = [...receiver.loyalty, ...cards].sort();
  setKnown(state, from, to, [...knownOf(state, from, to), ...cards]);
  state.gifts = [...state.gifts, { type: 'gift', turn, from, to, cards }];
  remember(state, { type: 'gift', turn, from, to, count: cards.length });
  const open = { type: 'loyaltyGiven', from, to, count: cards.length } as const;
  emitWith(state, [from, to], open, { cards });
  makeFinal(state);
}

/** All the cards move in the open, so whoever knew some of them knows where they went. */
function giveAll(state: State, giver: Player, receiver: Player): void {
  give(state, giver.seat, receiver, giver.loyalty);
  giver.loyalty = [];
  for (const seat of state.seats) {
    const moved = knownOf(state, seat, giver.seat);
    setKnown(state, seat, receiver.seat, [...knownOf(state, seat, receiver.seat), ...moved]);
    setKnown(state, seat, giver.seat, []);
  }
}

export const giveLoyalty: Rule<'giveLoyalty', 'chooseSeat'> = {
  ask(state, { seat, reason }) {
    const giver = playerAt(state, seat);
    if (reason === 'reveal' && (giver.loyalty.length === 0 || distanceOf(state) >= VOYAGE_DISTANCE))
      return DONE;
    const receivers = state.players.filter((other) =>
      reason === 'reveal' ? other !== giver : isHuman(other),
    );
    return ask(seat, { kind: 'giveLoyalty', reason }, seatOptions(receivers));
  },
  answer(state, { reason }, { args }, seat) {
    const [giver, receiver] = [playerAt(state, seat), playerAt(state, args.seat)];
    if (reason === 'reveal') {
      giveAll(state, giver, receiver);
    } else {
      give(state, seat, receiver, [must(giver.passing, 'the card that a traitor must pass on')]);
      giver.passing = null;
    }
    return DONE;
  },
};

/** Deep One Ancestry. */
export const showLoyalty: EffectRule<'showLoyalty'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: {
    problem(_, setting) {
      const you = otherYou(setting);
      return (
        (you?.type !== 'pickCharacter' || you.among !== 'otherHumans') &&
        'belongs inside pickCharacter among otherHumans'
      );
    },
  },
  run(state, { scope: { you, by } }) {
    if (by === undefined) return DONE;
    const cards = playerAt(state, you).loyalty;
    makeFinal(state);
    setKnown(state, by, you, cards);
    const open = { type: 'loyaltySeen', seat: by, of: you } as const;
    emitWith(state, [by, you], open, { cards });
    return DONE;
  },
};
