/** The story of a game, and how it ended. */
import type { Seat } from '../../../engine/contract';
import { player as seated } from '../../../text/names';
import { list } from '../../../text/parts';
import { inRow, type Phrase, type Text } from '../../../text/phrase';
import type { FinspanRawEvent } from '../types/events';
import type { FinspanOutcome, Standing } from '../types/scores';
import { gainText, goalWords, lackText } from './kinds';
import { say } from './messages';
import { addedText, amountText, siteText, spaceText, type Wording } from './wording';

type SeatEvent = Extract<FinspanRawEvent, { seat: Seat }>;

const standingText = (player: Phrase, { points, bonus }: Standing): Phrase =>
  say('event.standing', { player, points, bonus });

export function outcomeText({ reason, scores, ...outcome }: FinspanOutcome): Phrase {
  const points = Math.max(...scores.map(({ total }) => total));
  const nautoma = outcome.nautoma?.total ?? 0;
  const tied = reason === 'beatNautoma' && points === nautoma;
  const winners = list(outcome.winners.map(seated));
  return say(`outcome.${tied ? 'tiedNautoma' : reason}`, { winners, points, nautoma });
}

function deedText(event: SeatEvent, words: Wording): Text {
  const { fish, added } = words;
  const player = seated(event.seat);
  switch (event.type) {
    case 'dealt': {
      const { cards } = event;
      return say('event.dealt', { player, count: cards.length, cards: list(cards.map(fish)) });
    }
    case 'turnStarted':
      return say('event.turnStarted', { player, turn: event.turn, week: event.week });
    case 'cardsPaid': {
      const cards = list(event.cards.map(fish));
      return say('event.cardsPaid', { player, cards, fish: fish(event.card) });
    }
    case 'tokensPaid': {
      const amount = amountText(event.spaces.length, event.cost);
      const spaces = list([...new Set(event.spaces)].map(spaceText));
      return say('event.tokensPaid', { player, amount, spaces, fish: fish(event.card) });
    }
    case 'fishPlayed': {
      const play = { player, fish: fish(event.card), space: spaceText(event.space) };
      if (event.consumed === null) return say('event.fishPlayed', play);
      return say('event.fishPlayedOn', { prey: fish(event.consumed), ...play });
    }
    case 'dived':
      return say('event.dived', { player, site: siteText(event.site) });
    case 'bonusEarned': {
      const gain = gainText({ type: 'icons', icons: [event.icon] });
      return say('event.bonusEarned', { player, stop: say(`zone.${event.stop}`), gain });
    }
    case 'abilityTriggered': {
      const { card, allPlayers } = event;
      return say('event.abilityTriggered', { player, fish: fish(card), allPlayers });
    }
    case 'drew':
    case 'recovered':
      return say(`event.${event.type}`, { player, fish: fish(event.card) });
    case 'eggsLaid': {
      const spaces = list(event.spaces.map(spaceText));
      return say('event.eggsLaid', { player, count: event.spaces.length, spaces });
    }
    case 'hatched':
    case 'youngAdded':
    case 'schoolFormed':
      return say(`event.${event.type}`, { player, space: spaceText(event.space) });
    case 'moved': {
      const { token, from, to } = event;
      return say('event.moved', { player, token, from: spaceText(from), to: spaceText(to) });
    }
    case 'consumed':
      return say('event.consumed', { player, prey: fish(event.card), fish: fish(event.by) });
    case 'skipped':
      return say('event.skipped', { player });
    case 'noUse': {
      const lack = lackText(event.gain, added);
      return say('event.noUse', { player, gain: gainText(event.gain, added), lack });
    }
    default:
      return addedText(event, words, (each) => each.event(event, words));
  }
}

export function eventText(event: FinspanRawEvent, words: Wording): Text {
  if ('seat' in event) return deedText(event, words);
  switch (event.type) {
    case 'gameStarted': {
      const goals = event.goals.map((goal) => goalWords(goal, words.added));
      return say('event.gameStarted', { side: event.side, goals: inRow(goals, '; ') });
    }
    case 'weekStarted':
      return say('event.weekStarted', { week: event.week, player: seated(event.firstPlayer) });
    case 'goalScored': {
      const lines = event.players.map((standing, n) => standingText(seated(String(n)), standing));
      if (event.nautoma) lines.push(standingText(say('event.nautoma'), event.nautoma));
      const goal = goalWords(event.goal, words.added);
      return say('event.goalScored', { week: event.week, goal, standings: inRow(lines, ', ') });
    }
    case 'gameEnded':
      return outcomeText(event.outcome);
    case 'nautomaDived': {
      const tokens = (['eggs', 'young', 'schools'] as const).map((of) => amountText(event[of], of));
      return say('event.nautomaDived', { tokens: list(tokens) });
    }
    case 'nautomaFished':
      if (event.card === null) return say('event.nautomaFoundNone');
      return say('event.nautomaFished', { fish: words.fish(event.card) });
    case 'reshuffled':
    case 'gameEndStarted':
    case 'nautomaTurned':
    case 'nautomaGainedEggs':
    case 'ravelScored':
      return say.byType('event', event);
    default:
      return addedText(event, words, (each) => each.event(event, words));
  }
}
