/**
 * Every event, before it has text. Optional cards are there only for seats that may know them. An
 * optional cause is missing from the logs of the first release.
 */
import type { Seat } from '../../../engine/contract';
import type { DeckSpace, OutdoorSpace, Room, SpaceId, WaterSpace } from '../cards/board';
import type { Cards } from '../cards/cards';
import type {
  CharacterId,
  DamageId,
  DeckName,
  Loyalty,
  Monarch,
  MonsterIcon,
  PassengerFace,
  Resource,
  Skill,
  SkillCardId,
  SkillType,
  StructuralDamage,
  Title,
  Track,
} from '../cards/components';
import type { AddedEvent, ExpansionName } from './added';
import type { Reaction } from './moves';
import type { Ending } from './outcome';
import type {
  Blow,
  CheckOutcome,
  Defeat,
  Figure,
  Occasion,
  RollReason,
  Source,
} from './in-progress';

type FlowEvent =
  /** The first event. `cards` are the decks that the table replaced with its own. */
  | { type: 'started'; first: Seat; cards: Partial<Cards>; expansions?: ExpansionName[] }
  | { type: 'characterChosen'; seat: Seat; character: CharacterId }
  | { type: 'turnStarted'; seat: Seat; turn: number }
  | { type: 'actionsGained'; seat: Seat; count: number; cause?: Source }
  | { type: 'used'; seat: Seat; source: Source }
  | { type: 'reacted'; seat: Seat; reaction: Reaction }
  | ({
      type: 'rolled';
      for: RollReason['for'];
      face: number;
      modifier: number;
      result: number;
    } & Occasion)
  | { type: 'ended'; reason: Ending; winners: Seat[] };

type ShipEvent =
  | { type: 'dialChanged'; resource: Resource; from: number; to: number }
  | { type: 'trackMoved'; track: Track; from: number; to: number }
  | { type: 'waypointPlaced'; seat: Seat; card: string; distance: number }
  | { type: 'waypointRemoved'; card: string; distance: number }
  | { type: 'banished' }
  | { type: 'damageDrawn'; card: DamageId }
  | { type: 'roomDamaged'; room: Room; card: StructuralDamage }
  | { type: 'repaired'; seat: Seat; room: Room }
  | { type: 'passengerRisked'; space: DeckSpace }
  | { type: 'passengersRescued'; seat: Seat; space: OutdoorSpace; count: number }
  | ({ type: 'passengerDefeated'; place: OutdoorSpace | 'supply'; face: PassengerFace } & Blow);

type MonsterEvent =
  | { type: 'activated'; icon: MonsterIcon }
  | { type: 'deepOnesSpawned'; place: SpaceId | 'deep'; count: number }
  | { type: 'deepOnesMoved'; from: SpaceId | 'deep'; to: SpaceId | 'deep'; count: number }
  | ({ type: 'deepOnesDefeated'; space: SpaceId; count: number } & Blow)
  /** Back to the supply, without being defeated. */
  | { type: 'deepOnesRecalled'; place: SpaceId | 'deep'; count: number }
  | { type: 'monarchMoved'; monarch: Monarch; from: WaterSpace | 'deep'; to: WaterSpace | 'deep' };

type CharacterEvent =
  | { type: 'moved'; seat: Seat; from: SpaceId; to: SpaceId }
  /** With `shrivel` it is Shrivelling, which is no attack for the rules. */
  | { type: 'attacked'; attacker: Figure; target: Figure; space: SpaceId; shrivel?: true }
  | { type: 'missed'; attacker: Figure; target: Figure; space: SpaceId; result?: number }
  | ({ type: 'defeated'; seat: Seat } & Blow)
  | { type: 'defeatPrevented'; defeat: Defeat }
  | { type: 'jailed'; seat: Seat; by: Seat | null; source: Source }
  | { type: 'titlePassed'; title: Title; from: Seat | null; to: Seat }
  | { type: 'awakened' }
  | { type: 'loyaltyDealt'; seat: Seat; card?: Loyalty }
  | { type: 'loyaltyGiven'; from: Seat; to: Seat; count: number; cards?: Loyalty[] }
  | { type: 'loyaltySeen'; seat: Seat; of: Seat; cards?: Loyalty[] }
  | { type: 'revealed'; seat: Seat; card: 'hybrid' | 'cultist' };

type CardEvent =
  | { type: 'drew'; seat: Seat; skills: SkillType[]; cards?: SkillCardId[] }
  | { type: 'discarded'; seat: Seat; cards: SkillCardId[] }
  | { type: 'played'; seat: Seat; card: SkillCardId }
  | { type: 'reshuffled'; deck: SkillType | 'mythos' }
  | { type: 'chaosBuilt'; count: number }
  | { type: 'chaosTainted'; count: number }
  | { type: 'chaosDiscarded'; cards: SkillCardId[] }
  | { type: 'looked'; seat: Seat; deck: DeckName; count: number; cards?: string[] }
  | { type: 'arranged'; seat: Seat; deck: DeckName; top?: string | null; bottom?: string[] }
  | { type: 'burned'; deck: 'items' | 'spells'; count: number }
  | { type: 'spellCast'; seat: Seat; card: string }
  /** `from` is `null` for an item from the deck. */
  | { type: 'itemGained'; seat: Seat; item: string; from: Seat | null }
  | { type: 'itemLost'; seat: Seat; item: string }
  | { type: 'improvementChosen'; seat: Seat; item: string }
  | { type: 'itemOffered'; from: Seat; to: Seat; item: string }
  | { type: 'offerRefused'; from: Seat; to: Seat; item: string }
  | { type: 'cardKept'; seat: Seat; deck: 'mythos' | 'spells'; card: string }
  | { type: 'keptCardLost'; seat: Seat; deck: 'mythos' | 'spells'; card: string };

type MythosEvent =
  | { type: 'mythosDrawn'; seat: Seat; card: string }
  /** Its character is absent, jailed or revealed (U71, U72). */
  | { type: 'mythosPassedOver'; card: string }
  | { type: 'crisisSkipped'; card: string }
  /** `option` is 0 for `either`, 1 for `or`, and `null` for Unconventional Leader. */
  | { type: 'crisisChosen'; seat: Seat; card: string; option: number | null }
  | { type: 'checkStarted'; source: Source; seat: Seat; target: number; supporting: Skill[] }
  | { type: 'chaosAdded'; count: number }
  /** `cards` are open to all under Nothing to Hide. */
  | { type: 'contributed'; seat: Seat; count: number; cards?: SkillCardId[] }
  /** By M66 or M68. `card` is there under Nothing to Hide. */
  | { type: 'treacheryAdded'; seat: Seat; card?: SkillCardId }
  | { type: 'checkRevealed'; cards: SkillCardId[]; total: number }
  /** `card` is the one that was added, if any. */
  | { type: 'totalChanged'; total: number; card: SkillCardId | null }
  /** `namedBy` settled the outcome without cards: by Self Sacrifice, or by Spread Misfortune. */
  | { type: 'checkEnded'; outcome: CheckOutcome; total: number; namedBy?: Seat };

export type UnfathomableRawEvent =
  FlowEvent | ShipEvent | MonsterEvent | CharacterEvent | CardEvent | MythosEvent | AddedEvent;
