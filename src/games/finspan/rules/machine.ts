/** Every step of Finspan, by its type. */
import type { Machine, StepRules } from '../../../engine/steps';
import { dive } from './dive';
import { eggOnEach } from './egg-on-each';
import { finalScoring, lastAbilities, startGameEnd, startLastAbilities } from './game-end';
import { icons } from './icons';
import { nautomaEggs, nautomaTurn } from './nautoma';
import { pay } from './pay';
import { place, playAnother } from './play-fish';
import { copyState, type FinspanState, type FinspanUnions } from './state';
import { confirmTurn, endTurn, endWeek, startTurn, startWeek, turn } from './turn';

const steps: StepRules<FinspanUnions, FinspanState> = {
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

/** What the in-place path (`Playout`) needs to play Finspan. */
export const finspanMachine: Machine<FinspanUnions, FinspanState> = { steps, copy: copyState };
