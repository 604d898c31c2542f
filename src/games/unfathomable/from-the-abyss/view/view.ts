/** The expansion's part of a view, and of a sample. */
import { shuffle } from '../../../../engine/chance';
import type { Seat } from '../../../../engine/contract';
import { must, without } from '../../../../engine/lists';
import type { SkillType } from '../../cards/components';
import { cardSetOf } from '../../rules/card-set';
import { typeOf } from '../../rules/effects/hands';
import { addCount, ofType, perSkill, type State } from '../../rules/state';
import type { UnfathomableView } from '../../types/view';
import { dealSkillCards, type SkillPlace } from '../../view/sample/skill-cards';
import { ALLY_IDS } from '../cards/allies';
import { ABYSS_DAMAGE } from '../cards/components';
import { partOf } from '../rules/part';
import type { AbyssState, AbyssView, AllySlot } from '../types/table';

/** The cards that Spreading Rumors has put in each plain deck. */
export const STRANGERS: readonly SkillType[] = ['boon', 'treachery'];

export function abyssView(state: State, seat: Seat | null): AbyssView {
  const { open, allyDeck, peek, placedChaos } = partOf(state);
  return {
    ...open,
    allyDeck: allyDeck.length,
    peek: peek && {
      seat: peek.seat,
      count: peek.allies.length,
      allies: peek.seat === seat ? peek.allies : null,
    },
    knownAllies: allyDeck.flatMap(({ ally, seenBy }, n) =>
      seat !== null && seenBy.includes(seat) ? { ally, depth: allyDeck.length - 1 - n } : [],
    ),
    knownChaos: placedChaos
      .filter((placed) => placed.seat === seat)
      .map(({ height }) => ({
        card: must(state.chaos[height], 'a placed chaos card'),
        depth: state.chaos.length - 1 - height,
      })),
  };
}

/** The expansion's part of a view of a match that has it. */
export const abyssIn = (view: Pick<UnfathomableView, 'expansions'>): AbyssView =>
  must(view.expansions?.fromTheAbyss, 'a view of From the Abyss');

export function sampleAbyss(state: State, view: UnfathomableView): void {
  const { allyDeck: size, peek, knownAllies, knownChaos, ...open } = abyssIn(view);
  const seen = [...open.allies, ...open.heldAllies, ...knownAllies].map(({ ally }) => ally);
  const unseen = shuffle(
    state.chance,
    without(ALLY_IDS, [...seen, ...open.goneAllies, ...(peek?.allies ?? [])]),
  );
  const seenBy = view.seat === null ? [] : [view.seat];
  const allyDeck = Array.from({ length: size }, (_, n): AllySlot => {
    const known = knownAllies.find(({ depth }) => depth === size - 1 - n);
    return known
      ? { ally: known.ally, seenBy }
      : { ally: must(unseen.pop(), 'an ally for its deck'), seenBy: [] };
  });
  const fromTheAbyss: AbyssState = {
    open,
    allyDeck,
    peek: peek && { seat: peek.seat, allies: peek.allies ?? unseen.splice(0, peek.count) },
    burnedAllies: unseen,
    placedChaos: seenBy.flatMap((seat) =>
      knownChaos.map(({ depth }) => ({ seat, height: view.decks.chaos - 1 - depth })),
    ),
    nextHorrors: [],
  };
  state.expansions = { ...state.expansions, fromTheAbyss };
  const drawn = [...state.gone.damage, ...state.inPlay.damage, ...Object.values(state.damage)];
  state.damageDeck = shuffle(state.chance, [
    ...state.damageDeck,
    ...ABYSS_DAMAGE.filter((card) => !drawn.includes(card)),
  ]);
}

/** As the base game deals them, but around the chaos cards that the seat has placed, and into the mixed decks too. */
export function dealAbyssSkills(state: State, view: UnfathomableView): void {
  const { mixedDecks, knownChaos } = abyssIn(view);
  const { chaosMayHold, inPlay } = state;
  const decks = { ...view.decks, chaos: view.decks.chaos - knownChaos.length };
  const mixed = mixedDecks.map((type): SkillPlace => {
    const size = ofType(view.decks, type);
    decks[type] = 0;
    const mayHold = perSkill(
      (each) => (each === type ? size : Number(STRANGERS.includes(each))),
      cardSetOf(state).skillTypes,
    );
    return { size, mayHold, receive: (cards) => ofType(state.skillDecks, type).push(...cards) };
  });
  // For the length of the deal, the placed cards count as lying face up.
  state.inPlay = { ...inPlay, skills: [...inPlay.skills, ...knownChaos.map(({ card }) => card)] };
  state.chaosMayHold = { ...chaosMayHold };
  for (const { card } of knownChaos) addCount(state.chaosMayHold, typeOf(card), -1);
  dealSkillCards(state, { ...view, decks }, mixed);
  Object.assign(state, { inPlay, chaosMayHold });
  for (const { card, depth } of knownChaos)
    state.chaos.splice(view.decks.chaos - 1 - depth, 0, card);
}
