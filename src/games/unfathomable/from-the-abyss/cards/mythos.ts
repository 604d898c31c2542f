import type { MythosCard } from '../../cards/cards';
import { CHARACTER_CARDS } from './mythos-characters';
import { ABYSS_CHOICES } from './mythos-choices';
import { ABYSS_COMBINATIONS } from './mythos-combinations';
import { EARLY_CHECKS } from './mythos-early-checks';
import { LATE_CHECKS } from './mythos-late-checks';

const PERSONAL_CRISES = Array.from({ length: 12 }, (_, n): MythosCard => ({
  id: `M${131 + n}`,
  name: 'Personal Crisis',
  personal: true,
  // Every mythos card has these fields, but this one's are never resolved or shown.
  crisis: {
    type: 'choice',
    chooser: 'currentPlayer',
    either: { effects: [] },
    or: { effects: [] },
  },
  activate: 'deepOnes',
  advance: 'travel',
}));

/** The 80 mythos cards, from M71 to M150. */
export const ABYSS_MYTHOS: readonly MythosCard[] = [
  ...EARLY_CHECKS,
  ...LATE_CHECKS,
  ...ABYSS_CHOICES,
  ...ABYSS_COMBINATIONS,
  ...PERSONAL_CRISES,
  ...CHARACTER_CARDS,
].sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));

/** The first card that names a character is theirs. Any other is a home-made one, and stays in the deck. */
export const characterCardIn = (
  mythos: readonly MythosCard[],
  character: string,
): string | undefined =>
  mythos.find(({ crisis }) => crisis.type === 'choice' && crisis.chooser === character)?.id;
