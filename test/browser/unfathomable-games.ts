/** Games and positions for the tests of UnfathomableBoard, and for its screenshots. */
import { createBot } from 'bgio-fathom/bots';
import { boardProps, unfathomablePosition, unfathomableRulesFor } from 'bgio-fathom/testing';
import { createUnfathomableRules, worthIn } from 'bgio-fathom/unfathomable';
import isMatch from 'lodash/isMatch.js';
import { moveOf } from '../../src/bots/bot';
import { NAMES } from './harness';

/** Of several seats that are asked at once, the one at the screen goes first, as on a test's page. */
function stepOf(rules, state, decide, seated) {
  const asked = rules.waitingOn(state);
  const seat = asked.includes(seated) ? seated : asked[0];
  const view = rules.view(state, seat);
  const decision = decide(view);
  const after = rules.apply(state, seat, moveOf(view.prompt, decision)).state;
  return { state, seat, view, decision, after, outcome: rules.outcome(after) };
}

/** Each decision of a game that random bots play: the state, the seat, its view, and its answer. */
export function* decisions({ players, seed, ...table }) {
  const bot = createBot({ game: 'unfathomable', level: 'random' });
  const rules = createUnfathomableRules(table);
  let state = rules.setup({ players, seed });
  for (let n = 0, seat = '0'; !rules.outcome(state); n++) {
    const step = stepOf(rules, state, (view) => bot(view, `${seed} ${n}`), seat);
    seat = step.seat;
    yield step;
    state = step.after;
  }
}

/** The same for moves from a position, each as `[move, args, ids]`, with the `log` after it. */
export function played(spec, ...moves) {
  let state = unfathomablePosition({ reactions: 'fast', ...spec });
  const rules = unfathomableRulesFor(state);
  const { log } = boardProps(state, null);
  return moves.map(([move, args = {}, ids]) => {
    const step = stepOf(rules, state, ({ prompt }) => {
      const option = prompt.options.find((each) => isMatch(each, { move, args }));
      if (!option) throw new Error(`"${prompt.text}" offers no ${move} ${JSON.stringify(args)}.`);
      return { option, ids };
    });
    state = step.after;
    log.push({ ...boardProps(state, null).log[0], _stateID: log.length });
    return { ...step, log: [...log] };
  });
}

/** A voyage past its awakening, with two skill checks ahead. */
const midVoyage = {
  seed: 'picture',
  reactions: 'discreet',
  turn: 13,
  players: [
    {
      character: 'keilani',
      space: 'deck-4',
      feat: false,
      hand: ['I4', 'L3', 'O2', 'S4', 'W3'],
    },
    { character: 'arjun', space: 'deck-1' },
    { character: 'beatrice', space: 'chapel' },
    { character: 'edmund', space: 'brig' },
    { character: 'jeanne', space: 'boiler-room', feat: false },
  ],
  waypoints: ['fog-bank', 'calm-waters'],
  dials: { fuel: 4, food: 6, sanity: 3, souls: 7 },
  tracks: { travel: 2, ritual: 1 },
  deepOnes: {
    'water-1': 2,
    'water-6': 3,
    'deck-1': 1,
    'deck-5': 2,
    'deck-8': 1,
    galley: 1,
    deep: 2,
  },
  passengers: { 'deck-3': 1, 'deck-4': 1, 'deck-7': 2 },
  monarchs: { dagon: 'water-3', hydra: 'water-2' },
  damage: { galley: 'structural-strength' },
  decks: { mythos: ['M07', 'M41'] },
};

/** A player who does little but help each check, so that the picture does not follow the bots. */
function plainAnswer({ prompt: { kind, options }, hand, check }) {
  const option = options.find(({ move }) => move === 'endActions') ?? options[0];
  if (kind !== 'contribute') return { option };
  return {
    option,
    ids: hand.filter((card) => worthIn(check, card) > 0).slice(0, Math.min(2, option.pick.max)),
  };
}

/** Plays on from the position until seat 0 is to add the last cards to a check on its turn. */
function inCheck() {
  let state = unfathomablePosition({ ...midVoyage, step: 'mythos', current: '4' });
  const rules = unfathomableRulesFor(state);
  const due = ({ current, prompt }) => current === '0' && prompt?.kind === 'contribute';
  while (!due(rules.view(state, '0'))) {
    state = stepOf(rules, state, plainAnswer).after;
  }
  return state;
}

const pageAt = (from) => ({
  options: { from },
  players: 5,
  seat: '0',
  props: { names: NAMES, eventMs: 0 },
});

async function selectCards(page) {
  for (const card of ['I4', 'S4']) await page.locator(`[data-card=${card}]`).first().click();
  await page.mouse.move(0, 0);
}

export const SCREENSHOTS = [
  { name: 'unfathomable', setup: () => pageAt(inCheck()), pose: selectCards },
  { name: 'unfathomable-phone', phone: true, setup: () => pageAt(unfathomablePosition(midVoyage)) },
];
