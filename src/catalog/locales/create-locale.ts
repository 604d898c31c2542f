import type { say as kit } from '../../client/messages';
import type { say as finspanBoard } from '../../games/finspan/board/messages';
import type { say as finspanHints } from '../../games/finspan/bot/messages';
import type { say as reefs } from '../../games/finspan/sharks-and-reefs/text/messages';
import type { say as finspan } from '../../games/finspan/text/messages';
import type { say as unfathomableBoard } from '../../games/unfathomable/board/messages';
import type { say as unfathomableHints } from '../../games/unfathomable/bot/messages';
import type { say as unfathomableTalk } from '../../games/unfathomable/talk/messages';
import type { say as unfathomable } from '../../games/unfathomable/text/messages';
import type { say as replay } from '../../react/replay/messages';
import type { say as lesson } from '../../react/lesson/messages';
import type { say as guide } from '../../react/guide/messages';
import type { say as finspanLesson } from '../../games/finspan/lesson/messages';
import type { say as finspanGuide } from '../../games/finspan/guide/messages';
import type { say as sharksAndReefsLesson } from '../../games/finspan/sharks-and-reefs/lesson/messages';
import type { say as sharksAndReefsGuide } from '../../games/finspan/sharks-and-reefs/guide/messages';
import type { say as unfathomableLesson } from '../../games/unfathomable/lesson/messages';
import type { say as unfathomableGuide } from '../../games/unfathomable/guide/messages';
import type { say as abyss } from '../../games/unfathomable/from-the-abyss/text/messages';
import type { say as abyssGuide } from '../../games/unfathomable/from-the-abyss/guide/messages';
import type { say as abyssLesson } from '../../games/unfathomable/from-the-abyss/lesson/messages';
import type { Say } from '../../text/catalogue';
import { checkedLocale } from '../../text/locale';
import type { say as common } from '../../text/messages';
import type { Locale } from '../../text/phrase';

type Ids<Name extends string, Catalogue> =
  Catalogue extends Say<infer All> ? `${Name}.${keyof All & string}` : never;

/** The id of a message. `npx bgio-fathom locale template` writes them all. */
export type MessageId =
  | Ids<'common', typeof common>
  | Ids<'kit', typeof kit>
  | Ids<'replay', typeof replay>
  | Ids<'lesson', typeof lesson>
  | Ids<'guide', typeof guide>
  | Ids<'finspan-lesson', typeof finspanLesson>
  | Ids<'finspan-guide', typeof finspanGuide>
  | Ids<'sharks-and-reefs-lesson', typeof sharksAndReefsLesson>
  | Ids<'sharks-and-reefs-guide', typeof sharksAndReefsGuide>
  | Ids<'unfathomable-lesson', typeof unfathomableLesson>
  | Ids<'unfathomable-guide', typeof unfathomableGuide>
  | Ids<'finspan', typeof finspan>
  | Ids<'finspan-board', typeof finspanBoard>
  | Ids<'finspan-hints', typeof finspanHints>
  | Ids<'sharks-and-reefs', typeof reefs>
  | Ids<'from-the-abyss', typeof abyss>
  | Ids<'from-the-abyss-guide', typeof abyssGuide>
  | Ids<'from-the-abyss-lesson', typeof abyssLesson>
  | Ids<'unfathomable', typeof unfathomable>
  | Ids<'unfathomable-board', typeof unfathomableBoard>
  | Ids<'unfathomable-hints', typeof unfathomableHints>
  | Ids<'unfathomable-talk', typeof unfathomableTalk>
  | `${'app' | 'refusals' | 'finspan-cards' | 'unfathomable-cards'}.${string}`;

/** One file of ICU messages. */
export type Messages = { readonly [Id in MessageId]?: string };

/**
 * A language of your own, from files of ICU messages; a later file wins. English stands in for a
 * message that is missing or has wrong parameters. Throws on one that cannot be parsed, naming it.
 */
export const createLocale: (tag: string, ...files: readonly Messages[]) => Locale = checkedLocale;
