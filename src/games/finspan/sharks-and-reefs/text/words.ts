/** The expansion's words. A kind that lacks them does not compile. */
import { counted, listed } from '../../../../engine/english';
import type { DiveSite } from '../../cards/card';
import { gainText, matchText } from '../../text/kinds';
import { offerText } from '../../text/prompts';
import { amountText, spaceText, type AddedWords, type IconWords } from '../../text/wording';
import { FULL_REEF, REEFS, YOUNG_SCATTERED } from '../cards/components';
import type { CoralNeed, PlayGain, ReefCondition, ReefGoal, ReefIcon } from '../types';

const times = (count: number): string => (count > 1 ? `, ${count} times` : '');

const coralIn = (reef: DiveSite): IconWords => ({
  gain: (count) => `add ${count} ${reef} coral`,
  lack: `the ${reef} reef is full`,
});

const ICONS: Record<ReefIcon, IconWords> = {
  blueCoral: /* @__PURE__ */ coralIn('blue'),
  purpleCoral: /* @__PURE__ */ coralIn('purple'),
  greenCoral: /* @__PURE__ */ coralIn('green'),
  anyCoral: { gain: (count) => `add ${count} coral of any colour`, lack: 'every reef is full' },
  scatter: {
    gain: (count) =>
      `scatter a school into ${YOUNG_SCATTERED} young (with no school, gain 1 young)${times(count)}`,
    lack: 'no space is left',
  },
  anyConsume: {
    gain: (count) => `feed a shorter card from your hand to any of your fish${times(count)}`,
    lack: 'no card in hand is shorter than a fish',
  },
};

const CONDITIONS: Record<ReefCondition, (atLeast: number) => string> = {
  everyReef: (atLeast) => `each of your reefs has at least ${atLeast} coral`,
  ownReef: (atLeast) => `this fish's reef has at least ${atLeast} coral`,
};

const GOALS: Record<ReefGoal, string> = {
  sunlightFish: 'fish in the sunlight zone',
  discards: 'discards',
  coral: 'coral',
  differentTags: 'different tags',
  lowPointFish: 'fish worth 1 to 3 points',
  highPointFish: 'fish worth 5 or more points',
};

const needText = ({ coral, reef }: CoralNeed): string =>
  reef
    ? `${coral} coral in the ${reef} reef, and goes only in that dive site`
    : `${coral} coral in the reef of its dive site`;

function playText(gain: PlayGain): string {
  if (gain.type === 'playByReef')
    return `play another fish, at its full cost, in a dive site with at least ${gain.coral} coral`;
  const which = gain.only ? `one of your ${matchText(gain.only)}` : 'a fish';
  return `play ${which} from your hand for free${gain.ifNoCoral ? ", if this fish's reef is empty" : ''}`;
}

export const WORDS: AddedWords = {
  icons: ICONS,
  conditions: CONDITIONS,
  goals: GOALS,
  card: ({ need }) => need && `Needs ${needText(need)}.`,

  gain(gain, added) {
    if (gain.type !== 'twoParts') return playText(gain);
    const [first, second] = [gain.first, gain.second].map((icons) =>
      gainText({ type: 'icons', icons }, added),
    );
    return `${first}; then, if this fish's reef has at least ${gain.coral} coral, ${second}`;
  },

  prompt(fields, words) {
    if (fields.kind === 'extraPlay') return offerText(fields.source, fields.gain, words);
    const { site, coral } = fields;
    return `The ${site} reef has ${coral} of ${FULL_REEF} coral: you may pay ${amountText(1, REEFS[site].price)} to add one. A full reef scores ${REEFS[site].bonus} more.`;
  },

  option({ move, args }, { fish }) {
    switch (move) {
      case 'buyCoral':
        return 'card' in args
          ? `Discard ${fish(args.card)} for a coral`
          : `Buy a coral, paying from ${spaceText(args.space)}`;
      case 'addCoral':
        return `Add a ${args.reef} coral`;
      case 'scatter':
        return `Scatter the school at ${spaceText(args.from)}`;
      case 'scatterYoung':
        return `Put a young at ${spaceText(args.space)}, as there is no school to scatter`;
      case 'feed':
        return `Feed ${fish(args.card)} to the fish at ${spaceText(args.space)}`;
    }
  },

  event(event, { player, fish }) {
    if (event.type === 'nautomaGrewCoral') {
      return `The Nautoma turns an egg into coral, and has ${event.coral} coral and ${counted(event.eggs, 'egg')}.`;
    }
    const who = player(event.seat);
    switch (event.type) {
      case 'coralPaid':
        return 'card' in event
          ? `${who} discards ${fish(event.card)} for a coral.`
          : `${who} pays ${amountText(1, REEFS[event.reef].price)} from ${spaceText(event.space)} for a coral.`;
      case 'coralAdded':
        return event.coral === FULL_REEF
          ? `${who} fills the ${event.reef} reef, for a bonus of ${REEFS[event.reef].bonus}.`
          : `${who} adds a coral to the ${event.reef} reef, which now has ${event.coral}.`;
      case 'reefPassed':
        return event.why === 'full'
          ? `${who} passes the ${event.reef} reef, which is full.`
          : `${who} passes the ${event.reef} reef, and cannot pay ${amountText(1, REEFS[event.reef].price)} for a coral.`;
      case 'scattered':
        return `${who} scatters the school at ${spaceText(event.from)} to ${listed(event.spaces.map(spaceText))}.`;
      case 'wrongCoral':
        return event.needs === 0
          ? `${who} gets no free play from ${fish(event.card)}: its reef is not empty.`
          : `${who} gets no second benefit from ${fish(event.card)}: its reef has ${event.has} coral, not ${event.needs}.`;
    }
  },

  problem(problem, { fish }) {
    const name = fish(problem.card);
    if (problem.code === 'needsCoral') return `${name} needs ${needText(problem.need)}.`;
    const { gain } = problem;
    return gain.type === 'playByReef'
      ? `${name} must now go in a dive site with at least ${gain.coral} coral.`
      : `${name} cannot be played now: you may only ${playText(gain)}.`;
  },
};
