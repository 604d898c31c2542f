/** Every step of Finspan, by its type. */
import { cached } from '../../../engine/cached';
import type { Machine, StepRules } from '../../../engine/steps';
import type { FinspanExpansion } from '../expansion';
import { icons } from './benefit';
import { dive } from './dive';
import { eggOnEach } from './egg-on-each';
import { finalScoring, lastAbilities, startGameEnd, startLastAbilities } from './game-end';
import { nautomaEggs, nautomaTurn } from './nautoma';
import { pay } from './pay';
import { place, playAnother } from './play-fish';
import { copyState, type BaseStep, type FinspanState, type FinspanUnions } from './state';
import { confirmTurn, endTurn, endWeek, startTurn, startWeek, turn } from './turn';

const steps: StepRules<FinspanUnions, FinspanState, BaseStep> = {
  startWeek,
  startTurn,
  turn,
  pay,
  place,
  dive,
  icons,
  eggOnEach,
  playAnother,
  nautomaEggs,
  confirmTurn,
  nautomaTurn,
  endTurn,
  endWeek,
  startGameEnd,
  startLastAbilities,
  lastAbilities,
  finalScoring,
};

const finspanMachine: Machine<FinspanUnions, FinspanState> = { steps, copy: copyState };

type FinspanMachine = typeof finspanMachine;

/** By a card set's own list. */
const machineOf = /* @__PURE__ */ cached(
  (expansions: readonly FinspanExpansion[]): FinspanMachine => ({
    ...finspanMachine,
    steps: Object.assign({}, steps, ...expansions.map((each) => each.steps)),
  }),
);

export function machineWith(expansions: readonly FinspanExpansion[]): FinspanMachine {
  return expansions.length === 0 ? finspanMachine : machineOf(expansions);
}
