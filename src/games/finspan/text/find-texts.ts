/** The words for a view of Finspan, for a client that has nothing but the view and the log. */
import { cached } from '../../../engine/cached';
import type { GameEvent, View } from '../../../engine/contract';
import { offerTexts, type Texts } from '../../../engine/texts';
import type { FinspanExpansion } from '../expansion';
import { findCardSet } from '../rules/card-set';
import type { FinspanEvent, FinspanView } from '../types/view';
import { textsOf } from './describe';

type Started = Extract<FinspanEvent, { type: 'gameStarted' }>;

const known = /* @__PURE__ */ new Map<string, FinspanExpansion>();

export const textsOfSet = /* @__PURE__ */ cached(textsOf);

const textsOfDeal = /* @__PURE__ */ cached(({ cards }: Partial<Started>) =>
  textsOf({ ...(cards && { cards }), expansions: [...known.values()] }),
);

const NO_DEAL = {};
const isFinspan = (view: View): view is FinspanView => 'unplayable' in view && 'cardSet' in view;
const isStarted = (event: GameEvent | undefined): event is Started => event?.type === 'gameStarted';

function findTexts(view: View, first: GameEvent | undefined): Texts | undefined {
  if (!isFinspan(view)) return undefined;
  const set = findCardSet(view.cardSet);
  return set ? textsOfSet(set) : textsOfDeal(isStarted(first) ? first : NO_DEAL);
}

export function offerFinspanTexts(expansions: readonly FinspanExpansion[]): void {
  for (const expansion of expansions) known.set(expansion.name, expansion);
  offerTexts(findTexts);
}
