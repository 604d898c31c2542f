/** From the Abyss, as a value for the option `expansions`. */

import * as z from 'zod/mini';
import { FIELDS } from '../cards/effect-fields';
import type { UnfathomableExpansion } from '../expansion';
import { ABYSS_CHARACTERS } from './cards/characters';
import { HORRORS } from './cards/components';
import { ABYSS_ITEMS } from './cards/items';
import { ABYSS_MYTHOS } from './cards/mythos';
import { ABYSS_SKILL_CARDS } from './cards/skill-cards';
import { ABYSS_SPELLS } from './cards/spells';
import { ABYSS_WAYPOINTS } from './cards/waypoints';
import { setOut, specFields } from './position/spec';
import { AMENDMENTS } from './rules/amendments';
import { ABYSS_CONDITIONS } from './rules/crew';
import { ABYSS_EFFECTS, stagesWith, stepsWith } from './rules/machine';
import { ABYSS_OCCASIONS, ABYSS_REACTIONS } from './rules/reactions';
import { ABYSS_ROLL_REACTIONS } from './rules/rolls';
import { setUp, tableFields, tableProblem } from './rules/setup';
import { setAside } from './rules/turn';
import { ABYSS_NAMES } from './text/names';
import { ABYSS_WORDS } from './text/words';
import type { AbyssReaction } from './types/play';
import { abyssView, sampleAbyss } from './view/view';

/** Unfathomable's expansion: horrors, allies, boons, personal crises, 8 characters, and preludes as an option. */
export const fromTheAbyss: UnfathomableExpansion = {
  name: 'fromTheAbyss',
  title: 'From the Abyss',
  setId: 'abyss-1',
  cards: {
    mythos: ABYSS_MYTHOS,
    items: ABYSS_ITEMS,
    spells: ABYSS_SPELLS,
    waypoints: ABYSS_WAYPOINTS,
  },
  characters: ABYSS_CHARACTERS,
  foes: HORRORS,
  skillTypes: ['boon'],
  skillCards: ABYSS_SKILL_CARDS,
  repairCosts: { 'structural-minor': { skill: null, total: 0 } },
  setAside,

  effects: ABYSS_EFFECTS,
  conditions: ABYSS_CONDITIONS,
  reactions: { ...ABYSS_ROLL_REACTIONS, ...ABYSS_REACTIONS } satisfies Record<
    AbyssReaction['use'],
    unknown
  >,
  occasions: ABYSS_OCCASIONS,
  amendments: AMENDMENTS,
  steps: stepsWith,
  stages: stagesWith,

  setup: setUp,
  view: (state, seat) => ({ fromTheAbyss: abyssView(state, seat) }),
  sample: sampleAbyss,

  tableFields,
  tableProblem,
  powers: {
    items: ['lastSwing', 'cursed', 'nudge', 'notebook', 'twoImprovements'],
    mythos: ['rumors', 'whispers', 'propriety'],
    spells: ['blessing', 'temporalBarrier', 'temporalDiscovery', 'uncannyLuck'],
  },
  cardFields: () => ({
    mythos: { horror: FIELDS.flag, personal: FIELDS.flag },
    action: { free: z.optional(z.enum(['atStart', 'atEitherEnd'])) },
  }),
  specFields,
  setOut,

  names: ABYSS_NAMES,
  words: ABYSS_WORDS,
};
