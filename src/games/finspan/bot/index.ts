/** Finspan's `heuristic` and `search` bots. */
import { dequal } from 'dequal/lite';
import { forwardOptions, promptOf, type Decision, type SyncBot } from '../../../bots/bot';
import type { Budget } from '../../../bots/budget';
import { botOfLevel, type GameBotOptions } from '../../../bots/levels';
import { isCustomSet } from '../../../engine/card-sets';
import { fieldOf } from '../../../engine/fields';
import { must } from '../../../engine/lists';
import { isIdList } from '../../../engine/picks';
import { read, type Reader } from '../../../text/phrase';
import { rulesOfSet, type FinspanRules } from '../create-rules';
import { findCardSet, type CardSet } from '../rules/card-set';
import { readExpansions } from '../rules/given-expansions';
import { loadCardSets, setFor } from '../rules/load-cards';
import type { FinspanRawOption } from '../types/moves';
import type { FinspanPrompt, FinspanView } from '../types/view';
import { keepValues, type FinspanBotExpansion } from './added';
import { forecastWith } from './evaluate';
import { reasonFor } from './explain';
import { judge, type Breadth } from './look-ahead';
import { say } from './messages';
import { plan, type Reach } from './plan';
import { NETWORK } from './network';

const DEFAULT_ITERATIONS = 100;
const BREADTHS: Record<'heuristic' | 'search', { turn: Breadth; benefit: Breadth }> = {
  heuristic: {
    turn: { options: 10, places: 4, close: 1.5 },
    benefit: { options: 4, places: 2, close: 1.5 },
  },
  search: {
    turn: { options: 20, places: 8, close: 3 },
    benefit: { options: 20, places: 5, close: 1.5 },
  },
};

/** `share` is of the budget. The choices within a turn are many, and more thought adds little. */
const REACHES: Record<'turn' | 'benefit', Reach & { share: number }> = {
  turn: { horizon: 6, hopeless: 3.5, candidates: 8, share: 1 },
  benefit: { horizon: 4, hopeless: 1.2, candidates: 4, share: 0.25 },
};

/** The prompt's own option for one of the rules' choices. */
function decisionFor(prompt: FinspanPrompt, raw: FinspanRawOption): Decision<FinspanView> {
  const args = { ...raw.args, prompt: prompt.id };
  const found = prompt.options.find(({ move, pick, args: offered }) => {
    const ready = pick && { [pick.key]: fieldOf(offered, pick.key) };
    return move === raw.move && dequal(offered, { ...args, ...ready });
  });
  const option = must(found, 'the option that the bot chose');
  const ids = option.pick && fieldOf(args, option.pick.key);
  return isIdList(ids) ? { option, ids } : { option };
}

/** If the view's cards are still unknown, `sample` says so. */
function setOf(view: FinspanView, cards: unknown, given: readonly FinspanBotExpansion[]): CardSet {
  const inPlay = Object.keys(view.expansions ?? {}).map((name) => {
    const found = given.find((each) => each.name === name);
    if (found) return found;
    throw new Error(
      `This match uses the expansion ${name}. Give createBot the one from its /bots entry, in expansions.`,
    );
  });
  const set =
    findCardSet(view.cardSet) ??
    setFor(loadCardSets(isCustomSet(view.cardSet) ? cards : undefined, given), {
      expansions: inPlay,
    });
  keepValues(set, inPlay);
  return set;
}

function thinkingBot(
  level: 'heuristic' | 'search',
  { iterations, ms }: Budget,
  ownCards: unknown,
  reader: Reader,
  expansions: readonly FinspanBotExpansion[],
): SyncBot<FinspanView> {
  if (ownCards !== undefined) loadCardSets(ownCards, expansions);
  const forecast = forecastWith(NETWORK);
  iterations ??= ms === undefined ? DEFAULT_ITERATIONS : undefined;

  return (view, seed, cards) => {
    const started = performance.now();
    const prompt = promptOf(view);
    const option = must(forwardOptions(prompt)[0], 'an option');
    if (prompt.kind === 'start') return { option };
    if (prompt.kind === 'endTurn' || prompt.kind === 'draw')
      return { option, why: read(say(prompt.kind), reader) };

    const rules = rulesOfSet(setOf(view, cards, expansions));
    const sample = (dealt: string): ReturnType<FinspanRules['sample']> => rules.sample(view, dealt);
    const playout = rules.playout(sample(seed));
    const { state } = playout;
    const asked = must(playout.asked[0], 'the open prompt');
    const { seat } = asked;
    const scope = prompt.kind === 'turn' ? 'turn' : 'benefit';
    const judged = judge(state, asked, BREADTHS[level][scope], forecast);

    let ranked = judged.map((candidate) => ({ candidate, mean: candidate.lead, playouts: 0 }));
    if (level === 'search') {
      const { share, ...reach } = REACHES[scope];
      const budget = {
        iterations: iterations && Math.ceil(iterations * share),
        ms: ms && Math.max(0, ms * share - (performance.now() - started)),
      };
      const { best } = plan({ judged, seat, sample, forecast, reach, budget, seed });
      if (best[0].playouts > 0) ranked = best;
    }

    const best = must(ranked[0], 'an option');
    const change = { before: state, after: best.candidate.after.state, seat };
    const why = read(reasonFor(change, best.candidate.option), reader);
    return { ...decisionFor(prompt, best.candidate.option), why, playouts: best.playouts };
  };
}

/** What Finspan's `createBot` takes. */
export interface FinspanBotOptions extends GameBotOptions<FinspanView, 'finspan'> {
  /** Those that its matches may use, each from its `/bots` entry. */
  expansions?: readonly FinspanBotExpansion[];
}

/** A bot for Finspan, by level. Throws on a bad option, naming it. */
export function createFinspanBot(options: FinspanBotOptions = {}): SyncBot<FinspanView> {
  const { expansions = [], ...rest } = options;
  const plain = readExpansions('expansions', expansions).find((each) => !('bot' in each));
  if (plain)
    throw new Error(
      `expansions: import ${plain.name} from its /bots entry, which has what bots need.`,
    );
  return botOfLevel('finspan', rest, (level, budget, cards, reader) =>
    thinkingBot(level, budget, cards, reader, expansions),
  );
}
