/** What a player can do in each window. */
import { frameOf } from '../../../../engine/steps';
import type { CardReaction } from '../../cards/cards';
import { SKILL_TYPES, SKILLS, type SkillCardId, type SkillType } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import type { Reaction } from '../../types/moves';
import type { ReactionWindow } from '../../types/in-progress';
import { DIE_FACES } from '../checks/dice';
import { cardsLeft } from '../effects/hands';
import { hasPower, itemsWith, mythosWith, spellsWith } from './powers';
import type { Player, State } from '../state';
import { canBegin, nearby } from '../effects/targets';

const SWING = [2, -2];

/** A sort of skill card that an ability takes from the hand. */
export type Sort = CardReaction | SkillType | 'any';

/** The different cards of a sort that a player is taken to hold. */
export type Holding = (player: Player, sort: Sort) => readonly SkillCardId[];

const NO_CARDS: readonly SkillCardId[] = [];

interface CardsOfSort {
  ids: readonly SkillCardId[];
  type: SkillType | undefined;
}
const sorts = new Map<Sort, CardsOfSort>();

/** Every window asks this of every seat, so each answer is kept. */
function cardsOfSort(sort: Sort): CardsOfSort {
  let known = sorts.get(sort);
  if (!known) {
    const cards = Object.values(SKILL_CARDS).filter(
      (card) => sort === 'any' || card.reaction === sort || card.type === sort,
    );
    known = {
      ids: cards.map(({ id }) => id).sort(),
      type: sort === 'any' ? undefined : cards[0]?.type,
    };
    sorts.set(sort, known);
  }
  return known;
}

/** The cards that are really in the hand. */
export const inHand: Holding = ({ hand }, sort) =>
  cardsOfSort(sort).ids.filter((card) => hand.includes(card));

/** A card of that sort if, by open information, the hand may hold one. */
export const byOpenCount: Holding = ({ hand, mayHold }, sort) => {
  const { ids, type } = cardsOfSort(sort);
  return (type ? mayHold[type] : hand.length) > 0 ? ids.slice(0, 1) : NO_CARDS;
};

/** Adds a window's reactions to `can`. Apart from `holds`, it may use open facts only. */
type Offer = (state: State, player: Player, holds: Holding, can: Reaction[]) => void;

const mythosDrawn: Offer = (_state, player, _holds, can) => {
  if (hasPower(player, 'uncannyFortune')) can.push({ use: 'uncannyFortune' });
};

const beforeCheck: Offer = (state, player, holds, can) => {
  const { faceUp, noChaos, supporting, scope, partial } = frameOf(state, 'check');
  if (!faceUp)
    for (const card of holds(player, 'nothingToHide')) can.push({ use: 'nothingToHide', card });
  for (const card of holds(player, 'forcedLearning')) {
    for (const skill of SKILLS) {
      if (!supporting.includes(skill)) can.push({ use: 'forcedLearning', card, skill });
    }
  }
  if (!noChaos)
    for (const card of holds(player, 'preparation')) can.push({ use: 'preparation', card });
  if (scope.source.type === 'mythos' && hasPower(player, 'selfSacrifice')) {
    for (const outcome of ['pass', 'partial', 'fail'] as const) {
      if (outcome !== 'partial' || partial) can.push({ use: 'selfSacrifice', outcome });
    }
  }
};

const checkTotalled: Offer = (state, player, holds, can) => {
  const { spent } = frameOf(state, 'check');
  for (const card of holds(player, 'determination')) {
    for (const amount of SWING) can.push({ use: 'determination', card, amount });
  }
  if (hasPower(player, 'experienced') && !spent.includes('ability:experienced')) {
    for (const card of holds(player, 'any')) can.push({ use: 'experienced', card });
  }
  if (hasPower(player, 'wellEquipped')) {
    for (let amount = player.items.length; amount >= -player.items.length; amount--) {
      if (amount !== 0) can.push({ use: 'wellEquipped', amount });
    }
  }
  for (const id of itemsWith(state, player, 'luck')) {
    if (!spent.includes(id)) can.push({ use: 'luck', id });
  }
  if (player.spells.length === 0) return;
  for (const id of new Set(spellsWith(state, player, 'revelation'))) {
    for (const skill of SKILL_TYPES) {
      if (cardsLeft(state, skill) > 0) can.push({ use: 'revelation', id, skill });
    }
  }
};

const beforeRoll: Offer = (state, player, holds, can) => {
  for (const card of holds(player, 'keenInsight')) {
    for (const amount of SWING) can.push({ use: 'keenInsight', card, amount });
  }
  for (const id of itemsWith(state, player, 'addObservation')) {
    if (frameOf(state, 'rolling').spent.includes(id)) continue;
    for (const card of holds(player, 'observation')) can.push({ use: 'addObservation', id, card });
  }
  if (hasPower(player, 'perfectNumber')) {
    for (let face = 1; face <= DIE_FACES; face++) can.push({ use: 'perfectNumber', face });
  }
};

const afterRoll: Offer = (state, player, holds, can) => {
  const { reason, reroll } = frameOf(state, 'rolling');
  if (reason.for === 'attack') {
    if (reroll && reason.attacker === player.seat) can.push({ use: 'weaponReroll' });
    for (const card of holds(player, 'combatTraining')) can.push({ use: 'combatTraining', card });
  }
  if (hasPower(player, 'fortunateSon')) {
    for (const card of holds(player, 'any')) can.push({ use: 'fortunateSon', card });
  }
};

const characterDefeat: Offer = (state, player, holds, can) => {
  const { defeat } = frameOf(state, 'defeat');
  if (defeat.victim === 'character' && defeat.seat === player.seat) {
    for (const card of holds(player, 'shrugItOff')) can.push({ use: 'shrugItOff', card });
    for (const id of itemsWith(state, player, 'saveYourself'))
      can.push({ use: 'saveYourself', id });
  }
  if (hasPower(player, 'healingWords')) {
    for (const card of holds(player, 'lore')) can.push({ use: 'healingWords', card });
  }
  if (hasPower(player, 'medicalIntervention')) can.push({ use: 'medicalIntervention' });
};

const passengerDefeat: Offer = (state, player, _holds, can) => {
  const { defeat } = frameOf(state, 'defeat');
  for (const id of itemsWith(state, player, 'savePassenger')) {
    if (defeat.victim !== 'passenger' || !nearby(player).some((space) => space === defeat.place))
      break;
    can.push({ use: 'savePassenger', id, pay: 'food' }, { use: 'savePassenger', id, pay: 'item' });
  }
  if (hasPower(player, 'medicalIntervention')) can.push({ use: 'medicalIntervention' });
};

const beforeActivation: Offer = (state, player, _holds, can) => {
  for (const id of mythosWith(state, player, 'barricade')) can.push({ use: 'barricade', id });
};

const afterBoilerRoom: Offer = (_state, player, _holds, can) => {
  if (hasPower(player, 'juryRigger')) can.push({ use: 'juryRigger' });
};

const afterLoreCard: Offer = (state, player, _holds, can) => {
  const { seat, card } = frameOf(state, 'cardInPlay');
  if (seat !== player.seat) return;
  const scope = { you: seat, source: { type: 'skillCard', id: card } } as const;
  for (const id of itemsWith(state, player, 'repeatLore')) {
    if (canBegin(state, SKILL_CARDS[card].action?.effects ?? [], scope))
      can.push({ use: 'repeatLore', id });
  }
};

const OFFERS: Record<ReactionWindow, Offer> = {
  mythosDrawn,
  beforeCheck,
  checkTotalled,
  beforeRoll,
  afterRoll,
  characterDefeat,
  passengerDefeat,
  beforeActivation,
  afterBoilerRoom,
  afterLoreCard,
};

/** The legal reactions that are not pointless, for a player taken to hold what `holds` says. */
export function reactionsOf(
  state: State,
  window: ReactionWindow,
  player: Player,
  holds: Holding,
): Reaction[] {
  const can: Reaction[] = [];
  OFFERS[window](state, player, holds, can);
  return can;
}
