/** The types that users write against, the same for every game. */

/** A seat at the table: boardgame.io's `playerID`, from `'0'` up. */
export type Seat = string;

/** A move as it is sent: its name and its one argument. */
export interface Move {
  move: string;
  args: object;
}

/** One thing that a pick offers. `value` counts toward the pick's `minTotal`. */
export interface PickItem {
  id: string;
  label: string;
  value?: number;
}

/** Says that an option's `args[key]` is a list of ids out of `from`, where an id may stand twice. */
export interface OptionPick {
  key: string;
  from: PickItem[];
  min: number;
  max: number;
  minTotal?: number;
}

/** One answer to a prompt. It is legal as it stands; `args.prompt` holds the prompt's id. */
export interface Option extends Move {
  label: string;
  pick?: OptionPick;
}

/** A seat's open decision. It always has an option. */
export interface Prompt {
  id: number;
  kind: string;
  text: string;
  options: Option[];
}

/** Something that happened. Each game adds typed fields, from which `text` is made. */
export interface GameEvent {
  type: string;
  text: string;
}

/** How a game ended: `ctx.gameover`. Each game adds its score sheet or its loyalties. */
export interface Outcome {
  winners: Seat[];
  reason: string;
}

/** What one seat may know: `G` on a client. Each game adds its table. */
export interface View {
  /** What to do next, for a person in the Debug Panel. */
  hint: string;
  /** `null` for a spectator. */
  seat: Seat | null;
  prompt: Prompt | null;
  waitingOn: Seat[];
  /** What the last move caused, as this seat may know it. */
  events: GameEvent[];
  /** For `sample` alone. Its shape is not stable. */
  resume: unknown;
}

/** Something that a player says at the table. Each game that has talk adds typed fields. */
export interface Remark {
  says: string;
}

/** Why a move was not made. `code` is stable; `message` is for people. */
export interface Refusal {
  code: string;
  message: string;
  /** The facts from which `describe` words it in another language. Its shape is not stable. */
  problem?: object;
}

/** A new state, or the reason why there is none. */
export type Result<State> = { ok: true; state: State } | ({ ok: false } & Refusal);

/** What every game's `setup` takes. Each game adds its table options. */
export interface Table {
  players: number;
  /** The same seed and moves give the same game. Without one, the deal cannot be foreseen. */
  seed?: string;
}

/** Where a game stands, in boardgame.io's terms. `active` maps each waiting seat to its prompt's kind. */
export interface Flow {
  phase: string;
  current: Seat;
  active: Record<Seat, string>;
}

/** A game's course. A stage is a prompt's `kind`. `takeBack` may be offered in any, and is in none. */
export interface Stages {
  /** The stages of each phase. The first phase is `setup`. */
  phases: Readonly<Record<string, readonly string[]>>;
  /** The moves of each stage. */
  moves: Readonly<Record<string, readonly string[]>>;
}

/** A pick as the rules state it, with no labels. `values[n]` belongs to `from[n]`. */
export interface PickRule {
  key: string;
  from: readonly string[];
  values?: readonly number[];
  min: number;
  max: number;
  minTotal?: number;
}

/** An option before it has a label or a prompt id. With a pick, `args[key]` is a sensible default. */
export interface RawOption extends Move {
  pick?: PickRule;
}

/** What one seat is asked in a playout. Each option is legal as it stands. */
export interface Asked {
  seat: Seat;
  /** The prompt's `kind`, and its typed fields. */
  fields: { kind: string };
  options: readonly RawOption[];
}

/** A private copy of a game that is played in place, with no labels, events or take-backs. */
export interface Playout<
  State,
  GameView extends View = View,
  GameOutcome extends Outcome = Outcome,
  GameAsked extends Asked = Asked,
> {
  /** The seats that must decide. Empty once the game is over. */
  readonly asked: readonly GameAsked[];
  readonly outcome: GameOutcome | undefined;
  /** Changed by every `play`. Its shape is not stable. */
  readonly state: State;
  /** Throws unless the seat has such an option. The selection for a pick is not checked. */
  play(seat: Seat, option: Move): void;
  /** It has no events, and later moves leave it as it is. */
  view(seat: Seat | null): GameView;
}

/**
 * A game as pure functions over plain JSON. No function changes its input or uses `this`, so
 * `{ ...rules, apply }` is a game with a house rule.
 */
export interface Rules<
  State,
  GameView extends View = View,
  GameTable extends Table = Table,
  GameOutcome extends Outcome = Outcome,
> {
  /** Deals a game. Throws on a bad table, naming the field. */
  setup(table: GameTable): State;
  waitingOn(state: State): Seat[];
  view(state: State, seat: Seat | null): GameView;
  /** Never throws on a wrong move, whatever its shape. */
  apply(state: State, seat: Seat, move: Move): Result<State>;
  outcome(state: State): GameOutcome | undefined;
  /** A full state that the view's seat cannot tell from the real one. */
  sample(view: GameView, seed: string): State;
  /** The fast path, for search. A house rule that wraps `apply` does not reach into it. */
  playout?(state: State): Playout<State, GameView, GameOutcome>;

  name: string;
  minPlayers: number;
  maxPlayers: number;
  /** The revision of the rules that a new match gets; 1 if left out. */
  revision?: number;
  /** Every phase that `flow` can name; the first is `setup`. */
  phases: readonly string[];
  /** Every move that an option can name. */
  moves: readonly string[];
  /** The table from which `phases` and `moves` are made. Without one, the `Game` declares no stage. */
  stages?: Stages;
  /** Table options that a lobby's `setupData` may not set. */
  factoryOnly: readonly string[];
  /** Checks a table from outside, and fills in the defaults. Throws as `setup` does. */
  readTable(input: unknown): GameTable;
  flow(state: State): Flow;
  /** The `events` of a spectator's view, without the cost of the rest of it. */
  openEvents(state: State): GameEvent[];
  /** The view before the deal: a bare table, on which seat `'0'` has the prompt `start`. */
  preview(table: GameTable, seat: Seat | null): GameView;
  /** Brings a stored state to today's format, or names the format or card set that it lacks. */
  migrate(state: State): Result<State>;
  /** For a game that has table talk: a remark from outside, or `undefined` if it is none. */
  readRemark?(input: unknown): Remark | undefined;
}
