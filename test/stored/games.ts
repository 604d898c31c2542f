/** Both games, as the script that stores matches and the test that reopens them see them. */
import { createFinspan, createFinspanRules } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { createUnfathomable, createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { machineWith } from '../../src/games/finspan/rules/machine';
import { machineWith as voyageMachineWith } from '../../src/games/unfathomable/rules/machine';
import { ODD_CARDS } from '../finspan/odd-cards';
import { SLOW_CARDS } from './slow-cards';

const offers = [sharksAndReefs];
const dials = { fuel: 10, food: 10, sanity: 10, souls: 10 };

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
    createGame: createUnfathomable,
    createRules: createUnfathomableRules,
    machine: voyageMachineWith([]),
    neverWait: ['embark', 'drawMythos', 'arrive', 'banish'],
    tables: [
      { players: 3, setupData: { setup: 'learning' } },
      { players: 4, setupData: { dials } },
      { players: 3, setupData: { dials }, options: { cards: SLOW_CARDS } },
    ],
  },
};

export const stepsThatWait = ({ machine, neverWait }) =>
  Object.keys(machine.steps).filter((type) => !neverWait.includes(type));
