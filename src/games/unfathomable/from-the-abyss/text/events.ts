/** What the expansion's events and rolls say. */
import { player } from '../../../../text/names';
import { list, title } from '../../../../text/parts';
import type { Phrase, Text } from '../../../../text/phrase';
import type { SpaceId } from '../../cards/board';
import { CHARACTERS } from '../../cards/characters';
import type { SkillCardId } from '../../cards/components';
import { addedName } from '../../text/added-words';
import { cardTitle, cardTitles, findCard, fixedName, type Context } from '../../text/card-names';
import {
  amountOf,
  attackText,
  because,
  nameText,
  placeText,
  skillCardName,
  skillValues,
} from '../../text/names';
import type { UnfathomableRawEvent } from '../../types/events';
import type { RollReason } from '../../types/in-progress';
import { HORROR_TRACK_END } from '../cards/components';
import { say } from './messages';

const told = (cards: readonly SkillCardId[] | undefined): { told: boolean; cards: Text } => ({
  told: !!cards,
  cards: cards ? skillValues(cards) : '',
});

const moved = (piece: string, from: SpaceId, to: SpaceId): Phrase =>
  say('event.moved', { piece: addedName(piece), start: placeText(from), end: placeText(to) });

function ofHorrors(event: UnfathomableRawEvent, context: Context): Phrase | undefined {
  switch (event.type) {
    case 'horrorActivated':
      return say('event.horrorActivated', { horror: addedName(event.horror) });
    case 'horrorMoved': {
      const horror = addedName(event.horror);
      if (!event.to) return say('event.horrorLeft', { horror });
      return event.from
        ? moved(event.horror, event.from, event.to)
        : say('event.horrorSpawned', { horror, place: placeText(event.to) });
    }
    case 'horrorRepelled': {
      const { attacker, result, horror } = event;
      if (attacker && result)
        return say('event.horrorHit', { attack: attackText(attacker, horror), result });
      return say('event.horrorRepelled', {
        horror: addedName(horror),
        ...because(event.cause, context),
      });
    }
    case 'horrorTrackMoved':
      return say('event.horrorTrackMoved', { to: event.to, spawn: event.to === HORROR_TRACK_END });
    case 'horrorCardDrawn':
      return say('event.horrorCardDrawn', { card: title(nameText(event.card)) });
    case 'iconCancelled':
      return say('event.iconCancelled');
    default:
      return undefined;
  }
}

function ofAllies(event: UnfathomableRawEvent): Phrase | undefined {
  switch (event.type) {
    case 'allyMoved':
      return event.from
        ? moved(event.ally, event.from, event.to)
        : say('event.allySpawned', { ally: addedName(event.ally), place: placeText(event.to) });
    case 'allyLeft':
      return say('event.allyLeft', { ally: addedName(event.ally), how: event.how });
    case 'allyHeld':
      return say('event.allyHeld', { player: player(event.seat), ally: addedName(event.ally) });
    case 'alliesSeen':
      return say('event.alliesSeen', {
        player: player(event.seat),
        count: event.count,
        told: !!event.allies,
        allies: list((event.allies ?? []).map(addedName)),
      });
    case 'alliesShown':
      return say('event.alliesShown', { allies: list(event.allies.map(addedName)) });
    case 'alliesBurned':
      return say('event.alliesBurned', event);
    case 'passengersMoved': {
      const { from, to, count } = event;
      if (from === 'supply') return say('event.passengersSpawned', { count, place: placeText(to) });
      return say('event.passengersMoved', { count, start: placeText(from), end: placeText(to) });
    }
    default:
      return undefined;
  }
}

function ofCards(event: UnfathomableRawEvent, context: Context): Phrase | undefined {
  switch (event.type) {
    case 'chaosFavoured':
    case 'treacheryStacked':
      return say.byType('event', event);
    case 'chaosDrawn':
      return say('event.chaosDrawn', {
        player: player(event.seat),
        count: event.count,
        ...told(event.cards),
      });
    case 'chaosStacked':
      return say('event.chaosStacked', {
        player: player(event.seat),
        ...told(event.card && [event.card]),
      });
    case 'cardsPassed':
      return say('event.cardsPassed', {
        player: player(event.from),
        receiver: player(event.to),
        count: event.count,
        ...told(event.cards),
      });
    case 'cardTaken':
      return say('event.cardTaken', {
        player: player(event.seat),
        card: skillCardName(event.card),
      });
    case 'itemStowed':
    case 'itemStayed':
      return say(`event.${event.type}`, {
        player: player(event.seat),
        item: cardTitle('items', event.item, context),
      });
    case 'itemsShown':
      return say('event.itemsShown', { items: cardTitles('items', event.items, context) });
    case 'lossSoftened':
      return say('event.lossSoftened', { amount: amountOf(event.resource, event.amount) });
    case 'preludeDrawn':
      return say('event.preludeDrawn', {
        prelude: addedName(event.prelude),
        text: say(`prelude.${event.prelude}`),
      });
    case 'featGained':
      return say('event.featGained', {
        player: player(event.seat),
        feat: title(fixedName(CHARACTERS[event.feat].feat.name)),
      });
    case 'mythosPassedOver':
      if (!findCard(context.cards.mythos, event.card)?.personal) return undefined;
      return say('event.crisisPassedOver', { card: cardTitle('mythos', event.card, context) });
    default:
      return undefined;
  }
}

export const abyssEvent = (event: UnfathomableRawEvent, context: Context): Phrase | undefined =>
  ofHorrors(event, context) ?? ofAllies(event) ?? ofCards(event, context);

export function abyssRoll(reason: RollReason): Phrase | undefined {
  switch (reason.for) {
    case 'wander':
      return say('roll.wander', { ally: addedName(reason.ally) });
    case 'arrival':
      return say('roll.arrival', { horror: addedName(reason.horror) });
    case 'instinct':
    case 'firstAlly':
    case 'resource':
      return say(`roll.${reason.for}`);
    default:
      return undefined;
  }
}
