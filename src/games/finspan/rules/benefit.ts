/** A benefit made of icons (F42, F43). They go in any order, so all their uses are offered at once. */
import { must, without } from '../../../engine/lists';
import type { Icon } from '../cards/card';
import type { FinspanRawOption } from '../types/moves';
import { addedRecord } from './card-set';
import { DRAW, ICONS, type IconRule } from './icons';
import { askOrSkip, noUse, skip } from './skip';
import { NONE, type FinspanState, type Rule } from './state';

function ruleOf(state: FinspanState, icon: Icon): IconRule {
  const base: Partial<Record<Icon, IconRule>> = ICONS;
  return base[icon] ?? addedRecord(state, (each) => each.icons[icon]);
}

function iconSpentOn(state: FinspanState, icons: readonly Icon[], use: FinspanRawOption): Icon {
  let wild: Icon | undefined;
  for (const icon of icons) {
    const rule = ruleOf(state, icon);
    if (!rule.moves.includes(use.move) || rule.gives?.(use) === false) continue;
    if (!rule.wild) return icon;
    wild = icon;
  }
  return must(wild, 'an icon for that move');
}

export const icons: Rule<'icons', FinspanRawOption['move']> = {
  ask(state, step) {
    const { seat, source, icons } = step;
    const uses: FinspanRawOption[] = [];
    icons.forEach((icon, n) => {
      if (icons.indexOf(icon) === n) ruleOf(state, icon).addUses(state, step, uses);
    });
    const kind = uses.length === 1 && uses[0] === DRAW ? 'draw' : 'benefit';
    return askOrSkip(seat, { kind, source, icons }, uses);
  },

  run: (state, step) => noUse(state, step, { type: 'icons', icons: step.icons }),

  answer(state, step, option) {
    const { seat, source } = step;
    if (option.move === 'skip') return skip(state, seat);
    const spent = iconSpentOn(state, step.icons, option);
    ruleOf(state, spent).use(state, step, option);
    const icons = without(step.icons, [spent]);
    return icons.length > 0 ? [{ type: 'icons', seat, source, icons }] : NONE;
  },
};
