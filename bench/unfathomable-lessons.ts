/** A quick game of `heuristic` bots that do not talk, for `tune-unfathomable.ts`. */
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { createChance, randomFraction, randomItem } from '../src/engine/chance';
import { must } from '../src/engine/lists';
import { beliefsOf } from '../src/games/unfathomable/bot/belief';
import { FEATURES, noteFeatures, stageOf } from '../src/games/unfathomable/bot/features';
import { pauseAfterActions } from '../src/games/unfathomable/bot/pause';
import { judge, outlookOf, type Outlook } from '../src/games/unfathomable/bot/policy';
import { viewpointOf } from '../src/games/unfathomable/bot/viewpoint';
import type { State } from '../src/games/unfathomable/rules/state';
import type { Step } from '../src/games/unfathomable/rules/step-types';
import { loyaltyOf } from '../src/games/unfathomable/rules/turn/ending';
import type { Lesson } from './learner';

/** How often an action is any of the best few, so that the lessons show what those lead to. */
const [EXPLORE, FEW] = [0.15, 5];

function lessonFrom(state: State, haveEnded: boolean): Lesson {
  const truth = state.players.map((player) => Number(loyaltyOf(player) !== 'human'));
  const viewpoint = viewpointOf(state, '0', truth[0] ? -1 : 1, truth);
  const values = new Float64Array(FEATURES.length);
  noteFeatures(values, viewpoint, haveEnded);
  return { values, stage: stageOf(viewpoint), target: 0 };
}

/** The start and the end of each turn's actions, each with the target 1 if the ship arrived. */
export function lessonsOf(players: number, seed: string): Lesson[] {
  const chance = createChance(`explore ${seed}`);
  const playout = rules.playout(rules.setup({ players, seed, reactions: 'fast' }));
  const { state } = playout;
  const lessons: Lesson[] = [];
  const outlooks = new Map<string, Outlook>();
  let [turn, clues] = [0, ''];
  let pause: Step | undefined;
  for (let [next] = playout.asked; next; [next] = playout.asked) {
    const { seat, fields, options } = next;
    if (fields.kind === 'character') {
      playout.play(seat, randomItem(chance, options));
      continue;
    }
    if (state.stack.at(-1) === pause) {
      lessons.push(lessonFrom(state, true));
      // The pause is no action that the player wasted.
      const { wasted } = state;
      playout.play(seat, { move: 'endActions', args: {} });
      state.wasted = wasted;
      continue;
    }
    if (fields.kind === 'action' && state.turn > turn) {
      lessons.push(lessonFrom(state, false));
      [turn, pause] = [state.turn, pauseAfterActions(state)];
    }
    const now = `${state.record.length} ${state.insights.length}`;
    if (now !== clues) outlooks.clear();
    clues = now;
    if (!outlooks.has(seat)) {
      const view = playout.view(seat);
      outlooks.set(seat, outlookOf(view, beliefsOf(view, []), []));
    }
    // The heuristic looks at no hidden card, so the real state serves as its sample.
    const { ranked } = judge(state, next, must(outlooks.get(seat), 'an outlook'));
    const explores = fields.kind === 'action' && randomFraction(chance) < EXPLORE;
    const few = ranked.filter(({ score }, n) => n === 0 || (n < FEW && score > -Infinity));
    playout.play(seat, randomItem(chance, explores ? few : few.slice(0, 1)).option);
  }
  const target = Number(state.outcome?.reason === 'arrival');
  return lessons.map((lesson) => ({ ...lesson, target }));
}
