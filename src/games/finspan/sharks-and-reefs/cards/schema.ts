/** Checks what a card from outside has of the expansion. */
import * as z from 'zod/mini';
import { DIVE_SITES, type FishCard } from '../../cards/card';
import type { Problem } from '../../cards/problems';
import { count, oneOf } from '../../cards/schema-parts';
import { FULL_REEF } from './components';

export function cardFields(): z.core.$ZodShape {
  const fields = { coral: count(FULL_REEF, 1), reef: z.optional(oneOf(DIVE_SITES)) };
  return { need: z.optional(z.strictObject(fields, { error: 'must be an object' })) };
}

/** The cards that could not be played as they are written. */
export function checkCard({ need, band, ability }: FishCard): Problem[] {
  const { gain, allPlayers } = 'gain' in ability ? ability : { gain: undefined, allPlayers: false };
  const twoParts = gain?.type === 'twoParts' ? gain : undefined;
  const asksOwnReef = twoParts ?? (gain?.type === 'playFree' && gain.ifNoCoral);
  const faults: [holds: unknown, field: string, message: string][] = [
    [
      band && need?.reef && need.reef !== band,
      'need',
      `needs ${need?.reef} coral, but its band is ${band}`,
    ],
    [
      twoParts && ability.when !== 'ifActivated',
      'ability',
      'only an if-activated ability can have a second benefit',
    ],
    [
      twoParts?.reef && twoParts.reef !== (band ?? need?.reef),
      'ability',
      `asks for ${twoParts?.reef} coral in its dive site, but the card is not confined to that site`,
    ],
    [
      asksOwnReef && allPlayers,
      'ability',
      "looks at this fish's reef, so it cannot be for all players",
    ],
  ];
  return faults.flatMap(([holds, field, message]) => (holds ? { field, message } : []));
}
