/** The heuristic: how a human, a hidden traitor and a revealed one each rank a prompt's options. */
import { frameOf } from '../../../engine/steps';
import { RESOURCES, VOYAGE_DISTANCE, type Loyalty } from '../cards/components';
import { distanceOf } from '../rules/turn/ending';
import { inBrig, isHuman, playerAt, type State } from '../rules/state';
import type { RawOptionOf, UnfathomableRawOption } from '../types/moves';
import { revealHarm } from './actions';
import { stakesIn } from './checks';
import { rateOptions } from './options';
import { viewpointOf, type Viewpoint, type Rated, type UnfathomableRawPrompt } from './viewpoint';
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
  viewpoint: Viewpoint;
  /** How often a search played each of them out. */
  playouts?: number;
}

function wantsWreck(state: State, loyalty: Loyalty): boolean {
  if (loyalty !== 'cultist') return loyalty === 'hybrid';
  // The cultist wears the ship down as it goes, but only as far as it is sure to last.
  const toGo = VOYAGE_DISTANCE - distanceOf(state);
  return toGo <= 0 || RESOURCES.every((dial) => state.dials[dial] > NERVE.margin + toGo / 3);
}

function momentToReveal(viewpoint: Viewpoint, { loyalty, open }: Outlook): Moment | null {
  const { state, me } = viewpoint;
  if (loyalty === 'cultist' && distanceOf(state) < VOYAGE_DISTANCE) return null;
  if (inBrig(me)) return 'jailed';
  if (revealHarm(viewpoint) >= NERVE.blow) return 'blow';
  const isSuspected = (open[Number(me.seat)] ?? 0) >= NERVE.exposed;
  if (isSuspected && distanceOf(state) >= NERVE.exposedFrom) return 'exposed';
  return stepsLeft(viewpoint) <= NERVE.lastSteps ? 'lastChance' : null;
}

function rateStakes(
  viewpoint: Viewpoint,
  option: RawOptionOf<'contribute'>,
  most: number,
  bar = 0,
): Rated[] {
  const check = frameOf(viewpoint.state, 'check');
  const stakes = stakesIn(
    viewpoint,
    check,
    wagerOn(viewpoint, check, check.scope),
    Math.min(most, option.pick.max),
  );
  return stakes.map(({ cards, gain }) => ({
    option: { ...option, args: { cards } },
    score: gain - bar * cards.length,
  }));
}

function rate(viewpoint: Viewpoint, prompt: UnfathomableRawPrompt): Rated[] {
  const [option] = prompt.options;
  return option?.move === 'contribute'
    ? rateStakes(viewpoint, option, Infinity)
    : rateOptions(viewpoint, prompt);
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
  if (first?.move === 'contribute') {
    const most = frameOf(state, 'check').faceUp ? 0 : NERVE.deniableCards;
    return verdict(viewpoint, 'unseen', rateStakes(viewpoint, first, most, NERVE.sabotage));
  }
  if (isUnseen(prompt)) return verdict(viewpoint, 'unseen', rate(viewpoint, prompt));

  const reveal = prompt.options.find(({ move }) => move === 'reveal');
  const moment = reveal && momentToReveal(viewpoint, outlook);
  if (moment) return verdict(viewpoint, moment, [{ option: reveal, score: revealHarm(viewpoint) }]);

  // In the open it does the most harm that a loyal player might have done by a small misjudgement,
  // unless it can all but end the game.
  const seeming = rate(viewpointOf(state, me.seat, 1, outlook.open), prompt);
  const passable = Math.max(...seeming.map(({ score }) => score)) - NERVE.cover;
  const rated = rate(viewpoint, prompt).filter(
    ({ option, score }, n) =>
      (seeming[n]?.score ?? 0) >= passable || isPass(option) || score >= WEIGHTS.game / 2,
  );
  return verdict(viewpoint, 'quiet', rated);
}

export function judge(state: State, prompt: UnfathomableRawPrompt, outlook: Outlook): Verdict {
  const { seat } = prompt;
  const { loyalty, own } = outlook;
  if (!wantsWreck(state, loyalty)) {
    const viewpoint = viewpointOf(state, seat, 1, own);
    return verdict(viewpoint, loyalty === 'human' ? 'loyal' : 'biding', rate(viewpoint, prompt));
  }
  const viewpoint = viewpointOf(state, seat, -1, own);
  if (isHuman(playerAt(state, seat))) return asHiddenTraitor(viewpoint, prompt, outlook);
  return verdict(viewpoint, 'open', rate(viewpoint, prompt));
}
