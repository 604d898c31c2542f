/** What a bot notices about each card in hand: what it prints, and how it fits this ocean now. */
import { add, placesOf, type Values } from '../../../bots/network';
import { DIVE_SITES } from '../cards/card';
import { SPACES } from '../cards/mat';
import { spaceAt } from '../rules/ocean';
import { hasRoom, USUAL_TERMS } from '../rules/play-fish';
import { cardWorth, spacesWhere, type Profile, type Spaces } from './card-worth';
import { countOf, followersOf, matchesOf, MOST_CARDS, type Survey } from './survey';
import { PRINTED } from './traits';

// prettier-ignore
export const TRAITS = [
  ...PRINTED, 'turns', 'divers', 'worth', 'behindBest', 'goalNow', 'goalLater',
  // Its cost.
  'affordable', 'lacksCards', 'lacksEggs', 'lacksYoung', 'lacksSchools',
  // Its place. The dive sites are in the order of `DIVE_SITES`.
  'hasHome', 'homes', 'fillsRow', 'joinsRow', 'coverLoss', 'cheapCover', 'homeless', 'bonusInReach',
  'opensBlue', 'opensPurple', 'opensGreen', 'activeInBlue', 'activeInPurple', 'activeInGreen', 'company',
  // Its benefit.
  'matches', 'matchesWithRoom', 'followers', 'bestFollower',
] as const;

export type Trait = (typeof TRAITS)[number];

const T = /* @__PURE__ */ placesOf(TRAITS);
const LACKS = {
  cards: T.lacksCards,
  eggs: T.lacksEggs,
  young: T.lacksYoung,
  schools: T.lacksSchools,
};
const SITES = /* @__PURE__ */ DIVE_SITES.map((site) => spacesWhere((at) => at.site === site));

/** In points: a fish that is no loss to consume, one that is still worth it, and the most that is told apart. */
const COVER = { cheap: 2, fair: 3, most: 8 };

/** Notes the fish that the card could consume, and returns the spaces of those that are worth it. */
function noteCovers(values: Values, from: number, survey: Survey, card: Profile): Spaces {
  const { fish, habitat, bonus } = card;
  let [least, fair] = [Infinity, 0];
  for (const { at, space, loss } of survey.residents) {
    if ((habitat & (1 << at.index)) === 0 || (loss > COVER.fair && loss >= least)) continue;
    if (!hasRoom(survey.state, space, fish, USUAL_TERMS)) continue;
    least = Math.min(least, loss);
    if (loss > COVER.fair) continue;
    fair |= 1 << at.index;
    if (bonus?.holds({ ...space, consumed: [...space.consumed, fish.id] }))
      values[from + T.bonusInReach] = bonus.points;
  }
  values[from + T.cheapCover] = Number(least < COVER.cheap);
  if (values[from + T.hasHome] !== 0) return fair;
  values[from + T.coverLoss] = Math.min(least, COVER.most);
  values[from + T.homeless] = Number(least === Infinity);
  return fair;
}

function notePlaces(values: Values, from: number, survey: Survey, card: Profile): void {
  const { fish, habitat, bonus, perDive } = card;
  const homes = fish.mustConsume ? 0 : habitat & survey.empty;
  values[from + T.hasHome] = Number(homes !== 0);
  values[from + T.homes] = Math.min(countOf(homes), 4);
  values[from + T.fillsRow] = Number((homes & survey.lastInRow) !== 0);
  values[from + T.joinsRow] = Number((homes & survey.secondInRow) !== 0);
  const places = homes | noteCovers(values, from, survey, card);
  const { ocean } = survey.player;
  if (bonus && SPACES.some((at) => homes & (1 << at.index) && bonus.holds(spaceAt(ocean, at))))
    values[from + T.bonusInReach] = bonus.points;

  for (let n = 0; n < SITES.length; n++) {
    const site = SITES[n] ?? 0;
    values[from + T.opensBlue + n] = Number((homes & site & survey.newZones) !== 0);
    if (perDive === 0 || (places & site) === 0) continue;
    values[from + T.activeInBlue + n] = perDive;
    let company = 0;
    for (const { at, profile } of survey.residents)
      if (site & (1 << at.index)) company += profile.perDive;
    values[from + T.company] = Math.max(values[from + T.company] ?? 0, company);
  }
}

/** Fills one card's places in `values`, which must be 0. */
export function noteCard(values: Values, from: number, survey: Survey, card: Profile): void {
  const { fish, printed, ease } = card;
  const { turns, divers, cards, means, goalNow, goalsLater } = survey;
  const worth = cardWorth(card, turns);
  values.set(printed, from);
  values[from + T.turns] = turns;
  values[from + T.divers] = divers;
  values[from + T.worth] = worth;
  values[from + T.behindBest] = Math.min(6, Math.max(0, (cards[0]?.worth ?? 0) - worth));
  values[from + T.goalNow] = goalNow?.fish(fish.id) ?? 0;
  for (const goal of goalsLater) add(values, from + T.goalLater, goal.fish(fish.id));

  values[from + T.affordable] = 1;
  for (const { cost, count } of fish.price) {
    if (means[cost] >= count) continue;
    values[from + LACKS[cost]] = count - means[cost];
    values[from + T.affordable] = 0;
  }
  notePlaces(values, from, survey, card);
  const gain = fish.ability && 'gain' in fish.ability ? fish.ability.gain : null;
  if (gain?.type === 'eggOnEach') values.set(matchesOf(survey, gain.match), from + T.matches);
  if (gain?.type === 'playFish')
    values.set(followersOf(survey, card, gain.area), from + T.followers);
  for (let n = from; ease < 1 && n < from + TRAITS.length; n++) values[n] = (values[n] ?? 0) * ease;
}

const room = /* @__PURE__ */ new Float64Array(MOST_CARDS * TRAITS.length);

/** The traits of one card after another. They are good until the next call. */
export function noteHand(survey: Survey): Values {
  const cards = survey.cards.slice(0, MOST_CARDS);
  const values = room.subarray(0, cards.length * TRAITS.length).fill(0);
  cards.forEach(({ profile }, n) => noteCard(values, n * TRAITS.length, survey, profile));
  return values;
}
