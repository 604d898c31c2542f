/** One look over a seat's side of the table, for all that `features.ts` and `hand.ts` ask of it. */
import memoize from 'lodash/memoize.js';
import type { Seat } from '../../../engine/contract';
import type { Area, CardId, FishMatch } from '../cards/card';
import { GOAL_WEEKS } from '../cards/goal-faces';
import { ROWS, SPACES, type MatSpace } from '../cards/mat';
import { matches } from '../rules/egg-on-each';
import { goalFace } from '../rules/goals';
import { spaceAt, takesEgg } from '../rules/ocean';
import { meansOf, type Means } from '../rules/pay';
import { diversLeft, playerAt, type FinspanState, type Player } from '../rules/state';
import type { Space } from '../types/view';
import { cardWorth, coverLoss, profilesOf, spacesWhere, turnsLeft } from './card-worth';
import type { Profile, Profiles, Spaces } from './card-worth';
import { goalRates, type GoalRates } from './goal-rates';

/** A fish in the ocean, and what it would cost to consume it. */
export interface Resident {
  at: MatSpace;
  space: Space;
  profile: Profile;
  loss: number;
}

export interface Survey {
  state: FinspanState;
  seat: Seat;
  player: Player;
  profiles: Profiles;
  turns: number;
  divers: number;
  means: Means;
  residents: Resident[];
  empty: Spaces;
  /** Those of them where a fish would earn its dive site a zone's bonus. */
  newZones: Spaces;
  /** Those in rows that have two fish, and one. */
  lastInRow: Spaces;
  secondInRow: Spaces;
  /** The goal that the seat's next turn counts for, and those after it. */
  goalNow: GoalRates | undefined;
  goalsLater: GoalRates[];
  /** The cards in hand whose faces it knows, with their rough worths, the best first. */
  cards: { profile: Profile; worth: number }[];
}

const ROW_SPACES = /* @__PURE__ */ ROWS.map((row) => spacesWhere((at) => at.row === row));
/** By a space's index, the spaces of its zone in its dive site. */
const ZONE_SPACES = /* @__PURE__ */ SPACES.map(({ site, zone }) =>
  spacesWhere((at) => at.site === site && at.zone === zone),
);
/** Of a larger hand, the rest can only pay. */
export const MOST_CARDS = 12;

export function countOf(spaces: Spaces): number {
  let count = 0;
  for (; spaces !== 0; spaces &= spaces - 1) count += 1;
  return count;
}

/** A card in hand that is not among `seen` was drawn from a sampled deck, so its face is a guess. */
export function surveyOf(state: FinspanState, seat: Seat, seen: readonly CardId[]): Survey {
  const player = playerAt(state, seat);
  const [profiles, turns] = [profilesOf(state), turnsLeft(state, seat)];
  const divers = diversLeft(state, seat);
  const residents: Resident[] = [];
  let [empty, settled, lastInRow, secondInRow] = [0, 0, 0, 0];
  for (const at of SPACES) {
    const space = spaceAt(player.ocean, at);
    if (space.fish === null) {
      empty |= 1 << at.index;
      continue;
    }
    const profile = profiles(space.fish);
    residents.push({ at, space, profile, loss: coverLoss(profile, turns) });
    settled |= ZONE_SPACES[at.index] ?? 0;
  }
  for (const row of ROW_SPACES) {
    const room = countOf(row & empty);
    if (room === 1) lastInRow |= row & empty;
    if (room === 2) secondInRow |= row & empty;
  }

  const nextWeek = state.week + Number(divers === 0);
  let goalNow: GoalRates | undefined;
  const goalsLater: GoalRates[] = [];
  for (const week of GOAL_WEEKS) {
    if (week === nextWeek) goalNow = goalRates(state, goalFace(state, week));
    if (week > nextWeek) goalsLater.push(goalRates(state, goalFace(state, week)));
  }

  const cards: Survey['cards'] = [];
  for (const card of player.hand) {
    if (!seen.includes(card)) continue;
    const profile = profiles(card);
    const entry = { profile, worth: cardWorth(profile, turns) * profile.ease };
    // For so short a list this is far quicker than `sort`.
    let place = cards.length;
    for (; place > 0; place--) {
      const above = cards[place - 1];
      if (!above || above.worth >= entry.worth) break;
      cards[place] = above;
    }
    cards[place] = entry;
  }
  const [means, newZones] = [meansOf(player), empty & ~settled];
  // prettier-ignore
  return {
    state, seat, player, profiles, turns, divers, means, residents,
    empty, newZones, lastInRow, secondInRow, goalNow, goalsLater, cards,
  };
}

/** How many fish an egg on each would be for, and how many of them have room for it now. */
export function matchesOf({ state, residents }: Survey, match: FishMatch): [number, number] {
  let [all, withRoom] = [0, 0];
  for (const { space } of residents) {
    if (!matches(state, space, match)) continue;
    all += 1;
    if (takesEgg(space)) withRoom += 1;
  }
  return [all, withRoom];
}

const spacesIn = /* @__PURE__ */ memoize((area: Area): Spaces =>
  spacesWhere((at) => at.areas.includes(area)),
);

/** How many cards in hand, up to two, could follow `leader` into an area; and the worth of the best. */
export function followersOf(survey: Survey, leader: Profile, area: Area): [number, number] {
  const spaces = spacesIn(area);
  let [count, best] = [0, 0];
  for (const { profile, worth } of survey.cards) {
    if (profile === leader || (profile.habitat & spaces & survey.empty) === 0) continue;
    count += 1;
    best = Math.max(best, worth);
  }
  return [Math.min(count, 2), best];
}
