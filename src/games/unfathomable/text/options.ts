/** The label of every option, and of every id in a pick. */
import { isOneOf } from '../../../engine/lists';
import { ownText, type Sent } from '../../../engine/texts';
import { player } from '../../../text/names';
import { signed } from '../../../text/parts';
import { capital, inRow, type Phrase, type Text } from '../../../text/phrase';
import { SPACES } from '../cards/board';
import { CHARACTERS } from '../cards/characters';
import { SKILL_TYPES } from '../cards/components';
import type { Effects } from '../cards/effects';
import { isSkillCardId } from '../cards/known';
import type { AddedActionOption, AddedOption } from '../types/added';
import type { Reaction, UnfathomableRawOption } from '../types/moves';
import { addedName, addedWords } from './added-words';
import { cardName, cardTitle, findCard, fixedName, type Context } from './card-names';
import { effectsText } from './effects';
import { checkParts, partsText, soleCheck } from './faces';
import { say } from './messages';
import { amountOf, causeName, figureName, nameText, placeText, skillCardName } from './names';
import { skillValue, talentName, tallied, word } from './names';

/** A choice as the rules state it, or as a view's option, whose pick has labels. */
export type AnyOption = Sent<UnfathomableRawOption>;

/** "2 cards", "up to 3 cards", "1 to 5 cards". */
export function howMany({ pick }: AnyOption, things: 'cards' | 'skillCards' | 'places'): Phrase {
  if (!pick) return say(`some.${things}`);
  const { min, max, minTotal } = pick;
  if (minTotal !== undefined)
    return say('many.worth', { cards: say(`some.${things}`), total: minTotal });
  const most = say(`many.${things}`, { count: max });
  return min === max ? most : say('many.upTo', { min, most });
}

/** An ability and what is done with it: "Keen Insight (observation 3): +2 to the roll". */
export function reactionText(reaction: Reaction, context: Context): Phrase {
  const item = (id: string): Text => cardName('items', id, context);
  switch (reaction.use) {
    case 'nothingToHide':
    case 'preparation':
    case 'combatTraining':
    case 'shrugItOff':
      return say(`reaction.${reaction.use}`, { name: skillCardName(reaction.card) });
    case 'forcedLearning':
      return say('reaction.forcedLearning', {
        name: skillCardName(reaction.card),
        skill: word(reaction.skill),
      });
    case 'keenInsight':
    case 'determination':
      return say(`reaction.${reaction.use}`, {
        name: skillCardName(reaction.card),
        amount: signed(reaction.amount),
      });
    case 'experienced':
    case 'fortunateSon':
    case 'healingWords':
      return say(`reaction.${reaction.use}`, {
        name: talentName(reaction.use),
        card: skillValue(reaction.card),
      });
    case 'uncannyFortune':
    case 'medicalIntervention':
    case 'juryRigger':
      return say(`reaction.${reaction.use}`, { name: talentName(reaction.use) });
    case 'weaponReroll':
      return say('reaction.weaponReroll');
    case 'selfSacrifice':
      return say('reaction.selfSacrifice', {
        name: talentName(reaction.use),
        outcome: reaction.outcome,
      });
    case 'wellEquipped':
      return say('reaction.wellEquipped', {
        name: talentName(reaction.use),
        amount: signed(reaction.amount),
      });
    case 'perfectNumber':
      return say('reaction.perfectNumber', { name: talentName(reaction.use), face: reaction.face });
    case 'luck':
    case 'saveYourself':
    case 'repeatLore':
      return say(`reaction.${reaction.use}`, { name: item(reaction.id) });
    case 'barricade':
      return say('reaction.barricade', { name: cardName('mythos', reaction.id, context) });
    case 'addObservation':
      return say('reaction.addObservation', {
        name: item(reaction.id),
        card: skillValue(reaction.card),
      });
    case 'savePassenger':
      return say('reaction.savePassenger', { name: item(reaction.id), pay: reaction.pay });
    case 'revelation':
      return say('reaction.revelation', {
        name: cardName('spells', reaction.id, context),
        skill: word(reaction.skill),
      });
    default:
      return (
        addedWords(context, (words) => words.reaction(reaction, context)) ?? addedName(reaction.use)
      );
  }
}

function sideLabel(effects: Effects, context: Context): Phrase {
  const check = soleCheck({ effects });
  return check ? partsText(checkParts(check, context, true)) : effectsText(effects, context, true);
}

function takeLabel(
  { deck, args }: Extract<AnyOption, { move: 'takeCard' }>,
  context: Context,
): Phrase {
  const distance = findCard(context.cards.waypoints, args.card)?.distance ?? 0;
  return say(`option.take.${deck}`, { card: cardTitle(deck, args.card, context), distance });
}

function arrangeLabel(
  { args, deck }: Extract<AnyOption, { move: 'arrange' }>,
  context: Context,
): Phrase {
  if (args.top !== null)
    return say('option.leaveOnTop', { card: cardTitle(deck, args.top, context) });
  return say('option.putUnder', {
    cards: inRow(
      args.bottom.map((id) => cardTitle(deck, id, context)),
      ', ',
    ),
  });
}

export function optionLabel(option: AnyOption, context: Context): Text {
  const added = addedWords(context, (words) => words.option(option, context));
  if (added) return added;
  switch (option.move) {
    case 'move':
      return say('option.move', { place: placeText(option.args.to) });
    case 'attack': {
      const { target, space } = option.args;
      return say('option.attack', {
        shrivel: option.shrivel,
        target: figureName(target),
        place: placeText(space),
      });
    }
    case 'repair':
    case 'escape':
      return say(`option.${option.move}`, { cards: howMany(option, 'cards') });
    case 'useSpace':
      return say(`option.space.${option.args.action}`);
    case 'use':
      if (option.args.type === 'title') return say('option.useTitle');
      return say('option.use', { name: causeName(option.args, context), kind: option.args.type });
    case 'playCard':
      return say('option.playCard', { card: skillCardName(option.args.card) });
    case 'reveal':
      return say('option.reveal', { loyalty: nameText(option.args.card) });
    case 'chooseCharacter': {
      const { name, role } = CHARACTERS[option.args.character];
      return say('option.chooseCharacter', {
        name: fixedName(name),
        role: fixedName(role),
        suggested: option.suggested,
      });
    }
    case 'draw':
      return say('option.draw', {
        cards: option.pick ? howMany(option, 'skillCards') : tallied(option.args.skills),
      });
    case 'discard':
    case 'contribute':
      return say(`option.${option.move}`, { cards: howMany(option, 'skillCards') });
    case 'react':
      return option.args.use === 'pass' ? say('option.pass') : reactionText(option.args, context);
    case 'chooseOption':
      return sideLabel(option.effects, context);
    case 'replaceCrisis': {
      const amount = amountOf(option.args.resource, 1);
      return say('option.replaceCrisis', { name: talentName('unconventionalLeader'), amount });
    }
    case 'chooseTrack':
      return say('option.chooseTrack', { track: word(option.args.track) });
    case 'chooseSpace':
      return nameText(option.args.space);
    case 'chooseSpaces':
      return say('option.chooseSpaces', { places: howMany(option, 'places') });
    case 'chooseSeat':
      return player(option.args.seat);
    case 'chooseItem':
      return cardName('items', option.args.item, context);
    case 'chooseMonarch':
      return nameText(option.args.monarch);
    case 'chooseNumber':
      return say('option.chooseNumber', option.args);
    case 'activate':
      return say('option.activate', { place: placeText(option.args.space) });
    case 'activateAll':
      return say('option.activateAll', option);
    case 'offer': {
      const item = cardTitle('items', option.args.item, context);
      return say('option.offer', { gift: option.gift, item, player: player(option.args.to) });
    }
    case 'takeCard':
      return takeLabel(option, context);
    case 'arrange':
      return arrangeLabel(option, context);
    case 'rescue':
    case 'trade':
    case 'defeatPassenger':
    case 'endActions':
    case 'accept':
    case 'decline':
    case 'fightUnarmed':
      return say(`option.${option.move}`);
    default:
      // A host's own option, or that of an expansion which was not given.
      return ownText(option satisfies Sent<AddedOption | AddedActionOption>);
  }
}

export function pickItemLabel(option: AnyOption, id: string, context: Context): Text {
  if (option.move === 'arrange') return cardName(option.deck, id, context);
  if (isSkillCardId(id)) return skillCardName(id);
  if (isOneOf(SPACES, id) || isOneOf(SKILL_TYPES, id) || id === 'deep') return nameText(id);
  return capital(figureName(id));
}
