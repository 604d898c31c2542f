/** How far a match has come, by open facts, for the list of saved matches. */
import type { View } from 'bgio-fathom';
import type { FinspanView } from 'bgio-fathom/finspan';
import type { UnfathomableView } from 'bgio-fathom/unfathomable';
import { useMemo } from 'react';
import * as z from 'zod/mini';
import type { Text } from '../text/phrase';
import { say } from './messages';

export const standing = z.union([
  z.object({ week: z.number(), scores: z.string() }),
  z.object({ turn: z.number(), distance: z.number() }),
]);

type Standing = z.infer<typeof standing>;

const isFinspan = (G: View): G is FinspanView => 'week' in G;
const isUnfathomable = (G: View): G is UnfathomableView => 'dials' in G;

function standingOf(G: View): Standing | null {
  if (isUnfathomable(G)) return { turn: G.turn, distance: G.distance };
  if (!isFinspan(G)) return null;
  const scores = [...G.players, ...(G.nautoma ? [G.nautoma] : [])].map(({ score }) => score.total);
  return { week: G.week, scores: scores.join(' : ') };
}

/** The same object until the standing changes, so that the list is not stored at every move. */
export function useStanding(G: View | undefined): Standing | undefined {
  const json = JSON.stringify(G ? standingOf(G) : null);
  return useMemo(() => standing.safeParse(JSON.parse(json)).data, [json]);
}

export function standingText(now: Standing | string): Text {
  if (typeof now === 'string') return now;
  return 'week' in now ? say('finspan.standing', now) : say('unfathomable.standing', now);
}
