/** Seats a bot at a match as an ordinary client, which sees what a person in that seat would. */
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { history, play } from '../boardgame';
import { adapterOf } from '../boardgame/game-type';
import { subscribe } from '../client/subscribe';
import { createChance } from '../engine/chance';
import type { Outcome, Prompt, Seat, View } from '../engine/contract';
import { parseOrThrow } from '../engine/parse';
import { quote } from '../engine/picks';
import { talkAmong } from '../engine/talk';
import { answerPrompt, type Answering } from './answer-prompt';
import { cardsIn, type Bot, type CustomCards, type Decision } from './bot';
import { remarkReaderOf, remarksOf, type TalkIn } from './table-talk';
import { createVoice } from './voice';

type ClientOptions = Parameters<typeof Client>[0];
type SeatClient<GameView extends View> = ReturnType<typeof Client<GameView>>;

/** What `seatBot` takes: what boardgame.io's `Client` takes, and the bot. */
export interface SeatBotOptions<GameView extends View = View> {
  /** On `Local()`, the very object that the other clients have. */
  game: Game<GameView>;
  /** `Local()` or `SocketIO({ server })`. */
  multiplayer: NonNullable<ClientOptions['multiplayer']>;
  playerID: Seat;
  matchID?: string;
  credentials?: string;
  /** Needed if this client may be the one that creates the match, as on `Local()`. */
  numPlayers?: number;
  bot: Bot<GameView>;
  /** Without one, nobody can foresee the bot's choices. */
  seed?: string;
  /**
   * Milliseconds from a prompt to its answer, thinking included; 700 if left out. In a reaction
   * window it is exact, so a bot that is still thinking passes. With 0 it moves as soon as it can.
   */
  pace?: number;
  /** With `false`, a bot in seat `'0'` never deals. Else it does, once a lobby's seats are full. */
  deals?: boolean;
  /** Called as each decision is sent. */
  onDecision?: (decision: Decision<GameView>, view: GameView) => void;
  /** Called if it cannot join, or fails and a stand-in move is made. By default it logs. */
  onError?: (error: Error) => void;
}

/** A bot at a match. */
export interface SeatedBot {
  /** Leaves the match, which waits for whoever takes the seat next. The game's end does so too. */
  stop(): void;
  /** The outcome, or `undefined` if the bot was stopped first. It never rejects. */
  finished: Promise<Outcome | undefined>;
}

const DEFAULT_PACE = 700;
/** After so long without an answer the bot syncs, and sends its move again. The wait then doubles. */
const FIRST_SILENCE = 2000;
const LONGEST_SILENCE = 60_000;
/** A sync carries the whole log, so a bot that only waits for people asks for one seldom. */
const IDLE_SILENCE = 30_000;
/** The third silence. A server says nothing to a client that it does not let in. */
const SHUT_OUT_SILENCE = FIRST_SILENCE * 4;

function checkOptions(options: unknown): void {
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  const schema = z.looseObject({
    multiplayer: z.custom(isFunction, 'must be Local() or SocketIO({ server })'),
    playerID: z.string("must be a seat, such as '1'"),
    bot: z.custom(isFunction, 'must be a function, such as createBot gives'),
    pace: z.optional(z.number().check(z.minimum(0), z.maximum(3_600_000))),
  });
  parseOrThrow(schema, options, 'This bot cannot be seated');
}

/** Outside a lobby nobody has a name, and nobody is waited for. */
function seatsAreFull({ matchData = [] }: Pick<SeatClient<View>, 'matchData'>): boolean {
  return matchData.every(({ name }) => name) || matchData.every(({ name }) => !name);
}

function customCards<GameView extends View>({
  log = [],
}: SeatClient<GameView>): CustomCards<GameView> | undefined {
  const deal = log.find((entry) => history([entry]).length > 0);
  return deal && cardsIn<GameView>(history<GameView>([deal]));
}

/** Seats a bot on `Local()` or on a server. It plays until the game ends or it is stopped. */
export function seatBot<GameView extends View>(options: SeatBotOptions<GameView>): SeatedBot {
  checkOptions(options);
  const { game, multiplayer, playerID, matchID, credentials, numPlayers } = options;
  const { bot, seed = createChance(undefined).key, pace = DEFAULT_PACE, deals = true } = options;
  const { onDecision, onError = logOnce(playerID) } = options;
  const seat = { game, multiplayer, playerID, matchID, credentials, numPlayers };
  const client = Client<GameView>({ ...seat, debug: false });

  const readRemark = remarkReaderOf<GameView>(adapterOf(game));

  let chat: unknown;
  let talk: readonly TalkIn<GameView>[] = [];
  let answering: Answering | undefined;
  let stateID: number | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let finish: ((outcome?: Outcome) => void) | undefined;
  const finished = new Promise<Outcome | undefined>((resolve) => (finish = resolve));

  function end(outcome?: Outcome): void {
    if (!finish) return;
    finish(outcome);
    finish = undefined;
    answering?.cancel();
    clearTimeout(watchdog);
    unsubscribe();
    client.stop();
  }

  /** A move or an update can be lost without a word. A prompt's id makes sending again safe. */
  function watch(silence: number): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      watch(Math.min(silence * 2, LONGEST_SILENCE));
      if (silence === SHUT_OUT_SILENCE && !client.getState()) {
        onError(new Error('The match does not answer. Check the server, matchID and credentials.'));
      }
      // The one public call that asks for a sync and keeps the state meanwhile.
      client.updateCredentials(credentials ?? '');
      answering?.resend();
    }, silence);
  }

  function answer(view: GameView, prompt: Prompt): Answering {
    return answerPrompt(view, {
      think: (attempt) =>
        attempt(view, `${seed}/${playerID}/${prompt.id}`, customCards(client), talk),
      bot,
      pace,
      onError,
      send: (move) => play(client.moves, { ...move, label: '' }),
      onDecision: (decision) => onDecision?.(decision, view),
    });
  }

  const voice =
    readRemark &&
    bot.speak &&
    createVoice<GameView>({
      ask: (view, at) =>
        remarksOf(bot, readRemark, [
          view,
          `${seed}/${playerID}/talk ${at}`,
          customCards(client),
          talk,
        ]),
      send: (payload) => finish && client.sendChatMessage(payload),
      onError: (error) =>
        finish && onError(error instanceof Error ? error : new Error(String(error))),
    });

  function listen(): void {
    if (chat === client.chatMessages) return;
    chat = client.chatMessages;
    const heard = talkAmong(client.chatMessages, readRemark);
    // Lines keep their identity, by which a bot may remember what it made of them.
    const known = talk;
    talk = heard.map((line, n) => (known[n] && dequal(line, known[n]) ? known[n] : line));
    if (talk.length > known.length) answering?.rethink();
  }

  function look(): void {
    const state = client.getState();
    if (!finish || !state) return;
    if (state.ctx.gameover) return end(state.ctx.gameover);
    const { prompt, seat: seen } = state.G;
    if (seen !== playerID) {
      end();
      return onError(new Error(`This match has no seat ${quote(playerID)}.`));
    }
    // The first state may be stale: a client that syncs during a move can miss it.
    const expectsNews = prompt !== null || stateID === undefined;
    if (state._stateID !== stateID) watch(expectsNews ? pace + FIRST_SILENCE : IDLE_SILENCE);
    stateID = state._stateID;
    listen();
    voice?.(state.G, stateID, talk.length);

    if (answering && answering.prompt === prompt?.id) {
      const refusal = state.plugins.refusal?.data;
      if (refusal) answering.refused(refusal);
      return;
    }
    answering?.cancel();
    const waits = prompt?.kind === 'start' && !(deals && seatsAreFull(client));
    answering = prompt && !waits ? answer(state.G, prompt) : undefined;
  }

  // `Local()` sends an update before it stores it, so a move from inside a subscriber is lost.
  const unsubscribe = subscribe(client, () => void Promise.resolve().then(look));
  client.start();
  watch(FIRST_SILENCE);
  return { stop: () => end(), finished };
}

/** A bot that is wrong for its match fails in the same way at every prompt. */
function logOnce(playerID: string): (error: Error) => void {
  let last: string | undefined;
  return (error) => {
    if (error.message !== last) console.error(`Bot ${playerID}:`, error);
    last = error.message;
  };
}
