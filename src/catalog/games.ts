/** What the simulator knows of each game: its rules, and how to sum up a finished one. */
import type { Rules, View } from '../engine/contract';
import { must } from '../engine/lists';
import { clockwiseFrom, seatsOf } from '../engine/state';
import type { CardId } from '../games/finspan/cards/card';
import { rulesWith as finspanRulesWith } from '../games/finspan/create-rules';
import { loadCardSets, setFor } from '../games/finspan/rules/load-cards';
import type { ScoreSheet } from '../games/finspan/types/scores';
import type { FinspanEvent, FinspanView } from '../games/finspan/types/view';
import type { CharacterId, Loyalty } from '../games/unfathomable/cards/components';
import { readCards } from '../games/unfathomable/cards/schema';
import { rulesWith as unfathomableRulesWith } from '../games/unfathomable/create-rules';
import { loadCardSet as loadDecks } from '../games/unfathomable/rules/load-cards';
import type { UnfathomableView } from '../games/unfathomable/types/view';
import type { GameName, ViewByGame } from './create-bot';
import { FINSPAN_EXPANSIONS } from './expansions';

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
  character?: CharacterId;
  /** At the game's end. */
  loyalty?: Loyalty;
}

export interface Summary {
  /** The outcome's `reason`. */
  ending: string;
  /** Of all players together. */
  turns: number;
  seats: SeatFacts[];
  nautomaScore?: number;
}

export type CardNames = readonly { id: string; name: string }[];

export interface Opened<GameView extends View> {
  rules: Rules<unknown, GameView>;
  cardSet: string;
  /** The cards to report on. */
  cardNames: CardNames;
}

export interface GameKit<GameView extends View> {
  /** The game with its own cards or custom ones, and with table options. Throws on a bad one. */
  open(cards: unknown, options?: object): Opened<GameView>;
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
  open(cards, options = {}) {
    const sets = loadCardSets(cards, FINSPAN_EXPANSIONS);
    const set = setFor(sets, options);
    return { rules: finspanRulesWith(sets, options), cardSet: set.id, cardNames: set.cards };
  },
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

const unfathomable: GameKit<UnfathomableView> = {
  open(cards, options = {}) {
    const set = loadDecks(cards === undefined ? {} : readCards(cards));
    return { rules: unfathomableRulesWith(set, options), cardSet: set.id, cardNames: [] };
  },
  isTraitor: ({ loyalty }) => loyalty === 'hybrid' || loyalty === 'cultist',
  summarize({ resume, players, turn }) {
    const { winners, reason, loyalties } = must(resume?.outcome, 'an outcome');
    return {
      ending: reason,
      turns: turn,
      seats: players.map(({ seat, character }, n) => ({
        win: winners.includes(seat) ? 1 : 0,
        character: must(character, 'a character'),
        loyalty: must(loyalties[n], 'a loyalty').loyalty,
      })),
    };
  },
};

export const GAMES: { [Name in GameName]: GameKit<ViewByGame[Name]> } = { finspan, unfathomable };
