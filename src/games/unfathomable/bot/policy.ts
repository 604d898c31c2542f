/** The heuristic: how a human, a hidden traitor and a revealed one each rank a prompt's options. */
import { frameOf } from '../../../engine/steps';
import { RESOURCES, VOYAGE_DISTANCE, type Loyalty } from '../cards/components';
import { distanceOf } from '../rules/turn/ending';
import { inBrig, isHuman, playerAt, type State } from '../rules/state';
import type { UnfathomableTalk } from '../talk/remarks';
import type { RawOptionOf, UnfathomableRawOption } from '../types/moves';
import type { UnfathomableView } from '../types/view';
import { revealHarm } from './actions';
import { nerveIn } from './added';
import type { Beliefs } from './belief';
import { stakesIn, type Stake } from './checks';
import { latestTalk } from './hearsay';
import { rateOptions } from './options';
import { viewpointOf, type Viewpoint, type Rated, type UnfathomableRawPrompt } from './viewpoint';
import { stepsLeft } from './prices';
import { WEIGHTS, type Nerve } from './weights';
import { wagerOn } from './worth';

/** What a seat is, what it believes, and what it has heard lately. */
export interface Outlook extends Pick<Beliefs, 'own' | 'open' | 'seeming'> {
  loyalty: Loyalty;
  nerve: Nerve;
  talk: readonly UnfathomableTalk[];
}

export function outlookOf(
  view: UnfathomableView,
  { own, open, seeming }: Beliefs,
  talk: readonly UnfathomableTalk[],
  nerve = nerveIn(view),
): Outlook {
  return {
    own,
    open,
    seeming,
    loyalty: view.loyalty ?? 'human',
    nerve,
    talk: latestTalk(view, talk),
  };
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
  viewpoint: Viewpoint;
  /** How often a search played each of them out. */
  playouts?: number;
}

export function wantsWreck(state: State, { loyalty, nerve }: Outlook): boolean {
  if (loyalty !== 'cultist') return loyalty === 'hybrid';
  // The cultist wears the ship down as it goes, but only as far as it is sure to last.
  const toGo = VOYAGE_DISTANCE - distanceOf(state);
  return toGo <= 0 || RESOURCES.every((dial) => state.dials[dial] > nerve.margin + toGo / 3);
}

function momentToReveal(viewpoint: Viewpoint, { loyalty, open, nerve }: Outlook): Moment | null {
  const { state, me } = viewpoint;
  if (loyalty === 'cultist' && distanceOf(state) < VOYAGE_DISTANCE) return null;
  if (inBrig(me)) return 'jailed';
  if (revealHarm(viewpoint) >= nerve.blow) return 'blow';
  const isSuspected = (open[Number(me.seat)] ?? 0) >= nerve.exposed;
  if (isSuspected && distanceOf(state) >= nerve.exposedFrom) return 'exposed';
  return stepsLeft(viewpoint) <= nerve.lastSteps ? 'lastChance' : null;
}

type Contribute = RawOptionOf<'contribute'>;

function stakesFor(
  viewpoint: Viewpoint,
  option: Contribute,
  most = Infinity,
  side = viewpoint.side,
): Stake[] {
  const check = frameOf(viewpoint.state, 'check');
  const wager = wagerOn(viewpoint, check, check.scope);
  return stakesIn(viewpoint, check, wager, Math.min(most, option.pick.max), side);
}

const staking = (option: Contribute, { cards, gain }: Stake, bonus = 0): Rated => ({
  option: { ...option, args: { cards } },
  score: gain + bonus,
});

function rate(viewpoint: Viewpoint, prompt: UnfathomableRawPrompt): Rated[] {
  const [option] = prompt.options;
  return option?.move === 'contribute'
    ? stakesFor(viewpoint, option).map((stake) => staking(option, stake))
    : rateOptions(viewpoint, prompt);
}

/** A few cards against the check, or to be trusted one card for it, where a loyal player would add one. */
function slyStakes(
  viewpoint: Viewpoint,
  seeming: Viewpoint,
  option: Contribute,
  nerve: Nerve,
): Rated[] {
  const most = frameOf(viewpoint.state, 'check').faceUp ? 0 : nerve.deniableCards;
  const against = stakesFor(viewpoint, option, most).map((stake) =>
    staking(option, stake, -nerve.sabotage * stake.cards.length),
  );
  if (!stakesFor(seeming, option)[0]?.cards.length) return against;
  const helping = stakesFor(viewpoint, option, 1, 1).filter(({ cards }) => cards.length > 0);
  return [...against, ...helping.map((stake) => staking(option, stake, nerve.goodwill))];
}

/** Whether nobody else learns what the alternatives were. */
function isUnseen({ fields }: UnfathomableRawPrompt): boolean {
  return ['takeCard', 'arrange', 'draw', 'discard', 'giveLoyalty'].includes(fields.kind);
}

/** Nobody can tell a pass from an empty hand. */
const isPass = (option: UnfathomableRawOption): boolean =>
  option.move === 'react' && option.args.use === 'pass';

function verdict(viewpoint: Viewpoint, motive: Motive, rated: Rated[]): Verdict {
  return { viewpoint, motive, ranked: rated.sort((a, b) => b.score - a.score) };
}

function asHiddenTraitor(
  viewpoint: Viewpoint,
  prompt: UnfathomableRawPrompt,
  outlook: Outlook,
): Verdict {
  const { state, me } = viewpoint;
  const [first] = prompt.options;
  const { nerve, talk } = outlook;
  const asIfLoyal = viewpointOf(state, me.seat, 1, outlook.seeming, talk);
  if (first?.move === 'contribute')
    return verdict(viewpoint, 'unseen', slyStakes(viewpoint, asIfLoyal, first, nerve));
  if (isUnseen(prompt)) return verdict(viewpoint, 'unseen', rate(viewpoint, prompt));

  const reveal = prompt.options.find(({ move }) => move === 'reveal');
  const moment = reveal && momentToReveal(viewpoint, outlook);
  if (moment) return verdict(viewpoint, moment, [{ option: reveal, score: revealHarm(viewpoint) }]);

  // In the open it does the most harm that a loyal player might have done by a small misjudgement,
  // unless it can all but end the game.
  const seeming = rate(asIfLoyal, prompt);
  const passable = Math.max(...seeming.map(({ score }) => score)) - nerve.cover;
  const rated = rate(viewpoint, prompt).filter(
    ({ option, score }, n) =>
      (seeming[n]?.score ?? 0) >= passable || isPass(option) || score >= WEIGHTS.game / 2,
  );
  return verdict(viewpoint, 'quiet', rated);
}

export function judge(state: State, prompt: UnfathomableRawPrompt, outlook: Outlook): Verdict {
  const { seat } = prompt;
  const { loyalty, own, talk } = outlook;
  if (!wantsWreck(state, outlook)) {
    const viewpoint = viewpointOf(state, seat, 1, own, talk);
    return verdict(viewpoint, loyalty === 'human' ? 'loyal' : 'biding', rate(viewpoint, prompt));
  }
  const viewpoint = viewpointOf(state, seat, -1, own, talk);
  if (isHuman(playerAt(state, seat))) return asHiddenTraitor(viewpoint, prompt, outlook);
  return verdict(viewpoint, 'open', rate(viewpoint, prompt));
}
