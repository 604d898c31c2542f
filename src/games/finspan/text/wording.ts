/** The small parts that all of Finspan's texts are made of. */
import type { Seat } from '../../../engine/contract';
import { fieldOf } from '../../../engine/fields';
import { firstFound } from '../../../engine/lists';
import type { FishCard } from '../cards/card';
import { FORAGE_FISH, type FishId, type SpaceId } from '../cards/mat';
import type { FinspanExpansion } from '../expansion';
import type { AddedEvent, AddedGain, AddedOption, AddedProblem, AddedPrompt } from '../types/added';
import type { CostKind, FinspanRawOption } from '../types/moves';
import { COST_TEXT } from './kinds';

/** A move's name and arguments, which a raw option and a labelled one both have. */
export type Sent<Option = FinspanRawOption> = Option extends FinspanRawOption
  ? Pick<Option, 'move' | 'args'>
  : never;

export interface IconWords {
  /** What so many of it give: "lay 2 eggs". */
  gain(count: number): string;
  /** Why it has no use: "no fish has room for one". */
  lack: string;
}

/** An expansion's words for all that it adds. */
export interface AddedWords {
  icons: Readonly<Partial<Record<string, IconWords>>>;
  conditions: Readonly<Partial<Record<string, (atLeast: number) => string>>>;
  goals: Readonly<Partial<Record<string, string>>>;
  gain(gain: AddedGain, added: readonly AddedWords[]): string;
  /** A sentence on a card's further fields. */
  card(card: FishCard): string | undefined;
  prompt(fields: AddedPrompt, words: Wording): string;
  option(option: Sent<AddedOption>, words: Wording): string;
  event(event: AddedEvent, words: Wording): string;
  problem(problem: AddedProblem, words: Wording): string;
}

export function addedWordsOf({
  expansions = [],
}: {
  expansions?: readonly FinspanExpansion[];
}): AddedWords[] {
  return expansions.map(({ words }) => words);
}

/** Words from an expansion. Without it, the English that the thing brought along will do. */
export function addedText(
  thing: object,
  { added }: Wording,
  say: (words: AddedWords) => string,
): string {
  const own = ['text', 'label', 'message'].map((field) => fieldOf(thing, field));
  return firstFound(added, say) ?? own.find((text) => typeof text === 'string') ?? '';
}

/** What to call the players and the fish. */
export interface Wording {
  player(seat: Seat): string;
  fish(id: FishId): string;
  added: readonly AddedWords[];
}

/** A fish's name. One that is not known goes by its id. */
export function fishName(id: FishId, card: FishCard | undefined): string {
  return (card ?? FORAGE_FISH.find((forage) => forage.id === id))?.name ?? id;
}

export function spaceText(id: SpaceId): string {
  return `${id.slice(0, -1)} ${id.slice(-1)}`;
}

export const amountText = (count: number, kind: CostKind): string => COST_TEXT[kind](count);
