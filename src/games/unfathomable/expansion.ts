/** All that an expansion of Unfathomable brings. The base game asks it, and never imports one. */

import type * as z from 'zod/mini';
import type { Seat, Stages } from '../../engine/contract';
import type { StepRule } from '../../engine/steps';
import type { Phrase } from '../../text/phrase';
import type { Room, SpaceId } from './cards/board';
import type { Cards, Character, MythosCard, SkillCard } from './cards/cards';
import type { REPAIR_COSTS, Resource, SkillType } from './cards/components';
import type { UnfathomablePositionSpec } from './position/spec';
import type { CardSet } from './rules/card-set';
import type { NeedRecord } from './rules/effects/conditions';
import type { EffectRecord } from './rules/effects/effect-rule';
import type { ReactionRule } from './rules/powers/reaction-rule';
import type { Player, SkillCounts, State, UnfathomableUnions } from './rules/state';
import type { Step, Steps } from './rules/step-types';
import type { UnfathomableTable } from './rules/table';
import type { AddedWords } from './text/added-words';
import type {
  AddedCondition,
  AddedEffect,
  AddedFoe,
  AddedItemPower,
  AddedKeptPower,
  AddedSkillType,
  AddedSpellPower,
  AddedWindow,
  ExpansionName,
  ExpansionViews,
} from './types/added';
import type { Occasion } from './types/in-progress';
import type { RawOptionOf, Reaction, UnfathomableRawOption } from './types/moves';
import type { UnfathomableView } from './types/view';
import type { dealSkillCards } from './view/sample/skill-cards';

export type AnyStepRule = StepRule<UnfathomableUnions, State, Step, UnfathomableRawOption>;
export type StepTable = Readonly<Record<string, AnyStepRule>>;

/** The small rules that are no step: for each, the base game's answer, and what it is about. */
export interface Amendable {
  skillSet: [SkillType[], Player];
  /** The decks that a chaos deck is built from. */
  chaosTypes: [readonly SkillType[], null];
  /** The open counts of where a card goes, which has just been taken from this deck. */
  drawn: [SkillCounts | undefined, SkillType];
  /** By how much a dial turns. */
  dial: [number, Resource];
  enemies: [RawOptionOf<'attack'>[], { you: Player; spaces: readonly SpaceId[] }];
  overrun: [boolean, SpaceId];
  /** What happens instead, when an item would leave a play area. */
  itemStays: [Steps | undefined, { player: Player; item: string }];
  /** What follows when an item has come or gone. */
  itemMoved: [Step[], { player: Player; item: string }];
  /** The defeats in a room that has just been damaged. */
  damageLands: [Steps, Room];
  /** All that a mythos card does, with its frame last. */
  mythos: [Steps, MythosCard];
  /** How a sample deals the skill cards. */
  dealSkills: [typeof dealSkillCards, null];
}

export type Amendments = {
  readonly [Name in keyof Amendable]?: (
    state: State,
    answer: Amendable[Name][0],
    about: Amendable[Name][1],
  ) => Amendable[Name][0];
};

/** An expansion, for the option `expansions`. Only `name`, `title`, `cards` and `characters` are stable. */
export interface UnfathomableExpansion {
  readonly name: ExpansionName;
  readonly title: string;
  /** Names its cards in stored matches. A rebalanced deck would get a new id. */
  readonly setId: string;
  /** They join the four decks. One with the id of a base card takes its place. */
  readonly cards: Cards;
  readonly characters: readonly Character[];
  /** Its monsters that can be attacked, and so talked of. */
  readonly foes: readonly AddedFoe[];
  readonly skillTypes: readonly AddedSkillType[];
  readonly skillCards: readonly SkillCard[];
  readonly repairCosts: Readonly<Partial<typeof REPAIR_COSTS>>;
  /** The mythos cards that are never in the deck. */
  setAside(mythos: readonly MythosCard[]): string[];

  /** Its own records, and those that take the place of the base game's. */
  readonly effects: Readonly<Record<AddedEffect['type'], EffectRecord>> &
    Partial<CardSet['effects']>;
  readonly conditions: Readonly<Record<AddedCondition['type'], NeedRecord>>;
  readonly reactions: Readonly<Partial<Record<Reaction['use'], ReactionRule>>>;
  readonly occasions: Readonly<Record<AddedWindow, (state: State) => Occasion>>;
  readonly amendments: Amendments;
  /** The steps of rules that offer it. A match without it must play by `base`. */
  steps(base: StepTable): StepTable;
  stages(base: Stages): Stages;

  /** Its part of a table whose decks are whole, and on which nothing lies yet. */
  setup(state: State, table: UnfathomableTable): void;
  view(state: State, seat: Seat | null): ExpansionViews;
  /** Its part of a sample, before the base game's decks are dealt. */
  sample(state: State, view: UnfathomableView): void;

  /** Checks its own table options, and says what is wrong with a table whose fields are each in order. */
  tableFields(): z.core.$ZodShape;
  tableProblem(table: UnfathomableTable): string | undefined;
  /** What home-made cards may have beyond the base game's. */
  readonly powers: {
    items: readonly AddedItemPower[];
    mythos: readonly AddedKeptPower[];
    spells: readonly AddedSpellPower[];
  };
  cardFields(): Record<'mythos' | 'action', z.core.$ZodShape>;
  /** The further fields of a position's spec, and how they are set out. */
  specFields(): Record<'table' | 'player' | 'decks', z.core.$ZodShape>;
  setOut(state: State, spec: UnfathomablePositionSpec): void;

  /** What its pieces and cards are called, by id. */
  readonly names: Readonly<Record<string, Phrase>>;
  readonly words: AddedWords;
}
