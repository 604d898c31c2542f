/** The story of a game, and how it ended. */
import { counted, listed } from '../../../engine/english';
import type { FinspanRawEvent } from '../types/events';
import type { FinspanOutcome, Standing } from '../types/scores';
import { gainText, goalWords, lackText } from './kinds';
import { addedText, amountText, spaceText, type Wording } from './wording';

type RawEventOf<Type extends FinspanRawEvent['type']> = Extract<FinspanRawEvent, { type: Type }>;

const and = (parts: readonly string[]): string => listed(parts, 'and');

function standingText(name: string, { points, bonus }: Standing): string {
  return `${name} ${points}${bonus > 0 ? ` + ${bonus} for the most` : ''}`;
}

function goalScoredText(event: RawEventOf<'goalScored'>, words: Wording): string {
  const lines = event.players.map((standing, n) => standingText(words.player(String(n)), standing));
  if (event.nautoma) lines.push(standingText('the Nautoma', event.nautoma));
  return `Week ${event.week} scores ${goalWords(event.goal, words.added)}: ${lines.join(', ')}.`;
}

export function outcomeText(outcome: FinspanOutcome, words: Wording): string {
  const winners = and(outcome.winners.map(words.player));
  const best = Math.max(...outcome.scores.map(({ total }) => total));
  const points = counted(best, 'point');
  switch (outcome.reason) {
    case 'mostPoints':
      return `${winners} wins with ${points}.`;
    case 'mostCards':
      return `${winners} wins a tie at ${points}, with the most cards in hand.`;
    case 'sharedWin':
      return `${winners} share the win with ${points}.`;
    case 'beatNautoma':
      return best === outcome.nautoma?.total
        ? `${winners} wins a tie with the Nautoma at ${points}.`
        : `${winners} beats the Nautoma, ${best} to ${outcome.nautoma?.total}.`;
    case 'nautomaWon':
      return `The Nautoma wins, ${outcome.nautoma?.total} to ${best}.`;
  }
}

export function eventText(event: FinspanRawEvent, words: Wording): string {
  const { fish, added } = words;
  const did = ({ seat }: { seat: string }, deed: string): string =>
    `${words.player(seat)} ${deed}.`;
  switch (event.type) {
    case 'dealt':
      return did(
        event,
        `is dealt ${event.cards.length > 0 ? and(event.cards.map(fish)) : 'no cards'}`,
      );
    case 'turnStarted':
      return did(event, `starts turn ${event.turn} of week ${event.week}`);
    case 'cardsPaid':
      return did(event, `discards ${and(event.cards.map(fish))} for ${fish(event.card)}`);
    case 'tokensPaid': {
      const from = and([...new Set(event.spaces)].map(spaceText));
      return did(
        event,
        `pays ${amountText(event.spaces.length, event.cost)} from ${from} for ${fish(event.card)}`,
      );
    }
    case 'fishPlayed': {
      const consuming = event.consumed === null ? '' : `, consuming ${fish(event.consumed)}`;
      return did(event, `plays ${fish(event.card)} at ${spaceText(event.space)}${consuming}`);
    }
    case 'dived':
      return did(event, `dives at the ${event.site} site`);
    case 'bonusEarned':
      return did(
        event,
        `earns the ${event.stop} bonus: ${gainText({ type: 'icons', icons: [event.icon] })}`,
      );
    case 'abilityTriggered':
      return did(
        event,
        `activates ${fish(event.card)}${event.allPlayers ? ', for all players' : ''}`,
      );
    case 'drew':
      return did(event, `draws ${fish(event.card)}`);
    case 'recovered':
      return did(event, `recovers ${fish(event.card)}`);
    case 'eggsLaid':
      return did(
        event,
        `lays ${counted(event.spaces.length, 'egg')} at ${and(event.spaces.map(spaceText))}`,
      );
    case 'hatched':
      return did(event, `hatches the egg at ${spaceText(event.space)}`);
    case 'youngAdded':
      return did(event, `gains a young at ${spaceText(event.space)}`);
    case 'moved':
      return did(
        event,
        `moves a ${event.token} from ${spaceText(event.from)} to ${spaceText(event.to)}`,
      );
    case 'consumed':
      return did(event, `feeds ${fish(event.card)} to ${fish(event.by)}`);
    case 'schoolFormed':
      return did(event, `forms a school at ${spaceText(event.space)}`);
    case 'skipped':
      return did(event, 'declines a benefit');
    case 'noUse':
      return did(event, `cannot ${gainText(event.gain, added)}: ${lackText(event.gain, added)}`);
    case 'gameStarted':
      return `The goals, on side ${event.side}, are ${event.goals.map((goal) => goalWords(goal, words.added)).join('; ')}.`;
    case 'weekStarted':
      return `Week ${event.week} begins with ${words.player(event.firstPlayer)}.`;
    case 'goalScored':
      return goalScoredText(event, words);
    case 'reshuffled':
      return `The discard piles are shuffled into a new deck of ${counted(event.deckSize, 'card')}.`;
    case 'gameEndStarted':
      return 'The last week is over. Game-end abilities may be used.';
    case 'gameEnded':
      return outcomeText(event.outcome, words);
    case 'nautomaTurned':
      return `The Nautoma turns over card ${event.number}, and has ${counted(event.markers, 'marker')}.`;
    case 'nautomaDived': {
      const tokens = (['eggs', 'young', 'schools'] as const).map((of) => amountText(event[of], of));
      return `The Nautoma dives, and has ${and(tokens)}.`;
    }
    case 'nautomaFished':
      return `The Nautoma takes ${event.card === null ? 'no fish: the deck is empty' : words.fish(event.card)}.`;
    case 'nautomaGainedEggs':
      return `The Nautoma gains ${counted(event.gained, 'egg')}.`;
    case 'ravelScored':
      return `Ravel mode gives the Nautoma ${counted(event.points, 'point')} for week ${event.week}.`;
    default:
      return addedText(event, words, (each) => each.event(event, words));
  }
}
