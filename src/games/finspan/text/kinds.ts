/** The words for each icon, gain, condition and goal. A kind that lacks them does not compile. */
import { firstFound, isOneOf } from '../../../engine/lists';
import { list } from '../../../text/parts';
import { read, readerOf, type Phrase, type LocaleOption, type Text } from '../../../text/phrase';
import { AREAS, DIVE_SITES, ZONES } from '../cards/card';
import type { Area, FishMatch, Gain, Icon, PointsAbility } from '../cards/card';
import type { GoalId } from '../cards/goal-faces';
import { isBaseCondition } from '../rules/conditions';
import { isBaseGoal } from '../rules/goal-counts';
import type { BaseIcon } from '../rules/icons';
import { say } from './messages';
import { siteText, type AddedWords, type IconWords } from './wording';

type Added = readonly AddedWords[];

export function areaText(area: Area): Phrase {
  if (isOneOf(DIVE_SITES, area)) return say('area.site', { site: siteText(area) });
  if (isOneOf(ZONES, area)) return say('area.zone', { zone: say(`zone.${area}`) });
  return say(`area.${area}`);
}

export function matchText(match: FishMatch): Phrase {
  return isOneOf(AREAS, match)
    ? say('match.area', { area: areaText(match) })
    : say(`match.${match}`);
}

const NO_CARD = /* @__PURE__ */ say('lack.draw');

export const NO_SPACE = /* @__PURE__ */ say('lack.young');

const iconWords = (icon: BaseIcon, lack: Phrase): IconWords => ({
  gain: (count) => say(`gain.${icon}`, { count }),
  lack,
});

/** In the order in which a gain names them. */
const baseIcons = (): Record<BaseIcon, IconWords> => ({
  draw: iconWords('draw', NO_CARD),
  recover: iconWords('recover', NO_CARD),
  egg: iconWords('egg', say('lack.egg')),
  hatch: iconWords('hatch', say('lack.hatch')),
  young: iconWords('young', NO_SPACE),
  move: iconWords('move', say('lack.move')),
  consume: iconWords('consume', say('lack.consume')),
});

const ICON_WORDS = /* @__PURE__ */ baseIcons();

const NO_USE = /* @__PURE__ */ say('lack.unknown');

/** The words of some icons, in a fixed order, with how many there are. An unknown one goes by its id. */
function wordsOf(icons: readonly Icon[], added: Added): [IconWords, number][] {
  const known: Partial<Record<string, IconWords>> =
    added.length === 0
      ? ICON_WORDS
      : Object.assign({}, ICON_WORDS, ...added.map((each) => each.icons));
  const order = Object.keys(known);
  const place = (icon: Icon): number => (icon in known ? order.indexOf(icon) : order.length);
  const kinds = icons.filter((icon, n) => icons.indexOf(icon) === n);
  if (kinds.length > 1) kinds.sort((a, b) => place(a) - place(b));
  return kinds.map((icon) => {
    const count = icons.filter((each) => each === icon).length;
    return [
      known[icon] ?? { gain: () => say('gain.unknown', { icon, count }), lack: NO_USE },
      count,
    ];
  });
}

/** What an ability gives, as a phrase: "draw 2 cards and hatch 1 egg". */
export function gainText(gain: Gain, added: Added = []): Text {
  switch (gain.type) {
    case 'icons':
      return list(wordsOf(gain.icons, added).map(([words, count]) => words.gain(count)));
    case 'eggOnEach':
      return say('gain.eggOnEach', { fish: matchText(gain.match) });
    case 'playFish':
      return say('gain.playFish', { area: areaText(gain.area) });
    default:
      return firstFound(added, (each) => each.gain(gain, added)) ?? gain.type;
  }
}

/** Why nothing could take a benefit. */
export function lackText(gain: Gain, added: Added): Phrase {
  if (gain.type !== 'icons')
    return say(gain.type === 'eggOnEach' ? 'lack.eggOnEach' : 'lack.playFish');
  return list([...new Set(wordsOf(gain.icons, added).map(([{ lack }]) => lack))]);
}

export function conditionText({ condition, atLeast = 1 }: PointsAbility, added: Added): Text {
  if (isBaseCondition(condition)) return say(`condition.${condition}`);
  return (
    firstFound(added, (each) => each.conditions[condition]?.(atLeast)) ?? `${condition} ${atLeast}`
  );
}

export function goalWords(goal: GoalId, added: Added): Text {
  if (isBaseGoal(goal)) return say(`goal.${goal}`);
  return firstFound(added, (each) => each.goal(goal)) ?? goal;
}

/** What a goal counts, as a phrase: "pairs of eggs". */
export function goalText(goal: GoalId, options?: LocaleOption): string {
  return read(goalWords(goal, []), readerOf(options));
}
