/** What a table may choose before the deal. */
import type { Table } from '../../../engine/contract';
import type { GoalId, Side } from '../cards/goal-faces';
import type { RavelStrength, SoloLevel } from '../cards/solo-cards';
import type { FinspanExpansion } from '../expansion';
import type { AddedTableOptions, ExpansionName } from './added';

/** The table options of Finspan. */
export interface FinspanTableOptions extends AddedTableOptions {
  /** The expansions to play with. Where only JSON will do, name those that the game was given. */
  expansions?: readonly (FinspanExpansion | ExpansionName)[];
  /** The side of the goal board: `'A'`, unless `goals` are named. */
  side?: Side;
  /** Side B's faces for weeks 1 to 3. A `null` is drawn at random. */
  goals?: readonly (GoalId | null)[];
  /** Play alone against the Nautoma at this level; `true` is level 2. */
  solo?: SoloLevel | true;
  /** Ravel mode at this strength, in a solo game. */
  ravel?: RavelStrength;
  /** Ends each turn with the move `endTurn`, so that its last step can still be taken back. */
  confirmTurns?: boolean;
  /** House rule: starter cards dealt to each player; 2 by the rules. */
  startersDealt?: number;
  /** House rule: main cards dealt to each player; 3 by the rules. */
  cardsDealt?: number;
  /** House rule: each player's turns in a week; 6 by the rules. */
  divers?: number;
  /** House rule, to test a card: the ids of cards that are dealt first, so to seat `'0'`. */
  force?: readonly string[];
}

/** What `setup` takes. */
export interface FinspanTable extends Table, FinspanTableOptions {}
