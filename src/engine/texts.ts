/** A game's words, with those that the engine adds, for views, `describe` and the prompt kit. */
import { named } from '../text/catalogue';
import { say } from '../text/messages';
import { player } from '../text/names';
import type { Text } from '../text/phrase';
import type { GameEvent, Refusal, View } from './contract';
import { fieldOf } from './fields';
import { firstFound } from './lists';
import type { PickRule, TookBack, Unions } from './state';

/** An option as the rules state it, or as a view has it, where its pick's items have labels. */
export type Sent<Option> = Option extends unknown
  ? Omit<Option, 'pick'> & { pick?: Pick<PickRule, 'min' | 'max' | 'minTotal'> | undefined }
  : never;

/** Each is made from the typed fields of the thing alone. */
export interface Texts<U extends Unions = Unions> {
  event(event: U['event']): Text;
  prompt(fields: U['fields']): Text;
  option(option: U['option'] | Sent<U['option']>): Text;
  /** One of the ids in a choice's pick. */
  pickItem(option: U['option'] | Sent<U['option']>, id: string): Text;
  outcome(outcome: U['outcome']): Text;
  /** A refusal's `problem`. */
  problem?(problem: object): Text;
}

/** The English that a thing brought along, for one that the game has no words for. */
export function ownText(thing: object): string {
  const own = ['text', 'label', 'message'].map((field) => fieldOf(thing, field));
  return own.find((text) => typeof text === 'string') ?? '';
}

const isTookBack = (event: { type: string }): event is TookBack => event.type === 'tookBack';

export function eventIn<U extends Unions>(texts: Texts<U>, event: U['event'] | TookBack): Text {
  return isTookBack(event)
    ? say('takeBack.event', { player: player(event.seat) })
    : texts.event(event);
}

export const START_PROMPT = /* @__PURE__ */ say('start.prompt');
export const START_OPTION = /* @__PURE__ */ say('start.option');
export const TAKE_BACK_OPTION = /* @__PURE__ */ say('takeBack.option');

const isStart = (fields: { kind: string }): fields is { kind: 'start' } => fields.kind === 'start';

export function promptIn<U extends Unions>(
  texts: Texts<U>,
  fields: U['fields'] | { kind: 'start' },
): Text {
  return isStart(fields) ? START_PROMPT : texts.prompt(fields);
}

type EngineOption = { move: 'start' | 'takeBack' };

const isEngines = (option: object): option is EngineOption =>
  'move' in option && (option.move === 'start' || option.move === 'takeBack');

export function optionIn<U extends Unions>(
  texts: Texts<U>,
  option: Sent<U['option']> | EngineOption,
): Text {
  if (!isEngines(option)) return texts.option(option);
  return option.move === 'start' ? START_OPTION : TAKE_BACK_OPTION;
}

/** In English a refusal keeps its own message, which may say more than its code does. */
export function refusalText(
  { code, message, problem }: Refusal,
  texts?: Pick<Texts, 'problem'>,
): Text {
  return (problem && texts?.problem?.(problem)) || named(`refusals.${code}`, message);
}

/** Gives the words for a view of its own game. The match's first event holds any custom cards. */
export type TextFinder = (view: View, first: GameEvent | undefined) => Texts | undefined;

// The kit holds no game, so each game that a page has made leaves its words here.
const finders = /* @__PURE__ */ new Set<TextFinder>();

export function offerTexts(finder: TextFinder): void {
  finders.add(finder);
}

export const findTexts: TextFinder = (view, first) =>
  firstFound([...finders], (find) => find(view, first));
