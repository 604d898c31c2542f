/** Each card is played from the hand and its ability resolved, on a table that has a use for it. */
import { FINSPAN_CARDS, SPACES } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { finspanPosition, finspanRulesFor } from '../../src/games/finspan/position/position';
import { lacksRetailCards } from '../support/needs';
import { fish, retailCards, seated } from './table';

const TAGS = ['predator', 'bioluminescent', 'camouflage', 'electric', 'venomous'];
const ids = (name, count) => Array.from({ length: count }, (_, n) => `${name}-${n}`);
const FILLERS = SPACES.map(({ id }, n) =>
  fish(`in-${id}`, { tags: TAGS, lengthCm: [10, 60, 160][n % 3] }),
);
const EXTRA_CARDS = [
  ...FILLERS,
  ...ids('spare', 6).map((id) => fish(id, { lengthCm: 0.5 })),
  ...ids('under', 3).map((id) => fish(id, { lengthCm: 0.1 })),
  ...ids('stock', 9).map((id) => fish(id)),
  fish('prey', { lengthCm: 0.2 }),
];
const MOVES_OF = {
  draw: ['draw'],
  recover: ['recover', 'draw'],
  egg: ['layEgg'],
  hatch: ['hatch'],
  young: ['addYoung'],
  move: ['moveYoung', 'moveSchool'],
  consume: ['consume'],
};
const TOKENS_FOR = {
  exactlyTwoYoung: { young: 2 },
  school: { school: true },
  eggYoungAndSchool: { eggs: 1, young: 1, school: true },
};

/** Its deepest space that no forage fish is printed on, or else its deepest. */
function homeOf({ zones, band }) {
  const homes = SPACES.filter(
    ({ areas, site }) => zones.some((zone) => areas.includes(zone)) && (band ?? site) === site,
  );
  return homes.findLast(({ id }) => !['green1', 'purple3', 'blue4'].includes(id)) ?? homes.at(-1);
}

/** Fish to lay on, eggs to hatch, young and schools to pay and move, and room in every area. */
function richOcean(card, home) {
  const ocean = {};
  for (const { id, row, index } of SPACES) {
    const empty = ['blue0', 'purple1', 'green2', 'blue3', 'purple5', 'green5'].includes(id);
    const tokens = { young: 2, school: row === 1 };
    const eggs = Number([4, 6, 7, 10, 12, 13].includes(index));
    ocean[id] = empty ? tokens : { ...tokens, fish: `in-${id}`, eggs };
  }
  const prey = ['green1', 'purple3', 'blue4'].includes(home.id) ? {} : { fish: 'prey' };
  const consumed = prey.fish && ids('under', 3);
  ocean[home.id] = { ...prey, consumed, ...TOKENS_FOR[card.ability.condition] };
  return ocean;
}

function payAwayFrom(player, space) {
  while (player.prompt?.kind === 'pay') {
    const [option] = player.prompt.options;
    const from = option.pick.from.map(({ id }) => id).filter((id) => id !== space);
    player.take(option, from.slice(0, option.pick.min));
  }
}

function resolves(card) {
  const home = homeOf(card);
  const state = finspanPosition({
    extraCards: EXTRA_CARDS,
    cards: [card],
    players: [{ hand: [card.id, ...ids('spare', 6)], ocean: richOcean(card, home) }, { hand: [] }],
    week: 4,
    turn: 5,
  });
  const table = seated(finspanRulesFor(state), state);
  const [player] = table;
  payAwayFrom(player.play(card.id, home.id), home.id);

  const uses = [];
  while (!table.outcome) {
    const [driver] = table.waiting;
    const { kind, source, options } = driver.prompt;
    if (kind === 'turn') driver.dive({ site: home.site });
    else if (kind === 'gameEnd' || source.card === card.id) {
      if (kind !== 'gameEnd' && driver === player) uses.push(options[0].move);
      driver.take(options[0]);
    } else driver.skip();
  }
  return { uses, points: table.outcome.scores[0].gameEnd };
}

function checkEveryCard(cards) {
  for (const card of cards) {
    const { gain, points = 0 } = card.ability;
    const result = resolves(card);
    const moves = {
      icons: gain?.icons?.map((icon) => expect.toBeOneOf(MOVES_OF[icon])),
      eggOnEach: ['layEggs'],
      playFish: ['playFish'],
    };
    expect(result, card.id).toEqual({ uses: moves[gain?.type] ?? [], points });
  }
}

describe('every card can be played, and gives all that it says', () => {
  test('our deck', () => checkEveryCard(FINSPAN_CARDS));
  test.skipIf(lacksRetailCards())('the retail cards', () => checkEveryCard(retailCards()));
});
