/** A dive, from the surface to the bottom (F33-F41). */
import { must } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import type { DiveSite } from '../cards/card';
import { DIVE_BONUSES, SPACES, type BonusStop, type DiveStop, type MatSpace } from '../cards/mat';
import { startAbility, triggerAt } from './abilities';
import { cardSetOf } from './card-set';
import { spaceAt } from './ocean';
import type { Rule, Step, StepOf } from './state';
import { NO_EXPANSIONS, NONE, playerAt, type FinspanState, type Player } from './state';

type DiveStep = StepOf<'dive'>;

function columnOf(site: DiveSite): MatSpace[] {
  return SPACES.filter((at) => at.site === site);
}

const COLUMNS = {
  blue: /* @__PURE__ */ columnOf('blue'),
  purple: /* @__PURE__ */ columnOf('purple'),
  green: /* @__PURE__ */ columnOf('green'),
};

/** F38, F40: it goes to the week's first dive there, whether or not it is used. */
export function bottomBonusOpen(player: Player, site: DiveSite): boolean {
  return !player.diversSpent.includes(site);
}

export function isBonusHidden(state: FinspanState, stop: BonusStop): boolean {
  const { expansions = NO_EXPANSIONS } = state;
  return cardSetOf(state).expansions.some((each) => each.hidesBonus(expansions, stop));
}

/** F35, F38: a zone's bonus needs a fish in that zone of the column. */
function earnsBonus(state: FinspanState, step: DiveStep, stop: BonusStop): boolean {
  if (isBonusHidden(state, stop)) return false;
  if (stop === 'bottom') return step.bottomBonus;
  const { ocean } = playerAt(state, step.seat);
  return COLUMNS[step.site].some((at) => at.zone === stop && spaceAt(ocean, at).fish !== null);
}

const isBonusStop = (stop: string): stop is BonusStop => stop in DIVE_BONUSES.blue;

export function stopOf(state: FinspanState, { passed }: DiveStep): DiveStop {
  return must(cardSetOf(state).stops[passed - 1], 'a stop for the diver');
}

/** What the diver finds at the stop that it has just reached, or `null` for nothing. */
function visitStop(state: FinspanState, step: DiveStep): Step[] | null {
  const { seat, site } = step;
  const stop = stopOf(state, step);
  if (typeof stop === 'number') {
    const space = spaceAt(playerAt(state, seat).ocean, must(COLUMNS[site][stop], 'that row'));
    const trigger = triggerAt(state, seat, space, 'ifActivated');
    return trigger && startAbility(state, trigger);
  }
  if (!isBonusStop(stop)) {
    const added = cardSetOf(state).expansions.flatMap(({ stops }) => stops);
    return must(
      added.find((each) => each.stop === stop),
      'that stop',
    ).visit(seat, site);
  }
  if (!earnsBonus(state, step, stop)) return null;
  const icon = DIVE_BONUSES[site][stop];
  emit(state, { type: 'bonusEarned', seat, site, stop, icon });
  return [{ type: 'icons', seat, source: { type: 'bonus', site, stop }, icons: [icon] }];
}

/** A frame. F34: it looks at each stop only when the diver gets there. */
export const dive: Rule<'dive'> = {
  run(state, step) {
    while (step.passed < cardSetOf(state).stops.length) {
      step.passed += 1;
      const found = visitStop(state, step);
      if (found) return [...found, step];
    }
    return NONE;
  },
};
