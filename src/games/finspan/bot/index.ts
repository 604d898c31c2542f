/** Finspan's `heuristic` and `search` bots. */
import { dequal } from 'dequal/lite';
import { fieldOf } from '../../../engine/fields';
import { must } from '../../../engine/lists';
import { isIdList } from '../../../engine/picks';
import type { FishCard } from '../cards/card';
import { rulesWith, type FinspanRules } from '../create-rules';
import { findCardSet, loadCardSet, type CardSet } from '../rules/card-set';
import type { FinspanRawOption } from '../types/moves';
import type { FinspanPrompt, FinspanView } from '../types/view';
import { forwardOptions, promptOf, type Decision, type SyncBot } from '../../../bots/bot';
import type { Budget } from '../../../bots/budget';
import { botOfLevel, type GameBotOptions } from '../../../bots/levels';
import { forecastWith } from './evaluate';
import { gainsText, marginText } from './explain';
import { judge, playoutFrom, type Breadth, type Judged } from './look-ahead';
import { plan, type Reach } from './plan';
import { WEIGHTS } from './weights';

const DEFAULT_ITERATIONS = 100;
const BREADTHS: Record<'heuristic' | 'search', { turn: Breadth; benefit: Breadth }> = {
  heuristic: { turn: { options: 10, places: 3 }, benefit: { options: 4, places: 2 } },
  search: { turn: { options: 40, places: 8 }, benefit: { options: 20, places: 5 } },
};

/** `share` is of the budget. The choices within a turn are many, and more thought adds little. */
const REACHES: Record<'turn' | 'benefit', Reach & { share: number }> = {
  turn: { horizon: 5, hopeless: 4, candidates: 8, share: 1 },
  benefit: { horizon: 3, hopeless: 1.5, candidates: 4, share: 0.25 },
};

const rulesBySet = /* @__PURE__ */ new WeakMap<CardSet, FinspanRules>();

/** The rules that can sample a view. If its cards are still unknown, `sample` says so. */
function rulesFor(view: FinspanView, cards: readonly FishCard[] | undefined): FinspanRules {
  const set = findCardSet(view.cardSet) ?? loadCardSet(cards);
  const rules = rulesBySet.get(set) ?? rulesWith(set, {});
  rulesBySet.set(set, rules);
  return rules;
}

/** The prompt's own option for one of the rules' choices. */
function decisionFor(prompt: FinspanPrompt, raw: FinspanRawOption): Decision<FinspanView> {
  const args = { ...raw.args, prompt: prompt.id };
  const found = prompt.options.find(
    (each) => each.move === raw.move && (each.pick !== undefined || dequal(each.args, args)),
  );
  const option = must(found, 'the option that the bot chose');
  const ids = option.pick && fieldOf(args, option.pick.key);
  return isIdList(ids) ? { option, ids } : { option };
}

function labelOf(prompt: FinspanPrompt, { option: raw }: Judged): string {
  const { option, ids } = decisionFor(prompt, raw);
  const picked = ids?.map((id) => option.pick?.from.find((item) => item.id === id)?.label);
  return picked ? picked.join(', ') : option.label;
}

function thinkingBot(
  level: 'heuristic' | 'search',
  { iterations, ms }: Budget,
  ownCards?: unknown,
): SyncBot<FinspanView> {
  if (ownCards !== undefined) loadCardSet(ownCards);
  const forecast = forecastWith(WEIGHTS);
  iterations ??= ms === undefined ? DEFAULT_ITERATIONS : undefined;

  return (view, seed, cards) => {
    const started = performance.now();
    const prompt = promptOf(view);
    const option = must(forwardOptions(prompt)[0], 'an option');
    if (prompt.kind === 'start') return { option };
    if (prompt.kind === 'draw') return { option, why: 'A card costs nothing to hold.' };

    const rules = rulesFor(view, cards);
    const sample = (dealt: string): ReturnType<FinspanRules['sample']> => rules.sample(view, dealt);
    const { state, prompts } = playoutFrom(sample(seed));
    const asked = must(prompts[0], 'the open asked');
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

    const [best, next] = [must(ranked[0], 'an option'), ranked[1]];
    const rival = next && { label: labelOf(prompt, next.candidate), behind: best.mean - next.mean };
    const gains = gainsText(state, best.candidate.after.state, seat);
    const why = `${gains} ${marginText(rival, best.playouts)}`;
    return { ...decisionFor(prompt, best.candidate.option), why };
  };
}

/** What Finspan's `createBot` takes. */
export type FinspanBotOptions = GameBotOptions<FinspanView, 'finspan'>;

/** A bot for Finspan, by level. Throws on a bad option, naming it. */
export function createFinspanBot(options: FinspanBotOptions = {}): SyncBot<FinspanView> {
  return botOfLevel('finspan', options, thinkingBot);
}
