/** A sample's skill cards: decks, hands, the chaos deck and a check's face-down pile. */
import { shuffle } from '../../../../engine/chance';
import { must, repeat, without } from '../../../../engine/lists';
import { findFrame } from '../../../../engine/steps';
import { SKILL_TYPES, type SkillCardId, type SkillType } from '../../cards/components';
import { cardSetOf } from '../../rules/card-set';
import { typeOf } from '../../rules/effects/hands';
import { noSkills, ofType, perSkill, type Player, type State } from '../../rules/state';
import type { CheckFrame } from '../../rules/step-types';
import type { UnfathomableView } from '../../types/view';
import { ownContribution } from './past-checks';
import { shareOut, type HiddenPlace } from './share-out';

export interface SkillPlace extends HiddenPlace {
  receive(cards: SkillCardId[]): void;
}

function addToPile(state: State, check: CheckFrame, { seat }: Player, cards: SkillCardId[]): void {
  if (cards.length === 0) return;
  if (!check.faceUp) state.pile.push(...cards);
  const contribution = { check: check.number, seat, cards: [...cards].sort() };
  state.contributions = [...state.contributions, contribution];
}

/** Fills in the seat's own hand and what it can see of the pile. */
function placeSeenCards(state: State, view: UnfathomableView, check: CheckFrame | null): void {
  state.pile = check?.open.map(({ card }) => card) ?? [];
  for (const player of state.players) {
    const isOwn = player.seat === view.seat;
    if (isOwn) player.hand = [...view.hand];
    if (!check) continue;
    const faceUp = check.open.filter(({ seat }) => seat === player.seat).map(({ card }) => card);
    addToPile(state, check, player, isOwn ? ownContribution(view, check.number) : faceUp);
  }
}

/** A hand, with the cards that left it face down for this check: the open counts cover both. */
function handPlace(
  state: State,
  player: Player,
  size: number,
  check: CheckFrame | null,
): SkillPlace {
  const heldBefore = check?.heldBefore[Number(player.seat)];
  const added = (heldBefore && check.added[Number(player.seat)]) ?? 0;
  return {
    size: size + added,
    mayHold: heldBefore ?? player.mayHold,
    receive(cards) {
      if (check) addToPile(state, check, player, cards.splice(0, added));
      player.hand = [...player.hand, ...cards].sort();
    },
  };
}

/** The skill that a player is about to pay with, having shown that they can. */
function promised(state: State, { seat }: Player): SkillType | undefined {
  const step = state.stack.at(-1);
  if (step?.type === 'dismissMonarch' && step.scope.you === seat) return 'lore';
  return step?.type === 'roll' && step.scope.you === seat ? step.adding : undefined;
}

function withPromise(hand: SkillPlace, type: SkillType | undefined): SkillPlace[] {
  const most = type && hand.mayHold[type];
  if (!type || !most || hand.size === 0) return [hand];
  return [
    { ...hand, size: 1, mayHold: { ...noSkills(SKILL_TYPES), [type]: 1 } },
    { ...hand, size: hand.size - 1, mayHold: { ...hand.mayHold, [type]: most - 1 } },
  ];
}

function chaosPlaces(state: State, size: number, check: CheckFrame | null): SkillPlace[] {
  const deck: SkillPlace = {
    size,
    mayHold: state.chaosMayHold,
    receive: (cards) => state.chaos.push(...cards),
  };
  if (!check) return [deck];
  const { chaos, chaosWasTainted } = check;
  const mayHold = perSkill(
    (type) => (type !== 'treachery' || chaosWasTainted ? chaos : 0),
    cardSetOf(state).skillTypes,
  );
  return [deck, { size: chaos, mayHold, receive: (cards) => state.pile.push(...cards) }];
}

/** `more` are further places whose cards are of several types. */
export function dealSkillCards(
  state: State,
  view: UnfathomableView,
  more: readonly SkillPlace[] = [],
): void {
  const { skillTypes, skillDecks } = cardSetOf(state);
  const frame = findFrame(state, 'check');
  const check = frame?.cards === null ? frame : null;
  placeSeenCards(state, view, check);
  const seen = [...view.hand, ...state.pile, ...state.inPlay.skills];
  const unseen = perSkill((type) => {
    const gone = [
      ...ofType(state.skillDiscards, type),
      ...seen.filter((card) => typeOf(card) === type),
    ];
    return shuffle(state.chance, without(ofType(skillDecks, type), gone));
  }, skillTypes);
  state.skillDecks = perSkill(
    (type) => ofType(unseen, type).splice(0, view.decks[type]),
    skillTypes,
  );
  state.pile.push(...unseen.treachery.splice(0, check?.treachery ?? 0));

  const hands = state.players
    .filter(({ seat }) => seat !== view.seat)
    .map((player) => {
      const { handSize } = must(view.players[Number(player.seat)], 'a view of each player');
      return { place: handPlace(state, player, handSize, check), type: promised(state, player) };
    });
  const chaos = [...chaosPlaces(state, view.decks.chaos, check), ...more];
  const types = skillTypes.flatMap((type) => repeat(type, ofType(unseen, type).length));
  // A home-made card may ask for a skill that nobody promised, and that the hand cannot hold.
  for (const places of [
    [...chaos, ...hands.flatMap(({ place, type }) => withPromise(place, type))],
    [...chaos, ...hands.map(({ place }) => place)],
  ]) {
    const shares = shareOut(state.chance, types, places);
    if (!shares) continue;
    shares.forEach((share, n) => {
      places[n]?.receive(
        share.map((type) => must(ofType(unseen, type).pop(), 'an unseen skill card')),
      );
    });
    return;
  }
  throw new Error('No deal of the skill cards fits this view.');
}
