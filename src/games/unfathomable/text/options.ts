/** The label of every option, and of every id in a pick. */
import { counted } from '../../../engine/english';
import { isOneOf } from '../../../engine/lists';
import type { PickRule } from '../../../engine/state';
import { nameOf } from '../../../engine/names';
import { SPACES } from '../cards/board';
import { CHARACTERS } from '../cards/characters';
import type { DeckName, SkillCardId } from '../cards/components';
import type { Effects } from '../cards/effects';
import { SKILL_CARDS } from '../cards/skill-cards';
import type { SpaceActionId } from '../cards/space-actions';
import type { Reaction, UnfathomableRawOption } from '../types/moves';
import { effectsText } from './effects';
import { eitherParts, partsText, refFace } from './faces';
import { capital, signed, tallied } from './grammar';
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
type WithLimits<RawOption> = RawOption extends unknown
  ? Omit<RawOption, 'pick'> & { pick?: Limits }
  : never;

/** A choice as the rules state it, or as a view's option, whose pick has labels. */
export type AnyOption = WithLimits<UnfathomableRawOption>;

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

function sideLabel(effects: Effects, context: Context): string {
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
  { args, deck }: Extract<AnyOption, { move: 'arrange' }>,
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

const SPACE_LABELS: Readonly<Record<SpaceActionId, string>> = {
  bridge: 'Use the Bridge to look at coming cards',
  chapel: 'Use the Chapel to advance the ritual track',
  'chapel-retreat': 'Use the Chapel to move the ritual track back',
  'captains-cabin': 'Use the Captain’s Cabin to accuse a player',
  'cargo-hold': 'Use the Cargo Hold to find an item',
  galley: 'Use the Galley to draw skill cards',
  'boiler-room': 'Use the Boiler Room to advance the travel track',
  brig: 'Try to leave the Brig',
};

export function optionLabel(option: AnyOption, context: Context): string {
  switch (option.move) {
    case 'move':
      return `Move to ${placeName(option.args.to)}`;
    case 'attack':
      return `${option.shrivel ? 'Shrivel' : 'Attack'} ${figureName(option.args.target, context)} ${inPlace(option.args.space)}`;
    case 'repair':
      return `Repair this room with ${howMany(option.pick, 'card')}`;
    case 'useSpace':
      return SPACE_LABELS[option.args.action];
    case 'use':
      if (option.args.type === 'title') return 'Cast a spell as Keeper of the Tome';
      return `Use ${sourceName(option.args, context)} (${option.args.type === 'mythos' ? 'mythos card' : option.args.type})`;
    case 'playCard':
      return `Play ${skillCardName(option.args.card)}`;
    case 'reveal':
      return `Reveal myself with my ${displayName(option.args.card)} card`;
    case 'escape':
      return `Escape the Brig with ${howMany(option.pick, 'card')}`;
    case 'chooseCharacter': {
      const { name, role } = CHARACTERS[option.args.character];
      return `${name}, ${role}${option.suggested ? ' (suggested)' : ''}`;
    }
    case 'draw':
      return `Draw ${option.pick ? howMany(option.pick, 'skill card') : tallied(option.args.skills)}`;
    case 'discard':
      return `Discard ${howMany(option.pick, 'skill card')}`;
    case 'contribute':
      return `Add ${howMany(option.pick, 'skill card')}`;
    case 'react':
      if (option.args.use === 'pass') return 'Pass';
      return option.args.use === 'weaponReroll'
        ? 'Reroll the attack'
        : reactionText(option.args, context);
    case 'chooseOption':
      return sideLabel(option.effects, context);
    case 'replaceCrisis':
      return `Unconventional Leader: lose ${amountOf(option.args.resource, 1)} instead`;
    case 'chooseTrack':
      return `Advance the ${option.args.track} track`;
    case 'chooseSpace':
      return displayName(option.args.space);
    case 'chooseSpaces':
      return `Choose ${howMany(option.pick, 'place')}`;
    case 'chooseSeat':
      return nameOf(option.args.seat, context.names);
    case 'chooseItem':
      return cardName('items', option.args.item, context);
    case 'chooseMonarch':
      return displayName(option.args.monarch);
    case 'chooseNumber':
      return String(option.args.number);
    case 'activate':
      return `Activate a Deep One ${inPlace(option.args.space)}`;
    case 'activateAll':
      return option.here ? 'Activate all in my space' : 'Activate them all';
    case 'offer':
      return `${option.gift ? 'Give' : 'Offer'} ${cardName('items', option.args.item, context)} to ${nameOf(option.args.to, context.names)}`;
    case 'takeCard':
      return takeLabel(option.deck, option.args.card, context);
    case 'arrange':
      return arrangeLabel(option, context);
    default:
      return FIXED_LABELS[option.move];
  }
}

function isSkillCard(id: string): id is SkillCardId {
  return Object.hasOwn(SKILL_CARDS, id);
}

export function pickItemLabel(option: AnyOption, id: string, context: Context): string {
  if (option.move === 'arrange') return cardName(option.deck, id, context);
  if (isSkillCard(id)) return skillCardName(id);
  return isOneOf(SPACES, id) ? displayName(id) : capital(id);
}
