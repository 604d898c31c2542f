import { expansionReader } from '../../../engine/expansions';
import { quote } from '../cards/problems';
import type { FinspanExpansion } from '../expansion';

export const { isExpansion, readExpansions, expansionsOf, setFor } =
  /* @__PURE__ */ expansionReader<FinspanExpansion>('Finspan', quote);
