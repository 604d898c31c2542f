/** The story of a game, and how it ended. */
import { counted, gainText, listed } from '../cards/card-text';
import type { FinspanFact } from '../types/events';
import type { FinspanOutcome, Standing } from '../types/scores';
import { amountText, goalText, spaceText, type Wording } from './wording';

type FactOf<Type extends FinspanFact['type']> = Extract<FinspanFact, { type: Type }>;

const and = (parts: readonly string[]): string => listed(parts, 'and');

function standingText(name: string, { points, bonus }: Standing): string {
  return `${name} ${points}${bonus > 0 ? ` + ${bonus}` : ''}`;
}

function goalScoredText(fact: FactOf<'goalScored'>, words: Wording): string {
  const lines = fact.players.map((standing, n) => standingText(words.player(String(n)), standing));
  if (fact.nautoma) lines.push(standingText('the Nautoma', fact.nautoma));
  return `Week ${fact.week} scores ${goalText(fact.goal)}: ${lines.join(', ')}.`;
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

/** What a player did or got, to follow their name. */
function deedText(fact: Extract<FinspanFact, { seat: string }>, { fish }: Wording): string {
  switch (fact.type) {
    case 'dealt':
      return `is dealt ${and(fact.cards.map(fish)) || 'no cards'}`;
    case 'turnStarted':
      return `starts turn ${fact.turn} of week ${fact.week}`;
    case 'cardsPaid':
      return `discards ${and(fact.cards.map(fish))} for ${fish(fact.card)}`;
    case 'tokensPaid': {
      const from = and([...new Set(fact.spaces)].map(spaceText));
      return `pays ${amountText(fact.spaces.length, fact.cost)} from ${from} for ${fish(fact.card)}`;
    }
    case 'fishPlayed': {
      const consuming = fact.consumed === null ? '' : `, consuming ${fish(fact.consumed)}`;
      return `plays ${fish(fact.card)} at ${spaceText(fact.space)}${consuming}`;
    }
    case 'dived':
      return `dives at the ${fact.site} site`;
    case 'bonusEarned':
      return `earns the ${fact.stop} bonus: ${gainText({ type: 'icons', icons: [fact.icon] })}`;
    case 'abilityTriggered':
      return `activates ${fish(fact.card)}${fact.allPlayers ? ', for all players' : ''}`;
    case 'drew':
      return `draws ${fish(fact.card)}`;
    case 'recovered':
      return `recovers ${fish(fact.card)}`;
    case 'eggsLaid':
      return `lays ${counted(fact.spaces.length, 'egg')} at ${and(fact.spaces.map(spaceText))}`;
    case 'hatched':
      return `hatches the egg at ${spaceText(fact.space)}`;
    case 'youngAdded':
      return `gains a young at ${spaceText(fact.space)}`;
    case 'moved':
      return `moves a ${fact.token} from ${spaceText(fact.from)} to ${spaceText(fact.to)}`;
    case 'consumed':
      return `feeds ${fish(fact.card)} to ${fish(fact.by)}`;
    case 'schoolFormed':
      return `forms a school at ${spaceText(fact.space)}`;
    case 'skipped':
      return 'declines a benefit';
  }
}

export function factText(fact: FinspanFact, words: Wording): string {
  if ('seat' in fact) return `${words.player(fact.seat)} ${deedText(fact, words)}.`;
  switch (fact.type) {
    case 'gameStarted':
      return `The goals, on side ${fact.side}, are ${fact.goals.map(goalText).join('; ')}.`;
    case 'weekStarted':
      return `Week ${fact.week} begins with ${words.player(fact.firstPlayer)}.`;
    case 'goalScored':
      return goalScoredText(fact, words);
    case 'reshuffled':
      return `The discard piles are shuffled into a new deck of ${counted(fact.deckSize, 'card')}.`;
    case 'gameEndStarted':
      return 'The last week is over. Game-end abilities may be used.';
    case 'gameEnded':
      return outcomeText(fact.outcome, words);
    case 'nautomaTurned':
      return `The Nautoma turns over card ${fact.number}, and has ${counted(fact.markers, 'marker')}.`;
    case 'nautomaDived': {
      const tokens = (['eggs', 'young', 'schools'] as const).map((of) => amountText(fact[of], of));
      return `The Nautoma dives, and has ${and(tokens)}.`;
    }
    case 'nautomaFished':
      return `The Nautoma takes ${fact.card === null ? 'no fish: the deck is empty' : words.fish(fact.card)}.`;
    case 'nautomaGainedEggs':
      return `The Nautoma gains ${counted(fact.gained, 'egg')}.`;
    case 'ravelScored':
      return `Ravel mode gives the Nautoma ${counted(fact.points, 'point')} for week ${fact.week}.`;
  }
}
