import type { Machine, StepRules } from '../../../engine/steps';
import type { StepTable, UnfathomableExpansion } from '../expansion';
import { countRoll, throwDie } from './checks/dice';
import { rolling } from './checks/roll-results';
import { addChaos, check, checkResult, contribute, showPile } from './checks/skill-check';
import { copyState } from './copy';
import { drawFrom, drawOneDeck } from './effects/drawing';
import { EFFECTS } from './effects/index';
import { answerOffer, chooseImprovement, offer } from './effects/items';
import { arrange, takeCard } from './effects/looks';
import { again } from './monsters/combat';
import { defeat, threat } from './monsters/defeat';
import { deepOneActs, monarchSwims, swarm } from './monsters/monsters';
import { moveFigure } from './monsters/moving';
import { reacting, round, window } from './powers/windows';
import type { State, UnfathomableUnions } from './state';
import type { BaseStep } from './step-types';
import { awaken, giveLoyalty } from './traitors/loyalty';
import { shedHumanity, swapForTreachery } from './traitors/reveal';
import { actions, cardInPlay } from './turn/actions';
import { chooseTrack, crisis, crisisChoice, drawMythos, mythos, mythosStep } from './turn/mythos';
import { chooseCharacter, embark, firstLoyalty } from './turn/setup';
import { banish } from './turn/tracks';
import { actionStep, discardStep, endTurn, receiveSkills, startTurn } from './turn/turn';
import { arrive } from './turn/waypoints';

const steps: StepRules<UnfathomableUnions, State, BaseStep> = {
  ...EFFECTS,
  // Setup and the turn.
  chooseCharacter,
  embark,
  firstLoyalty,
  startTurn,
  receiveSkills,
  actionStep,
  actions,
  cardInPlay,
  mythosStep,
  discardStep,
  endTurn,
  // Mythos cards and skill checks.
  drawMythos,
  mythos,
  crisis,
  crisisChoice,
  chooseTrack,
  check,
  addChaos,
  contribute,
  showPile,
  checkResult,
  // Rolls, windows and other control.
  countRoll,
  throwDie,
  rolling,
  window,
  round,
  reacting,
  // The ship.
  arrive,
  banish,
  // Monsters.
  swarm,
  deepOneActs,
  monarchSwims,
  moveFigure,
  // Fights.
  again,
  threat,
  defeat,
  // Characters and their loyalty.
  awaken,
  giveLoyalty,
  shedHumanity,
  swapForTreachery,
  // Cards.
  drawFrom,
  drawOneDeck,
  takeCard,
  arrange,
  chooseImprovement,
  offer,
  answerOffer,
};

type UnfathomableMachine = Machine<UnfathomableUnions, State>;

export function machineWith(expansions: readonly UnfathomableExpansion[]): UnfathomableMachine {
  return {
    steps: expansions.reduce<StepTable>((table, each) => each.steps(table), steps),
    copy: copyState,
  };
}
