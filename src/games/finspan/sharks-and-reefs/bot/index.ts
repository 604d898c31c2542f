/** What coral and the new benefits are worth to a bot, in points. */
import { sumOf } from '../../../../engine/lists';
import { findFrame } from '../../../../engine/steps';
import type { AddedValues, FinspanBotExpansion } from '../../bot/added';
import { change, keepWorth, type Glance } from '../../bot/instinct';
import { DIVE_SITES, type DiveSite } from '../../cards/card';
import type { FinspanState } from '../../rules/state';
import { FULL_REEF, REEFS } from '../cards/components';
import { sharksAndReefs } from '../index';
import { reefsOf } from '../rules/reefs';
import { say } from '../text/messages';
import { reefFacts } from '../text/words';
import type { ReefIcon } from '../types';

const ICONS: Record<ReefIcon, number> = {
  blueCoral: 1.9,
  purpleCoral: 2.2,
  greenCoral: 1.7,
  anyCoral: 2.3,
  scatter: 1.6,
  anyConsume: 0.5,
};

/** About how much coral one reef can gain in a turn. */
const CORAL_A_TURN = 0.45;
/** What the first coral of a reef is worth for the cards that it lets in, by how much there is. */
const UNLOCKS = [0, 0.8, 1.8, 2.4];

/** What a reef promises: a share of its bonus while there is time to fill it, and room for cards. */
function promiseOf(site: DiveSite, coral: number, turns: number): number {
  const unlocked = (UNLOCKS[Math.min(coral, UNLOCKS.length - 1)] ?? 0) * Math.min(1, turns / 12);
  if (coral === FULL_REEF) return unlocked;
  const inTime = Math.min(1, (turns * CORAL_A_TURN + 0.3) / (FULL_REEF - coral));
  return unlocked + REEFS[site].bonus * (coral / FULL_REEF) * inTime;
}

function coralWorth({ state, seat, turns }: Glance, site: DiveSite): number {
  const coral = reefsOf(state, seat)[site];
  const bonus = coral + 1 === FULL_REEF ? REEFS[site].bonus : 0;
  return 1 + bonus + promiseOf(site, coral + 1, turns) - promiseOf(site, coral, turns);
}

const siteOfDive = (state: FinspanState): DiveSite => findFrame(state, 'dive')?.site ?? 'blue';

const VALUES: AddedValues = {
  icons: ICONS,
  ease: ({ need }) => (need ? 1 - need.coral * (need.reef ? 0.15 : 0.1) : 1),
  promise: (state, seat, turns) =>
    sumOf(DIVE_SITES, (site) => promiseOf(site, reefsOf(state, seat)[site], turns)),

  gain(gain, iconsWorth) {
    switch (gain.type) {
      case 'playFree':
        return gain.only || gain.ifNoCoral ? 3.5 : 5;
      case 'playByReef':
        return 2.5 - gain.coral * 0.25;
      case 'twoParts':
        return iconsWorth(gain.first) + iconsWorth(gain.second) * (1 - gain.coral / 8);
    }
  },

  instinct(at, { move, args }) {
    switch (move) {
      case 'buyCoral': {
        const site = siteOfDive(at.state);
        if ('card' in args) return coralWorth(at, site) - 1.3 * keepWorth(at, args.card);
        const egg = Number(REEFS[site].price === 'eggs');
        return coralWorth(at, site) + change(at, args.space, -egg, egg - 1, 0);
      }
      case 'addCoral':
        return coralWorth(at, args.reef);
      case 'scatter':
        return (
          change(at, args.from, 0, 0, -1) +
          sumOf(args.spaces, (space) => change(at, space, 0, 1, 0))
        );
      case 'scatterYoung':
        return change(at, args.space, 0, 1, 0);
      case 'feed':
        return 1.1 - keepWorth(at, args.card);
    }
  },

  why(state, seat, option) {
    if (option.move !== 'addCoral' && option.move !== 'buyCoral') return say(`hint.${option.move}`);
    const site = option.move === 'addCoral' ? option.args.reef : siteOfDive(state);
    const left = FULL_REEF - reefsOf(state, seat)[site] - 1;
    return say(left === 0 ? 'hint.fills' : 'hint.coral', { left, ...reefFacts(site) });
  },
};

export const sharksAndReefsForBots: FinspanBotExpansion = { ...sharksAndReefs, bot: VALUES };
