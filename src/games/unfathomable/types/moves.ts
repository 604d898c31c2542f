/** Every move, and every kind of prompt that asks for one. */
import type { Seat } from '../../../engine/contract';
import type { PickRule } from '../../../engine/state';
import type { NoArgs } from '../../../engine/view';
import type { SpaceId } from '../cards/board';
import type {
  CharacterId,
  DeckName,
  Monarch,
  Resource,
  Skill,
  SkillCardId,
  SkillType,
  Track,
} from '../cards/components';
import type { Effect, Effects } from '../cards/effects';
import type { SpaceActionId } from '../cards/space-actions';
import type { AddedActionOption, AddedOption, AddedPrompt, AddedReaction } from './added';
import type { CheckOutcome, Figure, Occasion, ReactionWindow, Source } from './in-progress';

/** An ability used in a window, with all its choices. `card` leaves the hand; `id` is in the play area. */
export type Reaction =
  | { use: 'nothingToHide' | 'preparation' | 'combatTraining' | 'shrugItOff'; card: SkillCardId }
  | { use: 'forcedLearning'; card: SkillCardId; skill: Skill }
  | { use: 'keenInsight' | 'determination'; card: SkillCardId; amount: number }
  | { use: 'experienced' | 'fortunateSon' | 'healingWords'; card: SkillCardId }
  | { use: 'uncannyFortune' | 'medicalIntervention' | 'juryRigger' | 'weaponReroll' }
  | { use: 'selfSacrifice'; outcome: CheckOutcome }
  | { use: 'wellEquipped'; amount: number }
  | { use: 'perfectNumber'; face: number }
  | { use: 'luck' | 'saveYourself' | 'repeatLore' | 'barricade'; id: string }
  | { use: 'addObservation'; id: string; card: SkillCardId }
  | { use: 'savePassenger'; id: string; pay: 'food' | 'item' }
  | { use: 'revelation'; id: string; skill: SkillType }
  | AddedReaction;

/** What lies in a play area or on a sheet, and has an action. */
export type Usable =
  | { type: 'item' | 'mythos'; id: string }
  | { type: 'ability' | 'feat'; id: CharacterId }
  | { type: 'title'; id: 'keeper' };

/** The moves of the action step. */
export type ActionOption =
  | { move: 'move'; args: { to: SpaceId } }
  | {
      move: 'attack';
      args: { space: SpaceId; target: Figure };
      shrivel?: true;
      /** It takes no roll. */ sure?: true;
    }
  | { move: 'rescue'; args: NoArgs }
  | { move: 'trade'; args: NoArgs }
  | { move: 'repair'; args: { cards: readonly SkillCardId[] }; pick: PickRule }
  | { move: 'useSpace'; args: { action: SpaceActionId } }
  | { move: 'use'; args: Usable }
  | { move: 'playCard'; args: { card: SkillCardId } }
  | { move: 'reveal'; args: { card: 'hybrid' | 'cultist' } }
  | { move: 'defeatPassenger'; args: NoArgs }
  /** A revealed traitor pays to leave the Brig (U135). */
  | { move: 'escape'; args: { cards: readonly SkillCardId[] }; pick: PickRule }
  | { move: 'endActions'; args: NoArgs };

export type UnfathomableRawOption =
  | ActionOption
  | AddedActionOption
  | AddedOption
  | { move: 'chooseCharacter'; args: { character: CharacterId }; suggested: boolean }
  /** Without a pick, all the cards come from one deck. */
  | { move: 'draw'; args: { skills: readonly SkillType[] }; pick?: PickRule }
  | { move: 'discard'; args: { cards: readonly SkillCardId[] }; pick: PickRule }
  | { move: 'contribute'; args: { cards: readonly SkillCardId[] }; pick: PickRule }
  | { move: 'react'; args: Reaction | { use: 'pass' } }
  /** A side of a crisis (0 is `either`), or an option of an effect. */
  | { move: 'chooseOption'; args: { option: number }; effects: Effects }
  /** Unconventional Leader. */
  | { move: 'replaceCrisis'; args: { resource: Resource } }
  | { move: 'chooseTrack'; args: { track: Track } }
  | { move: 'accept'; args: NoArgs }
  | { move: 'decline'; args: NoArgs }
  | { move: 'chooseSpace'; args: { space: SpaceId | 'supply' } }
  /** A space stands in the pick once for each piece in it. */
  | { move: 'chooseSpaces'; args: { spaces: readonly SpaceId[] }; pick: PickRule }
  | { move: 'chooseSeat'; args: { seat: Seat } }
  | { move: 'chooseItem'; args: { item: string } }
  | { move: 'chooseMonarch'; args: { monarch: Monarch } }
  | { move: 'chooseNumber'; args: { number: number } }
  /** Rampage without a weapon. */
  | { move: 'fightUnarmed'; args: NoArgs }
  | { move: 'activate'; args: { space: SpaceId } }
  /** All that are left, in the order of U9. With `here`, for Call to Action: all in your space. */
  | { move: 'activateAll'; args: NoArgs; here?: true }
  /** A `gift` cannot be refused. */
  | { move: 'offer'; args: { item: string; to: Seat }; gift?: true }
  /** One of the cards looked at is gained, resolved or drawn. */
  | { move: 'takeCard'; args: { card: string }; deck: DeckName }
  /** `bottom` goes under the deck in order, so its last card is the lowest. */
  | {
      move: 'arrange';
      args: { top: string | null; bottom: readonly string[] };
      deck: DeckName;
      pick?: PickRule;
    };

/** The choices of some moves. */
export type RawOptionOf<Name extends UnfathomableRawOption['move']> = Extract<
  UnfathomableRawOption,
  { move: Name }
>;

/** A prompt that an effect raises: `effect` says what the answer will be used for. */
export interface EffectPromptFields {
  kind:
    | 'may'
    | 'option'
    | 'space'
    | 'seat'
    | 'item'
    | 'monarch'
    | 'number'
    | 'target'
    | 'weapon'
    | 'rouse';
  source: Source;
  effect: Effect;
}

export type UnfathomablePromptFields =
  | EffectPromptFields
  | AddedPrompt
  | { kind: 'character' }
  | { kind: 'improvement' }
  /** `sick`: the Sick Bay allows only one card (U120). */
  | { kind: 'draw'; source: Source; sick?: true }
  /** `roll` adds the card's value; `exchange` and `treachery` draw as many again. */
  | { kind: 'discard'; source: Source; purpose: 'loss' | 'roll' | 'exchange' | 'treachery' }
  /** `cause` has lent the action. `jailed`: the seat is in the Brig, and cannot move. */
  | { kind: 'action'; left: number; cause?: Source; jailed?: true }
  | { kind: 'contribute'; source: Source }
  | ({ kind: 'react'; window: ReactionWindow } & Occasion)
  /** `spread` is Spread Misfortune: a check fails, and the card is not kept. */
  | { kind: 'crisis'; card: string; spread?: true }
  | { kind: 'track'; card: string }
  /** Which Deep One activates next (U75). */
  | { kind: 'activate'; left: number; cause: Source }
  /** Whom a Deep One attacks (U76). */
  | { kind: 'victim'; space: SpaceId; cause: Source }
  /** Where one figure goes. `decline` leaves it where it is. */
  | { kind: 'moveFigure'; source: Source; figure: Figure; from: SpaceId }
  /** Whether to do the effects once more, of `left` more times at most. */
  | { kind: 'again'; source: Source; effects: Effects; left: number }
  /** `decline` ends this seat's offers (U45). */
  | { kind: 'offer' }
  | { kind: 'answerOffer'; from: Seat; item: string }
  /** `decline` puts a last card back (U19, U116). */
  | { kind: 'takeCard'; source: Source; deck: DeckName; cards: readonly string[] }
  | { kind: 'arrange'; source: Source; deck: DeckName; cards: readonly string[] }
  /** `awakening`: the new card (U113). `reveal`: all hidden ones (U126). */
  | { kind: 'giveLoyalty'; reason: 'awakening' | 'reveal' };
