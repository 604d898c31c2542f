/** Both games, as the script that stores matches and the test that reopens them see them. */
import { createFinspan, createFinspanRules } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { createUnfathomable, createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import { machineWith } from '../../src/games/finspan/rules/machine';
import { machineWith as voyageMachineWith } from '../../src/games/unfathomable/rules/machine';
import { ODD_CARDS } from '../finspan/odd-cards';
import { RARE_ABYSS_CARDS, SLOW_ABYSS_CARDS, SLOW_CARDS } from './slow-cards';

const offers = [sharksAndReefs];
const expansions = ['fromTheAbyss'];
const dials = { fuel: 10, food: 10, sanity: 10, souls: 10 };

/** Stored options name the expansion. Cards that use its effects need it on by default. */
const withAbyss = (options) => ({
  ...options,
  [options.expansions ? 'expansions' : 'offers']: [fromTheAbyss],
});

/**
 * `neverWait` lists the steps that run as soon as they are pushed, and ask nothing. `tables` are
 * searched in order, so that home-made cards supply only what ours do not.
 */
export const GAMES = {
  finspan: {
    createGame: (options) => createFinspan({ ...options, offers }),
    createRules: (options) => createFinspanRules({ ...options, offers }),
    machine: machineWith(offers),
    neverWait: ['firstPart', 'startWeek', 'startTurn', 'endWeek', 'startGameEnd'],
    tables: [
      { players: 2 },
      { players: 2, setupData: { confirmTurns: true } },
      { players: 1, options: { solo: 3 } },
      { players: 3, options: { cards: ODD_CARDS } },
      { players: 2, setupData: { expansions: ['sharksAndReefs'] } },
    ],
  },
  unfathomable: {
    createGame: (options) => createUnfathomable(withAbyss(options)),
    createRules: (options) => createUnfathomableRules(withAbyss(options)),
    machine: voyageMachineWith([fromTheAbyss]),
    neverWait: ['embark', 'drawMythos', 'banish', 'personalCrisis', 'whispersFade'],
    tables: [
      { players: 3, setupData: { setup: 'learning' } },
      { players: 4, setupData: { dials } },
      { players: 3, setupData: { dials }, options: { cards: SLOW_CARDS } },
      { players: 5, setupData: { dials, expansions, preludes: true } },
      { players: 3, setupData: { dials }, options: { expansions, cards: SLOW_ABYSS_CARDS } },
      { players: 3, options: { expansions, cards: RARE_ABYSS_CARDS } },
    ],
  },
};

export const stepsThatWait = ({ machine, neverWait }) =>
  Object.keys(machine.steps).filter((type) => !neverWait.includes(type));
