/** What each prompt asks. */
import { counted } from '../../../engine/english';
import { nameOf } from '../../../engine/names';
import type { DeckName } from '../cards/components';
import type { EffectPromptFields, UnfathomablePromptFields } from '../types/moves';
import type { ReactionWindow, Source } from '../types/in-progress';
import { effectsText } from './effects';
import { capital } from './grammar';
import { cardName, cardNames, figureName, inPlace, sourceName, type Context } from './names';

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

const WINDOWS: Readonly<Record<ReactionWindow, string>> = {
  mythosDrawn: 'A mythos card is drawn',
  beforeCheck: 'A skill check is about to start',
  checkTotalled: 'The skill check is totalled',
  beforeRoll: 'The die is about to be rolled',
  afterRoll: 'The die is rolled',
  characterDefeat: 'A character is about to be defeated',
  passengerDefeat: 'A passenger is about to be defeated',
  beforeActivation: 'The Deep Ones are about to activate',
  afterBoilerRoom: 'The Boiler Room was used',
  afterLoreCard: 'Your lore card is resolved',
};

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
      return 'choose which skill cards to draw.';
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
      return 'Choose your active improvement.';
    case 'action':
      return `Take an action. You have ${counted(fields.left, 'action')} left.`;
    case 'react':
      return `${WINDOWS[fields.window]}. Use an ability, or pass.`;
    case 'crisis':
      return `${cardName('mythos', fields.card, context)}: Choose one.${fields.spread ? ' A skill check will fail, and the card cannot be kept.' : ''}`;
    case 'track':
      return `${cardName('mythos', fields.card, context)}: Choose which track advances.`;
    case 'activate':
      return `${counted(fields.left, 'Deep One')} must still activate. Which is next?`;
    case 'victim':
      return `A Deep One attacks ${inPlace(fields.space)}. Choose whom.`;
    case 'offer':
      return 'Offer an item, or decline to offer any more.';
    case 'answerOffer':
      return `${nameOf(fields.from, context.names)} offers you ${cardName('items', fields.item, context)}.`;
    case 'giveLoyalty':
      return fields.reason === 'awakening'
        ? 'Give your new loyalty card to a human.'
        : 'Give your hidden loyalty cards to another player.';
    default:
      return `${sourceName(fields.source, context)}: ${capital(sourcedText(fields, context))}`;
  }
}
