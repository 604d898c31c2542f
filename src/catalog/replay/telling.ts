/** A record in words, made of its events alone, so that it needs no rules. */
import { idsIn, isOption } from '../../client/selection';
import { say as kit } from '../../client/messages';
import { cached } from '../../engine/cached';
import type { GameEvent, Move, Prompt } from '../../engine/contract';
import { fieldOf } from '../../engine/fields';
import type { ChatLine } from '../../engine/talk';
import { eventIn, optionIn, type Texts } from '../../engine/texts';
import { textsOf as finspanTexts } from '../../games/finspan/text/describe';
import type { FinspanEvent } from '../../games/finspan/types/view';
import { talkIn, type UnfathomableTalk } from '../../games/unfathomable/talk/remarks';
import { contextOf, textsOf as unfathomableTexts } from '../../games/unfathomable/text/texts';
import type { UnfathomableEvent } from '../../games/unfathomable/types/view';
import { say } from '../../react/replay/messages';
import { player } from '../../text/names';
import { list } from '../../text/parts';
import { read, type Phrase, type Text } from '../../text/phrase';
import type { GameName } from '../create-bot';
import { FINSPAN_EXPANSIONS, UNFATHOMABLE_EXPANSIONS } from '../expansions';
import type { GameRecord } from '../record';

type Opening = Extract<FinspanEvent | UnfathomableEvent, { type: 'gameStarted' | 'started' }>;

const opens = <Type extends Opening['type']>(
  event: GameEvent | undefined,
  type: Type,
): event is Extract<Opening, { type: Type }> => event?.type === type;

interface Course {
  chapter: 'week' | 'check';
  /** The type of the event that marks a chapter. */
  chapterAt: FinspanEvent['type'] | UnfathomableEvent['type'];
  hasSecrets: boolean;
  texts(first: GameEvent | undefined): Texts;
}

export const COURSES: Record<GameName, Course> = {
  finspan: {
    chapter: 'week',
    chapterAt: 'weekStarted',
    hasSecrets: false,
    texts: (first) =>
      finspanTexts({
        ...(opens(first, 'gameStarted') && Array.isArray(first.cards) && { cards: first.cards }),
        expansions: FINSPAN_EXPANSIONS,
      }),
  },
  unfathomable: {
    chapter: 'check',
    chapterAt: 'checkRevealed',
    hasSecrets: true,
    texts(first) {
      const { cards = {}, expansions = [] } = opens(first, 'started') ? first : {};
      const inPlay = UNFATHOMABLE_EXPANSIONS.filter(({ name }) => expansions.includes(name));
      return unfathomableTexts(contextOf({ ...cards }, inPlay));
    },
  },
};

export function textsOfRecord({ game, events }: GameRecord): Texts {
  try {
    return COURSES[game].texts(events[0]);
  } catch {
    // Its cards are damaged, so they go by their ids.
    return COURSES[game].texts(undefined);
  }
}

/** What had been said by a step, as a client's `chatMessages`. */
export const chatBy = ({ talk = [] }: GameRecord, step: number): ChatLine[] =>
  talk.flatMap((payload, n) =>
    payload.at <= step + 1 ? { id: `${n}`, sender: payload.seat, payload } : [],
  );

/** Read once, as the bots remember what they made of each line. It leaves out what is no remark today. */
const talkOf = /* @__PURE__ */ cached((record: GameRecord) => talkIn(chatBy(record, Infinity)));

export const talkBy = (record: GameRecord, step: number): UnfathomableTalk[] =>
  talkOf(record).filter(({ at }) => at <= step + 1);

/** An event that today's words do not fit keeps the text that it was stored with. */
export function eventText(texts: Texts, event: GameEvent): Phrase {
  return (reader) => {
    try {
      const text = eventIn(texts, event);
      const fits = !/\b(undefined|NaN)\b|^$/.test(read(text));
      return read(fits ? text : event.text, reader);
    } catch {
      return read(event.text, reader);
    }
  };
}

/** A move as its prompt offered it, with what it picked. */
export function moveText(texts: Texts, prompt: Prompt | null, move: Move): Text {
  const offered = prompt?.options.find((each) => isOption(move, each));
  if (!offered) return move.move;
  const option = optionIn(texts, offered);
  if (!offered.pick) return kit('hint.option', { option });
  const items = list(idsIn(move, offered).map((id) => texts.pickItem(offered, id)));
  return kit('hint.pick', { option, items });
}

/** The turn that an event starts, if it starts one. */
export function turnText(event: GameEvent): Phrase | undefined {
  if (event.type !== 'turnStarted') return undefined;
  const [week, turn] = ['week', 'turn'].map((field) => Number(fieldOf(event, field) ?? 0));
  const params = { turn: turn ?? 0, player: player(String(fieldOf(event, 'seat'))) };
  return week ? say('when.week', { ...params, week }) : say('when.turn', params);
}
