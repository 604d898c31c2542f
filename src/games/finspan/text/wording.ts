/** The small parts that all of Finspan's texts are made of. */
import { cached } from '../../../engine/cached';
import { firstFound } from '../../../engine/lists';
import { ownText } from '../../../engine/texts';
import type { Phrase, Text } from '../../../text/phrase';
import type { CardZone, DiveSite, FishCard, Timing } from '../cards/card';
import { SPACES, type BonusStop, type FishId, type MatSpace, type SpaceId } from '../cards/mat';
import type { FinspanExpansion } from '../expansion';
import type { AddedEvent, AddedGain, AddedOption, AddedProblem, AddedPrompt } from '../types/added';
import type { CostKind, FinspanRawOption } from '../types/moves';
import { say } from './messages';

/** A move's name and arguments, which a raw option and a labelled one both have. */
export type Sent<Option = FinspanRawOption> = Option extends FinspanRawOption
  ? Pick<Option, 'move' | 'args'>
  : never;

export interface IconWords {
  /** What so many of it give: "lay 2 eggs". */
  gain(count: number): Phrase;
  /** Why it has no use: "no fish has room for one". Two icons with the same phrase say it once. */
  lack: Phrase;
}

/** An expansion's words for all that it adds. */
export interface AddedWords {
  title: Phrase;
  icons: Readonly<Partial<Record<string, IconWords>>>;
  conditions: Readonly<Partial<Record<string, (atLeast: number) => Phrase>>>;
  goal(id: string): Phrase | undefined;
  gain(gain: AddedGain, added: readonly AddedWords[]): Phrase;
  /** A sentence on a card's further fields. */
  card(card: FishCard): Phrase | undefined;
  prompt(fields: AddedPrompt, words: Wording): Phrase | undefined;
  option(option: Sent<AddedOption>, words: Wording): Phrase;
  event(event: AddedEvent, words: Wording): Phrase;
  problem(problem: AddedProblem, words: Wording): Phrase;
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
  ask: (words: AddedWords) => Phrase | undefined,
): Text {
  return firstFound(added, ask) ?? ownText(thing);
}

/** What to call the fish. One that is not known goes by its id. */
export interface Wording {
  name(id: FishId): Text;
  /** The name inside a sentence. */
  fish(id: FishId): Phrase;
  added: readonly AddedWords[];
}

export const siteText = (site: DiveSite): Phrase => say(`site.${site}`);

const spaceTexts = /* @__PURE__ */ cached(
  (spaces: readonly MatSpace[]) =>
    new Map(spaces.map(({ id, site, row }) => [id, say('space', { site: siteText(site), row })])),
);

export const zoneText = (zone: CardZone | BonusStop): Phrase => say(`zone.${zone}`);

export const timingText = (timing: Timing): Phrase => say(`timing.${timing}`);

export const spaceText = (id: SpaceId): Text => spaceTexts(SPACES).get(id) ?? id;

export const amountText = (count: number, kind: CostKind | 'points'): Phrase =>
  say(`amount.${kind}`, { count });
