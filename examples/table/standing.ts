import type { View } from 'bgio-fathom';
import type { FinspanView } from 'bgio-fathom/finspan';
import type { UnfathomableView } from 'bgio-fathom/unfathomable';

const isFinspan = (G: View): G is FinspanView => 'week' in G;
const isUnfathomable = (G: View): G is UnfathomableView => 'dials' in G;

/** How far a match has come, by open facts, for the list of saved matches. */
export function standingOf(G: View): string | undefined {
  if (isUnfathomable(G)) return `Turn ${G.turn}, distance ${G.distance}`;
  if (!isFinspan(G)) return undefined;
  const scores = [...G.players, ...(G.nautoma ? [G.nautoma] : [])].map(({ score }) => score.total);
  return `Week ${G.week}, ${scores.join(' : ')}`;
}
