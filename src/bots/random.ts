import { fieldOf } from '../engine/fields';
import { createChance, randomItem } from '../engine/chance';
import type { View } from '../engine/contract';
import { isIdList } from '../engine/picks';
import { randomOption } from '../engine/playout';
import { forwardOptions, promptOf, type Decision } from './bot';

/** Any option but `takeBack`, with any legal selection for its pick. It plays any game. */
export function randomBot<GameView extends View>(view: GameView, seed: string): Decision<GameView> {
  const chance = createChance(seed);
  const option = randomItem(chance, forwardOptions(promptOf(view)));
  if (!option.pick) return { option };
  const from = option.pick.from.map(({ id }) => id);
  const values = option.pick.from.map(({ value = 0 }) => value);
  const { args } = randomOption(chance, [{ ...option, pick: { ...option.pick, from, values } }]);
  const ids = fieldOf(args, option.pick.key);
  return isIdList(ids) ? { option, ids } : { option };
}
