/** The small interface that our bots and a user's own bots share. */
import { dequal } from 'dequal/lite';
import { isCustomSet } from '../engine/card-sets';
import type { Move, Option, Prompt, Remark, Seat, View } from '../engine/contract';
import { fieldOf } from '../engine/fields';
import { checkPick, withPicked } from '../engine/picks';
import type { Talk } from '../engine/talk';
/* eslint-disable import-x/no-restricted-paths -- `CustomCards` and `RemarkIn` name each game's types, which cost no bytes */
import type { FishCard } from '../games/finspan/cards/card';
import type { FinspanView } from '../games/finspan/types/view';
import type { CardChanges } from '../games/unfathomable/cards/cards';
import type { UnfathomableRemark } from '../games/unfathomable/talk/remarks';
import type { UnfathomableView } from '../games/unfathomable/types/view';
/* eslint-enable import-x/no-restricted-paths */

type OptionIn<GameView extends View> = NonNullable<GameView['prompt']>['options'][number];

/** A match's own cards, as its game's factory takes them. */
export type CustomCards<GameView extends View = View> = GameView extends FinspanView
  ? readonly FishCard[]
  : GameView extends UnfathomableView
    ? CardChanges
    : readonly FishCard[] | CardChanges;

/** What can be said at a game's table. */
export type RemarkIn<GameView extends View> = GameView extends UnfathomableView
  ? UnfathomableRemark
  : Remark;

/** How likely a bot thinks it is that a seat is a traitor, from 0 to 1. */
export interface Suspicion {
  seat: Seat;
  chance: number;
}

/** A bot's answer to a prompt. It is plain data, so it can come back from a worker. */
export interface Decision<GameView extends View = View> {
  /** One of `view.prompt.options`. */
  option: OptionIn<GameView>;
  /** For an option with a pick, the ids picked. Without them its ready-made selection stands. */
  ids?: readonly string[];
  /** A sentence for people. It may tell the seat's secrets, so show it to that seat alone. */
  why?: string;
  /** In how many sampled games a search played the option out. */
  playouts?: number;
  /** The other seats, the most suspected first. As secret as `why`. */
  suspects?: readonly Suspicion[];
}

/**
 * All that a bot is a function of. `cards` is `undefined` unless the match has cards of its own.
 * `talk` is all that has been said at the table, its own remarks too.
 */
export type BotArgs<GameView extends View> = [
  view: GameView,
  seed: string,
  cards?: CustomCards<GameView>,
  talk?: readonly Talk<RemarkIn<GameView>>[],
];

type Remarks<GameView extends View> = readonly RemarkIn<GameView>[];

/** Answers the open prompt of a seat's view. The same arguments should give the same answer. */
export interface Bot<GameView extends View = View> {
  (...args: BotArgs<GameView>): Decision<GameView> | Promise<Decision<GameView>>;
  /** What it says now, prompt or no prompt. It is asked after each move that had events, and after each remark. */
  speak?: (...args: BotArgs<GameView>) => Remarks<GameView> | Promise<Remarks<GameView>>;
}

/** A bot that answers at once, as all of ours do. */
export interface SyncBot<GameView extends View = View> {
  (...args: BotArgs<GameView>): Decision<GameView>;
  speak?: (...args: BotArgs<GameView>) => Remarks<GameView>;
}

export function promptOf<GameView extends View>(view: GameView): NonNullable<GameView['prompt']> {
  if (!view.prompt) throw new Error('A bot needs a view with an open prompt; this one has none.');
  return view.prompt;
}

/** The custom cards that the deal's events carry. Either game puts them in its first. */
export function cardsIn<GameView extends View>([first]: GameView['events']):
  CustomCards<GameView> | undefined {
  const cards = first && fieldOf(first, 'cards');
  if (!first || Object.keys(cards ?? {}).length === 0) return undefined;
  // An expansion's own cards travel there too, for clients that lack it.
  const cardSet = fieldOf(first, 'cardSet');
  if (typeof cardSet === 'string' && !isCustomSet(cardSet)) return undefined;
  // Nothing ties an event's cards to its game's view. The game checks them as it loads them.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return cards as CustomCards<GameView>;
}

/** All options but `takeBack`, with which a bot might never finish. */
export function forwardOptions<O extends Option>(prompt: { options: readonly O[] }): O[] {
  return prompt.options.filter(({ move }) => move !== 'takeBack');
}

/** The move that a decision stands for. Throws if the prompt does not offer it. */
export function moveOf(prompt: Prompt, decision: Decision | undefined): Move {
  const chosen = decision?.option;
  const option = prompt.options.find(
    (each) => each === chosen || (each.move === chosen?.move && dequal(each.args, chosen.args)),
  );
  if (!option) {
    throw new Error(
      `The bot must answer { option }, with an option of the prompt "${prompt.text}"`,
    );
  }
  const ids = decision?.ids;
  if (!ids || !option.pick) return { move: option.move, args: option.args };
  const problem = checkPick(option.pick, ids);
  if (problem) throw new Error(`The bot's ids will not do for ${option.move}: ${problem.message}`);
  return withPicked({ move: option.move, args: option.args }, option.pick.key, [...ids]);
}
