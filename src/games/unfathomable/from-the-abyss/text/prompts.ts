/** What the expansion's prompts ask, and the labels of its options and reactions. */
import { player } from '../../../../text/names';
import { signed } from '../../../../text/parts';
import { inRow, type Phrase } from '../../../../text/phrase';
import { addedName } from '../../text/added-words';
import { cardName, type Context } from '../../text/card-names';
import { effectsText } from '../../text/effects';
import { say as sayBase } from '../../text/messages';
import {
  causeName,
  figureName,
  nameText,
  placeText,
  skillCardName,
  skillValue,
  sourceName,
  talentName,
  word,
} from '../../text/names';
import { howMany, type AnyOption } from '../../text/options';
import { askedBy } from '../../text/prompts';
import type { Source } from '../../types/in-progress';
import type { Reaction, UnfathomablePromptFields } from '../../types/moves';
import { isHorror } from '../cards/components';
import type { Icon } from '../types/play';
import { say } from './messages';

function beforeIcon(icon: Icon): Phrase {
  if (icon === 'track' || icon === 'horrorTrack')
    return say('window.beforeTrack', { horror: icon === 'horrorTrack' });
  const monster =
    icon === 'horror' || icon === 'deepOnes'
      ? say(`icon.${icon}`)
      : isHorror(icon)
        ? addedName(icon)
        : nameText(icon);
  return say('window.beforeActivation', { monster });
}

function moment(
  { window, icon, track, about, cause }: Extract<UnfathomablePromptFields, { kind: 'react' }>,
  context: Context,
): Phrase | undefined {
  if (icon) return beforeIcon(icon);
  if (track) return say('window.afterAdvance', { track: word(track) });
  if (window === 'turnStart' || window === 'afterSetRoll') return say(`window.${window}`);
  if ((window !== 'beforeLending' && window !== 'afterSkillCard') || !about || !cause)
    return undefined;
  return sayBase('window.afterLoreCard', {
    known: true,
    player: player(about),
    caused: true,
    card: causeName(cause, context),
  });
}

export function abyssPrompt(
  fields: UnfathomablePromptFields,
  context: Context,
): Phrase | undefined {
  const asked = (source: Source, question: Phrase): Phrase =>
    askedBy(sourceName(source, context), question);
  switch (fields.kind) {
    case 'action':
      return fields.left === 0 ? say('prompt.lastChance') : undefined;
    case 'react': {
      const text = moment(fields, context);
      return text && inRow([text, sayBase('prompt.react')]);
    }
    case 'ally':
    case 'cards':
      return asked(fields.source, say(`prompt.${fields.kind}`, fields));
    case 'horror':
    case 'pieces':
      return asked(
        fields.source,
        inRow([effectsText([fields.effect], context), say(`prompt.${fields.kind}`)]),
      );
    case 'prey':
      return say('prompt.prey', { place: placeText(fields.space) });
    case 'arrange':
      return fields.deck === 'spells' && fields.cards.length > 1
        ? asked(fields.source, say('prompt.putUnder'))
        : undefined;
    case 'takeCard':
      return fields.cards.length === 0
        ? asked(fields.source, say('prompt.noImprovement'))
        : undefined;
    default:
      return undefined;
  }
}

export function abyssOption(option: AnyOption): Phrase | undefined {
  switch (option.move) {
    case 'rescue':
      return say('option.rescue');
    case 'rescueFromWater':
    case 'defeatInWater':
      return say(`option.${option.move}`, { place: placeText(option.args.space) });
    case 'repair':
      return option.pick?.max === 0 ? say('option.repair') : undefined;
    case 'attack': {
      const { target, space } = option.args;
      return (
        option.sure &&
        say('option.defeat', {
          horror: isHorror(target),
          target: figureName(target),
          place: placeText(space),
        })
      );
    }
    case 'useAlly':
      return say('option.useAlly', {
        ally: addedName(option.args.ally),
        by: option.args.by,
        paid: !!option.pick,
        cards: howMany(option, 'cards'),
      });
    case 'chooseAlly':
      return option.args.ally === 'top' ? say('option.topAlly') : nameText(option.args.ally);
    case 'chooseHorror':
      return nameText(option.args.horror);
    case 'choosePieces':
      return say('option.choosePieces', { most: option.pick?.max ?? 0 });
    case 'chooseCard':
      return skillCardName(option.args.card);
    case 'chooseCards':
      return say('option.chooseCards', { cards: howMany(option, 'skillCards') });
    case 'giveCard':
      return say('option.giveCard', {
        card: skillCardName(option.args.card),
        player: player(option.args.to),
      });
    default:
      return undefined;
  }
}

export function abyssReaction(reaction: Reaction, context: Context): Phrase | undefined {
  switch (reaction.use) {
    case 'revelationFeat':
    case 'instinct':
    case 'feast':
    case 'alarm':
    case 'seasoned':
      return say(`reaction.${reaction.use}`, { name: talentName(reaction.use) });
    case 'beckAndCall':
      return say('reaction.beckAndCall', {
        name: talentName(reaction.use),
        player: player(reaction.seat),
      });
    case 'eldritchInfluence':
      return say('reaction.eldritchInfluence', {
        name: talentName(reaction.use),
        card: skillValue(reaction.card),
        face: reaction.face,
      });
    case 'nudge':
      return say('reaction.nudge', {
        name: cardName('items', reaction.id, context),
        amount: signed(reaction.amount),
      });
    case 'lastSwing':
    case 'notebook':
      return say(`reaction.${reaction.use}`, { name: cardName('items', reaction.id, context) });
    case 'uncannyLuck':
    case 'temporalBarrier':
    case 'temporalDiscovery':
      return say(`reaction.${reaction.use}`, { name: cardName('spells', reaction.id, context) });
    default:
      return undefined;
  }
}
