/** What is wrong with a card, in words that name the card and the field. */

import { fieldOf } from '../../../engine/fields';
import type * as z from 'zod/mini';

/** One thing that is wrong with a set of cards. */
export interface Problem {
  /** Where the card stands: "row 7" of the community's table, or "card 7" of our own format. */
  readonly place?: string;
  /** The card's name, or else its id. */
  readonly card?: string;
  readonly field?: string;
  readonly message: string;
}

const LONGEST_QUOTE = 60;

export function ownField(record: unknown, field: string): unknown {
  if (typeof record !== 'object' || record === null) return undefined;
  return Object.hasOwn(record, field) ? fieldOf(record, field) : undefined;
}

/** Users' text, made short and safe to print. */
export function printable(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.replace(/\p{Cc}/gu, ' ');
}

/** A value as a message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value)}"`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Date) return 'a date';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The start of a list that may be long. */
export function someOf(items: readonly string[]): string {
  const more = items.length > 8 ? ` and ${items.length - 8} more` : '';
  return items.slice(0, 8).map(printable).join(', ') + more;
}

export function cardLabel(record: unknown): Pick<Problem, 'card'> {
  const label = [ownField(record, 'name'), ownField(record, 'id')].find(
    (value): value is string => typeof value === 'string' && value.trim() !== '',
  );
  return label === undefined ? {} : { card: printable(label) };
}

type Issue = z.core.$ZodIssue;

function strangeKeys(issues: readonly Issue[]): number {
  const issue = issues.find(({ code, path }) => code === 'unrecognized_keys' && path.length === 0);
  return issue?.code === 'unrecognized_keys' ? issue.keys.length : 0;
}

function messageOf(issue: Issue): string {
  if (issue.code === 'unrecognized_keys') {
    return `has no field ${someOf(issue.keys.map(quote))}`;
  }
  if (issue.input === undefined) return `is missing; it ${issue.message}`;
  const isRecord = issue.code === 'invalid_union' || issue.code === 'custom';
  if (isRecord && typeof issue.input === 'object') return issue.message;
  return `${issue.message} (found ${quote(issue.input)})`;
}

/** Words zod's issues. They must come from a parse with `reportInput`. */
export function problemsOf(issues: readonly Issue[], under: PropertyKey[] = []): Problem[] {
  const problems = issues.flatMap((issue): Problem[] => {
    const path = [...under, ...issue.path];
    if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      // The writer meant the form whose field names they used.
      const meant = issue.errors.reduce((a, b) => (strangeKeys(b) < strangeKeys(a) ? b : a));
      return problemsOf(meant, path);
    }
    const message = messageOf(issue);
    return [path.length > 0 ? { field: path.join('.'), message } : { message }];
  });
  // One value can fail two checks that share their words.
  return problems.filter((problem, n) => {
    const before = problems[n - 1];
    return before?.message !== problem.message || before.field !== problem.field;
  });
}

function problemText({ place, card, field, message }: Problem): string {
  const where = [place, card && `"${card}"`, field].filter(Boolean).join(', ');
  return where ? `${where}: ${message}` : message;
}

export function problemsText(problems: readonly Problem[]): string {
  const lines = problems.map(problemText);
  if (lines.length === 1) return `The cards cannot be read: ${lines.join('')}.`;
  return `The cards cannot be read. There are ${lines.length} problems:\n- ${lines.join('\n- ')}`;
}
