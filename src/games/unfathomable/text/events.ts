/** What each event says. */
import type { Seat } from '../../../engine/contract';
import { ownText } from '../../../engine/texts';
import { player as seated } from '../../../text/names';
import { list, signed, title } from '../../../text/parts';
import { inRow, type Phrase, type Text } from '../../../text/phrase';
import { PASSENGERS, VOYAGE_DISTANCE, type Loyalty, type PassengerFace } from '../cards/components';
import type { AddedEvent } from '../types/added';
import type { UnfathomableRawEvent } from '../types/events';
import type { UnfathomableOutcome } from '../types/outcome';
import { addedWords } from './added-words';
import { cardTitle, cardTitles, type Context } from './card-names';
import { say } from './messages';
import {
  amountOf,
  attackText,
  because,
  blowOf,
  causeName,
  figureName,
  nameText,
  placeText,
} from './names';
import {
  skillCardName,
  skillValue,
  skillValues,
  sourceName,
  talentName,
  tallied,
  word,
} from './names';
import { reactionText } from './options';
import { checkTerms } from './phrases';

type Of<Type extends UnfathomableRawEvent['type']> = Extract<UnfathomableRawEvent, { type: Type }>;
type SeatEvent = Extract<UnfathomableRawEvent, { seat: Seat }>;

export function checkResultText({
  outcome,
  total,
  namedBy,
}: Omit<Of<'checkEnded'>, 'type'>): Phrase {
  const named = namedBy !== undefined;
  return say('check.result', { outcome, total, named, player: named ? seated(namedBy) : '' });
}

export function endingText({
  reason,
  winners,
  distance = 0,
  loyalties = [],
}: Pick<UnfathomableOutcome, 'reason' | 'winners'> & Partial<UnfathomableOutcome>): Phrase {
  const cultistLoses = loyalties.some(
    ({ loyalty }, seat) => loyalty === 'cultist' && !winners.includes(String(seat)),
  );
  return inRow([
    say(`ending.${reason}`),
    say('ending.winners', { count: winners.length, winners: list(winners.map(seated)) }),
    cultistLoses &&
      reason !== 'arrival' &&
      say('ending.tooSoon', { needed: VOYAGE_DISTANCE, distance }),
  ]);
}

export const loyaltyNames = (cards: readonly Loyalty[]): Phrase => list(cards.map(nameText));

/** Which way a crisis went, after "chooses". */
export function crisisOption(id: string, option: number | null, context: Context): Phrase {
  const card = cardTitle('mythos', id, context);
  return option === null
    ? say('crisis.replaced', { feat: title(talentName('unconventionalLeader')), card })
    : say('crisis.option', { first: option === 0, card });
}

/** What only some seats are told. */
function secret<Secret>(
  value: Secret | undefined,
  text: (value: Secret) => Text,
): { told: boolean; secret: Text } {
  return { told: value !== undefined, secret: value === undefined ? '' : text(value) };
}

function passengerCost(face: PassengerFace): Phrase {
  const costs = (['souls', 'sanity'] as const).filter((dial) => PASSENGERS[face][dial] > 0);
  return list(costs.map((dial) => amountOf(dial, PASSENGERS[face][dial])));
}

function rolledText(event: Of<'rolled'>, context: Context): Phrase {
  const { about, attacker, target, face, modifier, result } = event;
  const roll = { face, result, modified: modifier !== 0, modifier: signed(modifier) };
  if (attacker && target)
    return say('event.attackRolled', { attack: attackText(attacker, target), ...roll });
  if (about === undefined) return say('event.dieShows', roll);
  const player = seated(about);
  return say('event.rolled', {
    player,
    purpose: event.for,
    ...roll,
    ...because(event.cause, context),
  });
}

/** A whole attack in one sentence, for the event that ends it. */
function fightText(event: UnfathomableRawEvent): Phrase | undefined {
  if (event.type === 'rolled' || !('result' in event) || event.result === undefined)
    return undefined;
  const { attacker, result } = event;
  if (attacker === undefined) return undefined;
  switch (event.type) {
    case 'missed':
      return say('event.fightMissed', { attack: attackText(attacker, event.target), result });
    case 'defeated': {
      const attack = attackText(attacker, event.seat);
      return say('event.fightLost', { attack, result, player: seated(event.seat) });
    }
    default:
      return say('event.fightWon', { attack: attackText(attacker, 'deepOne'), result });
  }
}

function arrangedText({ seat, deck, top, bottom = [] }: Of<'arranged'>, context: Context): Phrase {
  const under = bottom.length > 0;
  const id = top ? (under ? 'arranged' : 'leftOnTop') : under ? 'putUnder' : 'putBack';
  return say(`event.${id}`, {
    player: seated(seat),
    deck: say(`deck.${deck}`),
    top: top ? cardTitle(deck, top, context) : '',
    bottom: cardTitles(deck, bottom, context),
  });
}

/** An event that is about one seat. */
function deed(event: SeatEvent, context: Context): Text {
  const player = seated(event.seat);
  switch (event.type) {
    case 'characterChosen':
      return say('event.characterChosen', { player, character: nameText(event.character) });
    case 'turnStarted':
      return say('event.turnStarted', { player, turn: event.turn });
    case 'actionsGained':
      return say('event.actionsGained', {
        player,
        count: event.count,
        ...because(event.cause, context),
      });
    case 'used':
      if (event.source.type === 'title') return say('event.usedTitle', { player });
      return say('event.used', { player, source: causeName(event.source, context) });
    case 'reacted':
      if (event.reaction.use === 'weaponReroll') return say('event.usedReroll', { player });
      return say('event.reacted', { player, reaction: reactionText(event.reaction, context) });
    case 'waypointPlaced': {
      const card = cardTitle('waypoints', event.card, context);
      return say('event.waypointPlaced', { player, card, distance: event.distance });
    }
    case 'repaired':
      return say('event.repaired', { player, room: placeText(event.room) });
    case 'passengersRescued':
      return say('event.passengersRescued', {
        player,
        count: event.count,
        place: placeText(event.space),
      });
    case 'moved':
      return say('event.moved', { player, start: placeText(event.from), end: placeText(event.to) });
    case 'defeated':
      return say('event.defeated', { player, ...blowOf(event, context) });
    case 'jailed': {
      const by = event.by ?? event.seat;
      const source = sourceName(event.source, context);
      return say('event.jailed', {
        player,
        accused: by !== event.seat,
        accuser: seated(by),
        source,
      });
    }
    case 'loyaltyDealt':
      return say('event.loyaltyDealt', { player, ...secret(event.card, nameText) });
    case 'loyaltySeen':
      return say('event.loyaltySeen', {
        player,
        owner: seated(event.of),
        ...secret(event.cards, loyaltyNames),
      });
    case 'revealed':
      return say('event.revealed', { player, loyalty: nameText(event.card) });
    case 'drew':
      return say('event.drew', {
        player,
        cards: event.cards ? skillValues(event.cards) : tallied(event.skills),
      });
    case 'discarded':
      return say('event.discarded', { player, cards: skillValues(event.cards) });
    case 'played':
      return say('event.played', { player, card: skillCardName(event.card) });
    case 'looked': {
      const seen = secret(event.cards, (ids) => cardTitles(event.deck, ids, context));
      return say('event.looked', { player, cards: say(`cards.${event.deck}`, event), ...seen });
    }
    case 'arranged':
      return arrangedText(event, context);
    case 'spellCast':
      return say('event.spellCast', { player, card: cardTitle('spells', event.card, context) });
    case 'itemGained': {
      const { from } = event;
      const item = cardTitle('items', event.item, context);
      return say('event.itemGained', {
        player,
        item,
        given: from !== null,
        giver: from ? seated(from) : '',
      });
    }
    case 'itemLost':
    case 'improvementChosen':
      return say(`event.${event.type}`, { player, item: cardTitle('items', event.item, context) });
    case 'cardKept':
    case 'keptCardLost':
      return say(`event.${event.type}`, {
        player,
        card: cardTitle(event.deck, event.card, context),
      });
    case 'mythosDrawn':
      return say('event.mythosDrawn', { player, card: cardTitle('mythos', event.card, context) });
    case 'crisisChosen':
      return say('event.crisisChosen', {
        player,
        option: crisisOption(event.card, event.option, context),
      });
    case 'checkStarted': {
      const source = sourceName(event.source, context);
      return say('event.checkStarted', { player, source, terms: checkTerms(event) });
    }
    case 'contributed': {
      const { count, cards } = event;
      return say('event.contributed', {
        player,
        count,
        ...secret(count > 0 ? cards : undefined, skillValues),
      });
    }
    case 'treacheryAdded':
      return say('event.treacheryAdded', { player, ...secret(event.card, skillValue) });
    default:
      // A host's own event, or that of an expansion which was not given.
      return ownText(event satisfies AddedEvent);
  }
}

function happening(event: Exclude<UnfathomableRawEvent, SeatEvent>, context: Context): Text {
  switch (event.type) {
    case 'started':
      return say('event.started', { player: seated(event.first) });
    case 'ended':
      return endingText(event);
    case 'rolled':
      return rolledText(event, context);
    case 'dialChanged': {
      const { from, to } = event;
      const way = to === from ? 'stays' : to < from ? 'falls' : 'rises';
      return say('event.dialChanged', { resource: word(event.resource), way, from, to });
    }
    case 'trackMoved':
      return say('event.trackMoved', {
        track: word(event.track),
        back: event.to < event.from,
        to: event.to,
      });
    case 'waypointRemoved':
      return say('event.waypointRemoved', {
        ...event,
        card: cardTitle('waypoints', event.card, context),
      });
    case 'damageDrawn':
      return say('event.damageDrawn', { card: title(nameText(event.card)) });
    case 'roomDamaged':
      return say('event.roomDamaged', { room: placeText(event.room) });
    case 'passengerRisked':
      return say('event.passengerRisked', { place: placeText(event.space) });
    case 'passengerDefeated': {
      const loss = { place: placeText(event.place), cost: passengerCost(event.face) };
      return say('event.passengerDefeated', { ...loss, ...blowOf(event, context) });
    }
    case 'activated':
      if (event.icon === 'deepOnes') return say('event.deepOnesActivated');
      return say('event.activated', { monarch: nameText(event.icon) });
    case 'deepOnesSpawned':
    case 'deepOnesRecalled':
      return say(`event.${event.type}`, { count: event.count, place: placeText(event.place) });
    case 'deepOnesMoved':
      return say('event.deepOnesMoved', {
        count: event.count,
        start: placeText(event.from),
        end: placeText(event.to),
      });
    case 'deepOnesDefeated':
      return say('event.deepOnesDefeated', {
        count: event.count,
        place: placeText(event.space),
        ...blowOf(event, context),
      });
    case 'monarchMoved': {
      const monarch = nameText(event.monarch);
      return say('event.monarchMoved', {
        monarch,
        start: placeText(event.from),
        end: placeText(event.to),
      });
    }
    case 'attacked': {
      const fight = { attacker: figureName(event.attacker), target: figureName(event.target) };
      return say('event.attacked', {
        shrivel: event.shrivel,
        place: placeText(event.space),
        ...fight,
      });
    }
    case 'missed':
      return say('event.missed', { attacker: figureName(event.attacker) });
    case 'defeatPrevented':
      return event.defeat.victim === 'character'
        ? say('event.saved', { player: seated(event.defeat.seat) })
        : say('event.passengerSaved', { place: placeText(event.defeat.place) });
    case 'titlePassed':
      return say('event.titlePassed', { player: seated(event.to), title: nameText(event.title) });
    case 'loyaltyGiven': {
      const gift = { player: seated(event.from), receiver: seated(event.to), count: event.count };
      return say('event.loyaltyGiven', { ...gift, ...secret(event.cards, loyaltyNames) });
    }
    case 'reshuffled':
      return say('event.reshuffled', {
        deck: event.deck === 'mythos' ? say('word.mythos') : word(event.deck),
      });
    case 'chaosDiscarded':
      return say('event.chaosDiscarded', { cards: skillValues(event.cards) });
    case 'burned':
      return say('event.burned', { deck: say(`deck.${event.deck}`), count: event.count });
    case 'itemOffered':
    case 'offerRefused': {
      const item = cardTitle('items', event.item, context);
      return say(`event.${event.type}`, {
        player: seated(event.from),
        receiver: seated(event.to),
        item,
      });
    }
    case 'mythosPassedOver':
    case 'crisisSkipped':
      return say(`event.${event.type}`, { card: cardTitle('mythos', event.card, context) });
    case 'checkRevealed':
      return say('event.checkRevealed', { cards: skillValues(event.cards), total: event.total });
    case 'totalChanged': {
      const { card, total } = event;
      return say('event.totalChanged', {
        added: !!card,
        card: card ? skillValue(card) : '',
        total,
      });
    }
    case 'checkEnded':
      return say('event.checkEnded', { result: checkResultText(event) });
    case 'banished':
    case 'awakened':
    case 'chaosBuilt':
    case 'chaosTainted':
    case 'chaosAdded':
      return say.byType('event', event);
    default:
      return ownText(event satisfies AddedEvent);
  }
}

export function eventText(event: UnfathomableRawEvent, context: Context): Text {
  return (
    addedWords(context, (words) => words.event(event, context)) ??
    fightText(event) ??
    ('seat' in event ? deed(event, context) : happening(event, context))
  );
}
