import type { View } from 'bgio-fathom';
import { seatBot, type Bot } from 'bgio-fathom/bots';
import { useEffect, useState } from 'react';
import type { Text } from '../../text/phrase';
import { say } from '../messages';
import { reasonOf, thinker } from '../play/thinker';
import { settings, SPEEDS } from '../settings';
import { useStored } from '../stored';
import type { OpenMatch } from './open-match';

/** Seats the table's bots as ordinary clients. Returns what last went wrong with one, if anything. */
export function useBots({ table, client }: OpenMatch): Text | undefined {
  const { pace } = SPEEDS[useStored(settings.speed)];
  const [problem, setProblem] = useState<Text>();

  useEffect(() => {
    thinker();
    const bots = table.seats.flatMap(({ name, player: level }, seat) => {
      if (level === 'person') return [];
      const { game } = table;
      const bot: Bot<View> = async (view, seed, cards, talk) => {
        const decision = await thinker()({ game, level, view, seed, cards, talk });
        setProblem(undefined);
        return decision;
      };
      bot.speak = (view, seed, cards, talk) =>
        thinker().speak({ game, level, view, seed, cards, talk });
      return seatBot<View>({
        ...client,
        playerID: String(seat),
        seed: table.seed,
        pace,
        bot,
        onError: (error) =>
          setProblem(say('bot.failed', { player: name, reason: reasonOf(error) })),
      });
    });
    return () => bots.forEach((bot) => bot.stop());
  }, [table, client, pace]);

  return problem;
}
