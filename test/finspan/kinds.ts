import { CONDITIONS as CONDITION_RULES } from '../../src/games/finspan/rules/conditions';
import { ICONS as ICON_RULES } from '../../src/games/finspan/rules/icons';

export const ICONS = Object.keys(ICON_RULES);
export const CONDITIONS = Object.keys(CONDITION_RULES);
