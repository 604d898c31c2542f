/** Says why an option was chosen, from what its turn was seen to bring. */
import { counted } from '../../../engine/english';
import type { Seat } from '../../../engine/contract';
import { censusOf } from '../rules/ocean';
import { scoreSheet } from '../rules/scoring';
import { playerAt, type FinspanState } from '../rules/state';

/** An option, by its label, and the lead over the rivals that it should come to. */
export interface Rival {
  label: string;
  behind: number;
}

function holdings(state: FinspanState, seat: Seat): [count: number, one: string, many: string][] {
  const { ocean, hand } = playerAt(state, seat);
  const { eggs, young, schools } = censusOf(ocean);
  return [
    [scoreSheet(state, seat).total, 'point', 'points'],
    [schools, 'school', 'schools'],
    [young, 'young', 'young'],
    [eggs, 'egg', 'eggs'],
    [hand.length, 'card', 'cards'],
  ];
}

/** "By the turn's end: +5 points, +1 school, -2 young." */
export function gainsText(before: FinspanState, after: FinspanState, seat: Seat): string {
  const had = holdings(before, seat);
  const changes = holdings(after, seat).flatMap(([count, one, many], n) => {
    const change = count - (had[n]?.[0] ?? 0);
    const size = Math.abs(change);
    return change === 0 ? [] : [`${change > 0 ? '+' : '−'}${size} ${size === 1 ? one : many}`];
  });
  return changes.length > 0 ? `By the turn's end: ${changes.join(', ')}.` : 'It gains nothing yet.';
}

export function marginText(next: Rival | undefined, playouts = 0): string {
  if (!next) return 'Nothing else comes close.';
  const basis = playouts > 0 ? `Over ${counted(playouts, 'sampled game')}` : 'In the long run';
  return next.behind < 0.05
    ? `${basis}, "${next.label}" looks as good.`
    : `${basis} it looks ${next.behind.toFixed(1)} points better than "${next.label}".`;
}
