/** What each event says. */
import type { Seat } from '../../../engine/contract';
import { nameOf } from '../../../engine/view';
import { PASSENGERS, type Loyalty, type PassengerFace } from '../cards/components';
import type { UnfathomableFact } from '../types/events';
import type { Ending } from '../types/outcome';
import type { CheckOutcome } from '../types/in-progress';
import { capital, counted, listed, signed, tallied } from './grammar';
import {
  amountOf,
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

type Of<Type extends UnfathomableFact['type']> = Extract<UnfathomableFact, { type: Type }>;
type SeatFact = Extract<UnfathomableFact, { seat: Seat }>;

const ENDINGS: Readonly<Record<Ending, string>> = {
  arrival: 'The ship reaches port',
  fuel: 'The ship runs out of fuel',
  food: 'The ship runs out of food',
  sanity: 'The last of the ship’s sanity is gone',
  souls: 'The last soul aboard is lost',
  sixRoomsDamaged: 'All six rooms are damaged, and the ship sinks',
  tooFewDeepOnes: 'Deep Ones overrun the ship',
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
  { reason, winners }: { reason: Ending; winners: readonly Seat[] },
  { names }: Context,
): string {
  const who = winners.length > 0 ? listed(winners.map((seat) => nameOf(seat, names))) : 'Nobody';
  return `${ENDINGS[reason]}. ${who} ${winners.length > 1 ? 'win' : 'wins'}.`;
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
function deed(fact: SeatFact, context: Context): string {
  const who = (seat: Seat): string => nameOf(seat, context.names);
  const item = (id: string): string => cardName('items', id, context);
  switch (fact.type) {
    case 'characterChosen':
      return `plays as ${displayName(fact.character)}`;
    case 'turnStarted':
      return `starts turn ${fact.turn}`;
    case 'actionsGained':
      return `gains ${counted(fact.count, 'action')}`;
    case 'used':
      if (fact.source.type === 'title') return 'acts as Keeper of the Tome';
      return `uses ${fact.source.type === 'space' ? 'the ' : ''}${sourceName(fact.source, context)}`;
    case 'reacted':
      return `uses ${reactionText(fact.reaction, context)}`;
    case 'waypointPlaced':
      return `sails the ship to ${cardName('waypoints', fact.card, context)}. The distance is now ${fact.distance}`;
    case 'repaired':
      return `repairs ${placeName(fact.room)}`;
    case 'passengersRescued':
      return `rescues ${counted(fact.count, 'passenger')} from ${placeName(fact.space)}`;
    case 'moved':
      return `moves from ${placeName(fact.from)} to ${placeName(fact.to)}`;
    case 'defeated':
      return 'is defeated';
    case 'jailed':
      return `is sent to the Brig${fact.by === null || fact.by === fact.seat ? '' : ` by ${who(fact.by)}`} (${sourceName(fact.source, context)})`;
    case 'loyaltyDealt':
      return `is dealt a loyalty card${secret(fact.card, displayName)}`;
    case 'loyaltySeen':
      return `looks at the loyalty cards of ${who(fact.of)}${secret(fact.cards, loyaltyNames)}`;
    case 'revealed':
      return `shows a ${displayName(fact.card)} card and is now a revealed traitor`;
    case 'drew':
      return `draws ${fact.cards ? skillValues(fact.cards) : tallied(fact.skills)}`;
    case 'discarded':
      return `discards ${skillValues(fact.cards)}`;
    case 'played':
      return `plays ${skillCardName(fact.card)}`;
    case 'looked':
      return `looks at ${counted(fact.count, DECK_NOUNS[fact.deck])}${secret(fact.cards, (ids) => cardNames(fact.deck, ids, context))}`;
    case 'arranged':
      return arrangedText(fact, context);
    case 'spellCast':
      return `casts ${cardName('spells', fact.card, context)}`;
    case 'itemGained':
      return `gains ${item(fact.item)}${fact.from === null ? '' : ` from ${who(fact.from)}`}`;
    case 'itemLost':
      return `loses ${item(fact.item)}`;
    case 'improvementChosen':
      return `makes ${item(fact.item)} their active improvement`;
    case 'cardKept':
      return `keeps ${cardName(fact.deck, fact.card, context)}`;
    case 'keptCardLost':
      return `gives up ${cardName(fact.deck, fact.card, context)}`;
    case 'mythosDrawn':
      return `draws the mythos card ${cardName('mythos', fact.card, context)}`;
    case 'crisisChosen':
      return `chooses ${crisisOption(fact.card, fact.option, context)}`;
    case 'checkStarted':
      return `faces a skill check (${sourceName(fact.source, context)}): ${checkTerms(fact)}`;
    case 'contributed':
      if (fact.count === 0) return 'adds no cards';
      return `adds ${counted(fact.count, 'card')}${secret(fact.cards, skillValues)}`;
    case 'treacheryAdded':
      return `brings a treachery card into the check${secret(fact.card, skillValue)}`;
  }
}

function happening(
  fact: Exclude<UnfathomableFact, SeatFact | Of<'ended'>>,
  context: Context,
): string {
  const who = (seat: Seat): string => nameOf(seat, context.names);
  switch (fact.type) {
    case 'started':
      return `The voyage begins. ${who(fact.first)} goes first`;
    case 'rolled':
      return `The die shows ${fact.face}${fact.modifier === 0 ? '' : `; with ${signed(fact.modifier)} the result is ${fact.result}`}`;
    case 'dialChanged':
      if (fact.to === fact.from) return `The ${fact.resource} dial stays at ${fact.to}`;
      return `The ${fact.resource} dial ${fact.to < fact.from ? 'falls' : 'rises'} from ${fact.from} to ${fact.to}`;
    case 'trackMoved':
      return `The ${fact.track} track ${fact.to < fact.from ? 'goes back' : 'advances'} to ${fact.to}`;
    case 'waypointRemoved':
      return `${cardName('waypoints', fact.card, context)} leaves the game. The distance is now ${fact.distance}`;
    case 'banished':
      return 'The ritual is cast, and it sweeps the deck and the water';
    case 'damageDrawn':
      return `The damage card is ${displayName(fact.card)}`;
    case 'roomDamaged':
      return `${capital(placeName(fact.room))} is damaged`;
    case 'passengerRisked':
      return `A passenger comes out ${inPlace(fact.space)}`;
    case 'passengerDefeated':
      return `A passenger ${inPlace(fact.place)} is defeated, which costs ${passengerCost(fact.face)}`;
    case 'activated':
      return fact.icon === 'deepOnes'
        ? 'The Deep Ones activate'
        : `${displayName(fact.icon)} activates`;
    case 'deepOnesSpawned':
      return `${deepOnes(fact.count, 'spawns', 'spawn')} ${inPlace(fact.place)}`;
    case 'deepOnesMoved':
      return `${deepOnes(fact.count, 'moves', 'move')} from ${placeName(fact.from)} to ${placeName(fact.to)}`;
    case 'deepOnesDefeated':
      return `${deepOnes(fact.count, 'is', 'are')} defeated ${inPlace(fact.space)}`;
    case 'deepOnesRecalled':
      return `${deepOnes(fact.count, 'returns', 'return')} from ${placeName(fact.place)} to the supply`;
    case 'monarchMoved':
      return `${displayName(fact.monarch)} moves from ${placeName(fact.from)} to ${placeName(fact.to)}`;
    case 'attacked':
    case 'missed': {
      const attacker = fact.attacker === 'deepOne' ? 'A Deep One' : who(fact.attacker);
      if (fact.type === 'missed') return `${attacker} misses`;
      return `${attacker} ${fact.shrivel ? 'tries to shrivel' : 'attacks'} ${figureName(fact.target, context)} ${inPlace(fact.space)}`;
    }
    case 'defeatPrevented':
      return `${fact.defeat.victim === 'character' ? who(fact.defeat.seat) : `The passenger ${inPlace(fact.defeat.place)}`} is saved`;
    case 'titlePassed':
      return `${who(fact.to)} is now the ${displayName(fact.title)}`;
    case 'awakened':
      return 'The awakening: every player is dealt another loyalty card';
    case 'loyaltyGiven':
      return `${who(fact.from)} gives ${who(fact.to)} ${counted(fact.count, 'loyalty card')}${secret(fact.cards, loyaltyNames)}`;
    case 'reshuffled':
      return `The ${fact.deck} discards are shuffled into a new deck`;
    case 'chaosBuilt':
      return `A new chaos deck is built of ${counted(fact.count, 'card')}`;
    case 'chaosTainted':
      return `The chaos deck gains ${counted(fact.count, 'treachery card')}`;
    case 'chaosDiscarded':
      return `The chaos deck is discarded: ${skillValues(fact.cards)}`;
    case 'burned':
      return `${capital(deckName(fact.deck))} loses ${counted(fact.count, 'card')}, unseen`;
    case 'itemOffered':
      return `${who(fact.from)} offers ${cardName('items', fact.item, context)} to ${who(fact.to)}`;
    case 'offerRefused':
      return `${who(fact.to)} refuses ${cardName('items', fact.item, context)}`;
    case 'mythosPassedOver':
      return `${cardName('mythos', fact.card, context)} is discarded, as its character is absent, jailed or revealed`;
    case 'crisisSkipped':
      return `The crisis of ${cardName('mythos', fact.card, context)} is skipped`;
    case 'chaosAdded':
      return `The chaos deck adds ${counted(fact.count, 'card')}`;
    case 'checkRevealed':
      return `The check holds ${skillValues(fact.cards)}. The total is ${fact.total}`;
    case 'totalChanged':
      return `${fact.card ? `With ${skillValue(fact.card)}, the` : 'The'} total is now ${fact.total}`;
    case 'checkEnded':
      return `The skill check ${checkResultText(fact, context)}`;
  }
}

export function factText(fact: UnfathomableFact, context: Context): string {
  if (fact.type === 'ended') return endingText(fact, context);
  if ('seat' in fact) return `${nameOf(fact.seat, context.names)} ${deed(fact, context)}.`;
  return `${happening(fact, context)}.`;
}
