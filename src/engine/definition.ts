import type { Refusal, Seat, Stages, Table } from './contract';
import type { SentMove } from './match-move';
import type { Core, CoreFields, Unions } from './state';
import type { Machine, RawPrompt } from './steps';
import type { Texts } from './texts';
import type { FullView } from './view';

/** The types of one game, in one place so that the engine's signatures stay short. */
export interface Types<U extends Unions> {
  state: Core<U>;
  table: Table;
  /** The game's own fields of a view. */
  view: object;
  /** What else `sample` needs, beyond the stack. The viewing seat may know all of it. */
  resume: unknown;
}

/** All that a game tells the engine. `defineRules` turns it into `Rules`. */
export interface Definition<U extends Unions, T extends Types<U>> {
  name: string;
  minPlayers: number;
  maxPlayers: number;
  /** The newest revision of the rules; 1 if left out. */
  revision?: number;
  stages: Stages;
  factoryOnly: readonly string[];
  /** The ids of the card sets that these rules can play. */
  cardSets: readonly string[];
  /** An expansion that a match plays with, and that these rules were not given. */
  missingExpansion?(state: T['state']): string | undefined;
  machine: Machine<U, T['state']>;

  readTable(input: unknown): T['table'];
  /** A new state from `createCore`, with its first steps on the stack and none of them run. */
  deal(table: T['table']): T['state'];
  phase(state: T['state']): string;
  current(state: T['state']): Seat;
  /** Whether a move from or to this state can be taken back at all. Always, if left out. */
  allowsTakeBack?(state: T['state']): boolean;
  /** A better reason than the engine's for a move that fits no option. It must leak nothing. */
  whyNot?(state: T['state'], prompt: RawPrompt<U>, move: SentMove): Refusal | undefined;

  /** Built from named fields, never by deleting from the state. */
  view(state: T['state'], seat: Seat | null): T['view'];
  preview(table: T['table'], seat: Seat | null): T['view'];
  resume(state: T['state'], seat: Seat | null): T['resume'];
  /** Fills in all that the view hides, with `core.chance`. It must not share the view's lists. */
  sample(view: FullView<U, T>, resume: T['resume'], core: CoreFields<U>): T['state'];
  texts(cardSet: string): Texts<U>;
}
