/** What the simulator knows of each game: its rules, and how to sum up a finished one. */
import type { GameName, ViewByGame } from '../bots/create-bot';
import type { Rules, View } from '../engine/contract';
import { must } from '../engine/lists';
import { clockwiseFrom, seatsOf } from '../engine/state';
import { createFinspanRules, FINSPAN_CARDS } from '../finspan';
import type { CardId, FinspanEvent, FinspanView, FishCard, ScoreSheet } from '../finspan';

/** How one seat did in one game. Each game fills in its own fields. */
export interface SeatFacts {
  /** From 0 to 1. A shared win in Finspan is split; each of a winning team has a whole one. */
  win: number;
  /** Finspan: 1 for the first player of week 1, and so on clockwise. */
  turnOrder?: number;
  score?: ScoreSheet;
  /** The cards that it was dealt or drew, each once. */
  gained?: CardId[];
  played?: CardId[];
  character?: string;
  /** At the game's end. */
  loyalty?: string;
}

export interface Summary {
  /** The outcome's `reason`. */
  ending: string;
  /** Of all players together. */
  turns: number;
  seats: SeatFacts[];
  nautomaScore?: number;
}

export interface GameKit<GameView extends View> {
  rules(cards: readonly FishCard[] | undefined): Rules<unknown, GameView>;
  /** The cards to report on. */
  cards(custom: readonly FishCard[] | undefined): readonly FishCard[];
  isTraitor(view: GameView): boolean;
  /** From a spectator's last view, and all open events. */
  summarize(view: GameView, events: GameView['events']): Summary;
}

function cardsMet(events: FinspanEvent[], seat: string): Pick<SeatFacts, 'gained' | 'played'> {
  const gained = new Set<CardId>();
  const played: CardId[] = [];
  for (const event of events) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'dealt') for (const card of event.cards) gained.add(card);
    if (event.type === 'drew') gained.add(event.card);
    if (event.type === 'fishPlayed') played.push(event.card);
  }
  return { gained: [...gained], played };
}

const finspan: GameKit<FinspanView> = {
  rules: (cards) => createFinspanRules({ cards }),
  cards: (custom) => custom ?? FINSPAN_CARDS,
  isTraitor: () => false,
  summarize(view, events) {
    const { winners, reason, scores, nautoma } = must(view.resume?.outcome, 'an outcome');
    const seats = seatsOf(scores.length);
    const turns = events.filter((event) => event.type === 'turnStarted');
    const order = clockwiseFrom({ seats }, must(turns[0], 'a first turn').seat);
    return {
      ending: reason,
      turns: turns.length,
      seats: seats.map((seat, n) => ({
        win: winners.includes(seat) ? 1 / winners.length : 0,
        turnOrder: order.indexOf(seat) + 1,
        score: scores[n],
        ...cardsMet(events, seat),
      })),
      ...(nautoma && { nautomaScore: nautoma.total }),
    };
  },
};

export const GAMES: { [Name in GameName]: GameKit<ViewByGame[Name]> } = { finspan };
