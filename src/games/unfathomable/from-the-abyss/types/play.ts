/** The steps, moves, prompts, reactions and events of From the Abyss. */
import type { PickRule, Seat } from '../../../../engine/contract';
import type { SpaceId, WaterSpace } from '../../cards/board';
import type {
  CharacterId,
  MonsterIcon,
  Resource,
  SkillCardId,
  Track,
} from '../../cards/components';
import type { Effect } from '../../cards/effects';
import type { Blow, Figure, Scope, Source } from '../../types/in-progress';
import type { AllyId, Horror, HorrorCard, PreludeId } from './pieces';

/** An icon that is about to resolve. `horror` activates one of the horrors on the board; `horrorTrack` finds none there. */
export type Icon = MonsterIcon | Horror | 'horror' | 'horrorTrack' | 'track';

/** What lets a human use an ally: the one use of a turn, Instill Bravery, or Lost Souls. */
export type AllyUse = 'turn' | 'freeUse' | 'lostSouls';

export type AbyssStep =
  /** Below W20; when its turn comes, the icon resolves. */
  | { type: 'icon'; scope: Scope; icon: Icon }
  | { type: 'horrorCard'; drawn: HorrorCard[] }
  | { type: 'horrorActs'; scope: Scope; horror: Horror }
  | { type: 'horrorStrikes'; scope: Scope; horror: Horror; seat: Seat }
  | { type: 'horrorMovesOn'; horror: Horror }
  | { type: 'repelFurther'; scope: Scope; horror: Horror }
  /** `piece` is a figure, or `passenger`. */
  | { type: 'movePiece'; scope: Scope; piece: Figure; from: SpaceId; to: SpaceId[] }
  | { type: 'stormRages'; scope: Scope; left: number; spared: Horror[] }
  | { type: 'secondAttack'; scope: Scope; first: Figure; others: number }
  | { type: 'callOver'; scope: Scope }
  | { type: 'fightOnce'; scope: Scope }
  | { type: 'driftPassengers' }
  /** Below W22. */
  | { type: 'trackAdvanced'; track: Track }
  | { type: 'wander'; scope: Scope; ally: AllyId }
  | { type: 'alliesFlee'; room: SpaceId }
  | { type: 'defeatAllies'; scope: Scope; allies: AllyId[] }
  | { type: 'trimAllies'; scope: Scope }
  | { type: 'spendAllies'; scope: Scope; left: number }
  | { type: 'pickRecruits'; scope: Scope; left: number; rest: 'bottom' | 'shuffle' }
  | { type: 'personalCrisis'; card: string }
  | { type: 'gatherEvidence'; seat: Seat }
  | { type: 'resolveZeros'; left: SkillCardId[] }
  | { type: 'addFaceUp'; scope: Scope }
  | { type: 'stackChaos'; scope: Scope; left: number }
  | { type: 'giveCards'; scope: Scope; to: Seat[] }
  | { type: 'whispersFade'; seat: Seat }
  | { type: 'putSpellsUnder'; scope: Scope }
  | { type: 'takeImprovement'; scope: Scope }
  | { type: 'secondImprovement'; seat: Seat }
  | { type: 'firstAllies' }
  /** `dials` are this game's starting values. */
  | { type: 'prelude'; prelude: PreludeId; dials: Record<Resource, number> };

/** What it notes in the base game's frames. */
export interface AbyssFrameFields {
  /** `inAction`: what lies above the frame is an action of its seat's. `closed`: nothing more is offered. */
  actions: { inAction: boolean; closed: boolean };
  /** The Uncanny Luck whose reroll this is. */
  rolling: { luck: { seat: Seat; id: string } | null };
  /** Set once W21 has opened. */
  check: { taken: SkillCardId[] };
  /** The Notebook brings it back. */
  cardInPlay: { returns: boolean };
}

export type AbyssActionOption =
  | { move: 'rescueFromWater'; args: { space: WaterSpace } }
  | { move: 'defeatInWater'; args: { space: WaterSpace } }
  /** It is no action. A free use has no pick. */
  | {
      move: 'useAlly';
      args: { ally: AllyId; by: AllyUse; cards: readonly SkillCardId[] };
      pick?: PickRule;
    };

/** What the cards of a `cards` prompt are for. */
export type CardPurpose = 'repel' | 'take' | 'zero' | 'add' | 'chaos' | 'give';

export type AbyssOption =
  /** `top` is the top card of the ally deck. */
  | { move: 'chooseAlly'; args: { ally: AllyId | 'top' } }
  | { move: 'chooseHorror'; args: { horror: Horror } }
  /** Seats and allies, or a place once for each Deep One in it. */
  | { move: 'choosePieces'; args: { pieces: readonly string[] }; pick: PickRule }
  | { move: 'chooseCard'; args: { card: SkillCardId } }
  | { move: 'chooseCards'; args: { cards: readonly SkillCardId[] }; pick: PickRule }
  | { move: 'giveCard'; args: { card: SkillCardId; to: Seat } };

/** What the ally of an `ally` prompt is for. */
export type AllyPurpose = 'spawn' | 'call' | 'use' | 'dismiss' | 'remove';

export type AbyssPrompt =
  | { kind: 'ally'; source: Source; purpose: AllyPurpose }
  | { kind: 'horror'; source: Source; effect: Effect }
  | { kind: 'pieces'; source: Source; effect: Effect }
  | { kind: 'cards'; source: Source; purpose: CardPurpose }
  /** Whom the Tendril attacks. */
  | { kind: 'prey'; space: SpaceId; cause: Source };

export type AbyssReaction =
  | { use: 'revelationFeat' | 'instinct' | 'feast' | 'alarm' | 'seasoned' }
  | { use: 'beckAndCall'; seat: Seat }
  | { use: 'eldritchInfluence'; card: SkillCardId; face: number }
  | { use: 'nudge'; id: string; amount: number }
  | {
      use: 'lastSwing' | 'notebook' | 'uncannyLuck' | 'temporalBarrier' | 'temporalDiscovery';
      id: string;
    };

/** `turnStart` W1, `afterSetRoll` W9 of a die that was set, `beforeIcon` W20, `afterAdvance` W22, and two for W23. */
export type AbyssWindow =
  'turnStart' | 'afterSetRoll' | 'beforeIcon' | 'afterAdvance' | 'beforeLending' | 'afterSkillCard';

export interface AbyssOccasion {
  icon?: Icon;
  track?: Track;
}

export type AbyssRollReason =
  | { for: 'wander'; ally: AllyId }
  | { for: 'instinct' }
  | { for: 'arrival'; horror: Horror }
  /** `other` is the number that it must not show. */
  | { for: 'firstAlly'; other: number | null }
  | { for: 'resource'; by: number; among: Resource[] };

export type AbyssEvent =
  | { type: 'horrorActivated'; horror: Horror }
  /** `null` is the supply. */
  | { type: 'horrorMoved'; horror: Horror; from: SpaceId | null; to: SpaceId | null }
  | ({ type: 'horrorRepelled'; horror: Horror } & Blow)
  | { type: 'horrorTrackMoved'; to: number }
  | { type: 'horrorCardDrawn'; card: HorrorCard }
  | { type: 'iconCancelled'; icon: Icon }
  /** `from` is `null` for one that spawns. */
  | { type: 'allyMoved'; ally: AllyId; from: SpaceId | null; to: SpaceId }
  | { type: 'allyLeft'; ally: AllyId; how: 'fled' | 'dismissed' | 'defeated' | 'removed' }
  | { type: 'allyHeld'; seat: Seat; ally: AllyId }
  | { type: 'alliesSeen'; seat: Seat; count: number; allies?: AllyId[] }
  | { type: 'alliesShown'; allies: AllyId[] }
  | { type: 'alliesBurned'; count: number }
  | { type: 'passengersMoved'; from: SpaceId | 'supply'; to: SpaceId | 'supply'; count: number }
  | { type: 'chaosFavoured'; count: number }
  | { type: 'treacheryStacked'; count: number }
  | { type: 'chaosDrawn'; seat: Seat; count: number; cards?: SkillCardId[] }
  | { type: 'chaosStacked'; seat: Seat; card?: SkillCardId }
  | { type: 'cardsPassed'; from: Seat; to: Seat; count: number; cards?: SkillCardId[] }
  | { type: 'cardTaken'; seat: Seat; card: SkillCardId }
  | { type: 'itemStowed' | 'itemStayed'; seat: Seat; item: string }
  | { type: 'itemsShown'; items: string[] }
  | { type: 'lossSoftened'; resource: Resource; amount: number }
  | { type: 'preludeDrawn'; prelude: PreludeId }
  | { type: 'featGained'; seat: Seat; feat: CharacterId };
