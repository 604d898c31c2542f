/** A deck's make-up, as a designer would count it. */

import type { Cost, FishCard, Gain } from '../games/finspan/cards/card';
import { CARD_ZONES, DIVE_SITES, SIZES, TAGS, sizeOf } from '../games/finspan/cards/card';
import type { FinspanExpansion } from '../games/finspan/expansion';
import { ICONS } from '../games/finspan/rules/icons';

type Cards = readonly FishCard[];
type Measure = readonly [label: string, measure: (cards: Cards) => string];
type Section = readonly [title: string, measures: readonly Measure[]];

function share(label: string, holds: (card: FishCard) => unknown): Measure {
  const measure = (cards: Cards): string => {
    const count = cards.filter(holds).length;
    const percent = `${Math.round((100 * count) / Math.max(cards.length, 1))}%`;
    return `${count} ${percent.padStart(4)}`;
  };
  return [label, measure];
}

function mean(label: string, valueOf: (card: FishCard) => number): Measure {
  const measure = (cards: Cards): string => {
    const sum = cards.reduce((total, card) => total + valueOf(card), 0);
    return cards.length > 0 ? (sum / cards.length).toFixed(2) : '-';
  };
  return [label, measure];
}

function costIcons({ cards = 0, eggs = 0, young = 0, schools = 0, consume }: Cost): number {
  return cards + eggs + young + schools + (consume ? 1 : 0);
}

function gainOf({ ability }: FishCard): Gain | undefined {
  return 'gain' in ability ? ability.gain : undefined;
}

function gives(card: FishCard, icon: string): boolean {
  const gain = gainOf(card);
  return gain?.type === 'icons' && gain.icons.some((each) => each === icon);
}

const SECTIONS: readonly Section[] = [
  [
    'Costs',
    [
      mean('mean icons', ({ cost }) => costIcons(cost)),
      share('free', ({ cost }) => costIcons(cost) === 0),
      share('1 icon', ({ cost }) => costIcons(cost) === 1),
      share('2 icons', ({ cost }) => costIcons(cost) === 2),
      share('3 icons or more', ({ cost }) => costIcons(cost) >= 3),
      share('with cards', ({ cost }) => cost.cards),
      share('with eggs', ({ cost }) => cost.eggs),
      share('with young', ({ cost }) => cost.young),
      share('with a school', ({ cost }) => cost.schools),
      share('with consume', ({ cost }) => cost.consume),
    ],
  ],
  [
    'Points',
    [
      mean('mean', ({ points }) => points),
      share('0 to 2', ({ points }) => points <= 2),
      share('3 to 4', ({ points }) => points >= 3 && points <= 4),
      share('5 to 7', ({ points }) => points >= 5 && points <= 7),
      share('8 or more', ({ points }) => points >= 8),
    ],
  ],
  ['Sizes', SIZES.map((size) => share(size, ({ lengthCm }) => sizeOf(lengthCm) === size))],
  [
    'Places',
    [
      ...CARD_ZONES.map((zone) =>
        share(zone === 'deepWater' ? 'deep water' : zone, ({ zones }) => zones.includes(zone)),
      ),
      ...DIVE_SITES.map((site) => share(`${site} band`, ({ band }) => band === site)),
    ],
  ],
  ['Tags', TAGS.map((tag) => share(tag, ({ tags }) => tags.includes(tag)))],
  [
    'Abilities',
    [
      share('when played', ({ ability }) => ability.when === 'whenPlayed'),
      share('if activated', ({ ability }) => ability.when === 'ifActivated'),
      share('game end', ({ ability }) => ability.when === 'gameEnd'),
      share('for all players', ({ ability }) => 'gain' in ability && ability.allPlayers),
      ...Object.keys(ICONS).map((icon) => share(icon, (card) => gives(card, icon))),
      share('egg on each', (card) => gainOf(card)?.type === 'eggOnEach'),
      share('play another fish', (card) => gainOf(card)?.type === 'playFish'),
      share('points on a condition', ({ ability }) => 'condition' in ability),
    ],
  ],
];

function sectionOf({ name, title, icons, gains }: FinspanExpansion): Section {
  return [
    title,
    [
      share('its cards', ({ expansion }) => expansion === name),
      ...Object.keys(icons).map((icon) => share(icon, (card) => gives(card, icon))),
      ...Object.keys(gains).map((type) => share(type, (card) => gainOf(card)?.type === type)),
    ],
  ];
}

/** A table with a column for each deck. Below the first lines, it counts the main cards alone. */
export function profileTable(
  decks: readonly (readonly [title: string, cards: Cards])[],
  expansions: readonly FinspanExpansion[] = [],
): string {
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(24) + cells.map((cell) => cell.padStart(12)).join('');
  const titles = decks.map(([title]) => title);
  const mains = decks.map(([, cards]) => cards.filter(({ starter }) => !starter));
  const starters = decks.map(([, cards]) => cards.filter(({ starter }) => starter));
  const sizes = (piles: readonly Cards[]): string[] => piles.map(({ length }) => String(length));
  return [
    line('', titles),
    line('Starters', sizes(starters)),
    line('Main cards', sizes(mains)),
    ...[...SECTIONS, ...expansions.map(sectionOf)].flatMap(([title, measures]) => [
      `\n${title} of the main cards`,
      ...measures.map(([label, measure]) => line(`  ${label}`, mains.map(measure))),
    ]),
  ].join('\n');
}
