/** The horrors and the preludes. */
import { isOneOf } from '../../../../engine/lists';
import type { DamageId } from '../../cards/components';
import type { Effects } from '../../cards/effects';
import type { Horror, HorrorCard, Prelude, PreludeKind } from '../types/pieces';
import { drawSkills } from './shorthand';

/** The three horrors. */
export const HORRORS: readonly Horror[] = ['shoggoth', 'spirit', 'tendril'];
export const HORROR_CARDS: readonly HorrorCard[] = [...HORRORS, 'ominous-visions'];
/** Spawn on the horror track. */
export const HORROR_TRACK_END = 2;
/** What a second space of repelling costs, in values of skill cards (A49). */
export const REPEL_COST = 4;

export const isHorror = (id: string): id is Horror => isOneOf(HORRORS, id);

export const PRELUDE_KINDS: readonly PreludeKind[] = ['day', 'twilight', 'night'];

/** The 15 preludes. */
export const PRELUDES: readonly Prelude[] = [
  { id: 'favorable-conditions', name: 'Favorable Conditions', kind: 'day' },
  { id: 'outpace', name: 'Outpace', kind: 'day' },
  { id: 'respite', name: 'Respite', kind: 'day' },
  { id: 'surplus', name: 'Surplus', kind: 'day' },
  { id: 'volunteer', name: 'Volunteer', kind: 'day' },
  { id: 'cargo-raid', name: 'Cargo Raid', kind: 'twilight' },
  { id: 'delegate-authority', name: 'Delegate Authority', kind: 'twilight' },
  { id: 'preparation', name: 'Preparation', kind: 'twilight' },
  { id: 'spreading-rumors', name: 'Spreading Rumors', kind: 'twilight' },
  { id: 'valuable-lessons', name: 'Valuable Lessons', kind: 'twilight' },
  { id: 'boarding-party', name: 'Boarding Party', kind: 'night' },
  { id: 'doom', name: 'Doom', kind: 'night' },
  { id: 'emergence', name: 'Emergence', kind: 'night' },
  { id: 'malfunctions', name: 'Malfunctions', kind: 'night' },
  { id: 'shortage', name: 'Shortage', kind: 'night' },
];

export const OMINOUS_VISIONS: Effects = [drawSkills('boon', 'treachery')];

export const ABYSS_DAMAGE: readonly DamageId[] = ['structural-minor', 'false-alarm'];
