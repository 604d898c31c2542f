/** Unfathomable's `heuristic` and `search` bots. */
import { forwardOptions, promptOf, type Decision, type SyncBot } from '../../../bots/bot';
import type { Budget } from '../../../bots/budget';
import { botOfLevel, type GameBotOptions } from '../../../bots/levels';
import { createChance, randomItem } from '../../../engine/chance';
import { fieldOf } from '../../../engine/fields';
import { must } from '../../../engine/lists';
import { isIdList } from '../../../engine/picks';
import { read, type Reader } from '../../../text/phrase';
import { readCards } from '../cards/schema';
import { loadCards, rulesOfSet } from '../create-rules';
import { findCardSet } from '../rules/card-set';
import { loadCardSet } from '../rules/load-cards';
import type { State } from '../rules/state';
import type { UnfathomableRawOption } from '../types/moves';
import type { UnfathomablePrompt, UnfathomableView } from '../types/view';
import { chancesIn, openWorlds, worldsKnownTo } from './belief';
import { explain } from './explain';
import { lookAhead } from './look-ahead';
import { say } from './messages';
import { judge } from './policy';

const DEFAULT_ITERATIONS = 24;

/** The prompt's own option for one of the rules' choices. */
function decisionFor(
  prompt: UnfathomablePrompt,
  raw: UnfathomableRawOption,
): Decision<UnfathomableView> {
  const isIt = ({ move, args, pick }: UnfathomablePrompt['options'][number]): boolean =>
    move === raw.move &&
    Object.entries(raw.args).every(
      ([key, value]) => key === pick?.key || String(fieldOf(args, key)) === String(value),
    );
  const option = must(prompt.options.find(isIt), 'the option that the bot chose');
  const ids = option.pick && fieldOf(raw.args, option.pick.key);
  return isIdList(ids) ? { option, ids } : { option };
}

function chooseCharacter(
  prompt: UnfathomablePrompt,
  seed: string,
  reader: Reader,
): Decision<UnfathomableView> {
  const options = forwardOptions(prompt);
  const suggested = options.filter((option) => 'suggested' in option && option.suggested);
  const option = randomItem(createChance(seed), suggested.length > 0 ? suggested : options);
  return {
    option,
    why: read(say(suggested.length > 0 ? 'character.suggested' : 'character.any'), reader),
  };
}

function thinkingBot(
  level: 'heuristic' | 'search',
  { iterations, ms }: Budget,
  ownCards: unknown,
  reader: Reader,
): SyncBot<UnfathomableView> {
  if (ownCards !== undefined) loadCardSet(readCards(ownCards));
  iterations ??= ms === undefined ? DEFAULT_ITERATIONS : undefined;

  return (view, seed, cards) => {
    const started = performance.now();
    const prompt = promptOf(view);
    if (prompt.kind === 'start') return { option: must(prompt.options[0], 'an option') };
    if (prompt.kind === 'character') return chooseCharacter(prompt, seed, reader);

    // If the view's cards are still unknown, `sample` says so.
    const rules = rulesOfSet(findCardSet(must(view.resume, 'a deal').cardSet) ?? loadCards(cards));
    const state = rules.sample(view, seed);
    const asked = must(
      rules.playout(state).asked.find(({ seat }) => seat === view.seat),
      'the open prompt',
    );
    const worlds = worldsKnownTo(state, asked.seat);
    const outlook = {
      loyalty: view.loyalty ?? 'human',
      own: chancesIn(state, worlds),
      open: chancesIn(state, openWorlds(state)),
    };
    let verdict = judge(state, asked, outlook);
    if (level === 'search') {
      const budget = { iterations, ms: ms && Math.max(0, ms - (performance.now() - started)) };
      const sample = (dealt: string): State => rules.sample(view, dealt);
      verdict = lookAhead({ rules, verdict, prompt: asked, outlook, worlds, sample, budget, seed });
    }

    const suspects = state.seats
      .map((seat, n) => ({ seat, chance: outlook.own[n] ?? 0 }))
      .filter(({ seat }) => seat !== asked.seat)
      .sort((a, b) => b.chance - a.chance);
    const why = read(explain(verdict), reader);
    const { playouts = 0 } = verdict;
    return {
      ...decisionFor(prompt, must(verdict.ranked[0], 'a choice').option),
      why,
      suspects,
      playouts,
    };
  };
}

/** What Unfathomable's `createBot` takes. */
export type UnfathomableBotOptions = GameBotOptions<UnfathomableView, 'unfathomable'>;

/** A bot for Unfathomable, by level. Throws on a bad option, naming it. */
export function createUnfathomableBot(
  options: UnfathomableBotOptions = {},
): SyncBot<UnfathomableView> {
  return botOfLevel('unfathomable', options, thinkingBot);
}
