/** A card's words, made from its record so that the two cannot disagree. */

import { counted, listed } from '../../../engine/english';
import { ICONS, sizeOf } from './card';
import type { Ability, Area, CardZone, Condition, Cost, FishCard } from './card';
import type { FishMatch, Gain, Icon, Timing } from './card';

const TIMING_TEXT: Record<Timing, string> = {
  whenPlayed: 'When played',
  ifActivated: 'If activated',
  gameEnd: 'Game end',
};

export const AREA_TEXT: Record<Area, string> = {
  blue: 'the blue dive site',
  purple: 'the purple dive site',
  green: 'the green dive site',
  sunlight: 'the sunlight zone',
  twilight: 'the twilight zone',
  midnight: 'the midnight zone',
  deepWater: 'deep water (the bottom row)',
  estuary: 'the estuary (the top row)',
};

const CONDITION_TEXT: Record<Condition, string> = {
  noTokens: 'holds no egg, young or school',
  oneConsumed: 'lies on at least 1 consumed fish',
  twoConsumed: 'lies on at least 2 consumed fish',
  threeConsumed: 'lies on at least 3 consumed fish',
  exactlyTwoYoung: 'holds exactly 2 young',
  school: 'holds a school',
  eggYoungAndSchool: 'holds an egg, a young and a school',
  deepWater: `is in ${AREA_TEXT.deepWater}`,
};

const ICON_TEXT: Record<Icon, (count: number) => string> = {
  draw: (count) => `draw ${counted(count, 'card')}`,
  recover: (count) => `recover ${counted(count, 'discarded card')}`,
  egg: (count) => `lay ${counted(count, 'egg')}`,
  hatch: (count) => `hatch ${counted(count, 'egg')}`,
  young: (count) => `gain ${count} young`,
  move: (count) => `move a young or a school${count > 1 ? ` ${count} times` : ''}`,
  consume: (count) => `consume ${count} shorter fish from your hand`,
};

function isArea(match: FishMatch): match is Area {
  return Object.hasOwn(AREA_TEXT, match);
}

function matchText(match: FishMatch): string {
  if (isArea(match)) return `fish in ${AREA_TEXT[match]}`;
  if (match === 'predator') return 'predators';
  return match === 'camouflage' ? 'camouflaged fish' : `${match} fish`;
}

function zoneText(zone: CardZone): string {
  return zone === 'deepWater' ? 'deep water' : zone;
}

/** What an ability gives, as a phrase: "draw 2 cards and hatch 1 egg". */
export function gainText(gain: Gain): string {
  switch (gain.type) {
    case 'icons': {
      const parts = ICONS.flatMap((icon) => {
        const count = gain.icons.filter((each) => each === icon).length;
        return count > 0 ? [ICON_TEXT[icon](count)] : [];
      });
      return listed(parts, 'and');
    }
    case 'eggOnEach':
      return `lay an egg on each of your ${matchText(gain.match)}`;
    case 'playFish':
      return `play another fish, at its full cost, in ${AREA_TEXT[gain.area]}`;
  }
}

/** An ability as a sentence: "If activated, all players: draw 1 card." */
export function abilityText(ability: Ability): string {
  const timing = TIMING_TEXT[ability.when];
  if ('gain' in ability) {
    return `${timing}${ability.allPlayers ? ', all players' : ''}: ${gainText(ability.gain)}.`;
  }
  const points = counted(ability.points, 'point');
  return `${timing}: ${points} if this fish ${CONDITION_TEXT[ability.condition]}.`;
}

/** A cost as a phrase: "2 cards and 1 egg", or "nothing". */
export function costText({ cards, eggs, young, schools, consume }: Cost): string {
  const parts: string[] = [];
  if (cards) parts.push(counted(cards, 'card'));
  if (eggs) parts.push(counted(eggs, 'egg'));
  if (young) parts.push(`${young} young`);
  if (schools) parts.push(counted(schools, 'school'));
  if (consume) parts.push('a shorter fish to consume');
  return listed(parts, 'and') || 'nothing';
}

/** All that a card says, in a few sentences. */
export function cardText(card: FishCard): string {
  const tags = [...new Set(card.tags)].map((tag) => {
    const count = card.tags.filter((each) => each === tag).length;
    return count > 1 ? `${tag} ×${count}` : tag;
  });
  const length = `${card.lengthCm} cm (${sizeOf(card.lengthCm)})`;
  const band = card.band ? `, in ${AREA_TEXT[card.band]} only` : '';
  return [
    `${card.name}: ${[counted(card.points, 'point'), length, ...tags].join(', ')}.`,
    `Costs ${costText(card.cost)}.`,
    `Lives in ${listed(card.zones.map(zoneText), 'or')}${band}.`,
    abilityText(card.ability),
  ].join(' ');
}
