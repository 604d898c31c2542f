/** What From the Abyss puts in the box. */
import type { Effects } from '../../cards/effects';

/** The Shoggoth, the Drowned Spirit or the Grasping Tendril. */
export type Horror = 'shoggoth' | 'spirit' | 'tendril';
/** One of the four horror cards. */
export type HorrorCard = Horror | 'ominous-visions';

/** One of the twelve allies. */
export type AllyId =
  | 'able-seaman'
  | 'cadet'
  | 'conspiracy-theorist'
  | 'fortune-teller'
  | 'gambler'
  | 'host'
  | 'mechanic'
  | 'professor'
  | 'quartermaster'
  | 'ruffian'
  | 'security-officer'
  | 'soldier';

/** An ally. "You" is its user. */
export interface Ally {
  id: AllyId;
  name: string;
  /** In values of skill cards (A25). */
  cost: number;
  effects: Effects;
}

/** One of the fifteen preludes. */
export type PreludeId =
  | 'favorable-conditions'
  | 'outpace'
  | 'respite'
  | 'surplus'
  | 'volunteer'
  | 'cargo-raid'
  | 'delegate-authority'
  | 'preparation'
  | 'spreading-rumors'
  | 'valuable-lessons'
  | 'boarding-party'
  | 'doom'
  | 'emergence'
  | 'malfunctions'
  | 'shortage';

/** Day helps the humans, and night the hybrids. */
export type PreludeKind = 'day' | 'twilight' | 'night';

/** A prelude. */
export interface Prelude {
  id: PreludeId;
  name: string;
  kind: PreludeKind;
}

export type AbyssCharacterId =
  'antar' | 'avery' | 'guillaume' | 'ida' | 'kokoj' | 'raul' | 'sardaana' | 'mui-choo';

export type AbyssSkillCardId =
  `B${1 | 2 | 3 | 4 | 5}` | `${'I' | 'L' | 'O' | 'S' | 'W' | 'T' | 'B'}${0 | 6}`;

export type AbyssSource =
  | { type: 'ally'; id: AllyId }
  | { type: 'horror'; id: HorrorCard }
  | { type: 'prelude'; id: PreludeId };

export type AbyssItemPower = 'lastSwing' | 'cursed' | 'nudge' | 'notebook' | 'twoImprovements';
export type AbyssKeptPower = 'rumors' | 'whispers' | 'propriety';
export type AbyssSpellPower = 'blessing' | 'temporalBarrier' | 'temporalDiscovery' | 'uncannyLuck';
/** Those that are no reaction. */
export type AbyssCharacterPower = 'gatherEvidence' | 'freeAllies' | 'lostSouls';

export interface AbyssMythosFields {
  /** With From the Abyss: a horror icon follows the track icon (A62). */
  horror?: true;
  /** With From the Abyss: a Personal Crisis. A character card takes its place, so its own crisis and icons never resolve. */
  personal?: true;
}

export interface AbyssActionFields {
  /** With From the Abyss: it spends no action, and is used at the start of your action step, or at either end of it. */
  free?: 'atStart' | 'atEitherEnd';
}

export interface AbyssSkillCardFields {
  /** It can pay as a card of any type. */
  wild?: true;
  /** While it is in a check, cards of this type count the other way (A59). */
  turns?: 'boon' | 'treachery';
  /** What the current player resolves once a check that holds it has had its result (A60). */
  afterCheck?: Effects;
}
