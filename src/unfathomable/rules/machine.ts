import type { Machine, StepRules } from '../../engine/steps';
import { actions, actNow, cardInPlay, extraActions } from './actions';
import { rebuildChaos, taint } from './chaos';
import { again, attack, rampage, shrivel, useWeapon } from './combat';
import { depose, jail, loseTitle, moveFreely, moveTo } from './confinement';
import { asOthers, branch, choose, may, pickCharacter, pickSpace } from './control';
import { copyState } from './copy';
import { damage, repair } from './damage';
import { defeat, defeatAll, defeatDeepOnes, defeatPassenger, defeatYou, threat } from './defeat';
import { gain, lose } from './dials';
import { countRoll, locusts, roll, rollSpace, throwDie } from './dice';
import { discard, draw, drawFrom, drawOneDeck, exchange, feast } from './drawing';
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
} from './herding';
import {
  answerOffer,
  chooseImprovement,
  destroyItem,
  gainItem,
  giveItem,
  loseItems,
  offer,
  stealItem,
} from './items';
import { discardThis, keep } from './kept-cards';
import { arrange, burn, cast, castTop, pickItem, scout, studySpell, takeCard } from './looks';
import { awaken, giveLoyalty, showLoyalty } from './loyalty';
import { activate, deepOneActs, monarchSwims, rouse, swarm } from './monsters';
import {
  chooseTrack,
  crisis,
  crisisChoice,
  drawMythos,
  mythos,
  mythosStep,
  spreadMisfortune,
} from './mythos';
import { payRisk, rescueAny, rescueNearby, risk, volunteers } from './passengers';
import { shedHumanity, swapForTreachery } from './reveal';
import { rolling } from './roll-results';
import { chooseCharacter, embark, firstLoyalty } from './setup';
import {
  addChaos,
  check,
  checkResult,
  contribute,
  perMargin,
  showPile,
  skillCheck,
} from './skill-check';
import type { State, UnfathomableWords } from './state';
import { advance, banish, reset, retreat, slip } from './tracks';
import { actionStep, discardStep, endTurn, receiveSkills, startTurn } from './turn';
import { arrive, gate, replaceWaypoint } from './waypoints';
import { reacting, round, window } from './windows';

const steps: StepRules<UnfathomableWords, State> = {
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

export const unfathomableMachine: Machine<UnfathomableWords, State> = { steps, copy: copyState };
