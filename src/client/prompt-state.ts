/** What a UI gets for asking one seat its questions. */
import type { Option, PickItem, Refusal, Seat, View } from '../engine/contract';
import type { Locale, Names } from '../text/phrase';
import type { EventIn, OptionIn, PromptIn } from './options';

/** One thing in an open pick. Two like cards are two items. */
export interface OpenPickItem extends PickItem {
  picked: boolean;
  /** Its place in the selection, from 1, or 0. */
  order: number;
  toggle(): void;
}

/** An option whose pick is being made. It starts with the option's own selection. */
export interface OpenPick<GameOption extends Option = Option> {
  option: GameOption;
  items: OpenPickItem[];
  /** The selection, in the order in which it was made. */
  ids: string[];
  /** Whether all must be taken, so that their order is the choice. */
  ordered: boolean;
  /** Why the selection will not do yet. */
  problem: Refusal | null;
  /** Takes one more of this id while it can, and then puts them all back. */
  toggle(id: string): void;
  /** Sends the selection, if it will do. */
  confirm(): void;
  /** Goes back to the options. It is `null` when the prompt is nothing but this pick. */
  cancel: (() => void) | null;
}

/** A reaction window's countdown. No answer leaves before it ends, so its timing tells nothing. */
export interface Countdown<GameOption extends Option = Option> {
  /** Its whole length. */
  ms: number;
  ended: boolean;
  /** What will be sent: at first the pass. It is `null` after `wait`, until the player chooses. */
  answer: GameOption | null;
  /** Holds back the pass, for as long as the player needs. */
  wait(): void;
}

/** An option that was chosen, and is not sent until it is confirmed. */
export interface Pending<GameOption extends Option = Option> {
  option: GameOption;
  ids: readonly string[] | undefined;
  confirm(): void;
  cancel(): void;
}

/** All that a UI needs to ask one seat its questions. Every text is in its `locale`, with the players' names. */
export interface PromptState<GameView extends View = View> {
  /** This seat's open decision. */
  prompt: PromptIn<GameView> | null;
  /** Changes with each new prompt, and each new match: a key for state that belongs to one. */
  key: string;
  /**
   * Answers with an option, or opens its pick unless `ids` are given. An option that needs a
   * confirmation becomes `pending`, and choosing it again confirms it.
   */
  choose(option: OptionIn<GameView>, ids?: readonly string[]): void;
  /** Makes an option `pending`, whatever `needsConfirm` says. */
  hold(option: OptionIn<GameView>): void;
  /** Answers with no pick opened and no confirmation asked for. */
  send(option: OptionIn<GameView>, ids?: readonly string[]): void;
  pick: OpenPick<OptionIn<GameView>> | null;
  pending: Pending<OptionIn<GameView>> | null;
  countdown: Countdown<OptionIn<GameView>> | null;
  /** The option that the `suggestion` names, with the ids that it picks. */
  suggested: { option: OptionIn<GameView>; ids: string[]; why: string | undefined } | null;
  /** Whose decision it is, or how the game ended. It never says who has yet to answer a window. */
  status: string;
  /** Why this release, or this game's cards, cannot open the match. The table is then bare. */
  unreadable: string | null;
  /** The seats that may be shown as deciding: none in a reaction window. */
  deciding: Seat[];
  /** A move is on its way, and `choose` does nothing. */
  sending: boolean;
  /** The server cannot be reached, and `choose` does nothing. */
  linkLost: boolean;
  /** Why the last move was not made. The code `noAnswer` says that it was dropped. */
  refusal: Refusal | null;
  /** Every event of the match, oldest first. */
  history: EventIn<GameView>[];
  /** By seat. None is blank, and no two are alike. */
  names: Names;
  nameOf(seat: Seat): string;
  /** The language of its texts, or `undefined` for our English. */
  locale: Locale | undefined;
}
