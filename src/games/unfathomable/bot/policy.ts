/** The heuristic: how a human, a hidden traitor and a revealed one each rank a prompt's options. */
import { frameOf } from '../../../engine/steps';
import { RESOURCES, VOYAGE_DISTANCE, type Loyalty } from '../cards/components';
import { distanceOf } from '../rules/turn/ending';
import { inBrig, isHuman, playerAt, type State } from '../rules/state';
import type { ChoiceOf, UnfathomableChoice } from '../types/moves';
import { revealHarm } from './actions';
import { stakesIn } from './checks';
import { rateOptions } from './choices';
import { mindOf, type Mind, type Rated, type UnfathomableQuestion } from './outlook';
import { stepsLeft } from './prices';
import { NERVE, WEIGHTS } from './weights';
import { wagerOn } from './worth';

/** What a seat is, and what it and the table believe: by seat, the chance of being a traitor. */
export interface Outlook {
  loyalty: Loyalty;
  own: readonly number[];
  open: readonly number[];
}

/**
 * - `loyal`: a human.
 * - `biding`: the cultist, while a wreck would come too soon to win (U148).
 * - `quiet`: a hidden traitor, where the table sees what it does.
 * - `unseen`: a hidden traitor, where the table does not.
 * - `open`: a revealed traitor.
 * - `exposed`, `jailed`, `blow`, `lastChance`: a traitor that reveals now, and why.
 */
export type Motive = 'loyal' | 'biding' | 'quiet' | 'unseen' | 'open' | Moment;
type Moment = 'exposed' | 'jailed' | 'blow' | 'lastChance';

export interface Verdict {
  /** The options that the seat would consider, the best first. */
  ranked: Rated[];
  motive: Motive;
  mind: Mind;
  /** How often a search played each of them out. */
  playouts?: number;
}

function wantsWreck(state: State, loyalty: Loyalty): boolean {
  if (loyalty !== 'cultist') return loyalty === 'hybrid';
  // The cultist wears the ship down as it goes, but only as far as it is sure to last.
  const toGo = VOYAGE_DISTANCE - distanceOf(state);
  return toGo <= 0 || RESOURCES.every((dial) => state.dials[dial] > NERVE.margin + toGo / 3);
}

function momentToReveal(mind: Mind, { loyalty, open }: Outlook): Moment | null {
  const { state, me } = mind;
  if (loyalty === 'cultist' && distanceOf(state) < VOYAGE_DISTANCE) return null;
  if (inBrig(me)) return 'jailed';
  if (revealHarm(mind) >= NERVE.blow) return 'blow';
  const isSuspected = (open[Number(me.seat)] ?? 0) >= NERVE.exposed;
  if (isSuspected && distanceOf(state) >= NERVE.exposedFrom) return 'exposed';
  return stepsLeft(mind) <= NERVE.lastSteps ? 'lastChance' : null;
}

function rateStakes(mind: Mind, option: ChoiceOf<'contribute'>, most: number, bar = 0): Rated[] {
  const check = frameOf(mind.state, 'check');
  const stakes = stakesIn(
    mind,
    check,
    wagerOn(mind, check, check.scope),
    Math.min(most, option.pick.max),
  );
  return stakes.map(({ cards, gain }) => ({
    choice: { ...option, args: { cards } },
    score: gain - bar * cards.length,
  }));
}

function rate(mind: Mind, question: UnfathomableQuestion): Rated[] {
  const [option] = question.options;
  return option?.move === 'contribute'
    ? rateStakes(mind, option, Infinity)
    : rateOptions(mind, question);
}

/** Whether nobody else learns what the alternatives were. */
function isUnseen({ topic }: UnfathomableQuestion): boolean {
  return ['takeCard', 'arrange', 'draw', 'discard', 'giveLoyalty'].includes(topic.kind);
}

/** Nobody can tell a pass from an empty hand. */
const isPass = (choice: UnfathomableChoice): boolean =>
  choice.move === 'react' && choice.args.use === 'pass';

function verdict(mind: Mind, motive: Motive, rated: Rated[]): Verdict {
  return { mind, motive, ranked: rated.sort((a, b) => b.score - a.score) };
}

function asHiddenTraitor(mind: Mind, question: UnfathomableQuestion, outlook: Outlook): Verdict {
  const { state, me } = mind;
  const [first] = question.options;
  if (first?.move === 'contribute') {
    const most = frameOf(state, 'check').faceUp ? 0 : NERVE.deniableCards;
    return verdict(mind, 'unseen', rateStakes(mind, first, most, NERVE.sabotage));
  }
  if (isUnseen(question)) return verdict(mind, 'unseen', rate(mind, question));

  const reveal = question.options.find(({ move }) => move === 'reveal');
  const moment = reveal && momentToReveal(mind, outlook);
  if (moment) return verdict(mind, moment, [{ choice: reveal, score: revealHarm(mind) }]);

  // In the open it does the most harm that a loyal player might have done by a small misjudgement,
  // unless it can all but end the game.
  const seeming = rate(mindOf(state, me.seat, 1, outlook.open), question);
  const passable = Math.max(...seeming.map(({ score }) => score)) - NERVE.cover;
  const rated = rate(mind, question).filter(
    ({ choice, score }, n) =>
      (seeming[n]?.score ?? 0) >= passable || isPass(choice) || score >= WEIGHTS.game / 2,
  );
  return verdict(mind, 'quiet', rated);
}

export function judge(state: State, question: UnfathomableQuestion, outlook: Outlook): Verdict {
  const { seat } = question;
  const { loyalty, own } = outlook;
  if (!wantsWreck(state, loyalty)) {
    const mind = mindOf(state, seat, 1, own);
    return verdict(mind, loyalty === 'human' ? 'loyal' : 'biding', rate(mind, question));
  }
  const mind = mindOf(state, seat, -1, own);
  if (isHuman(playerAt(state, seat))) return asHiddenTraitor(mind, question, outlook);
  return verdict(mind, 'open', rate(mind, question));
}
