/** What the simulator knows of each game: its rules, and how to sum up a finished one. */
import { dequal } from 'dequal/lite';
import type { CustomCards } from '../bots/bot';
import type { Rules, View } from '../engine/contract';
import { must } from '../engine/lists';
import { clockwiseFrom, seatsOf } from '../engine/state';
import type { CardId } from '../games/finspan/cards/card';
import { rulesWith as finspanRulesWith } from '../games/finspan/create-rules';
import { loadCardSet, loadCardSets, setFor } from '../games/finspan/rules/load-cards';
import type { ScoreSheet } from '../games/finspan/types/scores';
import type { FinspanEvent, FinspanView } from '../games/finspan/types/view';
import { CHARACTERS } from '../games/unfathomable/cards/characters';
import { DECK_NAMES, type CharacterId, type Loyalty } from '../games/unfathomable/cards/components';
import { smallDecks, smallDeckWarning } from '../games/unfathomable/cards/decks';
import {
  loadCardSets as loadDeckSets,
  rulesWith as unfathomableRulesWith,
} from '../games/unfathomable/create-rules';
import { setFor as decksFor } from '../games/unfathomable/rules/given-expansions';
import { loadCardSet as loadDecks } from '../games/unfathomable/rules/load-cards';
import type { UnfathomableView } from '../games/unfathomable/types/view';
import { counted } from '../text/english';
import { cardsMet, type CardMet, type Pile } from './cards-met';
import type { GameName, ViewByGame } from './create-bot';
import { FINSPAN_EXPANSIONS, UNFATHOMABLE_EXPANSIONS } from './expansions';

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
  /** Unfathomable: the cards and characters that came into play. */
  met?: CardMet[];
}

/** `own` marks a card that is not one of ours as it stands. Finspan's have no `pile`. */
export type CardNames = readonly { id: string; name: string; pile?: Pile; own?: boolean }[];

export interface Opened<GameView extends View> {
  rules: Rules<unknown, GameView>;
  cardSet: string;
  /** Any custom cards as whole decks, which is how a bot gets them. */
  cards: CustomCards<GameView> | undefined;
  /** The cards to report on. */
  cardNames: CardNames;
  /** What is allowed, but hardly what was meant. */
  warnings: string[];
}

export interface GameKit<GameView extends View> {
  /** The game with its own cards or custom ones, and with table options. Throws on a bad one. */
  open(cards: unknown, options?: object): Opened<GameView>;
  isTraitor(view: GameView): boolean;
  /** From a spectator's last view, and all open events. */
  summarize(view: GameView, events: GameView['events']): Summary;
}

function named<Card extends { id: string; name: string }>(
  cards: readonly Card[],
  ours: readonly Card[],
  pile?: Pile,
): CardNames {
  const byId = new Map(ours.map((card) => [card.id, card]));
  return cards.map((card) => ({
    id: card.id,
    name: card.name,
    pile,
    own: !dequal(card, byId.get(card.id)),
  }));
}

function fishMet(events: FinspanEvent[], seat: string): Pick<SeatFacts, 'gained' | 'played'> {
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
    const ours = loadCardSet(undefined, set.expansions).cards;
    const [size, usual] = [set.cards.length, ours.length];
    const warning = `The deck has only ${counted(size, 'card')}, where ours has ${usual}: a list replaces the whole deck. To add cards to ours, give them as { add: [...] }.`;
    return {
      rules: finspanRulesWith(sets, options),
      cardSet: set.id,
      cards: cards === undefined ? undefined : sets.at(-1)?.cards,
      cardNames: named(set.cards, ours),
      warnings: size < usual / 3 ? [warning] : [],
    };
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
        ...fishMet(events, seat),
      })),
      ...(nautoma && { nautomaScore: nautoma.total }),
    };
  },
};

const unfathomable: GameKit<UnfathomableView> = {
  open(cards, options = {}) {
    const sets = loadDeckSets(cards, UNFATHOMABLE_EXPANSIONS, options);
    const set = decksFor(sets, options);
    const ours = loadDecks({}, set.expansions).cards;
    const crew = set.characters.map((id) => CHARACTERS[id]);
    return {
      rules: unfathomableRulesWith(sets, options),
      cardSet: set.id,
      cards: cards === undefined ? undefined : set.custom,
      cardNames: [
        ...DECK_NAMES.flatMap((deck) =>
          named<{ id: string; name: string }>(set.cards[deck], ours[deck], deck),
        ),
        ...named(crew, crew, 'characters'),
      ],
      warnings: smallDecks(set.custom).map(smallDeckWarning),
    };
  },
  isTraitor: ({ loyalty }) => loyalty === 'hybrid' || loyalty === 'cultist',
  summarize({ resume, players, turn }, events) {
    const { winners, reason, loyalties } = must(resume?.outcome, 'an outcome');
    return {
      ending: reason,
      turns: turn,
      met: cardsMet(events),
      seats: players.map(({ seat, character }, n) => ({
        win: winners.includes(seat) ? 1 : 0,
        character: must(character, 'a character'),
        loyalty: must(loyalties[n], 'a loyalty').loyalty,
      })),
    };
  },
};

export const GAMES: { [Name in GameName]: GameKit<ViewByGame[Name]> } = { finspan, unfathomable };
