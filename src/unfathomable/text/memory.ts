/** What the record, a seat's own knowledge and a roll in progress say. */
import type { Seat } from '../../engine/contract';
import { nameOf } from '../../engine/view';
import type { CheckRecord, Knowledge, RecordEntry } from '../types/memory';
import type { RollReason } from '../types/scenes';
import { effectsText, rollTestText } from './effects';
import { CHECK_OUTCOMES, crisisOption, factText, loyaltyNames } from './events';
import { capital, counted, listed } from './grammar';
import {
  cardName,
  deckName,
  displayName,
  figureName,
  inPlace,
  skillValues,
  sourceName,
  type Context,
} from './names';
import { checkTerms } from './phrases';

function checkText(check: CheckRecord, context: Context): string {
  const added = check.added.flatMap((count, seat) =>
    count > 0 ? [`${count} from ${nameOf(String(seat), context.names)}`] : [],
  );
  if (check.chaos > 0) added.push(`${check.chaos} from the chaos deck`);
  const cards =
    added.length > 0
      ? `It took ${listed(added)}, and held ${skillValues(check.cards)}`
      : 'Nobody added cards';
  const name = sourceName(check.source, context);
  return `The check of ${name} (${checkTerms(check)}) ${CHECK_OUTCOMES[check.outcome]} with a total of ${check.total}. ${cards}`;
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
  return factText({ type: 'jailed', seat, by, source }, context).slice(0, -1);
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
