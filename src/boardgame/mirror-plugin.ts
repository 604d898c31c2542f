/**
 * Mirrors the rules in `ctx`. It is a plugin, so that a host may give `turn` hooks of its own.
 * Active players that are set along with the end of a turn or phase are lost, so a move raises one
 * event, and a new turn sets its own.
 */
import type { FnContext, Plugin } from 'boardgame.io';
import type { Rules } from '../engine/contract';
import { flowOf, type Match } from './match';
import { withExtras, type Extras } from './refusal-plugin';

export function mirrorPlugin<State, G extends Match<State>>(
  rules: Rules<State>,
): Plugin<unknown, unknown, G> {
  type Context = FnContext<G, Extras<G>>;

  function onBegin({ events }: Context, G: G): void {
    events.setActivePlayers({ value: flowOf(rules, G).active });
  }

  function onMove({ ctx, events, log, refusal }: Context, G: G): void {
    // The log has it by now. It also lies in the old state, which no client has it in, so with
    // `deltaState` each patch would fail to remove it.
    log.setMetadata(undefined);
    if (refusal.verdict !== null) return;
    const outcome = G.state === null ? undefined : rules.outcome(G.state);
    if (outcome) {
      // Else the last seat would stay active.
      events.setActivePlayers({ value: {} });
      events.endGame(outcome);
      return;
    }
    const flow = flowOf(rules, G);
    if (flow.phase !== ctx.phase) events.setPhase(flow.phase);
    else if (flow.current !== ctx.currentPlayer) events.endTurn({ next: flow.current });
    else events.setActivePlayers({ value: flow.active });
  }

  const after: Record<string, typeof onMove> = { TURN_ON_BEGIN: onBegin, TURN_ON_MOVE: onMove };
  return {
    name: 'mirror',
    fnWrap(hook, method) {
      const mirror = after[method];
      if (!mirror) return hook;
      return (context, ...args) => {
        const G: G = hook(context, ...args);
        mirror(withExtras(context), G);
        return G;
      };
    },
  };
}
