/** Which thing on the table each option belongs to. It sorts the options, and adds none. */
import { keysOf } from '../../../engine/fields';
import { firstFound, isOneOf } from '../../../engine/lists';
import type { PromptState } from '../../../react';
import type { Phrase, Text } from '../../../text/phrase';
import type { CardId } from '../cards/card';
import type { SpaceId } from '../cards/mat';
import type { FinspanOption, FinspanView } from '../types/view';
import type { AddedArt } from './added';
import type { IconName } from './art/icons';
import { say } from './messages';

/** A benefit that is used by a click on the table. One at a time is lit. */
export interface Tool {
  icon: IconName;
  name: Phrase;
  guide: Phrase;
}

/** By move. */
const TOOL_ICONS = {
  recover: 'recover',
  layEgg: 'egg',
  hatch: 'hatch',
  addYoung: 'young',
  moveYoung: 'young',
  moveSchool: 'school',
  consume: 'consume',
} as const;

type Art = readonly AddedArt[];

function toolOf(move: string, art: Art): Tool | undefined {
  if (!isOneOf(keysOf(TOOL_ICONS), move)) return firstFound(art, ({ tools }) => tools[move]);
  return { icon: TOOL_ICONS[move], name: say(`tool.${move}`), guide: say(`guide.${move}`) };
}

/** Where an option is clicked. `first` is what must be chosen before that lights up. */
export interface Placing {
  first?: { card: CardId } | { from: SpaceId };
  on: 'spaces' | 'cards' | 'sites' | 'stops';
  id: string;
  icon?: IconName | undefined;
}

export function placingOf(option: FinspanOption, art: Art): Placing | undefined {
  const icon = toolOf(option.move, art)?.icon;
  switch (option.move) {
    case 'playFish':
      return {
        first: { card: option.args.card },
        on: 'spaces',
        id: option.args.space,
        icon: 'playFish',
      };
    case 'moveYoung':
    case 'moveSchool':
      return { first: { from: option.args.from }, on: 'spaces', id: option.args.to, icon: 'move' };
    case 'dive':
      return { on: 'sites', id: option.args.site };
    case 'recover':
    case 'consume':
      return { on: 'cards', id: option.args.card, icon };
    case 'layEgg':
    case 'hatch':
    case 'addYoung':
      return { on: 'spaces', id: option.args.space, icon };
    case 'useAbility':
      return { on: 'spaces', id: option.space, icon: 'gameEnd' };
    default:
      return firstFound(art, (each) => each.placingOf(option));
  }
}

/** The first half of an answer that takes two clicks. */
export interface Aim {
  /** The move whose targets are lit. */
  tool?: string;
  card?: CardId;
  from?: SpaceId;
}

export interface Target {
  /** What a click does, in words. */
  label: Text;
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
  /** What an expansion has put on the mat. */
  stops: Map<string, Target>;
  /** By move. */
  tools: Map<string, Tool>;
  /** With the defaults filled in. */
  aim: Aim;
  /** What to click next. */
  guide: Text;
  /** Lets go of the chosen card or token. */
  putBack(): void;
}

type State = PromptState<FinspanView>;
type SetAim = (aim: Aim) => void;
type Clicks = { state: State; setAim: SetAim };

const PICK_ICONS: Partial<Record<FinspanOption['move'], IconName>> = {
  payEggs: 'egg',
  paySchools: 'school',
  layEggs: 'egg',
};

function addPick(targets: Targets, pick: NonNullable<State['pick']>, hinted: string[]): void {
  const onSpaces = pick.option.pick?.key === 'spaces';
  const icon = onSpaces ? (PICK_ICONS[pick.option.move] ?? 'young') : undefined;
  for (const { id, label } of pick.items) {
    (icon ? targets.spaces : targets.cards).set(id, {
      label: say('target.pick', { item: label }),
      icon,
      moves: false,
      selected: pick.ids.filter((each) => each === id).length,
      hinted: hinted.includes(id),
      act: () => pick.toggle(id),
    });
  }
  targets.guide = say('guide.pick', { onSpaces });
}

function addOption(
  targets: Targets,
  option: FinspanOption,
  placing: Placing | undefined,
  { state, setAim }: Clicks,
): void {
  const { aim, tools } = targets;
  const hinted = state.suggested?.option === option;
  const answer: Target = {
    label: option.label,
    icon: placing?.icon,
    moves: true,
    hinted,
    act: () => state.choose(option),
    ...(state.pending?.option === option
      ? { selected: 1 }
      : !option.pick && { hold: () => state.hold(option) }),
  };
  if (option.move === 'draw') targets.deck = answer;
  const tool = tools.get(option.move);
  if (!placing || (tool && option.move !== aim.tool)) return;

  const { first } = placing;
  const id = first && ('card' in first ? first.card : first.from);
  const isAimed = id === undefined || id === aim.card || id === aim.from;
  if (isAimed) targets[placing.on].set(placing.id, answer);
  // While a token is chosen, the other spaces are where it may go.
  if (!first || id === undefined || (aim.from && !isAimed)) return;
  const things = 'card' in first ? targets.cards : targets.spaces;
  things.set(id, {
    label: tool
      ? say('card' in first ? 'target.forTool' : 'target.from', { tool: tool.name })
      : say('target.toPlay'),
    moves: false,
    selected: Number(isAimed),
    hinted: hinted || things.get(id)?.hinted === true,
    act: () => setAim({ tool: aim.tool, ...(!isAimed && first) }),
  });
}

function guideFor({ aim, cards, sites, tools }: Targets, kind: string | undefined): Text {
  if (aim.card) return say('guide.space');
  if (aim.from) return say('guide.swim');
  if (aim.tool) return tools.get(aim.tool)?.guide ?? '';
  if (sites.size > 0) return say(cards.size > 0 ? 'guide.cardOrBoat' : 'guide.boat');
  if (kind === 'gameEnd') return say('guide.fish');
  return cards.size > 0 ? say('guide.card') : '';
}

/** The first half of a hint's move, so that its last target is lit and marked. */
export function aimAt(option: FinspanOption | undefined, art: Art): Aim {
  if (!option) return {};
  return {
    ...(toolOf(option.move, art) && { tool: option.move }),
    ...placingOf(option, art)?.first,
  };
}

export function targetsOf(state: State, chosen: Aim, setAim: SetAim, art: Art): Targets {
  const options = state.prompt?.options ?? [];
  const tools = new Map<string, Tool>();
  for (const { move } of options) {
    const tool = toolOf(move, art);
    if (tool) tools.set(move, tool);
  }
  const targets: Targets = {
    spaces: new Map(),
    cards: new Map(),
    sites: new Map(),
    stops: new Map(),
    deck: undefined,
    tools,
    aim: { ...chosen, tool: chosen.tool ?? [...tools.keys()][0] },
    guide: '',
    putBack: () => setAim({ tool: chosen.tool }),
  };
  if (state.pick) {
    addPick(targets, state.pick, state.suggested?.ids ?? []);
  } else {
    for (const option of options)
      addOption(targets, option, placingOf(option, art), { state, setAim });
    targets.guide = state.pending ? say('guide.pending') : guideFor(targets, state.prompt?.kind);
  }
  return targets;
}
