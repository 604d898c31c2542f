import { problemsText } from '../cards/problems';
import type { Problem } from '../cards/problems';

/** A card file that cannot be read. The message lists every problem; `problems` holds them as data. */
export class CardFileError extends Error {
  override readonly name = 'CardFileError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problemsText(problems));
    this.problems = problems;
  }
}

/** Gives up on the whole file. */
export function refuse(message: string): never {
  throw new CardFileError([{ message }]);
}
