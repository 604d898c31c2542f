import { history } from 'bgio-fathom';
import type { CustomCards, Decision } from 'bgio-fathom/bots';
import type { FinspanView } from 'bgio-fathom/finspan';
import type { Suggestion } from 'bgio-fathom/react';
import { talkIn, type UnfathomableView } from 'bgio-fathom/unfathomable';
import { useState } from 'react';
import { useReader } from '../../react/words';
import type { GameName } from '../../tables/api';
import { player } from '../../text/names';
import { inRow, read, type Reader, type Text } from '../../text/phrase';
import { say } from '../messages';
import type { Match } from './connection';
import { reasonOf, thinker } from './thinker';

/** Below this chance of being a traitor, a hint accuses nobody. */
const WORTH_NAMING = 0.4;

export interface Hint {
  /** Missing while there is nothing to decide. */
  ask: (() => void) | undefined;
  thinking: boolean;
  suggestion: Suggestion | null;
  problem: Text | undefined;
}

/** A match's own cards travel in its first event. */
function customCards({ log }: Match): CustomCards | undefined {
  const [first] = history<FinspanView | UnfathomableView>(log);
  if (first?.type !== 'gameStarted' && first?.type !== 'started') return undefined;
  return first.cards && Object.keys(first.cards).length > 0 ? first.cards : undefined;
}

function suggestionOf({ option, ids, why, suspects = [] }: Decision, reader: Reader): Suggestion {
  const args = ids && option.pick ? { ...option.args, [option.pick.key]: ids } : option.args;
  const suspect = suspects.find(({ chance }) => chance >= WORTH_NAMING);
  const accusation =
    suspect &&
    say('hint.suspect', {
      player: player(suspect.seat),
      percent: Math.round(100 * suspect.chance),
    });
  return { option: { move: option.move, args }, why: read(inRow([why, accusation]), reader) };
}

/** What our best bot would do with this seat's view. It lasts as long as the prompt. */
export function useHint(game: GameName, match: Match, names: readonly string[]): Hint {
  const { G } = match;
  const { locale } = useReader();
  const [asked, setAsked] = useState<{ id: number; decision?: Decision; problem?: Text }>();
  const id = G.prompt?.id;
  const hint = asked?.id === id ? asked : undefined;
  const thinking = hint !== undefined && !hint.decision && !hint.problem;

  async function ask(id: number): Promise<void> {
    setAsked({ id });
    const question = { game, view: G, seed: `hint/${id}`, cards: customCards(match) };
    const talk = talkIn(match.chatMessages);
    const words = { names, language: locale && { tag: locale.tag, messages: locale.messages } };
    const answer = await thinker()({ ...question, talk, level: 'search', words }).then(
      (decision) => ({ decision }),
      (error: unknown) => ({ problem: say('hint.none', { reason: reasonOf(error) }) }),
    );
    setAsked((now) => (now?.id === id ? { id, ...answer } : now));
  }

  return {
    ask: id === undefined || thinking ? undefined : () => void ask(id),
    thinking,
    suggestion: hint?.decision ? suggestionOf(hint.decision, { names, locale }) : null,
    problem: hint?.problem,
  };
}
