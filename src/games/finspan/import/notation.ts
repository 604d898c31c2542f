/** How an expansion's cards are written in the community's table. */
import type { Ability, Gain, Icon, Timing } from '../cards/card';
import type { Row } from './community-card';

/** Why an ability cannot be read. */
export interface Unreadable {
  readonly problem: string;
}

/** What the reader of abilities lends to an expansion's forms. Tokens are in lower case. */
export interface AbilityReader {
  when: Timing;
  icons(tokens: readonly string[]): Icon[] | Unreadable;
  /** The size, tag or area that a token names. */
  match(token: string): string | undefined;
}

export interface AddedNotation {
  /** What stands in the column `expansion`. */
  code: string;
  icons: ReadonlyMap<string, Icon>;
  /** Its further tokens, which are no icons. */
  tokens: readonly string[];
  /** Each is `undefined` for tokens that are in none of its forms. */
  gain(tokens: readonly string[], reader: AbilityReader): Gain | Unreadable | undefined;
  condition(
    tokens: readonly string[],
  ): Pick<Extract<Ability, { points: number }>, 'condition' | 'atLeast'> | undefined;
  /** A card's further fields. It notes problems on the row. */
  fields(row: Row): object;
  /** The column in which each further field is written. */
  columns: Readonly<Partial<Record<string, string>>>;
}
