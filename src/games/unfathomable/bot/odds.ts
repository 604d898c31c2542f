/** The ship's chance of arriving, as the network judges the end of a playout. */
import { judgeBy, type Judge } from '../../../bots/network';
import { addedPrice } from './added';
import { FEATURES, noteFeatures, stageOf } from './features';
import { NETWORK } from './network';
import { remembered, type Viewpoint } from './viewpoint';

/** What a point of `weights.ts` adds to the logarithm of the odds. */
const A_POINT = 0.1;
/** Where the game is all but decided, a change in the chance is not blown up past this. */
const LEAST_DOUBT = 0.04;

const values = /* @__PURE__ */ new Float64Array(FEATURES.length);
let judge: Judge | undefined;

function arrivalChance(viewpoint: Viewpoint, start: Viewpoint, haveEnded: boolean): number {
  const { outcome } = viewpoint.state;
  if (outcome) return Number(outcome.reason === 'arrival');
  noteFeatures(values, viewpoint, haveEnded);
  judge ??= judgeBy(NETWORK, FEATURES);
  // The network knows only the base game's pieces.
  const added = addedPrice(viewpoint, (prices) => prices.pieces(viewpoint, start)) ?? 0;
  return 1 / (1 + Math.exp(-judge({ values, stage: stageOf(viewpoint) }) - A_POINT * added));
}

/** What the ship has gained, in points. `haveEnded` is as in `noteFeatures`, and is of `end`. */
export function gainOver(start: Viewpoint, end: Viewpoint, haveEnded: boolean): number {
  const before = remembered(start, 'arrival', () => arrivalChance(start, start, false));
  const slope = A_POINT * Math.max(LEAST_DOUBT, before * (1 - before));
  return (arrivalChance(end, start, haveEnded) - before) / slope;
}
