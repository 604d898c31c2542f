/** The expansion's art. A kind that lacks it does not compile. */
import type { Phrase } from '../../../../text/phrase';
import type { AddedArt, FinspanBoardExpansion } from '../../board/added';
import type { IconName } from '../../board/art/icons';
import { DARK, DISC, fry, LIGHT, line, type Layer } from '../../board/art/layers';
import type { Tool } from '../../board/targets';
import { sharksAndReefs } from '../index';
import { say } from '../text/messages';
import type { ReefCondition, ReefGoal, ReefIcon, ReefOption } from '../types';
import { coralIcon, GainIcons, Need, ReefLine, ReefSummary } from './reefs';
import css from './reefs.css?inline';

/** Each colour has a shape of its own. */
const coral = (branches: string, colour: string): Layer[] => [
  line(branches, DARK, 5.6),
  line(branches, colour, 3.4),
];

const ICONS: Record<ReefIcon, () => Layer[]> = {
  blueCoral: () => coral('M12 21V4M12 16L5 12V7M12 13l7-3V5', '#6cc6ff'),
  purpleCoral: () => coral('M12 21v-5L4 9M12 16L9 4M12 16l3.5-12M12 16l8-7', '#d9a2ff'),
  greenCoral: () => coral('M5.5 21v-9M12 21V4M18.5 21V9M5.5 21h13', '#86e08f'),
  anyCoral: () => coral('M12 21v-8L6 8V4M12 13l6-5V4M12 17l-8-2M12 17l8-2', '#ffb59e'),
  scatter: () => [
    [DISC, '#f0507a', '#6d0a27', 1.2],
    [fry(11, 7, 1.2) + fry(20, 9, 1.2) + fry(11, 15, 1.2) + fry(20, 17, 1.2), LIGHT],
    line('M14 2L10 22', '#6d0a27', 1.4),
  ],
  anyConsume: () => [
    [DISC, LIGHT, DARK, 1.2],
    ['M17 7C13 4 8 7 7 10.5L4 8v8l3-2.5C8 17 13 20 17 17l-5.5-5z', '#c2372e'],
    line('M18.5 9.5v5M16 12h5', DARK, 1.6),
  ],
};

const GOALS: Record<ReefGoal, IconName[]> = {
  sunlightFish: ['sunlight', 'fish'],
  discards: ['recover'],
  coral: ['anyCoral'],
  differentTags: ['predator', 'electric', 'venomous'],
  lowPointFish: ['fish', 'deepWater'],
  highPointFish: ['fish', 'estuary'],
};

const CONDITIONS: Record<ReefCondition, (atLeast: number) => [Phrase, ...IconName[]]> = {
  everyReef: (coral) => [
    say('ribbon.ifAtLeast', { coral }),
    'blueCoral',
    'purpleCoral',
    'greenCoral',
  ],
  ownReef: (coral) => [say('ribbon.ifAtLeast', { coral }), 'anyCoral'],
};

const tool = (move: ReefOption['move'], icon: IconName): Tool => ({
  icon,
  name: say(`tool.${move}`),
  guide: say(`guide.${move}`),
});

const TOOLS: Record<ReefOption['move'], Tool> = {
  buyCoral: /* @__PURE__ */ tool('buyCoral', 'anyCoral'),
  addCoral: /* @__PURE__ */ tool('addCoral', 'anyCoral'),
  scatter: /* @__PURE__ */ tool('scatter', 'scatter'),
  scatterYoung: /* @__PURE__ */ tool('scatterYoung', 'scatter'),
  feed: /* @__PURE__ */ tool('feed', 'anyConsume'),
};

const ART: AddedArt = {
  css,
  icons: ICONS,
  goals: GOALS,
  conditions: CONDITIONS,
  tools: TOOLS,
  legend: [
    ['anyCoral', /* @__PURE__ */ say('legend.coral')],
    ['scatter', /* @__PURE__ */ say('legend.scatter')],
    ['anyConsume', /* @__PURE__ */ say('legend.anyConsume')],
  ],
  scoreLines: [
    [/* @__PURE__ */ say('line.coral'), 'anyCoral', 'coral'],
    [/* @__PURE__ */ say('line.fullReefs'), 'blueCoral', 'fullReefs'],
  ],

  placingOf({ move, args }) {
    switch (move) {
      case 'buyCoral':
        return 'card' in args ? { on: 'cards', id: args.card } : { on: 'spaces', id: args.space };
      case 'addCoral':
        return { on: 'stops', id: args.reef, icon: coralIcon(args.reef) };
      case 'scatter':
        return { on: 'spaces', id: args.from, icon: 'scatter' };
      case 'scatterYoung':
        return { on: 'spaces', id: args.space, icon: 'young' };
      case 'feed':
        return { first: { card: args.card }, on: 'spaces', id: args.space, icon: 'anyConsume' };
      default:
        return undefined;
    }
  },

  iconOf(event) {
    if (event.type === 'scattered') return 'scatter';
    return 'reef' in event
      ? coralIcon(event.reef)
      : event.type === 'nautomaGrewCoral'
        ? 'anyCoral'
        : undefined;
  },
  nautomaStock(G) {
    const count = G.expansions.sharksAndReefs?.nautomaCoral ?? 0;
    return [['anyCoral', count, say('board.stock', { count })]];
  },
  Gain: GainIcons,
  Need,
  stops: ['reef'],
  Mat: ReefLine,
  Summary: ReefSummary,
  guide: async () => (await import('../guide')).REEF_GUIDE,
};

export const sharksAndReefsWithArt: FinspanBoardExpansion = { ...sharksAndReefs, art: ART };
