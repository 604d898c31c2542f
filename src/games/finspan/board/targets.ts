/** Which thing on the table each option belongs to. It sorts the options, and adds none. */
import type { CardId } from '../cards/card';
import type { FinspanOption, FinspanView } from '../types/view';
import type { SpaceId } from '../cards/mat';
import type { PromptState } from '../../../react';
import type { IconName } from './art/icons';

/** The benefits that are used by a click on a card or a space. One at a time is lit. */
export const TOOLS = {
  recover: { icon: 'recover', name: 'Recover', guide: 'Choose a card in your discard pile.' },
  layEgg: { icon: 'egg', name: 'Lay egg', guide: 'Choose a fish to lay it on.' },
  hatch: { icon: 'hatch', name: 'Hatch', guide: 'Choose an egg to hatch.' },
  addYoung: { icon: 'young', name: 'Gain young', guide: 'Choose a space for it.' },
  moveYoung: { icon: 'young', name: 'Move young', guide: 'Choose a young to move.' },
  moveSchool: { icon: 'school', name: 'Move school', guide: 'Choose a school to move.' },
  consume: { icon: 'consume', name: 'Consume', guide: 'Choose a card in your hand.' },
} as const satisfies Partial<
  Record<FinspanOption['move'], { icon: IconName; name: string; guide: string }>
>;
export type Tool = keyof typeof TOOLS;

export const isTool = (move: string): move is Tool => Object.hasOwn(TOOLS, move);

/** The first half of an answer that takes two clicks. */
export interface Aim {
  tool?: Tool;
  card?: CardId;
  from?: SpaceId;
}

export interface Target {
  /** What a click does, in words. */
  label: string;
  icon?: IconName;
  /** Whether a click makes a move, or only selects. */
  moves: boolean;
  /** How many of it are selected. It is absent if it cannot be. */
  selected?: number;
  hinted: boolean;
  act(): void;
  /** In place of `act`, for a tap that may be meant to read: it only asks for a confirmation. */
  hold?: (() => void) | undefined;
}

export interface Targets {
  spaces: Map<string, Target>;
  cards: Map<CardId, Target>;
  sites: Map<string, Target>;
  deck: Target | undefined;
  tools: Tool[];
  /** With the defaults filled in. */
  aim: Aim;
  /** What to click next. */
  guide: string;
  /** Lets go of the chosen card or token. */
  putBack(): void;
}

type State = PromptState<FinspanView>;
type SetAim = (aim: Aim) => void;

const PICK_ICONS: Partial<Record<FinspanOption['move'], IconName>> = {
  payEggs: 'egg',
  payYoung: 'young',
  paySchools: 'school',
  layEggs: 'egg',
};

function addPick(targets: Targets, pick: NonNullable<State['pick']>, hinted: string[]): void {
  const icon = PICK_ICONS[pick.option.move];
  for (const { id, label } of pick.items) {
    (icon ? targets.spaces : targets.cards).set(id, {
      label: `Pick ${label}`,
      icon,
      moves: false,
      selected: pick.ids.filter((each) => each === id).length,
      hinted: hinted.includes(id),
      act: () => pick.toggle(id),
    });
  }
  targets.guide = `Confirm the ticked ${icon ? 'spaces' : 'cards'}, or choose others.`;
}

function addOption(targets: Targets, option: FinspanOption, state: State, setAim: SetAim): void {
  const { aim, spaces, cards } = targets;
  const hinted = state.suggested?.option === option;
  const pending = state.pending?.option === option;
  const answer = (icon?: IconName): Target => ({
    label: option.label,
    icon,
    moves: true,
    hinted,
    act: () => state.choose(option),
    ...(pending ? { selected: 1 } : { hold: () => state.hold(option) }),
  });
  const select = (things: Map<string, Target>, id: string, part: Aim, label: string): void => {
    const on = id === aim.card || id === aim.from;
    things.set(id, {
      label,
      moves: false,
      selected: Number(on),
      hinted: hinted || things.get(id)?.hinted === true,
      act: () => setAim(on ? { tool: aim.tool } : { tool: aim.tool, ...part }),
    });
  };

  if (isTool(option.move) && option.move !== aim.tool) return;
  switch (option.move) {
    case 'playFish':
      select(cards, option.args.card, { card: option.args.card }, 'Choose to play');
      if (option.args.card === aim.card) spaces.set(option.args.space, answer('playFish'));
      return;
    case 'moveYoung':
    case 'moveSchool': {
      const { from, to } = option.args;
      if (from === aim.from) spaces.set(to, answer('move'));
      if (from === (aim.from ?? from))
        select(spaces, from, { from }, `${TOOLS[option.move].name} from here`);
      return;
    }
    case 'dive':
      targets.sites.set(option.args.site, answer());
      return;
    case 'draw':
      targets.deck = answer();
      return;
    case 'recover':
    case 'consume':
      cards.set(option.args.card, answer(TOOLS[option.move].icon));
      return;
    case 'layEgg':
    case 'hatch':
    case 'addYoung':
      spaces.set(option.args.space, answer(TOOLS[option.move].icon));
      return;
    case 'useAbility':
      spaces.set(option.space, answer('gameEnd'));
      return;
    default:
  }
}

/** Whether an option has a thing on the table, and so needs no button. */
export function isOnTable({ move }: FinspanOption): boolean {
  return isTool(move) || move === 'playFish' || move === 'dive' || move === 'useAbility';
}

function guideFor({ aim, cards, sites, spaces }: Targets): string {
  if (aim.card) return 'Choose a lit space for the ticked card.';
  if (aim.from) return 'Choose where it swims to.';
  if (aim.tool) return TOOLS[aim.tool].guide;
  if (sites.size > 0)
    return cards.size > 0
      ? 'Choose a card, or a boat to dive from.'
      : 'Choose a boat to dive from.';
  if (cards.size > 0) return 'Choose a card to play.';
  return spaces.size > 0 ? 'Choose a lit fish.' : '';
}

/** The first half of a hint's move, so that its last target is lit and marked. */
export function aimAt(option: FinspanOption | undefined): Aim {
  if (option?.move === 'playFish') return { card: option.args.card };
  if (!option || !isTool(option.move)) return {};
  return { tool: option.move, ...('from' in option.args && { from: option.args.from }) };
}

export function targetsOf(state: State, chosen: Aim, setAim: SetAim): Targets {
  const options = state.prompt?.options ?? [];
  const tools = [...new Set(options.map(({ move }) => move))].filter(isTool);
  const tool = chosen.tool ?? tools[0];
  const targets: Targets = {
    spaces: new Map(),
    cards: new Map(),
    sites: new Map(),
    deck: undefined,
    tools,
    aim: { ...chosen, tool },
    guide: '',
    putBack: () => setAim({ tool: chosen.tool }),
  };
  if (state.pick) {
    addPick(targets, state.pick, state.suggested?.ids ?? []);
  } else {
    for (const option of options) addOption(targets, option, state, setAim);
    targets.guide = state.pending ? 'Confirm it, or choose another.' : guideFor(targets);
  }
  return targets;
}
