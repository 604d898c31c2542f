/** One seat's prompts over time, for `watchPrompt` and `usePrompt` alike. It knows no UI. */
import { play } from '../boardgame/client';
import type { Outcome, Refusal, View } from '../engine/contract';
import { fieldOf } from '../engine/fields';
import { checkPick } from '../engine/picks';
import { named } from '../text/catalogue';
import { player } from '../text/names';
import { list } from '../text/parts';
import { read, type Phrase } from '../text/phrase';
import { Alarm } from './alarm';
import { idsOf, passIn, pickingOf, WINDOW, type Answer, type Draft, type Picking } from './draft';
import { say } from './messages';
import type { EventIn, OptionIn, PromptProps } from './options';
import { eventsOf, PrivateEvents } from './private-events';
import type { OpenPick, PromptState } from './prompt-state';
import { idsIn, isOption, toggleId, togglePlace, type Selection } from './selection';
import { Wording } from './wording';

const COUNTDOWN_MS = 4000;
/** How long a move may go unanswered before it counts as dropped. */
const PATIENCE_MS = 8000;
const DROPPED: Refusal = {
  code: 'noAnswer',
  message: /* @__PURE__ */ read(/* @__PURE__ */ say('noAnswer')),
};

/** Where one prompt stands. */
interface Moment<GameView extends View> {
  draft: Draft<OptionIn<GameView>>;
  prompt: PromptState<GameView>['prompt'];
  options: readonly OptionIn<GameView>[];
  picking: Picking<OptionIn<GameView>> | undefined;
  /** `null` outside a countdown. Its `answer` is missing while the player makes the table wait. */
  countdown: { ms: number; answer: Answer<OptionIn<GameView>> | undefined } | null;
  sending: boolean;
  linkLost: boolean;
  refusal: Refusal | null;
}

function decisionText({ seat, prompt, waitingOn }: View): Phrase {
  if (prompt && seat !== null) return say('status.yours', { player: player(seat) });
  return say('status.waiting', { players: list(waitingOn.map(player)) });
}

/**
 * `stateOf` changes nothing that can be seen, so React may call it while it renders. `update` starts
 * the timers, and names the props that the state's functions act on.
 */
export class PromptStore<GameView extends View, GameOutcome extends Outcome> {
  private props: PromptProps<GameView, GameOutcome> | undefined;
  private draft: Draft<OptionIn<GameView>> = { key: '' };
  private changes = 0;
  private readonly listeners = new Set<() => void>();
  private readonly privateEvents = new PrivateEvents<GameView, GameOutcome>(() => this.notify());
  private wording: Wording<GameView, GameOutcome> | undefined;
  private told: { from: unknown[]; events: EventIn<GameView>[] } | undefined;

  private readonly timeUp = new Alarm(() => {
    this.change({ timeIsUp: true });
    this.sendHeld();
  });
  private readonly heldAnswer = new Alarm(() => this.sendHeld());
  private readonly patience = new Alarm(() => this.endAttempt('dropped'));

  /** Calls `listener` when the state changes for a reason other than new props. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Rises whenever listeners are called. */
  readonly version = (): number => this.changes;

  update(props: PromptProps<GameView, GameOutcome>): void {
    this.props = props;
    this.privateEvents.keep(props);
    const { draft, linkLost } = this.momentOf(props);
    this.draft = draft;
    if (linkLost && draft.attempt?.end === null) this.endAttempt('cutOff');
    else this.setAlarms();
  }

  /** Stops the timers until the next `update`. */
  stop(): void {
    this.props = undefined;
    this.setAlarms();
  }

  stateOf(props: PromptProps<GameView, GameOutcome>): PromptState<GameView> {
    const { G, ctx, suggestion } = props;
    const { draft, prompt, options, picking, countdown, ...link } = this.momentOf(props);
    const { key, pending } = draft;
    const wording = this.wordingOf(props);
    /** A function that was handed out for an earlier prompt does nothing. */
    const act =
      <Args extends unknown[]>(action: (...args: Args) => void) =>
      (...args: Args): void => {
        if (this.draft.key === key) action(...args);
      };

    const hinted = suggestion && options.find((option) => isOption(suggestion.option, option));
    const inWindow =
      prompt?.kind === WINDOW || Object.values(ctx?.activePlayers ?? {}).includes(WINDOW);
    const playing = wording.read(inWindow ? say('status.window') : decisionText(G));
    // The hint of a view that waits on nobody tells how the game ended, or why it cannot be opened.
    const idle = G.waitingOn.length === 0;
    const unreadable =
      idle && G.resume === null ? wording.read(named('refusals.unreadable', G.hint)) : null;
    // A host's own move may end a match with anything, for which the game has no words.
    const outcome = fieldOf(G.resume ?? {}, 'outcome') === null ? undefined : ctx?.gameover;
    const ending = outcome && !unreadable ? wording.outcome(outcome, G.hint) : idle ? G.hint : null;
    return {
      prompt,
      key,
      choose: act((option, ids) => this.choose({ option, ids })),
      hold: act((option) => this.change({ pending: { option } })),
      send: act((option, ids) => this.send({ option, ids })),
      pick: picking ? this.openPick(picking, wording, act) : null,
      pending: pending
        ? {
            option: pending.option,
            ids: pending.ids,
            confirm: act(() => this.send(pending)),
            cancel: act(() => this.change({ pending: undefined })),
          }
        : null,
      countdown: countdown && {
        ms: countdown.ms,
        ended: draft.timeIsUp === true,
        answer: countdown.answer?.option ?? null,
        wait: act(() => this.now()?.sending || this.change({ held: 'wait' })),
      },
      suggested: hinted
        ? { option: hinted, ids: idsIn(suggestion.option, hinted), why: suggestion.why }
        : null,
      status: unreadable ?? ending ?? playing,
      unreadable,
      deciding: inWindow ? [] : G.waitingOn,
      ...link,
      refusal: link.refusal && wording.refusal(link.refusal),
      history: this.historyOf(props, wording),
      names: wording.names,
      nameOf: wording.nameOf,
      locale: wording.locale,
    };
  }

  private wordingOf(props: PromptProps<GameView, GameOutcome>): Wording<GameView, GameOutcome> {
    this.wording = Wording.of(props, this.wording);
    return this.wording;
  }

  private historyOf(
    props: PromptProps<GameView, GameOutcome>,
    wording: Wording<GameView, GameOutcome>,
  ): EventIn<GameView>[] {
    const own = this.privateEvents.of(props);
    const from = [props.log, own, wording];
    if (!this.told?.from.every((each, n) => each === from[n])) {
      const events = eventsOf<GameView>(props.log ?? [], own).map((each) => wording.event(each));
      this.told = { from, events };
    }
    return this.told.events;
  }

  private momentOf(props: PromptProps<GameView, GameOutcome>): Moment<GameView> {
    const { G, suggestion, countdownMs: ms = COUNTDOWN_MS } = props;
    const prompt = G.prompt ? this.wordingOf(props).prompt(G.prompt) : null;
    const options: readonly OptionIn<GameView>[] = prompt?.options ?? [];
    const key = `${props.matchID} ${prompt?.id}`;
    const draft = this.draft.key === key ? this.draft : { key };
    const { attempt, held } = draft;

    // A move is on its way until its prompt closes, it is refused, the link breaks or patience runs
    // out. It is then safe to send again, as an option carries its prompt's id.
    const shown = props.plugins?.refusal?.data ?? null;
    const refused = attempt !== undefined && shown !== null && shown !== attempt.before;
    // The single-player client has no link, and calls it down.
    const linkLost = props.isMultiplayer === true && props.isConnected === false;
    const sending = attempt?.end === null && !refused && !linkLost;
    const dropped = attempt?.end === 'dropped' && !refused;

    // After a refusal the player answers by hand.
    const pass = refused ? undefined : passIn(prompt, options);
    const answer = held === 'wait' ? undefined : (held ?? (pass && { option: pass }));
    return {
      draft,
      prompt,
      options,
      picking: pickingOf(options, draft, suggestion?.option),
      countdown: pass && ms !== null ? { ms, answer } : null,
      sending,
      linkLost,
      refusal: dropped ? DROPPED : sending ? null : shown,
    };
  }

  private now(): Moment<GameView> | undefined {
    return this.props && this.momentOf(this.props);
  }

  private openPick(
    picking: Picking<OptionIn<GameView>>,
    wording: Wording<GameView, GameOutcome>,
    act: <Args extends unknown[]>(action: (...args: Args) => void) => (...args: Args) => void,
  ): OpenPick<OptionIn<GameView>> {
    const { option, rule, isSole, selection } = picking;
    const reselect = (next: (places: Selection) => Selection): void => {
      const { of, places } = this.now()?.picking?.selection ?? selection;
      if (of !== selection.of) return;
      this.change({ selection: { of, places: next(places) }, pending: undefined });
    };
    const ids = idsOf(picking);
    return {
      option,
      ids,
      items: rule.from.map((item, n) => ({
        ...item,
        picked: selection.places.includes(n),
        order: selection.places.indexOf(n) + 1,
        toggle: act(() => reselect((places) => togglePlace(rule, places, n))),
      })),
      problem: wording.pickProblem(rule, ids),
      ordered: rule.from.length > 1 && rule.min === rule.from.length,
      toggle: act((id) => reselect((places) => toggleId(rule, places, id))),
      confirm: act(() => {
        const latest = this.now()?.picking;
        if (latest?.selection.of !== selection.of || checkPick(rule, idsOf(latest))) return;
        this.send({ option, ids: idsOf(latest) });
      }),
      cancel: isSole ? null : act(() => this.change({ opened: undefined })),
    };
  }

  private choose({ option, ids }: Answer<OptionIn<GameView>>): void {
    const now = this.now();
    if (!this.props || !now) return;
    if (option.pick && !ids) {
      const opened = now.options.findIndex((each) => isOption(option, each));
      return this.change({ opened, pending: undefined });
    }
    const { pending, timeIsUp } = now.draft;
    const again = pending && isOption(pending.option, option) && `${pending.ids}` === `${ids}`;
    // While a countdown runs, the answer can still be changed.
    const counting = now.countdown && !timeIsUp;
    if (again || counting || !this.props.needsConfirm?.(option, this.props.G)) {
      this.send({ option, ids });
    } else if (!now.sending) {
      this.change({ pending: { option, ids } });
    }
  }

  private send(answer: Answer<OptionIn<GameView>>): void {
    const now = this.now();
    if (!now?.countdown) this.transmit(answer);
    else if (!now.sending) this.change({ held: answer, pending: undefined });
  }

  private sendHeld(): void {
    const answer = this.now()?.countdown?.answer;
    if (answer) this.transmit(answer);
  }

  private transmit({ option, ids }: Answer<OptionIn<GameView>>): void {
    const { props } = this;
    const now = this.now();
    if (!props || !now || now.sending || now.linkLost) return;
    const before = props.plugins?.refusal?.data ?? null;
    this.change({ attempt: { before, end: null }, pending: undefined });
    play(props.moves, option, ids);
  }

  private endAttempt(end: 'dropped' | 'cutOff'): void {
    const { attempt } = this.draft;
    if (attempt) this.change({ attempt: { ...attempt, end } });
  }

  private change(fields: Partial<Draft<OptionIn<GameView>>>): void {
    this.draft = { ...this.draft, ...fields };
    this.setAlarms();
    this.notify();
  }

  private setAlarms(): void {
    const now = this.now();
    const { key, timeIsUp, attempt } = this.draft;
    // An answer that was only lost goes again by itself.
    const due = timeIsUp && now?.countdown?.answer && !now.sending && !now.linkLost;
    this.timeUp.keep(key, now?.countdown?.ms ?? null);
    this.heldAnswer.keep(key, due ? 0 : null);
    this.patience.keep(attempt, now?.sending ? PATIENCE_MS : null);
  }

  private notify(): void {
    this.changes++;
    for (const listener of [...this.listeners]) listener();
  }
}
