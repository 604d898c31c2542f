/** What the record, a seat's own knowledge and a roll in progress say. */
import { counted, listed } from '../../../engine/english';
import type { Seat } from '../../../engine/contract';
import { nameOf } from '../../../engine/names';
import type { CheckRecord, Knowledge, RecordEntry } from '../types/memory';
import type { RollReason } from '../types/in-progress';
import { effectsText, rollTestText } from './effects';
import { checkResultText, crisisOption, eventText, loyaltyNames } from './events';
import { capital, signed } from './grammar';
import {
  cardName,
  deckName,
  displayName,
  figureName,
  inPlace,
  skillValue,
  skillValues,
  sourceName,
  type Context,
} from './names';
import { checkTerms } from './phrases';

/** Where the cards came from, and all else that made the total. */
function checkDetails(check: CheckRecord, context: Context): string[] {
  const who = (seat: Seat | null): string =>
    seat === null ? 'a deck' : nameOf(seat, context.names);
  const { cards, chaos, treachery = 0, open = [], changes = [] } = check;
  const added = check.added.flatMap((count, seat) =>
    count > 0 ? [`${count} from ${who(String(seat))}`] : [],
  );
  if (chaos > 0) added.push(`${chaos} from the chaos deck`);
  if (treachery > 0) added.push(`${treachery} from the treachery deck`);
  const shown = open.map(({ seat, card }) => `${skillValue(card)} from ${who(seat)}`);
  const held = added.length > 0 ? `It took ${listed(added)}, and held` : 'It held';
  return [
    cards.length > 0 ? `${held} ${skillValues(cards)}` : 'Nobody added cards',
    ...(shown.length > 0 ? [`Face up: ${listed(shown)}`] : []),
    ...changes.map(({ seat, amount }) => `${who(seat)} changed the total by ${signed(amount)}`),
  ];
}

function checkText(check: CheckRecord, context: Context): string {
  const name = `The check of ${sourceName(check.source, context)} (${checkTerms(check)})`;
  const result = `${name} ${checkResultText(check, context)}`;
  return [result, ...(check.namedBy === undefined ? checkDetails(check, context) : [])].join('. ');
}

function recordText(entry: RecordEntry, context: Context): string {
  const who = (seat: Seat): string => nameOf(seat, context.names);
  switch (entry.type) {
    case 'check':
      return checkText(entry, context);
    case 'crisis':
      return `${who(entry.seat)} chooses ${crisisOption(entry.card, entry.option, context)}`;
    case 'jailing':
      return jailingText(entry, context);
    case 'reveal':
      return `${who(entry.seat)} reveals a ${displayName(entry.card)} card`;
    case 'awakening':
      return 'The awakening';
    case 'gift':
      return `${who(entry.from)} gives ${who(entry.to)} ${counted(entry.count, 'loyalty card')}`;
  }
}

function jailingText(
  { seat, by, source }: Extract<RecordEntry, { type: 'jailing' }>,
  context: Context,
): string {
  return eventText({ type: 'jailed', seat, by, source }, context).slice(0, -1);
}

export function memoryText(entry: RecordEntry | Knowledge, context: Context): string {
  const who = (seat: Seat): string => nameOf(seat, context.names);
  switch (entry.type) {
    case 'contribution':
      return `You added ${skillValues(entry.cards)} to check ${entry.check + 1}.`;
    case 'loyalty':
      return `The hidden loyalty cards of ${who(entry.seat)} include ${loyaltyNames(entry.cards)}.`;
    case 'deckCard': {
      const name = cardName(entry.deck, entry.card, context);
      if (entry.depth === null) return `${name} has left the game.`;
      const where = entry.depth === 0 ? 'on top of' : `under ${counted(entry.depth, 'card')} in`;
      return `${name} lies ${where} ${deckName(entry.deck)}.`;
    }
    case 'gift':
      if ('count' in entry) break;
      return `Turn ${entry.turn}: ${who(entry.from)} gives ${who(entry.to)} ${loyaltyNames(entry.cards)}.`;
  }
  return `Turn ${entry.turn}: ${recordText(entry, context)}.`;
}

export function rollText(reason: RollReason, context: Context): string {
  switch (reason.for) {
    case 'attack':
    case 'shrivel':
      return `On ${reason.needs} or more, ${figureName(reason.attacker, context)} defeats ${figureName(reason.target, context)} ${inPlace(reason.space)}.`;
    case 'test':
      return rollTestText({ type: 'roll', ...reason }, context);
    case 'space':
      return effectsText(
        [{ type: 'rollSpace', among: reason.among, effects: reason.effects }],
        context,
      );
    case 'risk':
      return 'A passenger comes out on the deck space with the number rolled.';
    case 'damage':
      return `${displayName(reason.card)} goes to the room with the number rolled.`;
    case 'surface':
      return `${capital(listed([...reason.monarchs.map(displayName), 'any Deep Ones in the Deep']))} come up in Water 1 on 4 or less, or else in Water 2.`;
    case 'locusts':
      return effectsText([{ type: 'locusts' }], context);
  }
}
