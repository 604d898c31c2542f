/** The label of every option, and of every id in a pick. */
import { isOneOf } from '../../../engine/lists';
import type { PickRule } from '../../../engine/state';
import { nameOf } from '../../../engine/view';
import { SPACES } from '../cards/board';
import { CHARACTERS } from '../cards/characters';
import type { DeckName, SkillCardId } from '../cards/components';
import type { Effects } from '../cards/effects';
import { SKILL_CARDS } from '../cards/skill-cards';
import type { Reaction, UnfathomableChoice } from '../types/moves';
import { effectsText } from './effects';
import { eitherParts, partsText, refFace } from './faces';
import { capital, counted, signed, tallied } from './grammar';
import {
  amountOf,
  cardName,
  displayName,
  figureName,
  inPlace,
  placeName,
  skillCardName,
  skillValue,
  sourceName,
  type Context,
} from './names';

type Limits = Pick<PickRule, 'min' | 'max' | 'minTotal'>;
type WithLimits<Choice> = Choice extends unknown ? Omit<Choice, 'pick'> & { pick?: Limits } : never;

/** A choice as the rules state it, or as a view's option, whose pick has labels. */
export type AnyChoice = WithLimits<UnfathomableChoice>;

/** "2 cards", "up to 3 cards", "1 to 5 cards". */
function howMany(pick: Limits | undefined, noun: string): string {
  if (!pick) return `${noun}s`;
  const { min, max, minTotal } = pick;
  if (minTotal !== undefined) return `${noun}s worth ${minTotal} or more`;
  if (min === max) return counted(max, noun);
  return `${min === 0 ? 'up' : min} to ${counted(max, noun)}`;
}

const FEATS = {
  uncannyFortune: 'Uncanny Fortune: discard the mythos card',
  medicalIntervention: 'Medical Intervention: prevent the defeat',
  juryRigger: 'Jury Rigger: damage the ship and advance the travel track',
  weaponReroll: 'their weapon to reroll',
} as const;

const CARD_REACTIONS = {
  nothingToHide: 'cards go in face up',
  preparation: 'no chaos cards',
  combatTraining: 'reroll',
  shrugItOff: 'prevent the defeat',
} as const;

/** An ability and what is done with it: "Keen Insight (observation 3): +2 to the roll". */
export function reactionText(reaction: Reaction, context: Context): string {
  const item = (id: string): string => cardName('items', id, context);
  switch (reaction.use) {
    case 'nothingToHide':
    case 'preparation':
    case 'combatTraining':
    case 'shrugItOff':
      return `${skillCardName(reaction.card)}: ${CARD_REACTIONS[reaction.use]}`;
    case 'forcedLearning':
      return `${skillCardName(reaction.card)}: ${reaction.skill} supports the check`;
    case 'keenInsight':
      return `${skillCardName(reaction.card)}: ${signed(reaction.amount)} to the roll`;
    case 'determination':
      return `${skillCardName(reaction.card)}: ${signed(reaction.amount)} to the total`;
    case 'experienced':
      return `Experienced: add ${skillValue(reaction.card)}`;
    case 'fortunateSon':
      return `Fortunate Son: discard ${skillValue(reaction.card)} to reroll`;
    case 'healingWords':
      return `Healing Words: discard ${skillValue(reaction.card)} to prevent the defeat`;
    case 'uncannyFortune':
    case 'medicalIntervention':
    case 'juryRigger':
    case 'weaponReroll':
      return FEATS[reaction.use];
    case 'selfSacrifice':
      return `Self Sacrifice: be defeated, and the outcome is ${reaction.outcome === 'partial' ? 'the partial one' : `a ${reaction.outcome}`}`;
    case 'wellEquipped':
      return `Well Equipped: ${signed(reaction.amount)} to the total`;
    case 'perfectNumber':
      return `Perfect Number: the die shows ${reaction.face}`;
    case 'luck':
      return `${item(reaction.id)}: +2 to the total, and 2 treachery cards for the chaos deck if it passes`;
    case 'saveYourself':
      return `${item(reaction.id)}: give it up to prevent the defeat`;
    case 'repeatLore':
      return `${item(reaction.id)}: resolve the lore card again`;
    case 'barricade':
      return `${cardName('mythos', reaction.id, context)}: keep Deep Ones out of the rooms`;
    case 'addObservation':
      return `${item(reaction.id)}: discard ${skillValue(reaction.card)} to add it to the roll`;
    case 'savePassenger':
      return `${item(reaction.id)}: ${reaction.pay === 'food' ? 'lose 1 food' : 'give it up'} to rescue the passenger`;
    case 'revelation':
      return `${cardName('spells', reaction.id, context)}: add the top ${reaction.skill} card, and roll to keep 1 sanity`;
  }
}

function optionLabel(effects: Effects, context: Context): string {
  if (effects.length === 0) return 'Do nothing';
  const parts = eitherParts({ effects }, context);
  return (parts.length > 1 ? partsText(parts) : effectsText(effects, context)).slice(0, -1);
}

const TAKE: Readonly<Record<DeckName, string>> = {
  mythos: 'Draw',
  items: 'Take',
  spells: 'Cast',
  waypoints: 'Sail to',
};

function takeLabel(deck: DeckName, id: string, context: Context): string {
  const label = `${TAKE[deck]} ${cardName(deck, id, context)}`;
  return deck === 'waypoints'
    ? `${label} (${refFace({ type: 'waypoint', id }, context).caption.toLowerCase()})`
    : label;
}

function arrangeLabel(
  { args, deck }: Extract<AnyChoice, { move: 'arrange' }>,
  context: Context,
): string {
  if (args.top !== null) return `Leave ${cardName(deck, args.top, context)} on top`;
  return `Put ${args.bottom.map((id) => cardName(deck, id, context)).join(', ')} on the bottom`;
}

const FIXED_LABELS = {
  rescue: 'Rescue a passenger',
  trade: 'Trade items',
  defeatPassenger: 'Defeat a passenger',
  endActions: 'End my actions',
  accept: 'Accept',
  decline: 'Decline',
  fightUnarmed: 'Fight without a weapon',
} as const;

export function choiceLabel(choice: AnyChoice, context: Context): string {
  switch (choice.move) {
    case 'move':
      return `Move to ${placeName(choice.args.to)}`;
    case 'attack':
      return `${choice.shrivel ? 'Shrivel' : 'Attack'} ${figureName(choice.args.target, context)} ${inPlace(choice.args.space)}`;
    case 'repair':
      return `Repair this room with ${howMany(choice.pick, 'card')}`;
    case 'useSpace': {
      const { action } = choice.args;
      if (action === 'chapel-retreat') return 'Use the Chapel to move the ritual track back';
      if (action === 'chapel') return 'Use the Chapel to advance the ritual track';
      return action === 'brig' ? 'Try to leave the Brig' : `Use ${placeName(action)}`;
    }
    case 'use':
      if (choice.args.type === 'title') return 'Cast a spell as Keeper of the Tome';
      return `Use ${sourceName(choice.args, context)} (${choice.args.type === 'mythos' ? 'mythos card' : choice.args.type})`;
    case 'playCard':
      return `Play ${skillCardName(choice.args.card)}`;
    case 'reveal':
      return `Reveal myself with my ${displayName(choice.args.card)} card`;
    case 'escape':
      return `Escape the Brig with ${howMany(choice.pick, 'card')}`;
    case 'chooseCharacter': {
      const { name, role } = CHARACTERS[choice.args.character];
      return `${name}, ${role}${choice.suggested ? ' (suggested)' : ''}`;
    }
    case 'draw':
      return `Draw ${choice.pick ? howMany(choice.pick, 'skill card') : tallied(choice.args.skills)}`;
    case 'discard':
      return `Discard ${howMany(choice.pick, 'skill card')}`;
    case 'contribute':
      return `Add ${howMany(choice.pick, 'skill card')}`;
    case 'react':
      if (choice.args.use === 'pass') return 'Pass';
      return choice.args.use === 'weaponReroll'
        ? 'Reroll the attack'
        : reactionText(choice.args, context);
    case 'chooseOption':
      return optionLabel(choice.effects, context);
    case 'replaceCrisis':
      return `Unconventional Leader: lose ${amountOf(choice.args.resource, 1)} instead`;
    case 'chooseTrack':
      return `Advance the ${choice.args.track} track`;
    case 'chooseSpace':
      return displayName(choice.args.space);
    case 'chooseSpaces':
      return `Choose ${howMany(choice.pick, 'place')}`;
    case 'chooseSeat':
      return nameOf(choice.args.seat, context.names);
    case 'chooseItem':
      return cardName('items', choice.args.item, context);
    case 'chooseMonarch':
      return displayName(choice.args.monarch);
    case 'chooseNumber':
      return String(choice.args.number);
    case 'activate':
      return `Activate a Deep One ${inPlace(choice.args.space)}`;
    case 'activateAll':
      return choice.here ? 'Activate all in my space' : 'Activate them all';
    case 'offer':
      return `${choice.gift ? 'Give' : 'Offer'} ${cardName('items', choice.args.item, context)} to ${nameOf(choice.args.to, context.names)}`;
    case 'takeCard':
      return takeLabel(choice.deck, choice.args.card, context);
    case 'arrange':
      return arrangeLabel(choice, context);
    default:
      return FIXED_LABELS[choice.move];
  }
}

function isSkillCard(id: string): id is SkillCardId {
  return Object.hasOwn(SKILL_CARDS, id);
}

export function pickItemLabel(choice: AnyChoice, id: string, context: Context): string {
  if (choice.move === 'arrange') return cardName(choice.deck, id, context);
  if (isSkillCard(id)) return skillCardName(id);
  return isOneOf(SPACES, id) ? displayName(id) : capital(id);
}
