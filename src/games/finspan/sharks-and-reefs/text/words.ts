/** The expansion's words. A kind that lacks them does not compile. */
import { keysOf } from '../../../../engine/fields';
import { isOneOf } from '../../../../engine/lists';
import { player as seated } from '../../../../text/names';
import { list } from '../../../../text/parts';
import type { Phrase, Text } from '../../../../text/phrase';
import type { DiveSite, Icon } from '../../cards/card';
import { gainText, matchText, NO_SPACE } from '../../text/kinds';
import { offerText } from '../../text/prompts';
import {
  amountText,
  siteText,
  spaceText,
  type AddedWords,
  type IconWords,
} from '../../text/wording';
import { FULL_REEF, REEFS, YOUNG_SCATTERED } from '../cards/components';
import { REEF_GOALS } from '../rules/counts';
import type { CoralNeed, PlayGain, ReefCondition, ReefIcon } from '../types';
import { say } from './messages';

/** What messages say of one reef. */
export function reefFacts(site: DiveSite): {
  reef: Phrase;
  price: Phrase;
  bonus: number;
  full: number;
} {
  const { price, bonus } = REEFS[site];
  return { reef: siteText(site), price: amountText(1, price), bonus, full: FULL_REEF };
}

const coralIn = (site: DiveSite): IconWords => ({
  gain: (count) => say('gain.coral', { count, reef: siteText(site) }),
  lack: say('lack.coral', { reef: siteText(site) }),
});

const ICONS: Record<ReefIcon, IconWords> = {
  blueCoral: /* @__PURE__ */ coralIn('blue'),
  purpleCoral: /* @__PURE__ */ coralIn('purple'),
  greenCoral: /* @__PURE__ */ coralIn('green'),
  anyCoral: {
    gain: (count) => say('gain.anyCoral', { count }),
    lack: /* @__PURE__ */ say('lack.anyCoral'),
  },
  scatter: {
    gain: (count) => say('gain.scatter', { count, young: YOUNG_SCATTERED }),
    lack: NO_SPACE,
  },
  anyConsume: {
    gain: (count) => say('gain.anyConsume', { count }),
    lack: /* @__PURE__ */ say('lack.anyConsume'),
  },
};

const CONDITIONS: Record<ReefCondition, (atLeast: number) => Phrase> = {
  everyReef: (coral) => say('condition.everyReef', { coral }),
  ownReef: (coral) => say('condition.ownReef', { coral }),
};

const needText = ({ coral, reef }: CoralNeed): Phrase =>
  reef ? say('need.inReef', { coral, reef: siteText(reef) }) : say('need.here', { coral });

function playText(gain: PlayGain): Phrase {
  if (gain.type === 'playByReef') return say('gain.playByReef', gain);
  const { only, ifNoCoral } = gain;
  return say('gain.playFree', { some: !!only, fish: only ? matchText(only) : '', ifNoCoral });
}

export const WORDS: AddedWords = {
  title: /* @__PURE__ */ say('title'),
  icons: ICONS,
  conditions: CONDITIONS,
  goal: (id) => (isOneOf(keysOf(REEF_GOALS), id) ? say(`goal.${id}`) : undefined),
  card: ({ need }) => need && say('card.need', { need: needText(need) }),

  gain(gain, added) {
    if (gain.type !== 'twoParts') return playText(gain);
    const part = (icons: readonly Icon[]): Text => gainText({ type: 'icons', icons }, added);
    const { first, coral, second } = gain;
    return say('gain.twoParts', { first: part(first), coral, second: part(second) });
  },

  prompt(fields, words) {
    switch (fields.kind) {
      case 'extraPlay':
        return offerText(fields.source, fields.gain, words);
      case 'reef':
        return say('prompt.reef', { coral: fields.coral, ...reefFacts(fields.site) });
    }
  },

  option({ move, args }, { fish }) {
    switch (move) {
      case 'buyCoral':
        return 'card' in args
          ? say('option.buyWithCard', { fish: fish(args.card) })
          : say('option.buyWithToken', { space: spaceText(args.space) });
      case 'addCoral':
        return say('option.addCoral', { reef: siteText(args.reef) });
      case 'scatter':
        return say('option.scatter', { space: spaceText(args.from) });
      case 'scatterYoung':
        return say('option.scatterYoung', { space: spaceText(args.space) });
      case 'feed':
        return say('option.feed', { fish: fish(args.card), space: spaceText(args.space) });
    }
  },

  event(event, { fish }) {
    if (event.type === 'nautomaGrewCoral') return say('event.nautomaGrewCoral', event);
    const player = seated(event.seat);
    switch (event.type) {
      case 'coralPaid': {
        if ('card' in event) return say('event.paidCard', { player, fish: fish(event.card) });
        const space = spaceText(event.space);
        return say('event.paidToken', { player, space, ...reefFacts(event.reef) });
      }
      case 'coralAdded': {
        const id = event.coral === FULL_REEF ? 'event.reefFilled' : 'event.coralAdded';
        return say(id, { player, coral: event.coral, ...reefFacts(event.reef) });
      }
      case 'reefPassed': {
        const id = event.why === 'full' ? 'event.passedFull' : 'event.passedPoor';
        return say(id, { player, ...reefFacts(event.reef) });
      }
      case 'scattered': {
        const spaces = list(event.spaces.map(spaceText));
        return say('event.scattered', { player, from: spaceText(event.from), spaces });
      }
      case 'wrongCoral': {
        const { card, has, needs } = event;
        const id = needs === 0 ? 'event.reefNotEmpty' : 'event.tooFewCoral';
        return say(id, { player, fish: fish(card), has, needs });
      }
    }
  },

  problem(problem, words) {
    const fish = words.fish(problem.card);
    if (problem.code === 'needsCoral')
      return say('problem.needsCoral', { fish, need: needText(problem.need) });
    const { gain } = problem;
    return gain.type === 'playByReef'
      ? say('problem.byReef', { fish, coral: gain.coral })
      : say('problem.notOnTerms', { fish, gain: playText(gain) });
  },
};
