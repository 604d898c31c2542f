/** Ranks a question's options at a glance, with no look ahead. It plays out the rest of a turn. */
import type { Seat } from '../../../engine/contract';
import { must, sumOf } from '../../../engine/lists';
import { withPicked } from '../../../engine/picks';
import type { RawPrompt } from '../../../engine/steps';
import type { CardId } from '../cards/card';
import { SPACES, type SpaceId } from '../cards/mat';
import { locate, spaceAt, YOUNG_IN_A_SCHOOL } from '../rules/ocean';
import type { FinspanState, FinspanUnions, Ocean } from '../rules/state';
import { playerAt } from '../rules/state';
import type { FinspanRawOption, RawOptionOf } from '../types/moves';
import type { Space } from '../types/view';
import { valuesOf } from './added';
import type { Profiles } from './card-worth';
import { cardWorth, coverLoss, DIVES_A_TURN, profilesOf, turnsLeft } from './card-worth';

export type FinspanRawPrompt = RawPrompt<FinspanUnions>;
type Payment = RawOptionOf<'payCards' | 'payEggs' | 'payYoung' | 'paySchools'>;

/** What a card in hand adds to a seat's forecast. */
export type Holding = (card: CardId) => number;

/** What the deciding seat has before it. */
export interface Glance {
  state: FinspanState;
  seat: Seat;
  ocean: Ocean;
  turns: number;
  profiles: Profiles;
  holding: Holding;
}

export function glanceAt(
  state: FinspanState,
  { seat }: FinspanRawPrompt,
  holding: Holding,
): Glance {
  const { ocean } = playerAt(state, seat);
  return {
    state,
    seat,
    ocean,
    turns: turnsLeft(state, seat),
    profiles: profilesOf(state),
    holding,
  };
}

const spaceIn = ({ ocean }: Glance, id: SpaceId): Space => spaceAt(ocean, locate(id));

/** What a space's tokens promise, given so many more eggs, young and schools. */
function tokenWorth(
  at: Glance,
  space: Space,
  eggs: number,
  young: number,
  schools: number,
): number {
  eggs += space.eggs;
  young += space.young;
  let school = Number(space.school) + schools > 0;
  if (!school && young >= YOUNG_IN_A_SCHOOL) {
    school = true;
    young -= YOUNG_IN_A_SCHOOL;
  }
  let worth = eggs * 1.3 + (school ? 6.5 + young * 1.4 : young * (1.25 + young * 0.25));
  if (space.fish === null) return worth;
  // Young that lie on a fish can be joined by its eggs, unless a school is in the way.
  worth += school ? -0.25 : young * (0.12 + eggs * 0.3);
  const { bonus } = at.profiles(space.fish);
  if (bonus && bonus.holds({ ...space, eggs, young, school })) {
    worth += bonus.points * (at.turns > 6 ? 0.3 : 0.9);
  }
  return worth;
}

/** What so many more eggs, young and schools in a space are worth. */
export function change(
  at: Glance,
  id: SpaceId,
  eggs: number,
  young: number,
  schools: number,
): number {
  const space = spaceIn(at, id);
  return tokenWorth(at, space, eggs, young, schools) - tokenWorth(at, space, 0, 0, 0);
}

/** Each other space in line with this one, by its index. */
export const IN_LINE = /* @__PURE__ */ SPACES.map((from) =>
  SPACES.filter((to) => to !== from && (to.row === from.row || to.site === from.site)),
);

/** A nudge toward young that one more move could reach. */
function company({ ocean }: Glance, id: SpaceId, except?: SpaceId): number {
  let most = 0;
  for (const at of IN_LINE[locate(id).index] ?? []) {
    const space = spaceAt(ocean, at);
    if (!space.school && space.young > most && space.id !== except) most = space.young;
  }
  return most * 0.06;
}

/** What a place adds to a card: a new zone bonus, good neighbours, or the fish that it covers. */
function placeWorth(at: Glance, card: CardId, id: SpaceId): number {
  const { ocean, turns, profiles } = at;
  const { bonus, perDive } = profiles(card);
  const here = locate(id);
  const space = spaceAt(ocean, here);
  let zoneIsNew = true;
  let neighbours = 0;
  for (const other of IN_LINE[here.index] ?? []) {
    const { fish } = spaceAt(ocean, other);
    if (fish === null) continue;
    if (other.site !== here.site) neighbours += turns > 12 ? 0.3 : 0;
    else {
      if (other.zone === here.zone) zoneIsNew = false;
      neighbours += perDive * (0.3 + profiles(fish).perDive * 0.3) * turns * 0.05;
    }
  }
  const covered = space.fish === null ? null : profiles(space.fish);
  const consumed = covered ? [...space.consumed, card] : space.consumed;
  const bonusNow = bonus?.holds({ ...space, consumed });
  const extra = neighbours + (bonus && bonusNow ? bonus.points * 0.5 : 0);
  if (!covered) return extra + turns * (0.03 + (zoneIsNew ? DIVES_A_TURN : 0));
  return extra + 1 - coverLoss(covered, turns);
}

/** A card in hand is worth little once there is no turn left to play it in. */
export function keepWorth({ profiles, turns }: Glance, card: CardId): number {
  return Math.min(1, turns / 6) * (0.6 + 0.12 * cardWorth(profiles(card), turns));
}

/** Above 0 is better than to skip. */
export function instinctFor(at: Glance, option: FinspanRawOption): number {
  switch (option.move) {
    case 'playFish': {
      const { card, space } = option.args;
      return cardWorth(at.profiles(card), at.turns) + placeWorth(at, card, space);
    }
    case 'layEgg':
      return change(at, option.args.space, 1, 0, 0);
    case 'hatch':
      return change(at, option.args.space, -1, 1, 0) + 0.2 + company(at, option.args.space);
    case 'addYoung':
      return change(at, option.args.space, 0, 1, 0) + company(at, option.args.space);
    case 'moveYoung': {
      const { from, to } = option.args;
      const nudge = company(at, to, from) - company(at, from);
      return change(at, from, 0, -1, 0) + change(at, to, 0, 1, 0) + nudge;
    }
    case 'moveSchool':
      return change(at, option.args.from, 0, 0, -1) + change(at, option.args.to, 0, 0, 1);
    case 'recover':
      return 5 + at.holding(option.args.card);
    case 'consume':
      return 1.1 - keepWorth(at, option.args.card);
    case 'useAbility':
      // A fish that is played last can be paid for with what the other abilities give.
      return at.profiles(option.args.card).lastGain?.type.startsWith('play') ? 1 : 2;
    case 'skip':
      return 0.001;
    case 'draw':
    case 'dive':
    case 'endTurn':
    case 'layEggs':
    case 'payCards':
    case 'payEggs':
    case 'payYoung':
    case 'paySchools':
      return 5;
    default:
      return sumOf(valuesOf(at.state), (each) => each.instinct(at, option));
  }
}

export function isPayment(option: FinspanRawOption): option is Payment {
  return option.move.startsWith('pay');
}

/** What a payment could be made with, the least missed first. */
export function cheapestFirst(at: Glance, { move, pick }: Payment): string[] {
  const loss = (id: string): number => {
    if (move === 'payCards') return at.holding(id);
    const space = must(
      at.ocean.find((each) => each.id === id),
      'a space to pay from',
    ).id;
    const taken = (kind: Payment['move']): number => (move === kind ? -1 : 0);
    return -change(at, space, taken('payEggs'), taken('payYoung'), taken('paySchools'));
  };
  return pick.from
    .map((id) => ({ id, loss: loss(id) }))
    .sort((a, b) => a.loss - b.loss)
    .map(({ id }) => id);
}

/** The option that looks best. */
export function byInstinct(
  state: FinspanState,
  prompt: FinspanRawPrompt,
  holding: Holding,
): FinspanRawOption {
  let best = must(prompt.options[0], 'an option');
  if (best.move === 'draw' || best.move === 'layEggs' || best.move === 'dive') return best;
  const at = glanceAt(state, prompt, holding);
  if (isPayment(best)) {
    return withPicked(best, best.pick.key, cheapestFirst(at, best).slice(0, best.pick.min));
  }
  let most = -Infinity;
  for (const option of prompt.options) {
    const worth = instinctFor(at, option);
    if (worth > most) [best, most] = [option, worth];
  }
  return best;
}
