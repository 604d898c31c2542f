import type { Machine, StepRules } from '../../../engine/steps';
import { actions, actNow, cardInPlay, extraActions } from './turn/actions';
import { rebuildChaos, taint } from './checks/chaos';
import { again, attack, rampage, shrivel, useWeapon } from './monsters/combat';
import { depose, jail, loseTitle, moveFreely, moveTo } from './ship/confinement';
import { asOthers, branch, choose, may, pickCharacter, pickSpace } from './effects/control';
import { copyState } from './copy';
import { damage, repair } from './ship/damage';
import {
  defeat,
  defeatAll,
  defeatDeepOnes,
  defeatPassenger,
  defeatYou,
  threat,
} from './monsters/defeat';
import { gain, lose } from './turn/dials';
import { countRoll, locusts, roll, rollSpace, throwDie } from './checks/dice';
import { discard, draw, drawFrom, drawOneDeck, exchange, feast } from './effects/drawing';
import {
  dismissMonarch,
  lureMonarch,
  moveFigure,
  moveMonarchs,
  pushAll,
  pushEach,
  recall,
  scatter,
  spawn,
  spawnApart,
  surface,
  washOverboard,
} from './monsters/moving';
import {
  answerOffer,
  chooseImprovement,
  destroyItem,
  gainItem,
  giveItem,
  loseItems,
  offer,
  stealItem,
} from './effects/items';
import { discardThis, keep } from './effects/kept-cards';
import {
  arrange,
  burn,
  cast,
  castTop,
  pickItem,
  scout,
  studySpell,
  takeCard,
} from './effects/looks';
import { awaken, giveLoyalty, showLoyalty } from './traitors/loyalty';
import { activate, deepOneActs, monarchSwims, rouse, swarm } from './monsters/monsters';
import {
  chooseTrack,
  crisis,
  crisisChoice,
  drawMythos,
  mythos,
  mythosStep,
  spreadMisfortune,
} from './turn/mythos';
import { payRisk, rescueAny, rescueNearby, risk, volunteers } from './ship/passengers';
import { shedHumanity, swapForTreachery } from './traitors/reveal';
import { rolling } from './checks/roll-results';
import { chooseCharacter, embark, firstLoyalty } from './turn/setup';
import {
  addChaos,
  check,
  checkResult,
  contribute,
  perMargin,
  showPile,
  skillCheck,
} from './checks/skill-check';
import type { State, UnfathomableUnions } from './state';
import { advance, banish, reset, retreat, slip } from './turn/tracks';
import { actionStep, discardStep, endTurn, receiveSkills, startTurn } from './turn/turn';
import { arrive, gate, replaceWaypoint } from './turn/waypoints';
import { reacting, round, window } from './powers/windows';

const steps: StepRules<UnfathomableUnions, State> = {
  // Setup and the turn.
  chooseCharacter,
  embark,
  firstLoyalty,
  startTurn,
  receiveSkills,
  actionStep,
  actions,
  cardInPlay,
  extraActions,
  actNow,
  mythosStep,
  discardStep,
  endTurn,
  // Mythos cards and skill checks.
  drawMythos,
  mythos,
  crisis,
  crisisChoice,
  chooseTrack,
  spreadMisfortune,
  skillCheck,
  check,
  addChaos,
  contribute,
  showPile,
  checkResult,
  perMargin,
  // Rolls, windows and other control.
  roll,
  rollSpace,
  countRoll,
  locusts,
  throwDie,
  rolling,
  window,
  round,
  reacting,
  may,
  choose,
  if: branch,
  as: asOthers,
  pickCharacter,
  pickSpace,
  // The ship.
  gain,
  lose,
  advance,
  retreat,
  reset,
  slip,
  arrive,
  banish,
  gate,
  replaceWaypoint,
  damage,
  repair,
  risk,
  payRisk,
  volunteers,
  rescueNearby,
  rescueAny,
  // Monsters.
  activate,
  swarm,
  deepOneActs,
  monarchSwims,
  rouse,
  spawn,
  spawnApart,
  surface,
  moveMonarchs,
  lureMonarch,
  dismissMonarch,
  pushAll,
  pushEach,
  scatter,
  moveFigure,
  washOverboard,
  recall,
  // Fights.
  attack,
  shrivel,
  useWeapon,
  rampage,
  again,
  threat,
  defeat,
  defeatYou,
  defeatAll,
  defeatDeepOnes,
  defeatPassenger,
  // Characters and their loyalty.
  moveTo,
  moveFreely,
  jail,
  depose,
  loseTitle,
  awaken,
  giveLoyalty,
  showLoyalty,
  shedHumanity,
  swapForTreachery,
  // Cards.
  draw,
  drawFrom,
  drawOneDeck,
  feast,
  discard,
  exchange,
  taint,
  rebuildChaos,
  takeCard,
  arrange,
  scout,
  studySpell,
  cast,
  castTop,
  pickItem,
  burn,
  keep,
  discardThis,
  chooseImprovement,
  gainItem,
  loseItems,
  destroyItem,
  giveItem,
  stealItem,
  offer,
  answerOffer,
};

export const unfathomableMachine: Machine<UnfathomableUnions, State> = { steps, copy: copyState };
