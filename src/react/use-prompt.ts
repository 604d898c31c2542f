import { useMemo } from 'react';
import type { Outcome, Refusal, Seat, View } from '../engine/contract';
import type { Names } from '../engine/view';
import type { EventIn, OptionIn, PromptIn, PromptProps } from './props';
import { isOption } from './selection';
import { useCountdown, WINDOW, type Countdown } from './use-countdown';
import { useHistory } from './use-history';
import { usePick, type OpenPick } from './use-pick';
import { useSending } from './use-sending';
import { useWording, type Wording } from './use-wording';

const COUNTDOWN_MS = 4000;
const LIST = /* @__PURE__ */ new Intl.ListFormat('en');

/** All that a UI needs to ask one seat its questions. Every text has the players' names in it. */
export interface PromptState<GameView extends View = View> {
  /** This seat's open decision. */
  prompt: PromptIn<GameView> | null;
  /** Changes with each new prompt, and each new match: a key for state that belongs to one. */
  key: string;
  /** Answers with an option, or opens its pick. With `ids` it answers at once. */
  choose(option: OptionIn<GameView>, ids?: readonly string[]): void;
  pick: OpenPick<OptionIn<GameView>> | null;
  countdown: Countdown<OptionIn<GameView>> | null;
  /** The option that the `suggestion` prop names. */
  suggested: { option: OptionIn<GameView>; why: string | undefined } | null;
  /** Whose decision it is, or how the game ended. It never says who has yet to answer a window. */
  status: string;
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
  names: Names;
  nameOf(seat: Seat): string;
}

function withNames<GameView extends View>(
  prompt: PromptIn<GameView>,
  { textOf }: Wording<PromptIn<GameView> | OptionIn<GameView>>,
): PromptIn<GameView> {
  const options = prompt.options.map((each) => ({ ...each, label: textOf(each, each.label) }));
  return { ...prompt, text: textOf(prompt, prompt.text), options };
}

function decisionText({ seat, prompt, waitingOn }: View, nameOf: (seat: Seat) => string): string {
  if (prompt && seat !== null) return `${nameOf(seat)}, your decision`;
  return `Waiting for ${LIST.format(waitingOn.map(nameOf))}`;
}

/** Turns a board's props into a prompt to show and the means to answer it, for either game. */
export function usePrompt<GameView extends View, GameOutcome extends Outcome = Outcome>(
  props: PromptProps<GameView, GameOutcome>,
): PromptState<GameView> {
  const { G, ctx, moves, suggestion, countdownMs = COUNTDOWN_MS } = props;
  const wording = useWording(props);
  const prompt = useMemo(
    () => (G.prompt ? withNames<GameView>(G.prompt, wording) : null),
    [G.prompt, wording],
  );
  const options: readonly OptionIn<GameView>[] = prompt?.options ?? [];
  const key = `${props.matchID} ${prompt?.id}`;
  // The single-player client has no link, and calls it down.
  const linkLost = props.isMultiplayer === true && props.isConnected === false;
  const refusal = props.plugins?.refusal?.data ?? null;
  const link = useSending({ moves, promptKey: key, refusal, linkLost });
  const { countdown, send } = useCountdown<OptionIn<GameView>>(key, prompt, countdownMs, {
    ...link,
    linkLost,
  });
  const { pick, open } = usePick(key, options, suggestion?.option, send);
  const hinted = suggestion && options.find((option) => isOption(suggestion.option, option));

  const inWindow =
    prompt?.kind === WINDOW || Object.values(ctx?.activePlayers ?? {}).includes(WINDOW);
  const playing = inWindow ? 'A reaction window is open' : decisionText(G, wording.nameOf);
  return {
    prompt,
    key,
    choose: (option, ids) => (option.pick && !ids ? open(option) : send(option, ids)),
    pick,
    countdown,
    suggested: hinted ? { option: hinted, why: suggestion.why } : null,
    // Once the game is over, a view's hint tells how it ended.
    status: ctx?.gameover ? wording.textOf(ctx.gameover, G.hint) : playing,
    deciding: inWindow ? [] : G.waitingOn,
    sending: link.sending,
    linkLost,
    refusal: link.refusal,
    history: useHistory(props, wording),
    names: wording.names,
    nameOf: wording.nameOf,
  };
}
