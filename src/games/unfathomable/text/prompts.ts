/** What each prompt asks. */
import { counted } from '../../../engine/english';
import { nameOf } from '../../../engine/names';
import type { DeckName } from '../cards/components';
import type { EffectPromptFields, UnfathomablePromptFields } from '../types/moves';
import type { Occasion, ReactionWindow, Source } from '../types/in-progress';
import { effectsText } from './effects';
import { capital } from './grammar';
import {
  attackText,
  becauseOf,
  cardName,
  cardNames,
  causeName,
  figureName,
  inPlace,
  sourceName,
  type Context,
} from './names';

const QUESTIONS: Readonly<Record<Exclude<EffectPromptFields['kind'], 'option'>, string>> = {
  may: 'Will you?',
  space: 'Where?',
  seat: 'Who?',
  item: 'Which item?',
  monarch: 'Which monarch?',
  number: 'How many?',
  target: 'Which enemy?',
  weapon: 'With what?',
  rouse: 'Which?',
};

function rollText(occasion: Occasion, done: boolean, context: Context): string {
  const { about, attacker, target, cause } = occasion;
  if (attacker && target) {
    return `${attackText(attacker, target, context)}, and the die is ${done ? '' : 'about to be '}rolled`;
  }
  const roller = about === undefined ? 'Somebody' : nameOf(about, context.names);
  return `${roller} ${done ? 'has rolled' : 'is about to roll'}${cause ? ` for ${causeName(cause, context)}` : ''}`;
}

function windowText(fields: Occasion & { window: ReactionWindow }, context: Context): string {
  const { about, attacker, cause } = fields;
  const who = about === undefined ? 'A passenger' : nameOf(about, context.names);
  const card = (otherwise: string): string => (cause ? causeName(cause, context) : otherwise);
  switch (fields.window) {
    case 'mythosDrawn':
      return `The mythos card ${card('')} is drawn`;
    case 'beforeCheck':
      return `The skill check for ${card('')} is about to start`;
    case 'checkTotalled':
      return `The skill check for ${card('')} is totalled`;
    case 'beforeRoll':
    case 'afterRoll':
      return rollText(fields, fields.window === 'afterRoll', context);
    case 'characterDefeat':
    case 'passengerDefeat':
      return `${who} is about to be defeated${attacker ? ` by ${figureName(attacker, context)}` : becauseOf(cause, context)}`;
    case 'beforeActivation':
      return `The Deep Ones are about to activate${becauseOf(cause, context)}`;
    case 'afterBoilerRoom':
      return `${who} has used the Boiler Room`;
    case 'afterLoreCard':
      return `${who} has played ${card('a lore card')}`;
  }
}

const DISCARDS = {
  loss: 'choose what to discard.',
  roll: 'discard a card to add its value to the roll.',
  exchange: 'discard cards to draw as many new ones.',
  treachery: 'discard any cards to draw as many treachery cards.',
} as const;

const TAKES: Readonly<Record<DeckName, string>> = {
  mythos: 'Which do you draw?',
  items: 'Which do you take?',
  spells: 'Which do you cast?',
  waypoints: 'Where does the ship go?',
};

function effectPrompt({ kind, effect }: EffectPromptFields, context: Context): string {
  if (kind === 'option') return 'choose one.';
  const keepsOne = effect.type === 'loseItems' && effect.which === 'allButOne';
  return `${effectsText([effect], context)} ${keepsOne ? 'Which do you keep?' : QUESTIONS[kind]}`;
}

/** What follows the name of the card that asks. */
function sourcedText(
  fields: Extract<UnfathomablePromptFields, { source: Source }>,
  context: Context,
): string {
  switch (fields.kind) {
    case 'draw':
      return fields.sick
        ? 'in the Sick Bay you draw only 1 card. Choose which.'
        : 'choose which skill cards to draw.';
    case 'discard':
      return DISCARDS[fields.purpose];
    case 'contribute':
      return 'add cards to the skill check, or none.';
    case 'moveFigure':
      return `where does ${figureName(fields.figure, context)} ${inPlace(fields.from)} go?`;
    case 'again':
      return `${effectsText(fields.effects, context)} Once more? You have ${fields.left} left.`;
    case 'takeCard':
      return `you see ${cardNames(fields.deck, fields.cards, context)}. ${TAKES[fields.deck]}`;
    case 'arrange':
      return `you see ${cardNames(fields.deck, fields.cards, context)}. What does not stay on top goes to the bottom.`;
    default:
      return effectPrompt(fields, context);
  }
}

export function promptText(fields: UnfathomablePromptFields, context: Context): string {
  switch (fields.kind) {
    case 'character':
      return 'Choose your character.';
    case 'improvement':
      return 'Only one of your improvements can be active. Choose which.';
    case 'action':
      return `${fields.cause ? `${sourceName(fields.cause, context)}: ` : ''}Take an action${fields.jailed ? ' in the Brig' : ''}. You have ${counted(fields.left, 'action')} left.`;
    case 'react':
      return `${windowText(fields, context)}. Use an ability, or pass.`;
    case 'crisis':
      return `${cardName('mythos', fields.card, context)}: Choose one.${fields.spread ? ' A skill check will fail, and the card cannot be kept.' : ''}`;
    case 'track':
      return `${cardName('mythos', fields.card, context)}: Choose which track advances.`;
    case 'activate':
      return `${counted(fields.left, 'Deep One')} must still activate${becauseOf(fields.cause, context)}. Which is next?`;
    case 'victim':
      return `A Deep One attacks ${inPlace(fields.space)}${becauseOf(fields.cause, context)}. Choose whom.`;
    case 'offer':
      return 'A trade: offer an item, or decline to offer any more.';
    case 'answerOffer':
      return `${nameOf(fields.from, context.names)} offers you ${cardName('items', fields.item, context)}.`;
    case 'giveLoyalty':
      return fields.reason === 'awakening'
        ? 'The awakening: as a revealed traitor, give your new loyalty card to a human.'
        : 'You have revealed yourself, so give your hidden loyalty cards to another player.';
    default:
      return `${sourceName(fields.source, context)}: ${capital(sourcedText(fields, context))}`;
  }
}
