import type { Stages } from './contract';
import type { Unions as AllUnions } from './state';

type Unions = Pick<AllUnions, 'fields' | 'option'>;

type StageOf<U extends Unions> = U['fields']['kind'] | 'start';
type MoveOf<U extends Unions> = U['option']['move'] | 'start';

interface StagesOf<U extends Unions> extends Stages {
  phases: Readonly<Record<string, readonly StageOf<U>[]>>;
  moves: Readonly<Record<StageOf<U>, readonly MoveOf<U>[]>>;
}

/** Asks for a field that names what the lists of a record leave out, so that the compiler names it. */
type Listing<All, Lists extends Readonly<Record<string, readonly string[]>>> = [
  Exclude<All, Lists[keyof Lists][number]>,
] extends [never]
  ? unknown
  : { missing: Exclude<All, Lists[keyof Lists][number]> };

/** Declares a game's table of stages. It does not compile if a prompt or a move is left out. */
export function stagesOf<U extends Unions>(): <const Table extends StagesOf<U>>(
  table: Table & Listing<StageOf<U>, Table['phases']> & Listing<MoveOf<U>, Table['moves']>,
) => Table {
  return (table) => table;
}

/** Every move of a table's stages once, but for `start`, which is the adapter's. */
export function movesOf({ moves }: Stages): string[] {
  return [...new Set(Object.values(moves).flat())].filter((move) => move !== 'start');
}

/** What an expansion adds to a table of stages. Its stages come up wherever `beside` does. */
export interface AddedStages {
  beside: string;
  /** The moves of its own stages, and those that it adds to the game's. */
  moves: Stages['moves'];
}

export function withStages(stages: Stages, { beside, moves }: AddedStages): Stages {
  const own = Object.keys(moves).filter((stage) => !(stage in stages.moves));
  const phases = Object.entries(stages.phases).map(([phase, list]) => [
    phase,
    list.includes(beside) ? [...list, ...own] : list,
  ]);
  const more = Object.entries(moves).map(([stage, list]) => [
    stage,
    [...(stages.moves[stage] ?? []), ...list],
  ]);
  return {
    phases: Object.fromEntries(phases),
    moves: { ...stages.moves, ...Object.fromEntries(more) },
  };
}
