/** Typed access to one file of messages. `npm run messages` makes the calls of `catalogue`. */
import { read, type Phrase, type Reader } from './phrase';

/** The compiled English of each message. Its first parameter types the message's parameters. */
export type English = Readonly<
  Record<string, string | ((params: never, reader: Reader, form: string) => string)>
>;

type ParamsOf<Message> = Message extends (params: infer Params, ...rest: never) => string
  ? Params
  : unknown;

/** What every message that `Id` may stand for needs. */
type AllParams<Messages, Id extends keyof Messages> = (
  Id extends unknown ? (params: ParamsOf<Messages[Id]>) => void : never
) extends (params: infer All) => void
  ? All
  : never;

export type ArgsOf<Messages, Id extends keyof Messages> =
  unknown extends AllParams<Messages, Id> ? [] : [params: AllParams<Messages, Id>];

/** The `type`s of `Thing` that have no message, or lack one of its parameters. */
type Misfits<Messages, Group extends string, Thing> = Thing extends { type: string }
  ? `${Group}.${Thing['type']}` extends infer Id extends keyof Messages
    ? Thing extends ParamsOf<Messages[Id]>
      ? never
      : Thing['type']
    : Thing['type']
  : never;

export interface Say<Messages> {
  <Id extends keyof Messages & string>(id: Id, ...params: ArgsOf<Messages, Id>): Phrase;
  /** The message `<group>.<type>`, with the thing's own fields as its parameters. */
  byType<Group extends string, Thing extends { type: string }>(
    group: Group,
    thing: Thing,
    ...misfits: [Misfits<Messages, Group, Thing>] extends [never]
      ? []
      : [misfit: Misfits<Messages, Group, Thing>]
  ): Phrase;
}

const NO_PARAMS = {};

/** A message whose English comes with the thing: the name on a card, or a server's refusal. */
export function named(id: string, english: string): Phrase {
  return (reader, form) =>
    reader.locale?.format(id, NO_PARAMS, reader, form) ?? read(english, reader);
}

export function catalogue<Messages extends English>(name: string, all: Messages): Say<Messages> {
  const say =
    (id: string, params?: unknown): Phrase =>
    (reader, form) => {
      const translated = reader.locale?.format(`${name}.${id}`, params ?? NO_PARAMS, reader, form);
      if (translated !== undefined) return translated;
      const english = all[id] ?? id;
      if (typeof english === 'string') return english;
      // `Say` has checked the parameters against this very function.
      // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
      return english(params as never, reader.join ? { ...reader, join: undefined } : reader, form);
    };
  const loose: (id: string, ...params: unknown[]) => Phrase = say;
  return Object.assign(loose, {
    byType: (group: string, thing: { type: string }, ..._misfits: unknown[]) =>
      say(`${group}.${thing.type}`, thing),
  });
}
