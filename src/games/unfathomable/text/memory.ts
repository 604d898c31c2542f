/** What the record, a seat's own knowledge and a roll in progress say. */
import { player as seated } from '../../../text/names';
import { list, signed, title } from '../../../text/parts';
import { inRow, type Phrase, type Text } from '../../../text/phrase';
import type { RollReason } from '../types/in-progress';
import type { CheckRecord, Knowledge, RecordEntry, Waste } from '../types/memory';
import { addedName, addedWords } from './added-words';
import { cardTitle, type Context } from './card-names';
import { effectsText, rollTestText } from './effects';
import { checkResultText, eventText, loyaltyNames } from './events';
import { say } from './messages';
import { figureName, nameText, placeText, skillValue, skillValues, sourceName } from './names';
import { checkTerms } from './phrases';

/** Where the cards came from, and all else that made the total. */
function checkDetails(check: CheckRecord): Phrase {
  const { cards, chaos, treachery = 0, open = [], changes = [] } = check;
  const added = check.added.flatMap((count, seat) =>
    count > 0 ? [say('record.fromPlayer', { count, player: seated(String(seat)) })] : [],
  );
  if (chaos > 0) added.push(say('record.fromChaos', { count: chaos }));
  if (treachery > 0) added.push(say('record.fromTreachery', { count: treachery }));
  const shown = open.map(({ seat, card }) =>
    say('record.shown', {
      card: skillValue(card),
      held: seat !== null,
      player: seat ? seated(seat) : '',
    }),
  );
  const held = { taken: added.length > 0, added: list(added), cards: skillValues(cards) };
  return inRow([
    cards.length > 0 ? say('record.held', held) : say('record.noCards'),
    shown.length > 0 && say('record.faceUp', { cards: list(shown) }),
    ...changes.map(({ seat, amount }) =>
      say('record.changed', { player: seated(seat), amount: signed(amount) }),
    ),
  ]);
}

function recordText(entry: RecordEntry | Waste, context: Context): Text {
  switch (entry.type) {
    case 'check': {
      const source = sourceName(entry.source, context);
      return inRow([
        say('record.check', { source, terms: checkTerms(entry), result: checkResultText(entry) }),
        entry.namedBy === undefined && checkDetails(entry),
      ]);
    }
    case 'crisis':
      return eventText({ ...entry, type: 'crisisChosen' }, context);
    case 'jailing':
      return eventText({ ...entry, type: 'jailed' }, context);
    case 'gift':
      return eventText({ ...entry, type: 'loyaltyGiven' }, context);
    case 'reveal':
      return say('record.reveal', { player: seated(entry.seat), loyalty: nameText(entry.card) });
    case 'wasted':
      return say('record.wasted', { player: seated(entry.seat) });
    case 'awakening':
      return say('record.awakening');
  }
}

export function memoryText(entry: RecordEntry | Waste | Knowledge, context: Context): Phrase {
  switch (entry.type) {
    case 'contribution':
      return say('known.contribution', { cards: skillValues(entry.cards), check: entry.check + 1 });
    case 'loyalty':
      return say('known.loyalty', { player: seated(entry.seat), cards: loyaltyNames(entry.cards) });
    case 'deckCard': {
      const { deck, depth } = entry;
      const card = cardTitle(deck, entry.card, context);
      if (depth === null) return say('known.gone', { card });
      return say('known.deckCard', { card, depth, deck: say(`deck.${deck}`) });
    }
    case 'gift': {
      if ('count' in entry) break;
      const gift = {
        player: seated(entry.from),
        receiver: seated(entry.to),
        cards: loyaltyNames(entry.cards),
      };
      return say('record.turn', { turn: entry.turn, entry: say('known.gift', gift) });
    }
  }
  return say('record.turn', { turn: entry.turn, entry: recordText(entry, context) });
}

export function rollText(reason: RollReason, context: Context): Phrase {
  switch (reason.for) {
    case 'attack':
    case 'shrivel': {
      const fight = { attacker: figureName(reason.attacker), target: figureName(reason.target) };
      return say('roll.attack', { needs: reason.needs, place: placeText(reason.space), ...fight });
    }
    case 'test':
      return rollTestText({ type: 'roll', ...reason }, context);
    case 'space':
      return effectsText(
        [{ type: 'rollSpace', among: reason.among, effects: reason.effects }],
        context,
      );
    case 'risk':
      return say('roll.risk');
    case 'damage':
      return say('roll.damage', { card: title(nameText(reason.card)) });
    case 'surface':
      return say('roll.surface', {
        monsters: list([...reason.monarchs.map(nameText), say('roll.deepOnes')]),
      });
    case 'locusts':
      return effectsText([{ type: 'locusts' }], context);
    default:
      return addedWords(context, (words) => words.roll(reason, context)) ?? addedName(reason.for);
  }
}
