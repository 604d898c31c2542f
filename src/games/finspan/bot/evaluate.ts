/** What a position is worth to a seat, in points. */
import { judgeBy, type Network, type Position, type Values } from '../../../bots/network';
import type { Seat } from '../../../engine/contract';
import { lastIndexWhere, sumOf } from '../../../engine/lists';
import type { CardId } from '../cards/card';
import { NAUTOMA_CARDS } from '../cards/solo-cards';
import { dive, ravelNow } from '../rules/nautoma';
import { nautomaScoreSheet, scoreSheet } from '../rules/scoring';
import { playerAt, type FinspanState, type NautomaState } from '../rules/state';
import { valuesOf } from './added';
import { profilesOf, turnsLeft } from './card-worth';
import { FEATURES, noteFeatures, type Feature } from './features';
import { noteCard, noteHand, TRAITS, type Trait } from './hand';
import type { Holding } from './instinct';
import { surveyOf, type Survey } from './survey';

/** The numbers of turns left at the network's stages. */
const STAGES = [0, 1, 3, 6, 11, 17, 24] as const;

function stageOf(turns: number): number {
  const stage = Math.min(
    lastIndexWhere(STAGES, (at) => at <= turns),
    STAGES.length - 2,
  );
  const [low, high] = [STAGES[stage] ?? 0, STAGES[stage + 1] ?? 1];
  return stage + Math.min(1, (turns - low) / (high - low));
}

function hasLastBenefit(state: FinspanState, seat: Seat): boolean {
  const profiles = profilesOf(state);
  return playerAt(state, seat).ocean.some(({ fish }) => fish !== null && profiles(fish).lastGain);
}

const values = /* @__PURE__ */ new Float64Array(FEATURES.length);

/** What the network is shown. It is good until the next call. */
export function positionOf(survey: Survey): Required<Position> {
  noteFeatures(values, survey);
  return { values, stage: stageOf(survey.turns), items: noteHand(survey) };
}

export interface Forecast {
  /** The final score that a seat can expect, less what it will give its rivals. `seen` is as in `surveyOf`. */
  points(state: FinspanState, seat: Seat, seen: readonly CardId[]): number;
  /** Works nothing out until it is asked, so `state` must stay as it is. */
  holding(state: FinspanState, seat: Seat): Holding;
}

export function forecastWith(network: Network<Feature, Trait>): Forecast {
  const toCome = judgeBy(network, FEATURES, TRAITS);
  const traits = new Float64Array(TRAITS.length);

  return {
    points(state, seat, seen) {
      let points = scoreSheet(state, seat).total;
      if (state.outcome) return points;
      const turns = turnsLeft(state, seat);
      // With nothing left to do the score is final, and a fitted guess could only blur it.
      if (turns === 0 && !hasLastBenefit(state, seat)) return points;
      for (const added of valuesOf(state)) points += added.promise(state, seat, turns);
      return points + toCome(positionOf(surveyOf(state, seat, seen)));
    },

    holding(state, seat) {
      const known = new Map<CardId, number>();
      let survey: Survey | undefined;
      let margin: ((item: Values) => number) | undefined;
      return (card) => {
        let worth = known.get(card);
        if (worth !== undefined) return worth;
        survey ??= surveyOf(state, seat, playerAt(state, seat).hand);
        margin ??= toCome.margin(positionOf(survey));
        noteCard(traits.fill(0), 0, survey, survey.profiles(card));
        known.set(card, (worth = margin(traits)));
        return worth;
      };
    },
  };
}

/** What a token or card that a rival gains now will add to the points that it already scores. */
const RIPENING = 0.5;

const ripenings = /* @__PURE__ */ new Map<number, number>();
/** Home-made cards can give the Nautoma any number of eggs, and a server lives long. */
const MOST_KEPT = 100_000;

/** What the Nautoma's dives will add to its score in so many turns, if each turns any of its cards. */
function nautomaRipening(state: FinspanState, nautoma: NautomaState, turns: number): number {
  if (turns === 0) return 0;
  const key = ((nautoma.young * 256 + nautoma.eggs) * 256 + turns) * 8 + nautoma.level;
  let ripening = ripenings.get(key);
  if (ripening === undefined) {
    const scoreOf = (each: NautomaState): number => {
      const { eggs, young, schools } = nautomaScoreSheet(state, each);
      return eggs + young + schools;
    };
    const gains = NAUTOMA_CARDS.map(({ action }) => {
      const next = { ...nautoma };
      if (action !== 'fish') dive(next, action === 'dive');
      return scoreOf(next) - scoreOf(nautoma) + nautomaRipening(state, next, turns - 1);
    });
    if (ripenings.size === MOST_KEPT) ripenings.clear();
    ripenings.set(key, (ripening = sumOf(gains, (gain) => gain) / gains.length));
  }
  return ripening;
}

function nautomaStanding(state: FinspanState, nautoma: NautomaState): number {
  const { total } = nautomaScoreSheet(state, nautoma);
  if (state.outcome) return total;
  const turns = turnsLeft(state, '0');
  const weeksLeft = Math.ceil(turns / state.divers);
  const ravel = nautoma.ravel ? ravelNow(state, nautoma.ravel) * weeksLeft : 0;
  return total + nautomaRipening(state, nautoma, turns) + ravel;
}

function playerStanding(state: FinspanState, seat: Seat): number {
  const { total, eggs, young } = scoreSheet(state, seat);
  const time = Math.min(1, turnsLeft(state, seat) / state.divers);
  const cards = Math.min(playerAt(state, seat).hand.length, 10);
  return total + time * RIPENING * (eggs + young * 2 + cards * 2);
}

/** Where the rivals stand, on average, as far as this seat's moves bear on it. */
export function rivalsStanding(state: FinspanState, seat: Seat): number {
  if (state.nautoma) return nautomaStanding(state, state.nautoma);
  let sum = 0;
  for (const rival of state.seats) if (rival !== seat) sum += playerStanding(state, rival);
  return sum / (state.seats.length - 1);
}
