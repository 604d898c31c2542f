/** What each event says. */
import { counted, listed } from '../../../engine/english';
import type { Seat } from '../../../engine/contract';
import { nameOf } from '../../../engine/names';
import { PASSENGERS, VOYAGE_DISTANCE, type Loyalty, type PassengerFace } from '../cards/components';
import type { UnfathomableRawEvent } from '../types/events';
import type { Ending, UnfathomableOutcome } from '../types/outcome';
import type { Blow, CheckOutcome, Figure } from '../types/in-progress';
import { capital, signed, tallied } from './grammar';
import {
  amountOf,
  attackText,
  becauseOf,
  causeName,
  cardName,
  cardNames,
  DECK_NOUNS,
  deckName,
  displayName,
  figureName,
  inPlace,
  placeName,
  skillCardName,
  skillValue,
  skillValues,
  sourceName,
  type Context,
} from './names';
import { reactionText } from './options';
import { checkTerms } from './phrases';

type Of<Type extends UnfathomableRawEvent['type']> = Extract<UnfathomableRawEvent, { type: Type }>;
type SeatEvent = Extract<UnfathomableRawEvent, { seat: Seat }>;

const ENDINGS: Readonly<Record<Ending, string>> = {
  arrival: 'The ship reaches port',
  fuel: 'The ship runs out of fuel',
  food: 'The ship runs out of food',
  sanity: 'The last of the ship’s sanity is gone',
  souls: 'The last soul aboard is lost',
  sixRoomsDamaged: 'All six rooms are damaged, and the ship sinks',
  tooFewDeepOnes: 'The supply has too few Deep Ones left to spawn, and they overrun the ship',
};

const CHECK_OUTCOMES: Readonly<Record<CheckOutcome, string>> = {
  pass: 'passes',
  partial: 'has its partial result',
  fail: 'fails',
};

export function checkResultText(
  { outcome, total, namedBy }: Omit<Of<'checkEnded'>, 'type'>,
  { names }: Context,
): string {
  const how =
    namedBy === undefined ? `with a total of ${total}` : `by the will of ${nameOf(namedBy, names)}`;
  return `${CHECK_OUTCOMES[outcome]} ${how}`;
}

export function endingText(
  {
    reason,
    winners,
    distance,
    loyalties = [],
  }: Pick<UnfathomableOutcome, 'reason' | 'winners'> & Partial<UnfathomableOutcome>,
  { names }: Context,
): string {
  const who = winners.length > 0 ? listed(winners.map((seat) => nameOf(seat, names))) : 'Nobody';
  const cultistLoses = loyalties.some(
    ({ loyalty }, seat) => loyalty === 'cultist' && !winners.includes(String(seat)),
  );
  const tooSoon =
    cultistLoses && reason !== 'arrival'
      ? ` The cultist needed a distance of ${VOYAGE_DISTANCE}, and the ship made ${distance}.`
      : '';
  return `${ENDINGS[reason]}. ${who} ${winners.length > 1 ? 'win' : 'wins'}.${tooSoon}`;
}

export function loyaltyNames(cards: readonly Loyalty[]): string {
  return listed(cards.map(displayName));
}

/** Which way a crisis went, after "chooses" or "chose". */
export function crisisOption(card: string, option: number | null, context: Context): string {
  const name = cardName('mythos', card, context);
  if (option === null) return `Unconventional Leader in place of ${name}`;
  return `the ${option === 0 ? 'first' : 'second'} option of ${name}`;
}

/** What only some seats are told. */
function secret<Secret>(value: Secret | undefined, text: (value: Secret) => string): string {
  return value === undefined ? '' : `: ${text(value)}`;
}

function passengerCost(face: PassengerFace): string {
  const costs = (['souls', 'sanity'] as const).filter((dial) => PASSENGERS[face][dial] > 0);
  return listed(costs.map((dial) => amountOf(dial, PASSENGERS[face][dial])));
}

function deepOnes(count: number, one: string, many: string): string {
  return `${counted(count, 'Deep One')} ${count === 1 ? one : many}`;
}

/** " by a Deep One", or the card that did it. */
function blowText({ attacker, cause }: Blow, context: Context): string {
  return attacker === undefined
    ? becauseOf(cause, context)
    : ` by ${figureName(attacker, context)}`;
}

const ROLLS_FOR: Readonly<Partial<Record<Of<'rolled'>['for'], string>>> = {
  risk: ' to place a passenger',
  damage: ' to place the damage',
  space: ' to pick a space',
  surface: ' for where the monsters come up',
};

function rolledText(event: Of<'rolled'>, context: Context): string {
  const { about, attacker, target, face, modifier, result } = event;
  const sum = modifier === 0 ? '' : `; with ${signed(modifier)} the result is ${result}`;
  if (attacker && target)
    return `${attackText(attacker, target, context)}: the die shows ${face}${sum}`;
  if (about === undefined) return `The die shows ${face}${sum}`;
  const purpose = (ROLLS_FOR[event.for] ?? '') + becauseOf(event.cause, context);
  return `${nameOf(about, context.names)} rolls ${face}${purpose}${sum}`;
}

/** A whole attack in one sentence, for the event that ends it. */
function fightText(event: UnfathomableRawEvent, context: Context): string | undefined {
  if (event.type === 'rolled' || !('result' in event) || event.result === undefined)
    return undefined;
  const { attacker, result } = event;
  if (attacker === undefined) return undefined;
  const told = (target: Figure, end: string): string =>
    `${attackText(attacker, target, context)}: ${result}, ${end}.`;
  switch (event.type) {
    case 'missed':
      return told(event.target, 'a miss');
    case 'defeated':
      return told(event.seat, `and ${nameOf(event.seat, context.names)} is defeated`);
    default:
      return told('deepOne', 'and it is defeated');
  }
}

function arrangedText({ deck, top, bottom = [] }: Of<'arranged'>, context: Context): string {
  const moves = [
    top && `leaves ${cardName(deck, top, context)} on top`,
    bottom.length > 0 && `puts ${cardNames(deck, bottom, context)} on the bottom`,
  ].filter(Boolean);
  return moves.length > 0
    ? `${moves.join(' and ')} of ${deckName(deck)}`
    : `puts back what they saw of ${deckName(deck)}`;
}

/** What follows the name of the seat that an event is about. */
function deed(event: SeatEvent, context: Context): string {
  const who = (seat: Seat): string => nameOf(seat, context.names);
  const item = (id: string): string => cardName('items', id, context);
  switch (event.type) {
    case 'characterChosen':
      return `plays as ${displayName(event.character)}`;
    case 'turnStarted':
      return `starts turn ${event.turn}`;
    case 'actionsGained':
      return `gains ${counted(event.count, 'action')}${becauseOf(event.cause, context)}`;
    case 'used':
      if (event.source.type === 'title') return 'acts as Keeper of the Tome';
      return `uses ${causeName(event.source, context)}`;
    case 'reacted':
      return `uses ${reactionText(event.reaction, context)}`;
    case 'waypointPlaced':
      return `sails the ship to ${cardName('waypoints', event.card, context)}. The distance is now ${event.distance}`;
    case 'repaired':
      return `repairs ${placeName(event.room)}`;
    case 'passengersRescued':
      return `rescues ${counted(event.count, 'passenger')} from ${placeName(event.space)}`;
    case 'moved':
      return `moves from ${placeName(event.from)} to ${placeName(event.to)}`;
    case 'defeated':
      return `is defeated${blowText(event, context)}`;
    case 'jailed':
      return `is sent to the Brig${event.by === null || event.by === event.seat ? '' : ` by ${who(event.by)}`} (${sourceName(event.source, context)})`;
    case 'loyaltyDealt':
      return `is dealt a loyalty card${secret(event.card, displayName)}`;
    case 'loyaltySeen':
      return `looks at the loyalty cards of ${who(event.of)}${secret(event.cards, loyaltyNames)}`;
    case 'revealed':
      return `shows a ${displayName(event.card)} card and is now a revealed traitor`;
    case 'drew':
      return `draws ${event.cards ? skillValues(event.cards) : tallied(event.skills)}`;
    case 'discarded':
      return `discards ${skillValues(event.cards)}`;
    case 'played':
      return `plays ${skillCardName(event.card)}`;
    case 'looked':
      return `looks at ${counted(event.count, DECK_NOUNS[event.deck])}${secret(event.cards, (ids) => cardNames(event.deck, ids, context))}`;
    case 'arranged':
      return arrangedText(event, context);
    case 'spellCast':
      return `casts ${cardName('spells', event.card, context)}`;
    case 'itemGained':
      return `gains ${item(event.item)}${event.from === null ? '' : ` from ${who(event.from)}`}`;
    case 'itemLost':
      return `loses ${item(event.item)}`;
    case 'improvementChosen':
      return `makes ${item(event.item)} their active improvement`;
    case 'cardKept':
      return `keeps ${cardName(event.deck, event.card, context)}`;
    case 'keptCardLost':
      return `gives up ${cardName(event.deck, event.card, context)}`;
    case 'mythosDrawn':
      return `draws the mythos card ${cardName('mythos', event.card, context)}`;
    case 'crisisChosen':
      return `chooses ${crisisOption(event.card, event.option, context)}`;
    case 'checkStarted':
      return `faces a skill check (${sourceName(event.source, context)}): ${checkTerms(event)}`;
    case 'contributed':
      if (event.count === 0) return 'adds no cards';
      return `adds ${counted(event.count, 'card')}${secret(event.cards, skillValues)}`;
    case 'treacheryAdded':
      return `brings a treachery card into the check${secret(event.card, skillValue)}`;
  }
}

function happening(
  event: Exclude<UnfathomableRawEvent, SeatEvent | Of<'ended'>>,
  context: Context,
): string {
  const who = (seat: Seat): string => nameOf(seat, context.names);
  switch (event.type) {
    case 'started':
      return `The voyage begins. ${who(event.first)} goes first`;
    case 'rolled':
      return rolledText(event, context);
    case 'dialChanged':
      if (event.to === event.from) return `The ${event.resource} dial stays at ${event.to}`;
      return `The ${event.resource} dial ${event.to < event.from ? 'falls' : 'rises'} from ${event.from} to ${event.to}`;
    case 'trackMoved':
      return `The ${event.track} track ${event.to < event.from ? 'goes back' : 'advances'} to ${event.to}`;
    case 'waypointRemoved':
      return `${cardName('waypoints', event.card, context)} leaves the game. The distance is now ${event.distance}`;
    case 'banished':
      return 'The ritual is cast, and it sweeps the deck and the water';
    case 'damageDrawn':
      return `The damage card is ${displayName(event.card)}`;
    case 'roomDamaged':
      return `${capital(placeName(event.room))} is damaged`;
    case 'passengerRisked':
      return `A passenger comes out ${inPlace(event.space)}`;
    case 'passengerDefeated':
      return `A passenger ${inPlace(event.place)} is defeated${blowText(event, context)}, which costs ${passengerCost(event.face)}`;
    case 'activated':
      return event.icon === 'deepOnes'
        ? 'The Deep Ones activate'
        : `${displayName(event.icon)} activates`;
    case 'deepOnesSpawned':
      return `${deepOnes(event.count, 'spawns', 'spawn')} ${inPlace(event.place)}`;
    case 'deepOnesMoved':
      return `${deepOnes(event.count, 'moves', 'move')} from ${placeName(event.from)} to ${placeName(event.to)}`;
    case 'deepOnesDefeated':
      return `${deepOnes(event.count, 'is', 'are')} defeated ${inPlace(event.space)}${blowText(event, context)}`;
    case 'deepOnesRecalled':
      return `${deepOnes(event.count, 'returns', 'return')} from ${placeName(event.place)} to the supply`;
    case 'monarchMoved':
      return `${displayName(event.monarch)} moves from ${placeName(event.from)} to ${placeName(event.to)}`;
    case 'attacked':
    case 'missed': {
      const attacker = event.attacker === 'deepOne' ? 'A Deep One' : who(event.attacker);
      if (event.type === 'missed') return `${attacker} misses`;
      return `${attacker} ${event.shrivel ? 'tries to shrivel' : 'attacks'} ${figureName(event.target, context)} ${inPlace(event.space)}`;
    }
    case 'defeatPrevented':
      return `${event.defeat.victim === 'character' ? who(event.defeat.seat) : `The passenger ${inPlace(event.defeat.place)}`} is saved`;
    case 'titlePassed':
      return `${who(event.to)} is now the ${displayName(event.title)}`;
    case 'awakened':
      return 'The awakening: every player is dealt another loyalty card';
    case 'loyaltyGiven':
      return `${who(event.from)} gives ${who(event.to)} ${counted(event.count, 'loyalty card')}${secret(event.cards, loyaltyNames)}`;
    case 'reshuffled':
      return `The ${event.deck} discards are shuffled into a new deck`;
    case 'chaosBuilt':
      return `A new chaos deck is built of ${counted(event.count, 'card')}`;
    case 'chaosTainted':
      return `The chaos deck gains ${counted(event.count, 'treachery card')}`;
    case 'chaosDiscarded':
      return `The chaos deck is discarded: ${skillValues(event.cards)}`;
    case 'burned':
      return `${capital(deckName(event.deck))} loses ${counted(event.count, 'card')}, unseen`;
    case 'itemOffered':
      return `${who(event.from)} offers ${cardName('items', event.item, context)} to ${who(event.to)}`;
    case 'offerRefused':
      return `${who(event.to)} refuses ${cardName('items', event.item, context)}`;
    case 'mythosPassedOver':
      return `${cardName('mythos', event.card, context)} is discarded, as its character is absent, jailed or revealed`;
    case 'crisisSkipped':
      return `The crisis of ${cardName('mythos', event.card, context)} is skipped`;
    case 'chaosAdded':
      return `The chaos deck adds ${counted(event.count, 'card')}`;
    case 'checkRevealed':
      return `The check holds ${skillValues(event.cards)}. The total is ${event.total}`;
    case 'totalChanged':
      return `${event.card ? `With ${skillValue(event.card)}, the` : 'The'} total is now ${event.total}`;
    case 'checkEnded':
      return `The skill check ${checkResultText(event, context)}`;
  }
}

export function eventText(event: UnfathomableRawEvent, context: Context): string {
  if (event.type === 'ended') return endingText(event, context);
  const fight = fightText(event, context);
  if (fight) return fight;
  if ('seat' in event) return `${nameOf(event.seat, context.names)} ${deed(event, context)}.`;
  return `${happening(event, context)}.`;
}
