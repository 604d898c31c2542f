/**
 * A traitor of another style than ours, to try the bots' suspicion on. Tune nothing on it.
 * It never reveals and plays no subtle game: it hides a bad card behind a good one, boasts of its
 * help, dawdles, and tosses a coin in a crisis.
 */
import { createBot, type BotArgs, type SyncBot } from 'bgio-fathom/bots';
import { worthIn, type UnfathomableView } from 'bgio-fathom/unfathomable';
import { forwardOptions, promptOf } from '../src/bots/bot';
import { createChance, randomFraction, randomItem } from '../src/engine/chance';

const SABOTAGES = 0.5;
const DAWDLES = 0.15;

const ours = createBot({ game: 'unfathomable' });
const asIfLoyal = (...[view, ...rest]: BotArgs<UnfathomableView>): BotArgs<UnfathomableView> => [
  { ...view, loyalty: 'human' },
  ...rest,
];

export const saboteur: SyncBot<UnfathomableView> = (...args) => {
  const [view, seed] = args;
  const [prompt, chance, { check }] = [promptOf(view), createChance(`${seed}/saboteur`), view];
  const options = forwardOptions(prompt);
  const stake = options.find(({ move }) => move === 'contribute');
  if (stake && check && !check.faceUp && randomFraction(chance) < SABOTAGES) {
    const cards = [...view.hand].sort((a, b) => worthIn(check, a) - worthIn(check, b));
    const worst = cards.slice(0, 1).filter((card) => worthIn(check, card) < 0);
    const cover = cards.filter((card) => worthIn(check, card) > 0).slice(0, worst.length);
    return { option: stake, ids: [...worst, ...cover].slice(0, stake.pick?.max) };
  }
  if (prompt.kind === 'crisis') return { option: randomItem(chance, options) };
  const rest = options.find(({ move }) => move === 'endActions');
  return rest && randomFraction(chance) < DAWDLES ? { option: rest } : ours(...asIfLoyal(...args));
};

saboteur.speak = (...args) =>
  (ours.speak?.(...asIfLoyal(...args)) ?? []).map((remark) =>
    remark.says === 'help' ? { ...remark, amount: 'lot' } : remark,
  );
