/** The search: plays the heuristic's closest calls on in sampled games, and asks the network where they lead. */
import { createChance, randomFraction, shuffle } from '../../../engine/chance';
import type { Move } from '../../../engine/contract';
import { must, sumOf } from '../../../engine/lists';
import type { Loyalty } from '../cards/components';
import type { UnfathomableRules } from '../create-rules';
import type { State } from '../rules/state';
import type { Budget } from '../../../bots/budget';
import { search } from '../../../bots/search';
import { DIE_FACES } from '../rules/checks/dice';
import { loyaltyIn, type World } from './belief';
import { viewpointOf, type Rated, type UnfathomableRawPrompt } from './viewpoint';
import { judge, type Outlook, type Verdict } from './policy';
import { gainOver } from './odds';
import { pauseAfterActions } from './pause';
import { NERVE } from './weights';

/** The prompts that are worth a search. A window or a check must be answered at an even pace. */
const SEARCHED: readonly UnfathomableRawPrompt['fields']['kind'][] = [
  'action',
  'crisis',
  'track',
  'takeCard',
];
const MOST_CANDIDATES = 6;
/** An option that the heuristic puts further behind than this is not tried. */
const CLOSE_CALL = 1.2;
/** A few playouts are noisy, so the heuristic's own score counts beside their mean. */
const PRIOR = 0.4;

export interface LookAhead {
  rules: UnfathomableRules;
  verdict: Verdict;
  prompt: UnfathomableRawPrompt;
  outlook: Outlook;
  /** As the seat weighs them. */
  worlds: readonly World[];
  sample: (seed: string) => State;
  budget: Budget;
  seed: string;
}

/** A sample, by seat the side that it plays for, and the faces that the die will show. */
interface Deal {
  state: State;
  loyalties: Loyalty[];
  rolls: readonly number[];
}

function drawWorld(worlds: readonly World[], seed: string): World {
  let left = randomFraction(createChance(`${seed}/world`)) * sumOf(worlds, ({ weight }) => weight);
  return must(worlds.find(({ weight }) => (left -= weight) < 0) ?? worlds[0], 'a world');
}

export function dealOf(state: State, worlds: readonly World[], seed: string): Deal {
  const world = drawWorld(worlds, seed);
  return { state, loyalties: state.players.map((player) => loyaltyIn(world, player)), rolls: [] };
}

/** To the end of this turn's actions, or if they are over to the next turn's. The heuristic plays every seat. */
export function playOut(
  { rules, verdict, prompt, outlook }: Pick<LookAhead, 'rules' | 'verdict' | 'prompt' | 'outlook'>,
  option: Move,
  deal: Deal,
): number {
  const playout = rules.playout(deal.state);
  const { state } = playout;
  const { turn } = state;
  const { open } = outlook;
  state.nextRolls = deal.rolls;
  // Asking seats that can only pass changes nothing but the time that it takes.
  state.settings = { ...state.settings, reactions: 'fast' };
  const pause = pauseAfterActions(state);
  playout.play(prompt.seat, option);
  for (let [next] = playout.asked; next; [next] = playout.asked) {
    if (state.stack.at(-1) === pause || (state.turn > turn && next.fields.kind === 'action')) break;
    const loyalty = deal.loyalties[Number(next.seat)] ?? 'human';
    const theirs =
      next.seat === prompt.seat
        ? outlook
        : { ...outlook, loyalty, nerve: NERVE, own: open, seeming: open };
    playout.play(next.seat, must(judge(state, next, theirs).ranked[0], 'a choice').option);
  }
  const { side, chances } = verdict.viewpoint;
  const end = viewpointOf(state, prompt.seat, side, chances);
  return side * gainOver(verdict.viewpoint, end, state.turn === turn);
}

/** The verdict once its closest calls have been played out. */
export function lookAhead(spec: LookAhead): Verdict {
  const { verdict, prompt, worlds, sample, budget, seed } = spec;
  const [first] = verdict.ranked;
  const candidates = verdict.ranked
    .slice(0, MOST_CANDIDATES)
    .filter(({ score }) => first && score > first.score - CLOSE_CALL);
  if (candidates.length < 2 || !SEARCHED.includes(prompt.fields.kind)) return verdict;

  // In any eight samples, each roll shows each face once.
  const chance = createChance(`${seed}/dice`);
  const faces = Array.from({ length: DIE_FACES }, (_, n) => n + 1);
  const dice = faces.map(() => shuffle(chance, [...faces]));
  let round = 0;

  const { best } = search<Rated, Deal>({
    candidates,
    sample(dealt) {
      const at = round++ % DIE_FACES;
      const rolls = dice.map((die) => must(die[at], 'a face'));
      return { ...dealOf(sample(dealt), worlds, dealt), rolls };
    },
    playOut: (candidate, deal) =>
      (playOut(spec, candidate.option, deal) + PRIOR * candidate.score) / (1 + PRIOR),
    budget,
    seed,
  });
  const [{ playouts }] = best;
  if (playouts === 0) return verdict;
  return {
    ...verdict,
    playouts,
    ranked: best.map(({ candidate, mean }) => ({ option: candidate.option, score: mean })),
  };
}
