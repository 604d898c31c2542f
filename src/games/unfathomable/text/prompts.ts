/** What each prompt asks. */
import { ownText } from '../../../engine/texts';
import { player as seated } from '../../../text/names';
import { inRow, type Phrase, type Text } from '../../../text/phrase';
import { UNFATHOMABLE_STAGES } from '../stages';
import type { AddedPrompt, AddedWindow } from '../types/added';
import type { Occasion, ReactionWindow, Source } from '../types/in-progress';
import type { EffectPromptFields, UnfathomablePromptFields } from '../types/moves';
import { addedWords } from './added-words';
import { cardName, cardTitle, cardTitles, type Context } from './card-names';
import { effectsText } from './effects';
import { say } from './messages';
import { attackText, because, blowOf, causeName, figureName, placeText, sourceName } from './names';

type BaseFields = Exclude<UnfathomablePromptFields, AddedPrompt>;

type PlainWindow = Exclude<
  ReactionWindow,
  AddedWindow | `${string}${'Roll' | 'Defeat' | 'Activation'}`
>;

function windowText(fields: Occasion & { window: ReactionWindow }, context: Context): Phrase {
  const { window, about, attacker, target, cause } = fields;
  const who = { known: about !== undefined, player: about === undefined ? '' : seated(about) };
  const card = { caused: cause !== undefined, card: cause ? causeName(cause, context) : '' };
  switch (window) {
    case 'beforeRoll':
    case 'afterRoll': {
      const done = window === 'afterRoll';
      if (attacker && target)
        return say('window.attackRoll', { attack: attackText(attacker, target), done });
      return say('window.roll', { done, ...who, ...card });
    }
    case 'characterDefeat':
    case 'passengerDefeat':
      return say('window.defeat', { ...who, ...blowOf(fields, context) });
    case 'beforeActivation':
      return say('window.beforeActivation', because(cause, context));
    default:
      // An expansion has worded its own windows already.
      // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
      return say(`window.${window as PlainWindow}`, { ...who, ...card });
  }
}

function effectPrompt({ kind, effect }: EffectPromptFields, context: Context): Phrase {
  if (kind === 'option') return say('ask.option');
  const keepsOne = effect.type === 'loseItems' && effect.which === 'allButOne';
  return inRow([effectsText([effect], context), say(`ask.${keepsOne ? 'keep' : kind}`)]);
}

/** What follows the name of the card that asks. */
function questionOf(fields: Extract<BaseFields, { source: Source }>, context: Context): Phrase {
  switch (fields.kind) {
    case 'draw':
      return say('prompt.draw', fields);
    case 'discard':
      return say(`prompt.discard.${fields.purpose}`);
    case 'contribute':
      return say('prompt.contribute');
    case 'moveFigure':
      return say('prompt.moveFigure', {
        figure: figureName(fields.figure),
        place: placeText(fields.from),
      });
    case 'again':
      return say('prompt.again', {
        effects: effectsText(fields.effects, context),
        left: fields.left,
      });
    case 'takeCard':
    case 'arrange': {
      const { kind, deck, cards } = fields;
      return say(`prompt.${kind}`, { deck, cards: cardTitles(deck, cards, context) });
    }
    default:
      return effectPrompt(fields, context);
  }
}

export const askedBy = (source: Text, question: Phrase): Phrase =>
  say('prompt.sourced', { source, question });

/** A host's own prompt is not, nor is that of an expansion. */
const isBase = (fields: UnfathomablePromptFields): fields is BaseFields =>
  Object.hasOwn(UNFATHOMABLE_STAGES.moves, fields.kind);

export function promptText(fields: UnfathomablePromptFields, context: Context): Text {
  const added = addedWords(context, (words) => words.prompt(fields, context));
  if (added) return added;
  switch (fields.kind) {
    case 'character':
    case 'improvement':
    case 'offer':
      return say(`prompt.${fields.kind}`);
    case 'action': {
      const question = say('prompt.action', fields);
      return fields.cause ? askedBy(sourceName(fields.cause, context), question) : question;
    }
    case 'react':
      return inRow([windowText(fields, context), say('prompt.react')]);
    case 'crisis':
      return askedBy(cardName('mythos', fields.card, context), say('prompt.crisis', fields));
    case 'track':
      return askedBy(cardName('mythos', fields.card, context), say('prompt.track'));
    case 'activate':
      return say('prompt.activate', { left: fields.left, ...because(fields.cause, context) });
    case 'victim':
      return say('prompt.victim', {
        place: placeText(fields.space),
        ...because(fields.cause, context),
      });
    case 'answerOffer':
      return say('prompt.answerOffer', {
        player: seated(fields.from),
        item: cardTitle('items', fields.item, context),
      });
    case 'giveLoyalty':
      return say('prompt.giveLoyalty', fields);
    default:
      if (!isBase(fields)) return ownText(fields);
      return askedBy(sourceName(fields.source, context), questionOf(fields, context));
  }
}
