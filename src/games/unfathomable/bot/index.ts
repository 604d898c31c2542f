/** Unfathomable's `heuristic` and `search` bots. */
import {
  forwardOptions,
  promptOf,
  type BotArgs,
  type Decision,
  type SyncBot,
} from '../../../bots/bot';
import type { Budget } from '../../../bots/budget';
import { botOfLevel, type GameBotOptions } from '../../../bots/levels';
import { isCustomSet } from '../../../engine/card-sets';
import { createChance, randomItem } from '../../../engine/chance';
import type { Seat } from '../../../engine/contract';
import { fieldOf } from '../../../engine/fields';
import { must } from '../../../engine/lists';
import { isIdList } from '../../../engine/picks';
import { read, type Reader } from '../../../text/phrase';
import { loadCards, loadCardSets, rulesOfSet, type UnfathomableRules } from '../create-rules';
import { readExpansions } from '../rules/given-expansions';
import { findCardSet } from '../rules/card-set';
import type { State } from '../rules/state';
import type { UnfathomableRemark, UnfathomableTalk } from '../talk/remarks';
import type { UnfathomableRawOption } from '../types/moves';
import type { UnfathomablePrompt, UnfathomableView } from '../types/view';
import { keepPrices, type UnfathomableBotExpansion } from './added';
import { beliefsOf, type Beliefs } from './belief';
import { explain } from './explain';
import { lookAhead } from './look-ahead';
import { say } from './messages';
import { judge, outlookOf, wantsWreck } from './policy';
import { sayingsOf } from './speech';
import { viewpointOf } from './viewpoint';
import { BOLD_NERVE, type Nerve } from './weights';

const DEFAULT_ITERATIONS = 48;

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

/** All that a seat makes of its view and the talk, before it weighs any option or word. */
interface Mind {
  rules: UnfathomableRules;
  beliefs: Beliefs;
  talk: readonly UnfathomableTalk[];
}

type Expansions = readonly UnfathomableBotExpansion[];

function mindOf(
  given: Expansions,
  ...[view, , cards, heard = []]: BotArgs<UnfathomableView>
): Mind {
  const { cardSet } = must(view.resume, 'a deal');
  const inPlay = Object.keys(view.expansions ?? {}).map((name) => {
    const found = given.find((each) => each.name === name);
    if (found) return found;
    throw new Error(
      `This match uses the expansion ${name}. Give createBot the one from its /bots entry, in expansions.`,
    );
  });
  const rules = rulesOfSet(
    findCardSet(cardSet) ?? loadCards(isCustomSet(cardSet) ? cards : undefined, inPlay),
  );
  // If the view's cards are still unknown, `sample` says so.
  if (!findCardSet(cardSet)) rules.sample(view, '');
  const isSeated = (seat: Seat): boolean => Number(seat) < view.players.length;
  const talk = heard.filter(
    (line) => isSeated(line.seat) && (!('of' in line) || isSeated(line.of)),
  );
  const beliefs = beliefsOf(view, talk);
  return { rules, beliefs, talk };
}

function remarksOf(
  expansions: Expansions,
  nerve: Nerve | undefined,
  ...[view, seed, cards, heard = []]: BotArgs<UnfathomableView>
): UnfathomableRemark[] {
  return sayingsOf(view, heard, () => {
    const { rules, beliefs, talk } = mindOf(expansions, view, seed, cards, heard);
    const outlook = outlookOf(view, beliefs, talk, nerve);
    const state = rules.sample(view, seed);
    return {
      seeming: viewpointOf(state, must(view.seat, 'a seat'), 1, beliefs.seeming, outlook.talk),
      beliefs,
      talk,
      isFalse: wantsWreck(state, outlook),
      chance: createChance(`${seed}/words`),
    };
  }).map((saying) => ({ ...saying, turn: view.turn }));
}

/** They may be for a match with any choice of the expansions. Throws if they fit none. */
function loadOwnCards(cards: unknown, expansions: Expansions): void {
  try {
    loadCardSets(cards, expansions);
  } catch {
    loadCardSets(cards, expansions, { expansions });
  }
}

function thinkingBot(
  level: 'heuristic' | 'search',
  { iterations, ms }: Budget,
  ownCards: unknown,
  reader: Reader,
  expansions: Expansions,
): SyncBot<UnfathomableView> {
  if (ownCards !== undefined) loadOwnCards(ownCards, expansions);
  iterations ??= ms === undefined ? DEFAULT_ITERATIONS : undefined;
  const nerve = level === 'search' ? BOLD_NERVE : undefined;

  function decide(...args: BotArgs<UnfathomableView>): Decision<UnfathomableView> {
    const started = performance.now();
    const [view, seed] = args;
    const prompt = promptOf(view);
    const first = must(prompt.options[0], 'an option');
    if (prompt.kind === 'start') return { option: first };
    if (prompt.kind === 'character') return chooseCharacter(prompt, seed, reader);

    const { rules, beliefs, talk } = mindOf(expansions, ...args);
    const outlook = outlookOf(view, beliefs, talk, nerve);
    const suspects = view.players
      .map(({ seat }, n) => ({ seat, chance: outlook.own[n] ?? 0 }))
      .filter(({ seat }) => seat !== view.seat)
      .sort((a, b) => b.chance - a.chance);
    // Half of all prompts are windows in which the seat can only pass.
    if (prompt.options.length === 1 && !first.pick)
      return { option: first, why: read(say('forced'), reader), suspects, playouts: 0 };

    const sample = (dealt: string): State => rules.sample(view, dealt);
    const state = sample(seed);
    const asked = must(
      rules.playout(state).asked.find(({ seat }) => seat === view.seat),
      'the open prompt',
    );
    let verdict = judge(state, asked, outlook);
    if (level === 'search') {
      const budget = { iterations, ms: ms && Math.max(0, ms - (performance.now() - started)) };
      const { worlds } = beliefs;
      verdict = lookAhead({ rules, verdict, prompt: asked, outlook, worlds, sample, budget, seed });
    }
    const { option, ids } = decisionFor(prompt, must(verdict.ranked[0], 'a choice').option);
    const { playouts = 0 } = verdict;
    return { option, ...(ids && { ids }), why: read(explain(verdict), reader), suspects, playouts };
  }
  const speak = (...args: BotArgs<UnfathomableView>): UnfathomableRemark[] =>
    remarksOf(expansions, nerve, ...args);
  return Object.assign(decide, { speak });
}

/** What Unfathomable's `createBot` takes. */
export interface UnfathomableBotOptions extends GameBotOptions<UnfathomableView, 'unfathomable'> {
  /** Those that its matches may use, each from its `/bots` entry. */
  expansions?: Expansions;
}

/** A bot for Unfathomable, by level. Throws on a bad option, naming it. */
export function createUnfathomableBot(
  options: UnfathomableBotOptions = {},
): SyncBot<UnfathomableView> {
  const { expansions = [], ...rest } = options;
  const plain = readExpansions('expansions', expansions).find((each) => !('bot' in each));
  if (plain)
    throw new Error(
      `expansions: import ${plain.name} from its /bots entry, which has what bots need.`,
    );
  expansions.forEach(keepPrices);
  return botOfLevel('unfathomable', rest, (level, budget, cards, reader) =>
    thinkingBot(level, budget, cards, reader, expansions),
  );
}
