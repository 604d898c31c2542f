/** The story of a game, and how it ended. */
import { counted, listed } from '../../../engine/english';
import type { Gain, Icon } from '../cards/card';
import { gainText } from '../cards/card-text';
import type { FinspanRawEvent } from '../types/events';
import type { FinspanOutcome, Standing } from '../types/scores';
import { amountText, goalText, spaceText, type Wording } from './wording';

type RawEventOf<Type extends FinspanRawEvent['type']> = Extract<FinspanRawEvent, { type: Type }>;

const and = (parts: readonly string[]): string => listed(parts, 'and');

function standingText(name: string, { points, bonus }: Standing): string {
  return `${name} ${points}${bonus > 0 ? ` + ${bonus} for the most` : ''}`;
}

function goalScoredText(event: RawEventOf<'goalScored'>, words: Wording): string {
  const lines = event.players.map((standing, n) => standingText(words.player(String(n)), standing));
  if (event.nautoma) lines.push(standingText('the Nautoma', event.nautoma));
  return `Week ${event.week} scores ${goalText(event.goal)}: ${lines.join(', ')}.`;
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

const LACKS: Readonly<Record<Icon, string>> = {
  draw: 'no card is left',
  recover: 'no card is left',
  egg: 'no fish has room for one',
  hatch: 'no egg is left to hatch',
  young: 'no space is left',
  move: 'no young or school can move',
  consume: 'no card in hand is shorter',
};

function lackText(gain: Gain): string {
  if (gain.type === 'icons') return and([...new Set(gain.icons.map((icon) => LACKS[icon]))]);
  return gain.type === 'eggOnEach'
    ? 'no such fish has room for one'
    : 'no card in hand can go there';
}

/** What a player did or got, to follow their name. */
function deedText(event: Extract<FinspanRawEvent, { seat: string }>, { fish }: Wording): string {
  switch (event.type) {
    case 'dealt':
      return `is dealt ${and(event.cards.map(fish)) || 'no cards'}`;
    case 'turnStarted':
      return `starts turn ${event.turn} of week ${event.week}`;
    case 'cardsPaid':
      return `discards ${and(event.cards.map(fish))} for ${fish(event.card)}`;
    case 'tokensPaid': {
      const from = and([...new Set(event.spaces)].map(spaceText));
      return `pays ${amountText(event.spaces.length, event.cost)} from ${from} for ${fish(event.card)}`;
    }
    case 'fishPlayed': {
      const consuming = event.consumed === null ? '' : `, consuming ${fish(event.consumed)}`;
      return `plays ${fish(event.card)} at ${spaceText(event.space)}${consuming}`;
    }
    case 'dived':
      return `dives at the ${event.site} site`;
    case 'bonusEarned':
      return `earns the ${event.stop} bonus: ${gainText({ type: 'icons', icons: [event.icon] })}`;
    case 'abilityTriggered':
      return `activates ${fish(event.card)}${event.allPlayers ? ', for all players' : ''}`;
    case 'drew':
      return `draws ${fish(event.card)}`;
    case 'recovered':
      return `recovers ${fish(event.card)}`;
    case 'eggsLaid':
      return `lays ${counted(event.spaces.length, 'egg')} at ${and(event.spaces.map(spaceText))}`;
    case 'hatched':
      return `hatches the egg at ${spaceText(event.space)}`;
    case 'youngAdded':
      return `gains a young at ${spaceText(event.space)}`;
    case 'moved':
      return `moves a ${event.token} from ${spaceText(event.from)} to ${spaceText(event.to)}`;
    case 'consumed':
      return `feeds ${fish(event.card)} to ${fish(event.by)}`;
    case 'schoolFormed':
      return `forms a school at ${spaceText(event.space)}`;
    case 'skipped':
      return 'declines a benefit';
    case 'noUse':
      return `cannot ${gainText(event.gain)}: ${lackText(event.gain)}`;
  }
}

export function eventText(event: FinspanRawEvent, words: Wording): string {
  if ('seat' in event) return `${words.player(event.seat)} ${deedText(event, words)}.`;
  switch (event.type) {
    case 'gameStarted':
      return `The goals, on side ${event.side}, are ${event.goals.map(goalText).join('; ')}.`;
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
  }
}
