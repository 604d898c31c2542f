/** Every effect, by its type. One that is left out does not compile. */
import type { BaseEffect } from '../../cards/effects';
import type { UnfathomableRawOption } from '../../types/moves';
import { rebuildChaos, taint } from '../checks/chaos';
import { locusts, roll, rollSpace } from '../checks/dice';
import { perMargin, skillCheck } from '../checks/skill-check';
import { attack, rampage, shrivel, useWeapon } from '../monsters/combat';
import { defeatAll, defeatDeepOnes, defeatPassenger, defeatYou } from '../monsters/defeat';
import { activate, rouse } from '../monsters/monsters';
import {
  dismissMonarch,
  lureMonarch,
  moveMonarchs,
  pushAll,
  pushEach,
  recall,
  scatter,
  spawn,
  spawnApart,
  surface,
  washOverboard,
} from '../monsters/moving';
import { depose, jail, loseTitle, moveFreely, moveTo } from '../ship/confinement';
import { damage, repair } from '../ship/damage';
import { payRisk, rescueAny, rescueNearby, risk, volunteers } from '../ship/passengers';
import { showLoyalty } from '../traitors/loyalty';
import { actNow, extraActions } from '../turn/actions';
import { gain, lose } from '../turn/dials';
import { spreadMisfortune } from '../turn/mythos';
import { advance, reset, retreat, slip } from '../turn/tracks';
import { gate, replaceWaypoint } from '../turn/waypoints';
import { asOthers, branch, choose, may, pickCharacter, pickSpace } from './control';
import { discard, draw, exchange, feast } from './drawing';
import type { EffectRule } from './effect-rule';
import { destroyItem, gainItem, giveItem, loseItems, stealItem } from './items';
import { discardThis, keep } from './kept-cards';
import { burn, cast, castTop, pickItem, scout, studySpell } from './looks';

export const EFFECTS: {
  [Type in BaseEffect['type']]: EffectRule<Type, UnfathomableRawOption['move']>;
} = {
  skillCheck,
  roll,
  may,
  choose,
  if: branch,
  as: asOthers,
  pickCharacter,
  pickSpace,
  rollSpace,
  perMargin,
  gain,
  lose,
  advance,
  retreat,
  reset,
  slip,
  damage,
  repair,
  gate,
  replaceWaypoint,
  spawn,
  spawnApart,
  activate,
  rouse,
  surface,
  moveMonarchs,
  lureMonarch,
  pushAll,
  pushEach,
  recall,
  defeatDeepOnes,
  dismissMonarch,
  washOverboard,
  locusts,
  risk,
  payRisk,
  volunteers,
  rescueNearby,
  rescueAny,
  defeatPassenger,
  moveTo,
  moveFreely,
  jail,
  loseTitle,
  defeatAll,
  attack,
  extraActions,
  scatter,
  depose,
  defeatYou,
  shrivel,
  useWeapon,
  rampage,
  actNow,
  showLoyalty,
  spreadMisfortune,
  draw,
  discard,
  taint,
  pickItem,
  loseItems,
  destroyItem,
  burn,
  scout,
  feast,
  exchange,
  rebuildChaos,
  gainItem,
  giveItem,
  stealItem,
  studySpell,
  cast,
  castTop,
  keep,
  discardThis,
};
