/**
 * What the expansions add to Unfathomable's unions. A type costs no bytes, so the unions can stay
 * closed while the base game bundles nothing of an expansion.
 */
import type * as Effects from '../from-the-abyss/types/effects';
import type * as Pieces from '../from-the-abyss/types/pieces';
import type * as Play from '../from-the-abyss/types/play';
import type * as Table from '../from-the-abyss/types/table';

/** By name, the expansions in play, each with its own part of the state. */
export interface ExpansionStates {
  readonly fromTheAbyss?: Table.AbyssState;
}

/** By name, the expansions in play, each with what this seat may know of its part. */
export interface ExpansionViews {
  readonly fromTheAbyss?: Table.AbyssView;
}

/** The name of one of Unfathomable's expansions. */
export type ExpansionName = keyof ExpansionStates;

export type AddedSkillType = 'boon';
export type AddedSkillCardId = Pieces.AbyssSkillCardId;
export type AddedCharacterId = Pieces.AbyssCharacterId;
export type AddedStructuralDamage = 'structural-minor';
export type AddedDamageId = 'false-alarm';
export type AddedItemPower = Pieces.AbyssItemPower;
export type AddedKeptPower = Pieces.AbyssKeptPower;
export type AddedSpellPower = Pieces.AbyssSpellPower;
export type AddedCharacterPower = Pieces.AbyssCharacterPower;
export type AddedMythosFields = Pieces.AbyssMythosFields;
export type AddedActionFields = Pieces.AbyssActionFields;
export type AddedSkillCardFields = Pieces.AbyssSkillCardFields;
export type AddedFoe = Pieces.Horror;
export type AddedSource = Pieces.AbyssSource;

export type AddedEffect = Effects.AbyssEffect;
export type AddedCondition = Effects.AbyssCondition;
export type AddedVictims = 'horrors' | 'allies';

export type AddedStep = Play.AbyssStep;
export type AddedFrameFields = Play.AbyssFrameFields;
export type AddedActionOption = Play.AbyssActionOption;
export type AddedOption = Play.AbyssOption;
export type AddedPrompt = Play.AbyssPrompt;
export type AddedEvent = Play.AbyssEvent;
export type AddedReaction = Play.AbyssReaction;
export type AddedWindow = Play.AbyssWindow;
export type AddedOccasion = Play.AbyssOccasion;
export type AddedRollReason = Play.AbyssRollReason;

export type AddedTableOptions = Table.AbyssTableOptions;
export type AddedPlayerSpec = Table.AbyssPlayerSpec;
export type AddedDecksSpec = Table.AbyssDecksSpec;
export type AddedPositionSpec = Table.AbyssPositionSpec;
