import { expansionReader } from '../../../engine/expansions';
import { quote } from '../../../engine/picks';
import type { UnfathomableExpansion } from '../expansion';

export const { readExpansions, expansionsOf, setFor } =
  /* @__PURE__ */ expansionReader<UnfathomableExpansion>('Unfathomable', (value) =>
    typeof value === 'string' ? quote(value) : `a value of type ${typeof value}`,
  );
