/** A user's wrapper round the rules. */
import * as z from 'zod/mini';
import type { Rules, View } from '../engine/contract';
import { isPlainObject } from '../engine/match-move';
import { importFunction, isFunction } from './modules';

/** Takes the game's rules, and returns them changed: `(rules) => ({ ...rules, apply })`. */
export type Wrap<GameView extends View = View> = (
  rules: Rules<unknown, GameView>,
) => Rules<unknown, GameView>;

/** As with a bot, a `module` runs on all cores, and a function on this thread. */
export type HouseRule<GameView extends View = View> =
  { name: string; module: string } | { name: string; wrap: Wrap<GameView> };

export const HOUSE_RULE = z.union(
  [
    z.strictObject({ name: z.string(), module: z.string() }),
    z.strictObject({ name: z.string(), wrap: z.custom(isFunction) }),
  ],
  { error: 'must be { name, module } or { name, wrap }' },
);

export async function withHouseRule<GameView extends View>(
  rules: Rules<unknown, GameView>,
  spec: HouseRule<GameView> | undefined,
): Promise<Rules<unknown, GameView>> {
  if (!spec) return rules;
  const shape = '(rules) => ({ ...rules, apply })';
  const wrap =
    'wrap' in spec
      ? spec.wrap
      : await importFunction<Wrap<GameView>>(spec.module, 'house rule', shape);
  const wrapped = wrap(rules);
  const isWhole =
    isPlainObject(wrapped) &&
    ['setup', 'view', 'apply', 'outcome', 'waitingOn', 'openEvents'].every((key) =>
      isFunction(wrapped[key]),
    );
  if (isWhole) return wrapped;
  throw new Error(`The house rule ${spec.name} must return whole rules: ${shape}.`);
}
